"""Texts made ready for comparison, by meaning and by wording."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt, tanh

import numpy as np

from ..encoders import Encoder
from ..language import Language, main_clauses, normalise
from ..mining.merging import Floats

QUESTION_KINDS = ("asks_how", "asks_what", "asks_why")


@dataclass(frozen=True)
class Utterance:
    text: str
    vector: Floats
    stems: frozenset[str]
    grams: frozenset[str]
    """Stems, and pairs of words, which keep the order that vectors lose."""
    denies: bool
    wants: frozenset[str]
    """Whether it asks how, what or why."""

    @classmethod
    def of(cls, language: Language, text: str, vector: Floats) -> "Utterance":
        words = language.pattern("negation").sub("¬", normalise(text)).split()
        stems = frozenset(language.stems(text))
        pairs = frozenset(f"{first} {second}" for first, second in zip(words, words[1:], strict=False))
        denies = any(language.has(clause, "negation") for clause in main_clauses(language, text))
        wants = frozenset(kind for kind in QUESTION_KINDS if language.has(text, kind))
        return cls(text, vector, stems, stems | pairs, denies, wants)

    @classmethod
    def of_each(cls, language: Language, encoder: Encoder, texts: Sequence[str]) -> list["Utterance"]:
        """In one run of the encoder."""
        return [cls.of(language, *encoded) for encoded in zip(texts, encoder.encode(texts), strict=True)]

    def shared_wording(self, other: "Utterance") -> float:
        return len(self.grams & other.grams) / sqrt(max(1, len(self.grams) * len(other.grams)))


def closeness(message: Utterance, examples: Sequence[Utterance], default: float = 0.0) -> float:
    """The similarity to the nearest examples; two count, so that one odd example cannot decide."""
    if not examples:
        return default
    nearest = np.sort(np.array([example.vector for example in examples]) @ message.vector)[-2:]
    return float(0.7 * nearest[-1] + 0.3 * nearest[0])


def shared_wording(message: Utterance, examples: Sequence[Utterance], default: float = 0.0) -> float:
    return max(map(message.shared_wording, examples), default=default)


def own_words(message: Utterance, examples: Sequence[Utterance], rivals: Sequence[Utterance]) -> float:
    """From -1 to 1: whether the message's words belong to these examples or to their rivals."""

    def share(gram: str, texts: Sequence[Utterance]) -> float:
        return sum(gram in text.grams for text in texts) / max(1, len(texts))

    return tanh(sum(share(gram, examples) - share(gram, rivals) for gram in sorted(message.grams)))
