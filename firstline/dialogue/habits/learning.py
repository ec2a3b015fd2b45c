"""Learning the habits afresh."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from sklearn.preprocessing import normalize

from ...encoders import Encoder
from ...language import Language
from ...mining.chats import Chat
from ...mining.merging import Floats, Indices
from ...screening import Screen
from ...transcripts import Transcript
from . import network, recurrent
from .exchanges import find_exchanges
from .filling import learn_fillers
from .finding import find_habits
from .habits import Habits, HabitsRecord
from .inputs import Reading, shared_features
from .lines import read_lines
from .telling import learn_telling_words
from .wording import common_words


def read_examples(
    habits: Habits, encoder: Encoder, transcripts: Sequence[Transcript], labels: Mapping[tuple[int, int], int]
) -> tuple[list[Reading], Indices]:
    """`labels` has the habit at each place. It comes back in the order of the readings' moments."""
    encoder.encode([m.text for t in transcripts for m in t.messages if m.role != "action"], persist=True)
    places, moments = sorted(labels), defaultdict(set)
    for number, position in places:
        moments[number].add(position)
    readings = [habits.read(encoder, transcripts[number].messages, moments[number]) for number in moments]
    return readings, np.array([labels[place] for place in places])


def _with_networks(habits: Habits, readings: Sequence[Reading], labels: Indices) -> Habits:
    names = {
        "features": shared_features(reading.context_features for reading in readings),
        "message_features": shared_features(reading.message_features for reading in readings),
    }
    habits = replace(habits, record=habits.record.copy(update=names))
    inputs, count = habits.vocabulary.inputs(readings), len(habits.centres)
    return replace(
        habits,
        network=network.fit_network(network.new_network(inputs, count), inputs, labels, network.LEARNING),
        recurrent=recurrent.fit_recurrent(
            recurrent.new_recurrent(inputs, count), inputs, labels, recurrent.LEARNING
        ),
    )


def learn_habits(
    language: Language,
    encoder: Encoder,
    screen: Screen,
    transcripts: Sequence[Transcript],
    chats: Sequence[Chat],
) -> Habits | None:
    if not (lines := read_lines(language, transcripts, chats)):
        return None
    compared, common = encoder.encode([line.compared for line in lines], persist=True), common_words(lines)
    if not (found := find_habits(language, screen, lines, compared, common)):
        return None
    habits = [habit for habit, _ in found]
    in_group: dict[int, list[int]] = defaultdict(list)
    for habit, rows in found:
        in_group[habit.group] += rows
    for habit in habits:
        alike = [lines[row] for row in sorted(in_group[habit.group])]
        habit.fillers = learn_fillers(habit.text or "", alike, transcripts)
    vectors = encoder.encode([line.written for line in lines], persist=True)
    centres: Floats = normalize([vectors[rows].mean(axis=0) for _, rows in found]).astype(np.float32)
    labels = {lines[row].place: label for label, (_, rows) in enumerate(found) for row in rows}
    groups = {place: habits[label].group for place, label in labels.items()}
    exchanges = find_exchanges(language, chats, common)
    record = HabitsRecord(
        habits=habits, telling=learn_telling_words(transcripts, groups), exchanges=[*exchanges.values()]
    )
    untrained = Habits(record, centres, encoder.encode(list(exchanges), persist=True), {}, {})
    return _with_networks(untrained, *read_examples(untrained, encoder, transcripts, labels))
