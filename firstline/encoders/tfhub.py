"""Google's Universal Sentence Encoder, or any SavedModel from strings to vectors."""

import hashlib
import importlib.util
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from firstline.encoders.cache import Vectors, cache_folder
from firstline.errors import FirstlineError

READ_BYTES = 2**20


class TfHubModel:
    inner_dimension = 0

    def __init__(self, handle: str) -> None:
        if importlib.util.find_spec("tensorflow_text") is None:
            raise FirstlineError(
                f"The encoder {handle!r} needs tensorflow-text, which installs only on x86-64 Linux and "
                "macOS. Use `encoder: use`, a distilled Universal Sentence Encoder that runs everywhere."
            )
        import tensorflow
        import tensorflow_hub
        import tensorflow_text  # noqa: F401  Importing it registers the ops that the models use.

        # The library's default is the temporary folder, whose cleaning leaves half a model behind.
        os.environ.setdefault("TFHUB_CACHE_DIR", str(cache_folder("tfhub")))
        try:
            folder = Path(tensorflow_hub.resolve(os.path.expanduser(handle)))
        except Exception as error:  # urllib, http, tarfile and TensorFlow each raise their own.
            raise FirstlineError(
                f"Cannot download the encoder {handle!r}: {error}. Check the address and the network. To "
                "work offline, unpack the model's archive and give that folder as `encoder` in config.yml."
            ) from error
        self._constant = tensorflow.constant
        try:
            self._model = tensorflow_hub.load(str(folder))
            _, self.dimension = self.embed(["hello"]).shape
        except Exception as error:  # A SavedModel is a program, and can fail in any way.
            raise FirstlineError(
                f"Cannot run the encoder {handle!r} from {folder}: {error}. Choose a TensorFlow 2 model that "
                "takes a list of strings and returns one vector for each."
            ) from error
        self.fingerprint = _hash_files(folder)

    def embed(self, texts: Sequence[str]) -> Vectors:
        # One at a time: in a batch, padding and TensorFlow's choice of kernel change the rounding.
        return np.vstack([np.asarray(self._model(self._constant([text])), np.float32) for text in texts])

    def knows(self, word: str) -> bool:
        return False  # Its vocabulary is hidden in the graph.


def _hash_files(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in [
        folder / "saved_model.pb",
        *sorted(folder.glob("variables/*")),
        *sorted(folder.glob("assets/*")),
    ]:
        with path.open("rb") as file:
            while block := file.read(READ_BYTES):
                digest.update(block)
    return digest.hexdigest()[:32]
