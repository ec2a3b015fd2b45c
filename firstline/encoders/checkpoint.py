"""Reads a BERT-like model's settings and weights, whatever its family calls them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open

from firstline.encoders.cache import Vectors
from firstline.encoders.download import damaged_model, read_settings
from firstline.errors import FirstlineError

ROWS_PER_READ = 8192


@dataclass(frozen=True)
class LayerNames:
    """Where a family keeps the parts of a transformer layer."""

    layer: str
    query: str
    key: str
    value: str
    attention_output: str
    attention_norm: str
    expand: str
    contract: str
    output_norm: str


BERT = LayerNames(
    layer="encoder.layer",
    query="attention.self.query",
    key="attention.self.key",
    value="attention.self.value",
    attention_output="attention.output.dense",
    attention_norm="attention.output.LayerNorm",
    expand="intermediate.dense",
    contract="output.dense",
    output_norm="output.LayerNorm",
)
DISTILBERT = LayerNames(
    layer="transformer.layer",
    query="attention.q_lin",
    key="attention.k_lin",
    value="attention.v_lin",
    attention_output="attention.out_lin",
    attention_norm="sa_layer_norm",
    expand="ffn.lin1",
    contract="ffn.lin2",
    output_norm="output_layer_norm",
)
FAMILIES = {"bert": BERT, "distilbert": DISTILBERT, "roberta": BERT, "xlm-roberta": BERT}
WORD_TABLE = "embeddings.word_embeddings.weight"


class Checkpoint:
    """A folder with config.json and model.safetensors."""

    def __init__(self, folder: Path) -> None:
        config = read_settings(folder / "config.json")
        family = config.get("model_type")
        activation = config.get("hidden_act") or config.get("activation")
        positions = config.get("position_embedding_type", "absolute")
        if family not in FAMILIES or activation != "gelu" or positions != "absolute":
            raise FirstlineError(
                f"The model in {folder} is of type {family!r}, with {activation} and {positions} positions. "
                f"Choose an encoder of type {', '.join(FAMILIES)}, with gelu and absolute positions."
            )
        self.names = FAMILIES[family]
        self.layers: int = config.get("num_hidden_layers") or config["n_layers"]
        self.heads: int = config.get("num_attention_heads") or config["n_heads"]
        self.width: int = config.get("hidden_size") or config["dim"]
        self.epsilon: float = config.get("layer_norm_eps", 1e-12)
        self.has_segments = family != "distilbert"
        self.first_position: int = config["pad_token_id"] + 1 if family.endswith("roberta") else 0
        self.max_tokens: int = config["max_position_embeddings"] - self.first_position
        self._path = folder / "model.safetensors"
        self.files = (folder / "config.json", self._path)
        with self._open() as file:
            stored = file.keys()
        # A model with a task head nests the transformer under its family's name.
        self._prefix = "" if WORD_TABLE in stored else family.removeprefix("xlm-") + "."

    def tensor(self, name: str) -> Vectors:
        # The file is mapped anew for each read, so its pages do not pile up in this process.
        with self._open() as file:
            return np.asarray(file.get_tensor(self._prefix + name), np.float32)

    def word_table(self) -> Iterator[Vectors]:
        """The word embeddings, a block of rows at a time: they are most of a multilingual model."""
        with self._open() as file:
            rows = file.get_slice(self._prefix + WORD_TABLE).get_shape()[0]
        for start in range(0, rows, ROWS_PER_READ):
            with self._open() as file:
                block = file.get_slice(self._prefix + WORD_TABLE)[start : min(start + ROWS_PER_READ, rows)]
            yield np.asarray(block, np.float32)

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            with safe_open(self._path, "numpy") as file:
                yield file
        except (SafetensorError, TypeError) as error:  # NumPy raises TypeError for bfloat16.
            raise damaged_model(self._path, error) from error
