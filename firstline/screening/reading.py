"""The grammar of an agent's sentence, as far as word lists can tell it."""

import re
from dataclasses import dataclass
from typing import Literal

from ..language import Language, has_question_mark, normalise
from .shapes import SLOT

Form = Literal["question", "instruction", "statement"]

_PAUSE = re.compile(r"[,;:()!?.](?:\s|$)|\s\(|\s[-–—>]+\s|—")
# Without its apostrophe, "we'll" would be "well" and "I'd" would be "ID".
_SHORTENED = re.compile(r"(?<=\w)['’`´](ll|re|ve|m|d)\b", re.IGNORECASE)
_IN_FULL = {"ll": " will", "re": " are", "ve": " have", "m": " am", "d": " would"}
_ADDRESS = re.compile(r",? ?(?<!\{)\{name\}(?=[,.!?]|$)|^\{name\},")
_OPENERS = ("screen_opener", "acknowledgement", "thanks", "yes")


@dataclass(frozen=True)
class Clause:
    words: str
    """Normalised, and without an opener such as "okay, so"."""
    form: Form
    asserted: str
    """What a statement says before any "if"; for other forms, the reason that they give."""


@dataclass(frozen=True)
class Reading:
    text: str
    """The sentence with its slots read as plain words."""
    words: str
    stretches: list[str]
    """The normalised words between its commas and other pauses."""
    clauses: list[Clause]
    form: Form


def read(language: Language, sentence: str) -> Reading:
    text = SLOT.sub(r"\1", _ADDRESS.sub("", sentence)).strip()
    in_full = _SHORTENED.sub(lambda found: _IN_FULL[found[1].lower()], text)
    stretches = [words for stretch in _PAUSE.split(in_full) if (words := normalise(stretch))]
    clauses = [
        _clause(language, words)
        for stretch in stretches
        for part in language.pattern("screen_joiner").split(stretch)
        if (words := skip(language, part.strip(), *_OPENERS))
    ]
    forms = {clause.form for clause in clauses}
    form: Form = "statement"
    if has_question_mark(text) or "question" in forms:
        form = "question"
    elif "instruction" in forms:
        form = "instruction"
    return Reading(text, normalise(in_full), stretches, clauses, form)


def skip(language: Language, words: str, *kinds: str) -> str:
    """Normalised words without the listed phrases at their start."""
    start = 0
    while found := language.pattern(*kinds).match(words, start):
        start = found.end() + 1
    return words[start:]


def ends_with(language: Language, words: str, kind: str) -> bool:
    last = words.split()[-4:]
    return any(language.pattern(kind).fullmatch(" ".join(last[start:])) for start in range(len(last)))


def _clause(language: Language, words: str) -> Clause:
    form: Form = "statement"
    if _instructs(language, words):
        form = "instruction"
    elif language.pattern("screen_asking", "screen_needing").match(words):
        form = "question"
    asserted = language.pattern("screen_supposing").split(words, maxsplit=1)[0].strip()
    if form != "statement":
        asserted = "".join(language.pattern("screen_reason").split(words, maxsplit=1)[1:]).strip()
    return Clause(words, form, asserted)


def _instructs(language: Language, words: str) -> bool:
    if language.pattern("screen_not_instructing").match(words):
        return False
    if asked := language.pattern("screen_polite_order").match(words):
        words = skip(language, words[asked.end() + 1 :], "screen_opener")
        return bool(language.pattern("screen_verb").match(words))
    if verb := language.pattern("screen_verb").match(words):
        # In "Update is done", the first word is a noun.
        return not language.pattern("screen_finite").match(words, verb.end() + 1)
    advice = language.pattern("screen_advising").search(words)
    return bool(advice) and not language.pattern("screen_asking").match(words)
