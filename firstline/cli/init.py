"""`firstline init`"""

import re
import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

import firstline
from firstline.errors import FirstlineError

from .bot import CONFIG, TRANSCRIPTS

FILES = ("config.yml", "domain.yml", "endpoints.yml", "credentials.yml", "data/nlu.yml", "data/rules.yml")
STORY_TESTS = "tests/test_stories.yml"
DEMO_FILES = (f"{TRANSCRIPTS.as_posix()}/*.jsonl", "review.yml", "actions/*.py")
# Transcripts hold customers' details, and so do models.
IGNORED = (".rasa/", "models/", "results/", "data/transcripts/", "__pycache__/", "*.db", "*.db-*")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The new bot's folder.")],
    language: Annotated[str, typer.Option(help="The transcripts' language, such as en or de.")] = "en",
    demo: Annotated[bool, typer.Option("--demo", help="Add an IT helpdesk's chats and actions.")] = False,
) -> None:
    """Write a new bot."""
    language = language.lower()
    create_bot(folder, language, demo)
    print(f"Wrote a new bot to {folder}. Next:\n  cd {shlex.quote(str(folder))}")
    if not demo:
        print("  firstline import FILE")
    print("  firstline train\n  firstline chat")
    if language != "en":
        from firstline.language import shipped_languages

        print("The two responses in domain.yml are in English. Translate them before you train.")
        if language not in shipped_languages():
            print(f"Firstline has no phrases in {language!r}, so training needs language/{language}.yml.")


def create_bot(folder: Path, language: str, demo: bool) -> None:
    if not re.fullmatch(r"[a-z]{2,3}", language):
        raise FirstlineError(f"{language!r} is not a language code. Give one such as en, de or ru.")
    if folder.exists() and not folder.is_dir():
        raise FirstlineError(f"{folder} is a file. Name a folder.")
    template = _template_folder()
    files = [Path(name) for name in (*FILES, STORY_TESTS)]
    if demo:
        files += [path.relative_to(template) for pattern in DEMO_FILES for path in template.glob(pattern)]
    if taken := [name for name in files if (folder / name).exists()]:
        raise FirstlineError(
            f"{folder / taken[0]} exists already, so nothing was written. Name a new folder."
        )
    (folder / TRANSCRIPTS).mkdir(parents=True, exist_ok=True)
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(template / name, folder / name)
    config = _adapted((template / CONFIG).read_text(encoding="utf-8"), folder.resolve().name, language)
    (folder / CONFIG).write_text(config, encoding="utf-8")
    _keep_out_of_git(folder / ".gitignore")


def _keep_out_of_git(file: Path) -> None:
    """A new repository often has the file already."""
    known = file.read_bytes().splitlines() if file.exists() else []
    if missing := [pattern for pattern in IGNORED if pattern.encode() not in known]:
        with file.open("a", encoding="utf-8") as ignored:
            print(*[""] * bool(known), *missing, sep="\n", file=ignored)


def _template_folder() -> Path:
    """A wheel holds the demo bot as a folder of the package. In a checkout it is the root."""
    package = Path(firstline.__file__).parent
    return package / "template" if (package / "template").is_dir() else package.parent


def _adapted(config: str, name: str, language: str) -> str:
    assistant = "-".join(["firstline", *re.findall(r"[a-z0-9]+", name.lower())])
    config = re.sub(r"(?m)^assistant_id: .*", f"assistant_id: {assistant}", config)
    config = re.sub(r"(?m)^language: .*", f'language: "{language}"', config)
    if language != "en":
        config = re.sub(r"(?m)^  - name: .*\n    encoder: minilm\n", "", config)
    return config
