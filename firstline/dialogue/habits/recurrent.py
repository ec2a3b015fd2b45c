"""A recurrent network, which reads a chat in order and gives a score for each habit."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy import sparse

from ...mining.merging import Floats, Indices
from .descent import Schedule, Weights, descend, dropout, random_weights, score_errors
from .inputs import Inputs

WIDTH, HIDDEN, BATCH = 128, 192, 12
"""The size of a message and of the state, that of the layer above them, and the chats of a batch."""
DROPOUT = 0.22
LIKE_LENGTH = 4
"""A batch has chats whose lengths differ by about so much, which saves padding."""
MIN_BATCHES = 8
LEARNING = Schedule(epochs=9, rate=4e-3, decay=3e-4)
TUNING = Schedule(epochs=2, rate=3e-4, decay=0)

Mask = Callable[[tuple[int, ...]], Floats]


def new_recurrent(inputs: Inputs, habits: int) -> Weights:
    rng = np.random.default_rng(0)
    return {
        "meanings": random_weights(rng, inputs.messages.shape[1], WIDTH, 0.15),
        "words": random_weights(rng, inputs.message_features.shape[1], WIDTH, 0.07),
        "reading": random_weights(rng, WIDTH, 2 * WIDTH),
        "recalling": random_weights(rng, WIDTH, 2 * WIDTH) / 2,
        "gate_bias": np.repeat(np.array([-1, 0], np.float32), WIDTH),
        "hidden": random_weights(rng, 2 * WIDTH, HIDDEN),
        "progress": random_weights(rng, inputs.progress.shape[1], HIDDEN, 0.03),
        "scores": random_weights(rng, HIDDEN, habits),
        "score_bias": np.zeros(habits, np.float32),
    }


def _masked(matrix: sparse.csr_matrix, mask: Mask) -> sparse.csr_matrix:
    matrix.data *= mask(matrix.data.shape)
    return matrix


class _Pass:
    """Some chats side by side, read forwards. A gate says how much of the state each message replaces."""

    def __init__(self, weights: Weights, inputs: Inputs, chats: Indices, mask: Mask) -> None:
        self._weights = weights
        rows, self.moments, self._cells = inputs.side_by_side(chats)
        self._meanings = inputs.messages[rows.ravel()]
        self._words = _masked(inputs.message_features[rows.ravel()], mask)
        self._message_mask = mask((rows.size, WIDTH))
        messages = self._meanings @ weights["meanings"] + self._words @ weights["words"]
        self._messages = messages * self._message_mask

        read = (self._messages @ weights["reading"] + weights["gate_bias"]).reshape(*rows.shape, 2 * WIDTH)
        self._states = np.zeros((len(rows) + 1, len(chats), WIDTH), np.float32)
        self._gates, self._news = np.empty((2, *rows.shape, WIDTH), np.float32)
        for time, state in enumerate(self._states[:-1]):
            sums = read[time] + state @ weights["recalling"]
            self._gates[time] = (1 + np.tanh(sums[:, :WIDTH] / 2)) / 2  # The logistic function, but quicker.
            self._news[time] = np.tanh(sums[:, WIDTH:])
            self._states[time + 1] = state + self._gates[time] * (self._news[time] - state)

        self._state_mask = mask((len(self._cells), WIDTH))
        states = self._states[1:].reshape(-1, WIDTH)[self._cells] * self._state_mask
        self._known = np.hstack([states, self._messages[self._cells]])
        self._progress = _masked(inputs.progress[self.moments], mask)
        hidden = self._known @ weights["hidden"] + self._progress @ weights["progress"]
        self._passed = (hidden > 0) * mask(hidden.shape)
        self._hidden = hidden * self._passed
        self.scores: Floats = self._hidden @ weights["scores"] + weights["score_bias"]

    def _back_in_time(self, of_states: Floats) -> Floats:
        """From the gradient of the moments' states to that of every message's two sums."""
        gates, news, before = self._gates, self._news, self._states[:-1]
        direct = np.zeros_like(gates)
        direct.reshape(-1, WIDTH)[self._cells] = of_states
        of_sums: Floats = np.dstack([(news - before) * gates * (1 - gates), gates * (1 - news * news)])
        carried, recalling = np.zeros_like(direct[0]), self._weights["recalling"].T.copy()
        for time in reversed(range(len(gates))):
            carried += direct[time]
            of_sums[time] *= np.hstack([carried, carried])
            carried = carried * (1 - gates[time]) + of_sums[time] @ recalling
        return of_sums.reshape(-1, 2 * WIDTH)

    def gradients(self, errors: Floats) -> Weights:
        weights = self._weights
        of_hidden = errors @ weights["scores"].T * self._passed
        of_states, of_latest = np.hsplit(of_hidden @ weights["hidden"].T, 2)
        of_sums = self._back_in_time(of_states * self._state_mask)
        of_messages = of_sums @ weights["reading"].T
        of_messages[self._cells] += of_latest
        of_messages *= self._message_mask
        return {
            "meanings": self._meanings.T @ of_messages,
            "words": self._words.T @ of_messages,
            "reading": self._messages.T @ of_sums,
            "recalling": self._states[:-1].reshape(-1, WIDTH).T @ of_sums,
            "gate_bias": of_sums.sum(axis=0),
            "hidden": self._known.T @ of_hidden,
            "progress": self._progress.T @ of_hidden,
            "scores": self._hidden.T @ errors,
            "score_bias": errors.sum(axis=0),
        }


def run_recurrent(weights: Weights, inputs: Inputs) -> Floats:
    chats = np.arange(len(inputs.lengths))
    return _Pass(weights, inputs, chats, lambda shape: np.ones(shape, np.float32)).scores


def fit_recurrent(start: Weights, inputs: Inputs, labels: Indices, schedule: Schedule) -> Weights:
    rng, count = np.random.default_rng(0), len(inputs.lengths)
    batches = min(count, max(MIN_BATCHES, count // BATCH))

    def epoch(weights: Weights) -> Iterator[Weights]:
        by_length = np.array_split(np.argsort(inputs.lengths + LIKE_LENGTH * rng.random(count)), batches)
        for batch in rng.permutation(batches):
            forwards = _Pass(weights, inputs, by_length[batch], lambda shape: dropout(rng, DROPOUT, shape))
            yield forwards.gradients(score_errors(forwards.scores, labels[forwards.moments]))

    return descend(start, epoch, schedule)
