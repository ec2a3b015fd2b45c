"""An encoder: a model behind a memory cache and, for training, a disk cache."""

import hashlib
import threading
import unicodedata
from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from firstline.encoders.cache import Vectors, VectorStore

MEMORY_CACHE_BYTES = 64 * 2**20
# Far more than the few hundred tokens that a model reads, and it keeps a pasted log cheap.
MAX_CHARACTERS = 4000


class Layers(NamedTuple):
    """Two unit vectors a text."""

    sentence: Vectors
    # The mean of an inner layer. It keeps details of wording that the sentence vector drops.
    # It has no columns if the model does not show its layers.
    inner: Vectors


class SentenceModel(Protocol):
    dimension: int
    inner_dimension: int
    fingerprint: str

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row a text: its sentence vector, then its inner vector. No row depends on the others."""

    def knows(self, word: str) -> bool: ...


class Encoder:
    """Turns texts into unit vectors. Safe to share between threads."""

    def __init__(self, model: SentenceModel, cache_bytes: int = MEMORY_CACHE_BYTES) -> None:
        self.dimension = model.dimension
        self.fingerprint = model.fingerprint
        self._model = model
        self._width = model.dimension + model.inner_dimension
        self._capacity = cache_bytes // (4 * self._width)
        self._recent: OrderedDict[bytes, Vectors] = OrderedDict()
        self._lock = threading.Lock()

    def encode(self, texts: Sequence[str], *, persist: bool = False) -> Vectors:
        """One unit row a text. `persist` adds the disk cache: use it for training data only."""
        return np.ascontiguousarray(self.encode_layers(texts, persist=persist).sentence)

    def encode_layers(self, texts: Sequence[str], *, persist: bool = False) -> Layers:
        """As `encode`, with the inner vectors too. Both come from one run of the model."""
        contents = [readable(text).encode() for text in texts]
        keys = [hashlib.sha256(content).digest() for content in contents]
        store = VectorStore(self.fingerprint) if persist else None
        stored = store.read(set(keys)) if store else {}
        with self._lock:
            vectors = stored | {key: self._recent[key] for key in keys if key in self._recent}
        missing = {key: text.decode() for key, text in zip(keys, contents, strict=True) if key not in vectors}
        if missing:
            rows = self._model.embed(list(missing.values()))
            rows = np.hstack([unit_rows(part) for part in np.hsplit(rows, [self.dimension])])
            # A row that stayed a view would keep its whole batch in memory.
            vectors.update(zip(missing, map(np.copy, rows), strict=True))
        if store:
            store.write({key: vector for key, vector in vectors.items() if key not in stored})
        self._remember(vectors)
        rows = np.array([vectors[key] for key in keys], np.float32).reshape(len(keys), self._width)
        return Layers(*np.hsplit(rows, [self.dimension]))

    def knows(self, word: str) -> bool:
        """Whether the model's vocabulary has this word whole."""
        return self._model.knows(word)

    def _remember(self, vectors: dict[bytes, Vectors]) -> None:
        with self._lock:
            for key, vector in vectors.items():
                self._recent[key] = vector
                self._recent.move_to_end(key)
            while len(self._recent) > self._capacity:
                self._recent.popitem(last=False)


def readable(text: str) -> str:
    """The text as a model reads it."""
    # A lone surrogate is valid in JSON, but tokenizers refuse it.
    text = text[:MAX_CHARACTERS].encode(errors="replace").decode()
    if any(map(str.isalnum, text)):
        # To a cased model, "HELLO" is nothing like "hello".
        return text.lower() if text.isupper() else text
    # The models read every emoji as the same unknown token, but they know the words of its name.
    names = [unicodedata.name(sign, "") for sign in dict.fromkeys(text) if unicodedata.category(sign) == "So"]
    return " ".join(names).lower()[:MAX_CHARACTERS] or text


def unit_rows(rows: Vectors) -> Vectors:
    unit: Vectors = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), np.float32(1e-12))
    return unit
