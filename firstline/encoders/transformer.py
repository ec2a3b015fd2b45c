"""Runs a BERT-like model on ONNX Runtime: texts in, token states out."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Encoding, Tokenizer

from firstline.encoders.cache import Vectors
from firstline.encoders.checkpoint import Checkpoint
from firstline.encoders.conversion import converted, damaged_conversion
from firstline.encoders.download import damaged_model

MAX_TOKENS = 512
# Small enough for a batch's activations to stay in the processor's cache.
TOKENS_PER_BATCH = 256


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

    def tokenize(self, text: str, second_text: str | None = None) -> Encoding:
        return self._tokenizer.encode(text, second_text)

    def knows(self, word: str) -> bool:
        """Whether the word is one token, and not the one for all that is unknown."""
        ids = self._tokenizer.encode(word, add_special_tokens=False).ids
        return len(ids) == 1 and bool(self._tokenizer.decode(ids, skip_special_tokens=True))

    def token_states(self, encodings: Sequence[Encoding]) -> Iterator[tuple[int, Vectors]]:
        """Each encoding's index and its last layer, one row a token, in no fixed order."""
        return ((index, last) for index, last, _ in self.layer_states(encodings))

    def layer_states(self, encodings: Sequence[Encoding]) -> Iterator[tuple[int, Vectors, Vectors]]:
        """As `token_states`, followed by the layer two thirds of the way up."""
        by_length = defaultdict(list)
        for index, encoding in enumerate(encodings):
            by_length[len(encoding)].append(index)
        for length, indices in by_length.items():
            size = max(1, TOKENS_PER_BATCH // length)
            for start in range(0, len(indices), size):
                batch = indices[start : start + size]
                inputs = {
                    "ids": np.array([encodings[index].ids for index in batch], np.int64),
                    "segments": np.array([encodings[index].type_ids for index in batch], np.int64),
                }
                yield from zip(batch, *self._session.run(None, inputs), strict=True)


def _start_session(graph: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    threads = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
    # Idle threads that spin would take the cores from BLAS and from the other encoder.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    onnxruntime.disable_telemetry_events()
    try:
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its errors have no common base.
        raise damaged_conversion(graph.parent, error) from error
