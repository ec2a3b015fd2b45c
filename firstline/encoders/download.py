"""Finds a model's files: in a folder, in the Hugging Face cache, or by downloading them."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from firstline.errors import FirstlineError

HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
TRANSFORMER_FILES = ("config.json", "tokenizer.json", "model.safetensors")
SENTENCE_MODEL_FILES = (
    *TRANSFORMER_FILES,
    "modules.json",
    "sentence_bert_config.json",
    "tokenizer_config.json",
)
MODULE_FILES = {"Pooling": ("config.json",), "Dense": ("config.json", "model.safetensors")}
MODULE_PATTERNS = ("?_*/config.json", "?_*/model.safetensors")


def model_folder(source: str, files: Sequence[str] = TRANSFORMER_FILES) -> Path:
    """The folder of a model that is given as a path or as a Hugging Face name."""
    folder = Path(source).expanduser()
    if not (source and folder.is_dir()):
        if not HUB_NAME.fullmatch(source):
            raise FirstlineError(
                f"Unknown encoder {source!r}. Give `use`, `minilm`, a Hugging Face name such as "
                "sentence-transformers/all-MiniLM-L12-v2, a TF Hub URL, or a folder that exists."
            )
        folder = _download(source, files)
    for name in files:
        if not (folder / name).is_file():
            raise FirstlineError(
                f"The encoder {source!r} has no {name}. Choose a sentence-transformers model that has "
                f"{', '.join(files)}."
            )
    return folder


def read_settings(path: Path) -> Any:
    """One of a model's JSON files."""
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise damaged_model(path, error) from error


def damaged_model(path: Path, error: Exception) -> FirstlineError:
    return FirstlineError(
        f"Cannot read {path}: {error}. The model is incomplete or is not a sentence-transformers model. "
        "Download it again, or choose another encoder."
    )


def _download(name: str, files: Sequence[str]) -> Path:
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    cached = try_to_load_from_cache(name, "config.json")
    if isinstance(cached, str) and _is_complete(Path(cached).parent, files):
        return Path(cached).parent
    try:
        return Path(snapshot_download(name, allow_patterns=[*files, *MODULE_PATTERNS]))
    except Exception as error:  # The client raises its HTTP library's errors as well as its own.
        cause = str(error).strip().partition("\n")[0]
        raise FirstlineError(
            f"Cannot download the encoder {name!r} from huggingface.co: {cause}\n"
            "Check the name and the network (HTTPS_PROXY and HF_ENDPOINT are honoured). To work offline, "
            f"run `hf download {name} --local-dir FOLDER` on another machine, copy that folder here and "
            "give its path in config.yml, as `encoder` or, for the entailment model, as `entailment`."
        ) from error


def _is_complete(folder: Path, files: Sequence[str]) -> bool:
    """Whether a download ran to its end. An interrupted one leaves some of the files."""
    if not all((folder / name).is_file() for name in files):
        return False
    return "modules.json" not in files or all(
        (folder / module["path"] / name).is_file()
        for module in read_settings(folder / "modules.json")
        for name in MODULE_FILES.get(module["type"].rpartition(".")[2], ())
    )
