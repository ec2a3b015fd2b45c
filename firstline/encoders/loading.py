"""From an encoder's name to the one instance that a process keeps."""

import os
import threading

from firstline.encoders.encoder import Encoder, SentenceModel

SHORT_NAMES = {
    "use": "sentence-transformers/distiluse-base-multilingual-cased-v2",
    "minilm": "sentence-transformers/all-MiniLM-L6-v2",
}
TFHUB_SCHEMES = ("http://", "https://")

_loaded: dict[str, Encoder] = {}
_lock = threading.Lock()


def load_encoder(name: str) -> Encoder:
    """The encoder for `use`, `minilm`, a Hugging Face name, a TF Hub handle or a model's folder."""
    source = SHORT_NAMES.get(name, name)
    with _lock:
        if source not in _loaded:
            _loaded[source] = Encoder(_load_model(source))
        return _loaded[source]


def _load_model(source: str) -> SentenceModel:
    # Each runtime is slow to import, so only the one in use is.
    if source.startswith(TFHUB_SCHEMES) or os.path.isfile(os.path.expanduser(f"{source}/saved_model.pb")):
        from firstline.encoders.tfhub import TfHubModel

        return TfHubModel(source)

    from firstline.encoders.download import SENTENCE_MODEL_FILES, model_folder
    from firstline.encoders.sentence_transformer import SentenceTransformer

    return SentenceTransformer(model_folder(source, SENTENCE_MODEL_FILES))
