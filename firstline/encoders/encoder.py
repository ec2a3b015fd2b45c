"""An encoder: a model behind a memory cache and, for training, a disk cache."""

import hashlib
import unicodedata
from collections.abc import Sequence
from concurrent.futures import Future
from typing import NamedTuple, Protocol

import numpy as np

from firstline.encoders.batcher import Batcher
from firstline.encoders.cache import Vectors, VectorStore
from firstline.encoders.recent import Recent

MEMORY_CACHE_BYTES = 64 * 2**20
PASSING_TEXTS, FEW_TEXTS = 2000, 32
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
        self.dimension, self.inner_dimension = model.dimension, model.inner_dimension

        self.fingerprint = model.fingerprint
        self._model = model
        self._width = model.dimension + model.inner_dimension
        capacity = cache_bytes // (4 * self._width)
        self._bulk: Recent[bytes, Vectors] = Recent(capacity)
        # Texts that come a few at a time are mostly customers', which would pile up while serving.
        self._passing: Recent[bytes, Vectors] = Recent(min(capacity, PASSING_TEXTS))
        self._ahead = Batcher(lambda texts: self._find_or_embed(texts, self._passing), "encoder")

    def encode(self, texts: Sequence[str], *, persist: bool = False) -> Vectors:
        """One unit row a text. `persist` adds the disk cache: use it for training data only."""
        return np.ascontiguousarray(self.encode_layers(texts, persist=persist).sentence)

    def encode_layers(self, texts: Sequence[str], *, persist: bool = False) -> Layers:
        """As `encode`, with the inner vectors too. Both come from one run of the model."""
        memory = self._bulk if persist or len(texts) > FEW_TEXTS else self._passing
        self._ahead.wait_for(texts)
        vectors = self._find_or_embed(texts, memory, VectorStore(self.fingerprint) if persist else None)
        rows = np.array(vectors, np.float32).reshape(len(texts), self._width)
        return Layers(rows[:, : self.dimension], rows[:, self.dimension :])

    def prepare(self, text: str) -> Future[None]:
        """Encodes a text in the background, with any others that wait, so that `encode` soon finds it."""
        if self._known([_key(readable(text))]):
            done: Future[None] = Future()
            done.set_result(None)
            return done
        return self._ahead.add(text, is_needed=True)

    def line_up(self, text: str) -> None:
        """Has a text that will be needed later go with the next one that is prepared, which costs less."""
        if not self._known([_key(readable(text))]):
            self._ahead.add(text, is_needed=False)

    def knows(self, word: str) -> bool:
        """Whether the model's vocabulary has this word whole."""
        return self._model.knows(word)

    def _known(self, keys: Sequence[bytes]) -> dict[bytes, Vectors]:
        return self._bulk.find(keys) | self._passing.find(keys)

    def _find_or_embed(
        self, texts: Sequence[str], memory: Recent[bytes, Vectors], store: VectorStore | None = None
    ) -> list[Vectors]:
        contents = [readable(text) for text in texts]
        keys = [_key(content) for content in contents]
        stored = store.read(set(keys)) if store else {}
        vectors = stored | self._known(keys)
        missing = {key: text for key, text in zip(keys, contents, strict=True) if key not in vectors}
        if missing:
            rows = self._model.embed(list(missing.values()))
            rows = np.hstack([unit_rows(rows[:, : self.dimension]), unit_rows(rows[:, self.dimension :])])
            # A row that stayed a view would keep its whole batch in memory.
            vectors.update(zip(missing, map(np.copy, rows), strict=True))
        if store:
            store.write({key: vector for key, vector in vectors.items() if key not in stored})
        if new := [*stored, *missing]:
            memory.keep({key: vectors[key] for key in new})
        return [vectors[key] for key in keys]


def _key(content: str) -> bytes:
    return hashlib.sha256(content.encode()).digest()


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
