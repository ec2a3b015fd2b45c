"""The transcripts that the scenarios were mined from."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ...dialogue import Model
from ...mining.reading import ChatReader
from ...mining.samples import spread_sample
from ...mining.scenario import Scenario
from ...redaction import redact
from ...transcripts import Outcome, Transcript, read_folder

FOLDER = "data/transcripts"
SAMPLE = 100
"""Reading an outcome takes the encoder, so a larger scenario is judged by so many of its transcripts."""


class Sources:
    def __init__(self, transcripts: Sequence[Transcript]) -> None:
        self._by_id = {transcript.id: transcript for transcript in transcripts}
        self._outcomes: dict[str, Outcome | None] = {}

    def ids_of(self, scenario: Scenario) -> list[str]:
        return [id_ for id_ in scenario.transcripts if id_ in self._by_id]

    def redacted(self, model: Model, ids: Sequence[str]) -> list[Transcript]:
        """A file that was put in place by hand has not been through import."""
        return [redact(transcript, model.language) for transcript in self._with_outcomes(model, ids)]

    def _with_outcomes(self, model: Model, ids: Sequence[str]) -> list[Transcript]:
        """Where the export gave no outcome, it is read from the closing words, as in training."""
        if new := [self._by_id[id_] for id_ in ids if id_ not in self._outcomes]:
            chats = [chat for chat in ChatReader(model.language, model.products).read(new) if chat.turns]
            model.results.fill_in(chats)
            self._outcomes |= {t.id: t.outcome for t in new} | {chat.id: chat.outcome for chat in chats}
        return [replace(self._by_id[id_], outcome=self._outcomes[id_]) for id_ in ids]

    def count_outcomes(self, model: Model, scenario: Scenario) -> Counter[str]:
        sample = self._with_outcomes(model, spread_sample(self.ids_of(scenario), SAMPLE))
        return Counter(transcript.outcome or "unknown" for transcript in sample)


@lru_cache(maxsize=1)
def _load(folder: Path, files: frozenset[tuple[Path, int]]) -> Sources:
    return Sources(read_folder(folder) if files else [])


async def load_sources(bot_folder: Path) -> Sources:
    """There are none where a model is served without its data."""
    folder = bot_folder / FOLDER
    files = frozenset((file, file.stat().st_mtime_ns) for file in folder.glob("*.jsonl"))
    return await asyncio.to_thread(_load, folder, files)
