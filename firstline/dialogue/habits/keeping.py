"""The habits that were last learned afresh, kept in the bot's folder for the next training to start from."""

import shutil
from collections.abc import Iterable, Sequence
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
    transcripts: list[str]
    """Digests, as `files` is."""


def _digest(transcript: Transcript) -> str:
    return content_id("", repr([transcript.id, *((m.role, m.text, m.author) for m in transcript.messages)]))


class KeptHabits:
    """The folder only saves time, so one that is missing, damaged or unwritable is no error."""

    def __init__(
        self, folder: Path, language: Language, encoder: Encoder, transcripts: Sequence[Transcript]
    ) -> None:
        self._folder, self._files = folder, folder / FILES
        self._maker = maker_of(language, encoder)
        self._digests = [_digest(transcript) for transcript in transcripts]

    def load(self) -> tuple[Habits, set[int]] | None:
        """With the rows of the transcripts that they were learned from, if all are there and unchanged."""
        rows = {digest: row for row, digest in enumerate(self._digests)}
        with suppress(OSError, ValueError):
            origin = Origin.parse_file(self._folder / ORIGIN)
            is_valid = origin.maker == self._maker and origin.files == folder_digest(self._files).hex()
            if is_valid and rows.keys() >= set(origin.transcripts) and (habits := Habits.load(self._files)):
                return habits, {rows[digest] for digest in origin.transcripts}
        return None

    def replace(self, habits: Habits | None, rows: Iterable[int]) -> None:
        """`rows` are those of the transcripts that the habits were learned from."""
        shutil.rmtree(self._folder, ignore_errors=True)
        if habits is None:
            return
        with suppress(OSError):
            self._files.mkdir(parents=True, exist_ok=True)
            habits.save(self._files)
            files, digests = folder_digest(self._files).hex(), [self._digests[row] for row in rows]
            origin = Origin(maker=self._maker, files=files, transcripts=digests)
            (self._folder / ORIGIN).write_text(origin.json(), encoding="utf-8")
