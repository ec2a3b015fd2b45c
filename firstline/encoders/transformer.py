"""Runs a BERT-like model on ONNX Runtime: texts in, token states out."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import accumulate, groupby
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from firstline.encoders.cache import Vectors
from firstline.encoders.checkpoint import Checkpoint
from firstline.encoders.conversion import converted, damaged_conversion
from firstline.encoders.download import damaged_model

MAX_TOKENS = 512
# Small enough for a batch's activations to stay in the processor's cache.
TOKENS_PER_BATCH = 256
BATCHES_AHEAD = 16
MAX_THREADS = 16
CACHED_WORDS = 4096

States = tuple[list[int], Vectors, Vectors]


class Transformer:
    """A tokenizer and a transformer, with no pooling or task head."""

    def __init__(self, folder: Path, max_tokens: int = MAX_TOKENS) -> None:
        checkpoint = Checkpoint(folder)
        graph, self.fingerprint = converted(checkpoint)
        self.width = checkpoint.width
        self._session = _start_session(graph)
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The library has no error class of its own.
            raise damaged_model(folder / "tokenizer.json", error) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(min(max_tokens, checkpoint.max_tokens))
        self.knows = lru_cache(CACHED_WORDS)(self._knows)

    def tokenize(self, text: str, second_text: str | None = None) -> Encoding:
        return self._tokenizer.encode(text, second_text)

    def _knows(self, word: str) -> bool:
        """Whether the word is one token, and not the one for all that is unknown."""
        ids = self._tokenizer.encode(word, add_special_tokens=False).ids
        return len(ids) == 1 and bool(self._tokenizer.decode(ids, skip_special_tokens=True))

    def first_states(self, encodings: Sequence[Encoding]) -> Iterator[tuple[int, Vectors]]:
        """Each encoding's index and the last layer of its first token, in no fixed order."""
        for batch, last, _ in self._run_all(encodings, only_first=True):
            yield from zip(batch, last, strict=True)

    def layer_states(self, encodings: Sequence[Encoding]) -> Iterator[tuple[int, Vectors, Vectors]]:
        """Each encoding's index, last layer and layer two thirds up, one row a token, in no fixed order."""
        for batch, last, inner in self._run_all(encodings, only_first=False):
            end = 0
            for index in batch:
                start, end = end, end + len(encodings[index])
                yield index, last[start:end], inner[start:end]

    def _run_all(self, encodings: Sequence[Encoding], only_first: bool) -> Iterator[States]:
        def run(batch: list[int]) -> States:
            last, inner = self._session.run(None, _inputs([encodings[index] for index in batch], only_first))
            return batch, last, inner

        batches = _batches(encodings)
        if len(batches) <= 1:
            yield from map(run, batches)
            return
        # Whole batches share the cores out better than the parts of one operation do.
        with ThreadPoolExecutor(threads := _thread_count(), "encoder") as pool:
            for start in range(0, len(batches), step := threads * BATCHES_AHEAD):
                yield from pool.map(run, batches[start : start + step])


def _batches(encodings: Sequence[Encoding]) -> list[list[int]]:
    batches: list[list[int]] = []
    room = 0
    for length, index in sorted((len(encoding), index) for index, encoding in enumerate(encodings)):
        if length > room:
            batches.append([])
            room = TOKENS_PER_BATCH
        batches[-1].append(index)
        room -= length
    return batches


def _inputs(encodings: Sequence[Encoding], only_first: bool) -> dict[str, NDArray[np.int64]]:
    """As packing.py describes them."""
    shapes = [(len(list(run)), length) for length, run in groupby(map(len, encodings))]
    ends = [[end] for end in accumulate(count * length for count, length in shapes)]
    positions = [position for encoding in encodings for position in range(len(encoding))]
    inputs = {
        "ids": [[token for encoding in encodings for token in encoding.ids]],
        "segments": [[segment for encoding in encodings for segment in encoding.type_ids]],
        "positions": positions,
        "shapes": shapes,
        "starts": [[0], *ends[:-1]],
        "ends": ends,
        "wanted": [row for row, position in enumerate(positions) if not (only_first and position)],
    }
    return {name: np.array(values, np.int64) for name, values in inputs.items()}


def _thread_count() -> int:
    given = os.environ.get("OMP_NUM_THREADS", "")
    return (int(given) if given.isdecimal() else 0) or min(os.cpu_count() or 1, MAX_THREADS)


def _start_session(graph: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # It would keep a plan for every shape of batch that it has seen.
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    onnxruntime.disable_telemetry_events()
    try:
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its errors have no common base.
        raise damaged_conversion(graph.parent, error) from error
