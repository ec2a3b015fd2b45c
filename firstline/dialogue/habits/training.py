"""Training the habits. Past a fixed number of messages, more transcripts cost no more time or memory."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from ...encoders import Encoder
from ...language import Language
from ...mining.chats import Chat
from ...mining.scenario import content_id
from ...screening import Screen
from ...transcripts import Transcript
from .habits import Habits, UsualQuestion
from .keeping import KeptHabits
from .learning import learn_habits
from .updating import update_habits

MAX_MESSAGES, MAX_CHAT_MESSAGES = 40_000, 100
MAX_ADDED = 0.05
"""With more new transcripts than this share of those that they were learned from, habits start afresh."""
REHEARSED = 2
"""How many old transcripts an update goes over for each new one."""


def _sample(transcripts: Sequence[Transcript]) -> list[int]:
    """By a hash of the id, so that a few more transcripts leave most of the sample as it was."""
    order = sorted(range(len(transcripts)), key=lambda row: content_id("", transcripts[row].id))
    order = [row for row in order if len(transcripts[row].messages) <= MAX_CHAT_MESSAGES]
    totals = accumulate(len(transcripts[row].messages) for row in order)
    return [row for row, total in zip(order, totals, strict=True) if total <= MAX_MESSAGES]


def train_habits(
    language: Language,
    encoder: Encoder,
    screen: Screen,
    transcripts: Sequence[Transcript],
    chats: Sequence[Chat],
    questions: dict[str, dict[str, UsualQuestion]],
    kept: Path | None = None,
) -> Habits | None:
    """From redacted transcripts, each with its mined chat. None if no message recurs.

    `kept` is a folder of the habits' own, through which the next training can start from this one.
    """
    sample, habits = _sample(transcripts), None

    def taken(rows: list[int]) -> tuple[list[Transcript], list[Chat]]:
        return [transcripts[row] for row in rows], [chats[row] for row in rows]

    store = KeptHabits(kept, language, encoder, transcripts) if kept else None
    if store and (found := store.load()):
        earlier, known = found
        new = [row for row in sample if row not in known]
        old = [row for row in sample if row in known][: REHEARSED * len(new)]
        if len(new) <= MAX_ADDED * len(known):
            habits = update_habits(earlier, language, encoder, *taken(new + old), len(new), len(known))
    if not habits:
        habits = learn_habits(language, encoder, screen, *taken(sample))
        if store:
            store.replace(habits, sample)
    if habits:
        habits.record.questions = questions
    return habits
