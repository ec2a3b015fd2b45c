"""What `rasa train` does, with its failures as errors."""

import io
import shutil
from contextlib import redirect_stdout
from pathlib import Path

from rasa.cli.utils import validate_files
from rasa.model_training import train
from rasa.shared.constants import DEFAULT_CONFIG_PATH, DEFAULT_DATA_PATH, DEFAULT_DOMAIN_PATH
from rasa.shared.importers.importer import TrainingDataImporter
from rich.text import Text

from firstline.errors import FirstlineError

from .failures import user_error
from .names import KEPT_FOLDER


def train_bot(archive: Path, force: bool) -> None:
    """Train the bot in the current folder."""
    config, domain, data = DEFAULT_CONFIG_PATH, DEFAULT_DOMAIN_PATH, [DEFAULT_DATA_PATH]
    if force:
        shutil.rmtree(KEPT_FOLDER, ignore_errors=True)
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            validate_files(False, None, TrainingDataImporter.load_from_config(config, domain, data))
            train(domain, config, data, str(archive.parent), False, force, fixed_model_name=archive.name)
    except SystemExit:
        pass  # Rasa has printed why.
    except Exception as error:
        if cause := user_error(error):
            raise FirstlineError(str(cause).strip()) from error
        raise
    if not archive.exists():
        raise FirstlineError(f"Rasa refused the bot's files. {Text.from_ansi(printed.getvalue()).plain}")
