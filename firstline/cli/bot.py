"""The files of the bot in the current folder."""

from pathlib import Path

from firstline.components import names
from firstline.errors import FirstlineError

CONFIG = Path("config.yml")
ENDPOINTS = Path("endpoints.yml")
CREDENTIALS = Path("credentials.yml")
TRANSCRIPTS = Path(names.TRANSCRIPTS_FOLDER)
MODELS = Path("models")


def require_bot() -> None:
    if not CONFIG.is_file():
        raise FirstlineError(
            f"{Path.cwd()} is not a bot's folder: it has no {CONFIG}. "
            "Change to one, or make one with `firstline init DIR`."
        )
