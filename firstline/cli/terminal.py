"""Progress and logs on standard error, and Rasa without its noise."""

import logging
import os
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from firstline.transcripts import well_formed

DebugOption = Annotated[bool, typer.Option("--debug", help="Log each decision, without customers' text.")]


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """Transcripts are other people's text, and control characters in them would steer the terminal."""
    return "".join(c for c in text if c in "\n\t" or not (c < " " or "\x7f" <= c <= "\x9f"))


def one_line(text: str) -> str:
    return " ".join(text.split())


def ask(prompt: str) -> str:
    """A typed line. A piped one is echoed, so that the output reads the same."""
    text = well_formed(input(prompt)).strip()
    if not sys.stdin.isatty():
        print(printable(text))
    return text


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def start_rasa(debug: bool = False) -> None:
    """Import Rasa with its telemetry off. From then on only warnings meant for users are shown."""
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # Sanic turns warning filters back on, so the printing itself is replaced.
    warnings.showwarning = _show_warning
    handler = logging.StreamHandler()
    handler.setLevel(logging.DEBUG if debug else logging.WARNING)
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s", handlers=[handler])
    logging.getLogger("firstline").setLevel(logging.DEBUG if debug else logging.INFO)
    logging.getLogger("sanic.error").setLevel(logging.ERROR)
    # As with `rasa`, config.yml may name classes in the bot's own folder.
    sys.path.append(os.getcwd())

    from rasa.utils.common import configure_logging_and_warnings
    from rasa.utils.log_utils import configure_structlog

    configure_logging_and_warnings(logging.WARNING, filter_repeated_logs=False)
    configure_structlog(logging.WARNING)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Reports each stage with the time so far. The components' own INFO logs count as stages."""
    start = time.monotonic()

    def report(stage: str) -> None:
        note(f"{time.monotonic() - start:5.0f} s  {stage}")

    class Stages(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.levelno == logging.INFO:
                report(record.getMessage())

    logger, handler = logging.getLogger("firstline"), Stages()
    logger.addHandler(handler)
    try:
        yield report
    finally:
        logger.removeHandler(handler)


_shown: set[str] = set()


def _show_warning(message: Warning | str, category: type[Warning], filename: str, *_: Any, **__: Any) -> None:
    text = str(message)
    from_rasa_or_us = not {"rasa", "firstline"}.isdisjoint(filename.split("site-packages")[-1].split(os.sep))
    if category is UserWarning and from_rasa_or_us and text not in _shown:
        _shown.add(text)
        note(f"Warning: {text}")
