"""A cross-encoder that judges whether one text bears out another or contradicts it."""

from functools import cache, lru_cache

import numpy as np
from safetensors import SafetensorError, safe_open

from firstline.encoders.download import damaged_model, model_folder, read_settings
from firstline.encoders.transformer import Transformer
from firstline.errors import FirstlineError

MAX_TOKENS = 96
CACHED_PAIRS = 4096
HEAD = ("dense.weight", "dense.bias", "out_proj.weight", "out_proj.bias")


class Entailment:
    """A RoBERTa model trained on natural language inference."""

    def __init__(self, name: str) -> None:
        folder = model_folder(name)
        config = read_settings(folder / "config.json")
        labels = {label.lower(): int(index) for index, label in config.get("id2label", {}).items()}
        if (
            not config.get("model_type", "").endswith("roberta")
            or {"entailment", "contradiction"} - labels.keys()
        ):
            raise FirstlineError(
                f"{name!r} is not a RoBERTa model with the labels entailment and contradiction. "
                "Set `entailment` in config.yml to one that is, or to false."
            )
        try:
            with safe_open(folder / "model.safetensors", "numpy") as file:
                self._hidden, self._hidden_bias, output, bias = (
                    file.get_tensor(f"classifier.{n}") for n in HEAD
                )
        except SafetensorError as error:
            raise damaged_model(folder / "model.safetensors", error) from error
        self._output = output[labels["entailment"]] - output[labels["contradiction"]]
        self._bias = bias[labels["entailment"]] - bias[labels["contradiction"]]
        self._transformer = Transformer(folder, MAX_TOKENS)
        self.fingerprint = self._transformer.fingerprint
        self.agreement = lru_cache(CACHED_PAIRS)(self._agreement)

    def _agreement(self, premise: str, hypothesis: str) -> float:
        """The log odds that the premise entails the hypothesis rather than contradicts it."""
        [(_, states)] = self._transformer.token_states([self._transformer.tokenize(premise, hypothesis)])
        hidden = np.tanh(np.einsum("oi,i->o", self._hidden, states[0]) + self._hidden_bias)
        return float(hidden @ self._output + self._bias)


@cache
def load_entailment(name: str) -> Entailment:
    """The model of a Hugging Face name or a folder, loaded once a process."""
    return Entailment(name)
