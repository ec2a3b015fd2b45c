"""`firstline import`"""

from pathlib import Path
from typing import Annotated

import typer

from firstline.transcripts import import_files

from .bot import TRANSCRIPTS, require_bot
from .terminal import count, printable


def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="JSONL files, one chat a line.")],
) -> None:
    """Add past chats to data/transcripts/. Chats that are there already are skipped."""
    require_bot()
    report = import_files(files, TRANSCRIPTS)
    print(f"Added {count(report.added, 'transcript')}. The bot now has {report.total:,}.")
    if report.known:
        print(f"Skipped {report.known:,} that it had already.")
    if report.empty:
        print(f"Skipped {report.empty:,} with no messages.")
    if report.renamed:
        print(
            f"{len(report.renamed):,} had the id of a different chat and got a suffix, "
            f"as in {printable(report.renamed[0])}."
        )
