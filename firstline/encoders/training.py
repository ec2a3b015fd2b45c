"""The models as a training uses them: nothing is worked out twice, in this training or the next."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import numpy as np

from firstline.encoders.cache import Vectors, VectorStore
from firstline.encoders.encoder import Encoder, Layers
from firstline.encoders.entailment import Entailment

TEXTS_AT_ONCE = 10_000

Item = TypeVar("Item")


def _batches(items: list[Item]) -> list[list[Item]]:
    return [items[start : start + TEXTS_AT_ONCE] for start in range(0, len(items), TEXTS_AT_ONCE)]


class NumberCache:
    """Numbers that depend on a text alone. As with vectors, only a hash of the text is stored."""

    def __init__(self, fingerprint: str) -> None:
        self._store = VectorStore(f"numbers-{fingerprint}")
        self._unsaved: dict[bytes, Vectors] = {}

    def get(
        self, kind: str, texts: Sequence[str], work: Callable[[list[int]], Iterable[float]]
    ) -> list[float]:
        """A number for each text. `work` is given the places of the texts that have none yet."""
        keys = [hashlib.sha256(f"{kind}\0{text}".encode(errors="surrogatepass")).digest() for text in texts]
        found = self._store.read({key for key in keys if key not in self._unsaved})
        missing = {key: at for at, key in enumerate(keys) if key not in found and key not in self._unsaved}
        numbers = (number for batch in _batches(list(missing.values())) for number in work(batch))
        for key, number in zip(missing, numbers, strict=True):
            self._unsaved[key] = np.array([number], np.float32)
        return [float((found[key] if key in found else self._unsaved[key])[0]) for key in keys]

    def save(self) -> None:
        self._store.write(self._unsaved)
        self._unsaved = {}


class TrainingEncoder(Encoder):
    """Holds every sentence vector, and keeps each on disk. It must never get a served message."""

    def __init__(self, encoder: Encoder) -> None:
        self.dimension, self.fingerprint = encoder.dimension, encoder.fingerprint
        self._encoder = encoder
        self._vectors: dict[str, Vectors] = {}

    def encode_ahead(self, texts: Iterable[str]) -> None:
        """Batches are quicker than single texts."""
        for batch in _batches(list(dict.fromkeys(text for text in texts if text not in self._vectors))):
            self._vectors.update(zip(batch, self._encoder.encode(batch, persist=True), strict=True))

    def encode(self, texts: Sequence[str], *, persist: bool = False) -> Vectors:
        self.encode_ahead(texts)
        rows = np.array([self._vectors[text] for text in texts], np.float32)
        return rows.reshape(len(texts), self.dimension)

    def encode_layers(self, texts: Sequence[str], *, persist: bool = False) -> Layers:
        return self._encoder.encode_layers(texts, persist=True)

    def knows(self, word: str) -> bool:
        return self._encoder.knows(word)


class TrainingEntailment(Entailment):
    """Keeps what the model says of each pair of texts, until `cache` is saved and then on disk."""

    def __init__(self, entailment: Entailment) -> None:
        self.fingerprint = entailment.fingerprint
        self.cache = NumberCache(entailment.fingerprint)
        self._entailment = entailment

    def agreements(self, premise: str, hypotheses: Sequence[str]) -> list[float]:
        return self.cache.get(
            repr(premise),
            hypotheses,
            lambda places: self._entailment.agreements(premise, [hypotheses[at] for at in places]),
        )
