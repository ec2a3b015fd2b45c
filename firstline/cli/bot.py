"""The files of the bot in the current folder."""

from pathlib import Path
from typing import Any

from firstline.components import names
from firstline.errors import FirstlineError
from firstline.rollout import shelf

CONFIG = Path("config.yml")
ENDPOINTS = Path("endpoints.yml")
CREDENTIALS = Path("credentials.yml")
TRANSCRIPTS = Path(names.TRANSCRIPTS_FOLDER)
LANGUAGES = Path(names.LANGUAGE_FOLDER)
MODELS = shelf.MODELS


def require_bot() -> None:
    if not CONFIG.is_file():
        raise FirstlineError(
            f"{Path.cwd()} is not a bot's folder: it has no {CONFIG}. "
            "Change to one, or make one with `firstline init DIR`."
        )


def read_config() -> dict[str, Any]:
    """As YAML 1.2, like Rasa, so that Norwegian, `no`, does not become false."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        config = YAML(typ="safe", pure=True).load(CONFIG.read_bytes())
    except YAMLError as error:
        raise FirstlineError(f"{CONFIG} is not valid YAML: {error}") from error
    return config if isinstance(config, dict) else {}


def language_code() -> str:
    from firstline.language import without_region

    return without_region(str(read_config().get("language") or "en"))
