"""Bringing learned habits up to date with a few more transcripts. Their wordings stay as they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sklearn.preprocessing import normalize

from ...encoders import Encoder
from ...language import Language
from ...mining.chats import Chat
from ...mining.merging import Floats
from ...mining.scenario import MIN_CHATS
from ...transcripts import Transcript
from . import network, recurrent
from .exchanges import MAX_EXCHANGES, find_exchanges
from .grouping import group_lines
from .habits import Habits
from .inputs import recognise
from .learning import read_examples
from .lines import Line, read_lines
from .wording import chats_of, common_words

KNOWN_REPLY = 0.8
NEW_REPLY_SHARE = 0.001
"""Among many chats, a few odd wordings of an old reply are alike by chance."""


def _have_a_new_reply(habits: Habits, lines: Sequence[Line], vectors: Floats, learned_from: int) -> bool:
    few = max(MIN_CHATS, NEW_REPLY_SHARE * learned_from)
    recurring = (rows for rows in group_lines(lines, vectors) if chats_of([lines[r] for r in rows]) > few)
    centres = (normalize([vectors[rows].mean(axis=0)])[0] for rows in recurring)
    return any((habits.centres @ centre).max() < KNOWN_REPLY for centre in centres)


def update_habits(
    habits: Habits,
    language: Language,
    encoder: Encoder,
    transcripts: Sequence[Transcript],
    chats: Sequence[Chat],
    added: int,
    learned_from: int,
) -> Habits | None:
    """None if agents have taken up a new reply, which needs a wording.

    The first `added` transcripts are new. The others are old ones, which keep the networks from forgetting.
    """
    lines = read_lines(language, transcripts, chats)
    vectors = encoder.encode([line.written for line in lines], persist=True)
    if not (new := [line for line in lines if line.place[0] < added]):
        return habits
    if _have_a_new_reply(habits, new, vectors[: len(new)], learned_from):
        return None

    rows = recognise(habits.centres, vectors)
    record = habits.record.copy(deep=True)
    uses = Counter(record.habits[row].group for row in rows[: len(new)] if row is not None)
    for habit in record.habits:
        habit.uses += uses[habit.group]
    exchanges = find_exchanges(language, chats[:added], common_words(lines))
    record.exchanges = [*record.exchanges, *exchanges.values()][:MAX_EXCHANGES]
    questions = np.vstack([habits.questions, encoder.encode(list(exchanges), persist=True)])
    habits = replace(habits, record=record, questions=questions[:MAX_EXCHANGES])

    if labels := {line.place: row for line, row in zip(lines, rows, strict=True) if row is not None}:
        readings, answers = read_examples(habits, encoder, transcripts, labels)
        inputs = habits.vocabulary.inputs(readings)
        habits.network = network.fit_network(habits.network, inputs, answers, network.TUNING)
        habits.recurrent = recurrent.fit_recurrent(habits.recurrent, inputs, answers, recurrent.TUNING)
    return habits
