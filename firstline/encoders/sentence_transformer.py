"""A sentence-transformers model: a transformer, pooling, and perhaps dense layers."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from firstline.encoders.cache import Vectors
from firstline.encoders.download import damaged_model, read_settings
from firstline.encoders.transformer import MAX_TOKENS, Transformer
from firstline.errors import FirstlineError

Operation = Callable[[Vectors], Vectors]

POOLINGS: dict[str, Operation] = {
    "mean": lambda states: states.mean(axis=0),
    "max": lambda states: states.max(axis=0),
    "cls": lambda states: states[0],
}
ACTIVATIONS: dict[str, Operation] = {"Tanh": np.tanh, "Identity": lambda vector: vector}


class SentenceTransformer:
    def __init__(self, folder: Path) -> None:
        modules = read_settings(folder / "modules.json")
        settings = read_settings(folder / "sentence_bert_config.json")
        self._lowercase = settings.get("do_lower_case", False)
        # Published models give their length here; newly saved ones leave it to the tokenizer.
        length = settings.get("max_seq_length") or read_settings(folder / "tokenizer_config.json").get(
            "model_max_length", MAX_TOKENS
        )
        self._transformer = Transformer(folder, min(length, MAX_TOKENS))
        self._operations: list[Operation] = []
        files = [folder / "tokenizer.json", folder / "sentence_bert_config.json"]
        for module in modules[1:]:
            kind, path = module["type"].rpartition(".")[2], folder / module["path"]
            if kind == "Pooling":
                self._operations.append(_pooling(path))
                files.append(path / "config.json")
            elif kind == "Dense":
                self._operations.append(_dense(path))
                files += [path / "config.json", path / "model.safetensors"]
            elif kind != "Normalize" or module != modules[-1]:
                raise _unsupported(path, f"a {kind} module")
        digest = hashlib.sha256(f"{self._transformer.fingerprint} {length}".encode())
        for file in files:
            digest.update(file.read_bytes())
        self.fingerprint = digest.hexdigest()[:32]
        self.inner_dimension = self._transformer.width
        self.dimension = len(self._pool(np.zeros((1, self._transformer.width), np.float32)))

    def embed(self, texts: Sequence[str]) -> Vectors:
        encodings = [self._transformer.tokenize(text.lower() if self._lowercase else text) for text in texts]
        vectors = np.empty((len(texts), self.dimension + self.inner_dimension), np.float32)
        for index, last, inner in self._transformer.layer_states(encodings):
            vectors[index] = np.concatenate([self._pool(last), inner.mean(axis=0)])
        return vectors

    def knows(self, word: str) -> bool:
        return self._transformer.knows(word)

    def _pool(self, states: Vectors) -> Vectors:
        for operation in self._operations:
            states = operation(states)
        return states


def _pooling(folder: Path) -> Operation:
    settings = read_settings(folder / "config.json")
    # Published models have a flag for each mode; newly saved ones name the mode.
    flagged = [key.split("_", 2)[2] for key, on in settings.items() if key.startswith("pooling_mode_") and on]
    mode = str(settings.get("pooling_mode") or "+".join(flagged).removesuffix("s").removesuffix("_token"))
    if mode not in POOLINGS:
        raise _unsupported(folder, f"{mode} pooling")
    return POOLINGS[mode]


def _dense(folder: Path) -> Operation:
    activation = read_settings(folder / "config.json")["activation_function"].rpartition(".")[2]
    if activation not in ACTIVATIONS:
        raise _unsupported(folder, f"a dense layer with {activation}")
    try:
        tensors = load_file(folder / "model.safetensors")
    except (OSError, SafetensorError) as error:
        raise damaged_model(folder / "model.safetensors", error) from error
    weight, bias = tensors["linear.weight"].astype(np.float32), tensors.get("linear.bias", 0)
    # Unlike BLAS, einsum rounds the same way whatever the number of threads.
    return lambda vector: ACTIVATIONS[activation](np.einsum("oi,i->o", weight, vector) + bias)


def _unsupported(folder: Path, part: str) -> FirstlineError:
    return FirstlineError(
        f"{folder} is {part}, which Firstline cannot run. Choose an encoder with mean, max or first-token "
        "pooling, and dense layers with tanh or no activation."
    )
