"""The YAML files of an exported project."""

import sys
from pathlib import Path
from typing import Any

import yaml

from ..errors import FirstlineError
from .project import Project
from .texts import LITERALS

# The dash matters: in a file that is all ASCII, Rasa takes the \u of C:\users for an escape.
HEADER = "# Written by `firstline export` — `--force` replaces this file.\n"
FILES = ("config.yml", "domain.yml", "data/nlu.yml", "data/rules.yml", "data/stories.yml")
VERSION = {"version": "3.1"}


class _Quoted(str):
    """Rasa fills ${VAR} from the environment in a value without quotes."""


class _Block(str):
    pass


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


for _kind, _style in ((_Quoted, '"'), (_Block, "|")):
    _Dumper.add_representer(
        _kind,
        lambda dumper, text, style=_style: dumper.represent_scalar("tag:yaml.org,2002:str", text, style),
    )


def _config(project: Project) -> dict[str, Any]:
    # With no pipeline Rasa takes its default. TEDPolicy is left out, as it would guess where rules end.
    return {
        "recipe": "default.v1",
        "assistant_id": "firstline-export",
        "language": _Quoted(project.language),
        "pipeline": None,
        "policies": [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}],
    }


def _slots(project: Project) -> dict[str, Any]:
    text = {"type": "text", "influence_conversation": False}
    slots = {}
    for slot in dict.fromkeys(slot for needs in project.forms.values() for slot in needs):
        asking = [
            {"active_loop": f, "requested_slot": slot} for f, needs in project.forms.items() if slot in needs
        ]
        mapping = {"type": "from_text", "conditions": asking}
        # A demand for a person is no one's name.
        mapping |= {"not_intent": "request_person"} if "request_person" in project.examples else {}
        slots[slot] = text | {"mappings": [mapping]}
    for character, slot in LITERALS.items():
        if any(f"{{{slot}}}" in response for response in project.responses.values()):
            slots[slot] = text | {"initial_value": _Quoted(character), "mappings": [{"type": "custom"}]}
    return slots


def _domain(project: Project) -> dict[str, Any]:
    domain = {
        "intents": list(project.examples),
        "slots": _slots(project),
        "forms": {form: {"required_slots": list(needs)} for form, needs in project.forms.items()},
        "responses": {name: [{"text": _Quoted(text)}] for name, text in project.responses.items()},
        "session_config": {"session_expiration_time": 60, "carry_over_slots_to_new_session": False},
    }
    return VERSION | {key: value for key, value in domain.items() if value}


def _nlu(project: Project) -> list[dict[str, str]]:
    return [
        {"intent": intent, "examples": _Block("".join(f"- {text}\n" for text in texts))}
        for intent, texts in project.examples.items()
    ]


def check_folder(folder: Path, force: bool) -> None:
    """Refuses to replace a file, unless `force` is given and an export wrote it."""
    if folder.exists() and not folder.is_dir():
        raise FirstlineError(f"{folder} is a file. Name a folder.")
    taken = [folder / name for name in FILES if (folder / name).exists()]
    for path in taken:
        if not path.read_bytes().startswith(HEADER.rstrip().encode()):
            raise FirstlineError(
                f"{path} exists and is not an export, so nothing was written. Name a new folder."
            )
    if taken and not force:
        raise FirstlineError(
            f"{folder} holds an earlier export, so nothing was written. "
            "Name a new folder, or give --force to replace it and any changes made to it."
        )


def write_project(project: Project, folder: Path) -> None:
    contents = (
        _config(project),
        _domain(project),
        VERSION | {"nlu": _nlu(project)},
        VERSION | {"rules": project.rules},
        VERSION | {"stories": project.stories},
    )
    texts = [
        yaml.dump(c, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize) for c in contents
    ]
    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, text in zip(FILES, texts, strict=True):
        (folder / name).write_text(HEADER + text, encoding="utf-8")
