"""`firstline suggest`"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from firstline.transcripts import read_transcripts

from .models import ModelOption, find_model, load_scenarios

# Few enough that a batch's vectors are still in the encoder's cache when they are needed.
CHATS_PER_BATCH = 200


def suggest(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Unfinished chats, as a transcript file.")],
    model: ModelOption = None,
) -> None:
    """Rank next replies for an operator: one JSON line for each chat, best reply first."""
    archive = find_model(model)
    transcripts = read_transcripts(file)
    scenarios = load_scenarios(archive)
    from firstline import dialogue

    # A bar would be torn apart by the lines, if they go to the same terminal.
    hidden = not sys.stderr.isatty() or sys.stdout.isatty()
    starts = range(0, len(transcripts), CHATS_PER_BATCH)
    with typer.progressbar(starts, label="Suggesting", file=sys.stderr, hidden=hidden) as bar:
        for start in bar:
            batch = transcripts[start : start + CHATS_PER_BATCH]
            scenarios.warm([message.text for transcript in batch for message in transcript.messages])
            for transcript in batch:
                suggestion = dialogue.suggest(scenarios, transcript)
                replies = [
                    {"text": text, "score": round(float(score), 4)} for text, score in suggestion.replies
                ]
                print(json.dumps({"id": transcript.id, "replies": replies, "handoff": suggestion.handoff}))
