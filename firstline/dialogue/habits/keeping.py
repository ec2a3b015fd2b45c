"""The habits that were last learned afresh, kept in the bot's folder for the next training to start from."""

import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from ...encoders import Encoder
from ...language import Language
from ...mining.scenario import content_id
from ...transcripts import Transcript
from ..remembering import folder_digest, maker_of
from .habits import Habits

ORIGIN, FILES = "origin.json", "files"


class Origin(BaseModel):
    maker: str
    """Another language file, encoder or version of Firstline changes it, so it versions the folder too."""
    files: str
    transcripts: set[str]


def digest(transcript: Transcript) -> str:
    return content_id("", repr([transcript.id, *((m.role, m.text, m.author) for m in transcript.messages)]))


class KeptHabits:
    def __init__(self, folder: Path, language: Language, encoder: Encoder) -> None:
        self._folder, self._files = folder, folder / FILES
        self._maker = maker_of(language, encoder)

    def load(self, present: Collection[str]) -> tuple[Habits, set[str]] | None:
        """With the digests of their transcripts, if all of those are still present and unchanged."""
        # The folder only saves time, so one that is missing or damaged is no error.
        with suppress(OSError, ValueError):
            origin = Origin.parse_file(self._folder / ORIGIN)
            is_valid = origin.maker == self._maker and origin.files == folder_digest(self._files).hex()
            if is_valid and origin.transcripts.issubset(present) and (habits := Habits.load(self._files)):
                return habits, origin.transcripts
        return None

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def save(self, habits: Habits, digests: Collection[str]) -> None:
        with suppress(OSError):
            self._files.mkdir(parents=True, exist_ok=True)
            habits.save(self._files)
            files = folder_digest(self._files).hex()
            origin = Origin(maker=self._maker, files=files, transcripts=set(digests))
            (self._folder / ORIGIN).write_text(origin.json(), encoding="utf-8")
