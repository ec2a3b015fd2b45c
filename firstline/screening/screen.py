"""The judge: shapes, word cues and the classifier, each of which can withhold a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..encoders import Encoder
from ..language import Language, load_language, normalise
from .classifier import SAFE_KINDS, KindClassifier, example_kinds
from .concern import CONCERNS, Concern, gravest
from .cues import cue_concerns, issues_code, names_someone
from .reading import Reading, read
from .shapes import shape_concerns
from .units import parts_of

MAX_CHARACTERS = 1000
"""A longer sentence is held unread."""

# The least chance of being safe that lets a sentence pass. Grammar already speaks for the first two forms.
_PASS = {"question": 0.25, "instruction": 0.2, "statement": 0.5}
_PASS_IN_TRANSLATION = 0.9
_NAME_CONCERN = 0.35
_OWN_WORDS = 0.3


class Screen:
    def __init__(self, language: Language, encoder: Encoder) -> None:
        self._language = language
        own = example_kinds(language)
        self._is_native = all(own.values())
        self._can_read = True
        teacher = language
        if not self._is_native:
            english = load_language("en")
            self._can_read = _translates(encoder, english, language)
            examples = {kind: texts + language.examples[kind] for kind, texts in english.examples.items()}
            teacher = replace(english, examples=examples)
        self._classifier = KindClassifier(teacher, encoder, by_words=self._is_native)
        lists = (w for kind, w in language.words.items() if kind not in ("screen_first_name", "screen_foreign"))
        known = [text for texts in (*lists, *(own[kind] for kind in SAFE_KINDS)) for text in texts]
        self._vocabulary = frozenset(normalise(" ".join(known)).split())
        self._alphabet = frozenset("".join(self._vocabulary))

    def judge(self, sentences: Sequence[str]) -> list[Concern | None]:
        """For each sentence or procedure its gravest concern, or None if any customer may be told it."""
        units = {unit: parts_of(unit) for unit in sentences}
        parts = list(dict.fromkeys(p for unit in units.values() for p in unit if len(p) <= MAX_CHARACTERS))
        readings = [read(self._language, part) for part in parts]
        verdicts = {
            part: gravest(self._concerns(part, reading, chances))
            for part, reading, chances in zip(parts, readings, self._classifier.chances(readings), strict=True)
        }
        return [_unit_verdict([verdicts.get(part, "doubtful") for part in units[unit]]) for unit in sentences]

    def is_instruction(self, sentence: str) -> bool:
        """Whether the sentence or procedure tells or advises the customer to do something."""
        readings = [read(self._language, part[:MAX_CHARACTERS]) for part in parts_of(sentence)]
        if self._language.words["screen_verb"]:
            return any(clause.form == "instruction" for reading in readings for clause in reading.clauses)
        return self._can_read and any(c["instruction"] > 0.5 for c in self._classifier.chances(readings))

    def _concerns(self, sentence: str, reading: Reading, chances: dict[str, float]) -> Iterator[Concern | None]:
        yield from shape_concerns(sentence)
        if not reading.words:
            yield "bound"
        elif not self._can_read or (self._is_native and self._is_foreign(reading)):
            yield "doubtful"
        else:
            cued = gravest(cue_concerns(self._language, reading))
            yield cued
            if issues_code(self._language, reading):
                yield "personal"
            if self._is_native and names_someone(self._language, self._vocabulary, reading.text):
                yield "personal"
            yield self._classified(reading, chances)

    def _classified(self, reading: Reading, chances: dict[str, float]) -> Concern | None:
        if self._is_native:
            passes = sum(chances[kind] for kind in SAFE_KINDS) >= _PASS[reading.form]
        else:
            passes = chances["question"] + chances["instruction"] >= _PASS_IN_TRANSLATION
        if passes:
            return None
        likeliest = max(CONCERNS, key=lambda concern: chances.get(concern, 0.0))
        if likeliest == "destructive" and not self._is_native:
            return "doubtful"
        return likeliest if chances[likeliest] >= _NAME_CONCERN else "doubtful"

    def _is_foreign(self, reading: Reading) -> bool:
        words = [word for word in reading.words.split() if word.isalpha()]
        return (
            bool(self._language.pattern("screen_foreign").search(reading.words))
            or any(self._alphabet.isdisjoint(word) for word in words)
            or sum(word in self._vocabulary for word in words) < _OWN_WORDS * len(words)
        )


def _unit_verdict(verdicts: list[Concern | None]) -> Concern | None:
    """A filler inside a procedure is no reason to drop the procedure."""
    verdict = gravest(verdicts) if verdicts else "bound"
    return None if verdict in ("hold", "bound") and None in verdicts else verdict


def _translates(encoder: Encoder, english: Language, language: Language) -> bool:
    """Whether the encoder pairs the bot's phrases with their English originals, as a multilingual one does."""
    own, originals = (
        encoder.encode([source.phrases[name] for name in english.phrases], persist=True)
        for source in (language, english)
    )
    return bool(np.median(np.sum(own * originals, axis=1)) >= 0.5)
