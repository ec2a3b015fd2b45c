"""Chats as the two networks take them. A moment is a place in a chat where an agent is about to write."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from scipy import sparse

from ...mining.merging import Floats, Indices
from ...transcripts import Message
from .context import PROGRESS, Context, Features, message_features
from .finding import Habit
from .telling import TellingWords

MAX_FEATURES, MIN_FEATURE_CHATS = 3000, 4
SAME_HABIT = 0.6


def recognise(centres: Floats, vectors: Floats) -> list[int | None]:
    """For each message, the row of the habit that it is a wording of."""
    return [int(alike.argmax()) if alike.max() > SAME_HABIT else None for alike in vectors @ centres.T]


class Reading:
    """A redacted chat up to its last moment. `moments` are positions of messages, or the chat's length."""

    def __init__(
        self,
        habits: Sequence[Habit],
        centres: Floats,
        telling: TellingWords,
        messages: Sequence[Message],
        vectors: Floats,
        moments: Collection[int],
    ) -> None:
        self.moments, end = sorted(moments), max(moments)
        # A blank first row stands for the start, so that a moment's position is the row that it follows.
        self.messages: Floats = np.pad(vectors[:end], ((1, 0), (0, 0)))
        self.message_features: list[Features] = [{"role:": 1.0}]
        self.contexts: list[Floats] = []
        self.context_features: list[Features] = []
        context, rows = Context(vectors.shape[1], telling), recognise(centres, vectors[:end])
        for position in range(end + 1):
            if position in moments:
                self.contexts.append(context.vector())
                self.context_features.append(context.features())
            if position < end:
                message, row = messages[position], rows[position]
                group = None if row is None else habits[row].group
                context.add(message, vectors[position], group)
                self.message_features.append(message_features(message, row, group))


def shared_features(chats: Iterable[Sequence[Features]]) -> list[str]:
    """Those that most chats have. No word of just one customer is among them."""
    uses = Counter(name for rows in chats for name in set[str]().union(*rows))
    shared = (name for name, count in uses.items() if count >= MIN_FEATURE_CHATS)
    return sorted(shared, key=lambda name: (-uses[name], name))[:MAX_FEATURES]


class Columns:
    def __init__(self, names: Iterable[str]) -> None:
        self._columns = {name: column for column, name in enumerate(names)}

    def matrix(self, rows: Sequence[Features]) -> sparse.csr_matrix:
        # Sorted, as the order of a set differs between processes, and with it the last digits of a sum.
        known = [sorted(row.keys() & self._columns.keys()) for row in rows]
        columns = np.array([self._columns[name] for names in known for name in names], np.int32)
        values = np.array([row[n] for row, names in zip(rows, known, strict=True) for n in names], np.float32)
        starts = [0, *accumulate(map(len, known))]
        return sparse.csr_matrix((values, columns, starts), shape=(len(rows), len(self._columns)))


@dataclass(frozen=True)
class Inputs:
    lengths: Indices
    """How many rows of `messages` and `message_features` each chat has."""
    messages: Floats
    message_features: sparse.csr_matrix
    places: Indices
    """The chat and the position of each moment. The rest have a row for each moment too."""
    contexts: Floats
    context_features: sparse.csr_matrix
    progress: sparse.csr_matrix

    def side_by_side(self, chats: Indices) -> tuple[Indices, Indices, Indices]:
        """A table of message rows with a column for each chat, the chats' moments, and the cell of each."""
        lengths, starts = self.lengths[chats], (np.cumsum(self.lengths) - self.lengths)[chats]
        table = starts + np.minimum(np.arange(lengths.max())[:, None], lengths - 1)
        moments, columns = np.nonzero(self.places[:, :1] == chats)
        return table, moments, self.places[moments, 1] * len(chats) + columns


class Vocabulary:
    """The named features that the networks know."""

    def __init__(self, of_contexts: Sequence[str], of_messages: Sequence[str]) -> None:
        self._contexts, self._messages = Columns(of_contexts), Columns(of_messages)
        self._progress = Columns(name for name in of_contexts if name.startswith(PROGRESS))

    def inputs(self, readings: Sequence[Reading]) -> Inputs:
        features = [row for reading in readings for row in reading.context_features]
        return Inputs(
            lengths=np.array([len(reading.messages) for reading in readings]),
            messages=np.vstack([reading.messages for reading in readings]),
            message_features=self._messages.matrix([row for r in readings for row in r.message_features]),
            places=np.array([(chat, at) for chat, reading in enumerate(readings) for at in reading.moments]),
            contexts=np.array([row for reading in readings for row in reading.contexts]),
            context_features=self._contexts.matrix(features),
            progress=self._progress.matrix(features),
        )
