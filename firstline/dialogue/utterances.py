"""Texts made ready for comparison, by meaning and by wording."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise
from math import sqrt, tanh

import numpy as np

from ..encoders import Encoder
from ..language import Language, duration_in, main_clauses, normalise
from ..mining.merging import Floats

QUESTION_KINDS = ("asks_how", "asks_what", "asks_why")


@dataclass(frozen=True, eq=False)
class Utterance:
    """Most texts are compared in only one or two ways, so each is worked out when first needed."""

    language: Language = field(repr=False)
    text: str
    vector: Floats

    @classmethod
    def of_each(cls, language: Language, encoder: Encoder, texts: Sequence[str]) -> list["Utterance"]:
        """In one run of the encoder."""
        return [cls(language, *encoded) for encoded in zip(texts, encoder.encode(texts), strict=True)]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(self.language.stems(self.text))

    @cached_property
    def grams(self) -> frozenset[str]:
        """Stems, and pairs of words, which keep the order that vectors lose."""
        words = self.language.pattern("negation").sub("¬", normalise(self.text)).split()
        return self.stems | {f"{first} {second}" for first, second in pairwise(words)}

    @cached_property
    def denies(self) -> bool:
        return any(self.language.has(clause, "negation") for clause in main_clauses(self.language, self.text))

    @cached_property
    def wants(self) -> frozenset[str]:
        """Whether it asks how, what or why."""
        return frozenset(kind for kind in QUESTION_KINDS if self.language.has(self.text, kind))

    @cached_property
    def duration(self) -> float | None:
        return duration_in(self.language, self.text)

    def shared_wording(self, other: "Utterance") -> float:
        return len(self.grams & other.grams) / sqrt(max(1, len(self.grams) * len(other.grams)))


def closeness(message: Utterance, examples: Sequence[Utterance], default: float = 0.0) -> float:
    """The similarity to the nearest examples; two count, so that one odd example cannot decide."""
    if not examples:
        return default
    nearest = sorted((np.array([example.vector for example in examples]) @ message.vector).tolist())[-2:]
    return float(0.7 * nearest[-1] + 0.3 * nearest[0])


def shared_wording(message: Utterance, examples: Sequence[Utterance], default: float = 0.0) -> float:
    return max(map(message.shared_wording, examples), default=default)


def own_words(message: Utterance, examples: Sequence[Utterance], rivals: Sequence[Utterance]) -> float:
    """From -1 to 1: whether the message's words belong to these examples or to their rivals."""

    def shares(texts: Sequence[Utterance]) -> list[float]:
        uses = Counter(chain.from_iterable(grams & text.grams for text in texts))
        return [uses[gram] / max(1, len(texts)) for gram in sorted(grams)]

    grams = message.grams
    return tanh(sum(own - other for own, other in zip(shares(examples), shares(rivals), strict=True)))


def same_side(message: Utterance, examples: Sequence[Utterance], limit: float | None) -> float:
    """From -1 to 1: whether the message and the examples both name a longer time than this, or a shorter."""
    if limit is None or message.duration is None:
        return 0.0
    sides = np.sign([example.duration - limit for example in examples if example.duration is not None])
    return float(np.sign(message.duration - limit) * np.sign(sides.sum()))
