"""An encoder: a model behind a memory cache and, for training, a disk cache."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from firstline.encoders.cache import Vectors, VectorStore

MEMORY_CACHE_BYTES = 64 * 2**20
# Far more than the few hundred tokens that a model reads, and it keeps a pasted log cheap.
MAX_CHARACTERS = 4000


class SentenceModel(Protocol):
    dimension: int
    fingerprint: str

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row a text. A row must not depend on the other texts."""


class Encoder:
    """Turns texts into unit vectors. Safe to share between threads."""

    def __init__(self, model: SentenceModel, cache_bytes: int = MEMORY_CACHE_BYTES) -> None:
        self.dimension = model.dimension
        self.fingerprint = model.fingerprint
        self._model = model
        self._capacity = cache_bytes // (4 * model.dimension)
        self._recent: OrderedDict[bytes, Vectors] = OrderedDict()
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str], *, persist: bool = False) -> Vectors:
        """One unit row a text. `persist` adds the disk cache: use it for training data only."""
        # A lone surrogate is valid in JSON, but tokenizers refuse it.
        contents = [text[:MAX_CHARACTERS].encode(errors="replace") for text in texts]
        keys = [hashlib.sha256(content).digest() for content in contents]
        store = VectorStore(self.fingerprint) if persist else None
        stored = store.read(set(keys)) if store else {}
        with self._lock:
            vectors = stored | {key: self._recent[key] for key in keys if key in self._recent}
        missing = {key: text.decode() for key, text in zip(keys, contents, strict=True) if key not in vectors}
        if missing:
            rows = self._model.embed(list(missing.values()))
            vectors.update(zip(missing, map(_unit, rows), strict=True))
        if store:
            store.write({key: vector for key, vector in vectors.items() if key not in stored})
        self._remember(vectors)
        return np.array([vectors[key] for key in keys], np.float32).reshape(len(keys), self.dimension)

    def _remember(self, vectors: dict[bytes, Vectors]) -> None:
        with self._lock:
            for key, vector in vectors.items():
                self._recent[key] = vector
                self._recent.move_to_end(key)
            while len(self._recent) > self._capacity:
                self._recent.popitem(last=False)


def _unit(vector: Vectors) -> Vectors:
    unit: Vectors = vector / np.float32(max(np.sqrt(np.square(vector).sum()), 1e-12))
    return unit
