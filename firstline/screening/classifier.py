"""A classifier of sentences by their kind, trained on a language's example sentences."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from ..encoders import Encoder
from ..language import Language
from .reading import Reading, read

PREFIX = "screen_"
SAFE_KINDS = ("question", "instruction", "explanation")
_INVERSE_PENALTY = 30.0
_TRAIT_WEIGHT = 0.35
_TELLING_LISTS = (
    ("screen_record",),
    ("screen_done",),
    ("screen_general",),
    ("screen_diagnosis",),
    ("screen_secret",),
    ("screen_detail",),
    ("screen_time",),
    ("screen_supposing",),
    ("courtesy", "closing"),
)


def example_kinds(language: Language) -> dict[str, list[str]]:
    return {kind.removeprefix(PREFIX): e for kind, e in language.examples.items() if kind.startswith(PREFIX)}


def _terms(reading: Reading) -> list[str]:
    words = ["^", *reading.words.split(), "$"]
    return [*words, *map(" ".join, pairwise(words))]


def _traits(language: Language, reading: Reading) -> list[bool]:
    """What carries over from the examples' topics to any other."""
    return [
        reading.form == "question",
        reading.form == "instruction",
        any(map(str.isdigit, reading.words)),
        reading.form == "statement"
        and any(word.istitle() for word in reading.text.split()[1:] if word != "I"),
        *(bool(language.pattern(*kinds).search(reading.words)) for kinds in _TELLING_LISTS),
    ]


class KindClassifier:
    """Reads vectors and, with `by_words`, words too, which keep the tense and person that vectors blur."""

    def __init__(self, language: Language, encoder: Encoder, *, by_words: bool) -> None:
        examples = example_kinds(language)
        readings = [read(language, text) for texts in examples.values() for text in texts]
        self._language = language
        self._encoder = encoder
        self._terms = TfidfVectorizer(analyzer=_terms, min_df=2, use_idf=False) if by_words else None
        if self._terms:
            self._terms.fit(readings)
        self._model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=300)
        with threadpool_limits(1):
            self._model.fit(self._features(readings), [k for k, texts in examples.items() for _ in texts])

    def _features(self, readings: Sequence[Reading]) -> NDArray[np.float32]:
        vectors = self._encoder.encode([reading.text for reading in readings], persist=True)
        if not self._terms:
            return vectors
        traits = _TRAIT_WEIGHT * np.array([_traits(self._language, reading) for reading in readings])
        features: NDArray[np.float32] = sparse.hstack(
            [vectors, traits, self._terms.transform(readings)], "csr"
        )
        return features

    def chances(self, readings: Sequence[Reading]) -> list[dict[str, float]]:
        if not readings:
            return []
        kinds = self._model.classes_.tolist()
        rows = self._model.predict_proba(self._features(readings)).tolist()
        return [dict(zip(kinds, row, strict=True)) for row in rows]
