"""Word lists and the bot's own phrases for one language, read from data files."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar

import yaml

from ..errors import FirstlineError
from .text import normalise

SHIPPED = Path(__file__).parent
NEVER = "(?!)"
RECENT_READINGS = 1000

Result = TypeVar("Result")


def _expression(phrase: str) -> str:
    parts = []
    for word in phrase.split():
        if word == "...":
            parts.append(r"(?:\w+ ){0,3}?")
        elif normalise(word):
            parts.append(r"\w*".join(re.escape(normalise(piece)) for piece in word.split("*")) + " ")
    return "".join(parts).removesuffix(" ")


def compile_phrases(phrases: Iterable[str]) -> re.Pattern[str]:
    """Match any of the phrases in normalised text, the longest first."""
    expressions = sorted({_expression(phrase) for phrase in phrases} - {""}, key=lambda e: (-len(e), e))
    if all(expression[0].isalnum() for expression in expressions):
        # `re` tries alternatives one by one. Grouped by their first letter, most are passed over at once.
        endings = defaultdict(list)
        for expression in expressions:
            endings[expression[0]].append(expression[1:])
        expressions = [f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items()]
    return re.compile(rf"\b(?:{'|'.join(expressions) or NEVER})\b")


def once_a_text(read: Callable[["Language", str], Result]) -> Callable[["Language", str], Result]:
    """Callers share one result for each recent text, and for any text while the language is `remembering`."""

    @wraps(read)
    def remembered(language: "Language", text: str) -> Result:
        known: dict[str, Result] = language.readings[read]
        try:
            return known[text]
        except KeyError:
            if len(known) >= RECENT_READINGS and not language.is_remembering:
                known.clear()
        known[text] = result = read(language, text)
        return result

    return remembered


@dataclass
class Language:
    phrases: dict[str, str]
    words: dict[str, list[str]]
    examples: dict[str, list[str]]
    opposites: list[list[list[str]]]
    _patterns: dict[tuple[str, ...], re.Pattern[str]] = field(init=False, default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        self.opposite_patterns = [tuple(map(compile_phrases, pair)) for pair in self.opposites]
        self.any_opposite = compile_phrases(word for pair in self.opposites for side in pair for word in side)
        self.readings: dict[object, dict[str, Any]] = defaultdict(dict)
        self.is_remembering = False

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """For training, whose stages read the same texts again and again."""
        self.is_remembering = True
        try:
            yield
        finally:
            self.readings, self.is_remembering = defaultdict(dict), False

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("phrases", "words", "examples", "opposites")}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Language":
        """A kind of word that came in after the model was trained has no entries."""
        return cls(**stored | {"words": {kind: [] for kind in _english_entries("words")} | stored["words"]})

    def pattern(self, *kinds: str) -> re.Pattern[str]:
        if kinds not in self._patterns:
            self._patterns[kinds] = compile_phrases(phrase for kind in kinds for phrase in self.words[kind])
        return self._patterns[kinds]

    def has(self, text: str, *kinds: str) -> bool:
        return bool(self.pattern(*kinds).search(normalise(text)))

    def starts(self, text: str, *kinds: str) -> bool:
        return bool(self.pattern(*kinds).match(normalise(text)))

    def without(self, text: str, *kinds: str) -> str:
        return " ".join(self.pattern(*kinds).sub("", normalise(text)).split())

    def only(self, text: str, *kinds: str) -> bool:
        """Whether the text has such a phrase and otherwise just filler."""
        return self.has(text, *kinds) and not self.without(text, *kinds, "filler", "acknowledgement")

    @once_a_text
    def stems(self, text: str) -> list[str]:
        """The content words, cut short so that their inflections meet."""
        return [word[:5].rstrip("se") or word for word in self.without(text, "stop", "negation").split()]


def without_region(code: str) -> str:
    """en for en-GB."""
    return re.split("[-_]", code)[0].lower()


def shipped_languages() -> list[str]:
    return sorted({path.name.partition(".")[0] for path in SHIPPED.glob("*.yml")})


def _files(folder: Path, code: str) -> list[Path]:
    """A language may be split by topic, as in en.yml and en.details.yml."""
    return sorted(path for path in folder.glob("*.yml") if path.name.partition(".")[0] == code)


@cache
def _english_entries(section: str) -> list[str]:
    return [name for path in _files(SHIPPED, "en") for name in _read_shipped(path).get(section, {})]


def _read(path: Path) -> dict[str, Any]:
    try:
        # BaseLoader keeps a bare yes, no or on as the word that it is.
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
    except yaml.YAMLError as error:
        raise FirstlineError(f"{path} is not valid YAML: {error}") from error
    sections = {"phrases": dict, "words": dict, "examples": dict, "opposites": list}
    if not isinstance(content, dict) or not all(
        name in sections and isinstance(value, sections[name]) for name, value in content.items()
    ):
        raise FirstlineError(
            f"{path} may hold only the mappings `phrases`, `words` and `examples` and the list `opposites`."
        )
    return content


_read_shipped = cache(_read)


def _is_word_list(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def load_language(code: str, folder: Path | None = None) -> Language:
    """The shipped file for a language, extended by the team's own `<code>.yml` in `folder`."""
    paths = _files(SHIPPED, code) + (_files(folder, code) if folder else [])
    phrases: dict[str, str] = {}
    lists: dict[str, dict[str, list[str]]] = {
        section: {kind: [] for kind in _english_entries(section)} for section in ("words", "examples")
    }
    opposites = []
    for path in paths:
        content = _read_shipped(path) if path.parent == SHIPPED else _read(path)
        for section, known in ((name, _english_entries(name)) for name in ("phrases", *lists)):
            if unknown := sorted(content.get(section, {}).keys() - set(known)):
                nearest = ", ".join(get_close_matches(unknown[0], known, cutoff=0))
                raise FirstlineError(f"{path}: `{section}` has no entry {unknown[0]!r}. Nearest: {nearest}.")
        for name, phrase in content.get("phrases", {}).items():
            if not isinstance(phrase, str) or not phrase.strip():
                raise FirstlineError(f"{path}: the phrase {name!r} must be text, not {phrase!r}.")
            phrases[name] = phrase
        for section, collected in lists.items():
            for kind, entries in content.get(section, {}).items():
                if not _is_word_list(entries):
                    raise FirstlineError(
                        f"{path}: {kind!r} must be a list such as [one, two], not {entries!r}."
                    )
                collected[kind] += entries
        for pair in content.get("opposites", []):
            if not isinstance(pair, list) or len(pair) != 2 or not all(map(_is_word_list, pair)):
                raise FirstlineError(
                    f"{path}: an opposite is two lists such as [[hot], [cold]], not {pair!r}."
                )
            opposites.append([list(side) for side in pair])
    if missing := sorted(set(_english_entries("phrases")) - phrases.keys()):
        raise FirstlineError(
            f"Firstline has no phrase {missing[0]!r} in the language {code!r}; it ships "
            f"{', '.join(shipped_languages())}. Copy {SHIPPED / 'en.yml'} to language/{code}.yml in the "
            "bot's folder and translate it."
        )
    if empty := [kind for kind in ("resolved", "unresolved", "unknown") if not lists["examples"][kind]]:
        raise FirstlineError(f"language/{code}.yml needs some `examples` under {empty[0]!r}, as in en.yml.")
    return Language(phrases, lists["words"], lists["examples"], opposites)
