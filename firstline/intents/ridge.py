"""Kernel ridge regression, solved for each message on its nearest examples.

It scores as well as one regression on all the examples, whose cost grows with the cube of their number.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cho_factor, cho_solve
from scipy.sparse import csr_matrix

from firstline.encoders.cache import Vectors
from firstline.encoders.encoder import unit_rows
from firstline.intents.space import Labels

NEIGHBOURS = 192
SHARPNESS = 2.0
RIDGE = 0.03
# Likeness to a label's mean adds to its score. That helps with wordings that no example has.
PROTOTYPE_WEIGHT = 0.5


class Evidence(NamedTuple):
    """Two figures for each label."""

    scores: NDArray[np.float64]  # Above 1 for a clear match, and near 0 for no likeness.
    nearest: NDArray[np.float64]  # The cosine of the label's nearest example.


class LocalRidge:
    def __init__(self, examples: Vectors, labels: Labels, emphasis: Vectors) -> None:
        """`emphasis` is each example's weight in its label's prototype."""
        self.examples = examples
        self.labels = labels
        self.emphasis = emphasis
        self._sums = csr_matrix((emphasis, (labels, np.arange(len(labels))))) @ examples
        self._prototypes = unit_rows(self._sums)
        self.label_count = len(self._sums)

    def weigh(self, message: Vectors) -> Evidence:
        return self._solve(self.examples @ message, self._prototypes @ message)

    def weigh_left_out(self, rows: Labels) -> list[Evidence]:
        """The evidence for some of the examples, each judged by the others."""
        messages, labels, own = self.examples[rows], self.labels[rows], np.arange(len(rows))
        cosines = messages @ self.examples.T
        cosines[own, rows] = -np.inf
        likeness = messages @ self._prototypes.T
        others = unit_rows(self._sums[labels] - self.emphasis[rows, None] * messages)
        likeness[own, labels] = (others * messages).sum(axis=1)
        return list(map(self._solve, cosines, likeness))

    def _solve(self, cosines: Vectors, prototype_cosines: Vectors) -> Evidence:
        count = min(NEIGHBOURS, len(cosines) - 1)
        near = np.sort(np.argpartition(-cosines, count)[:count])
        neighbours, labels = self.examples[near], self.labels[near]
        gram = _kernel(neighbours @ neighbours.T)
        np.fill_diagonal(gram, 1 + RIDGE)
        weights = cho_solve(cho_factor(gram, check_finite=False), _kernel(cosines[near]), check_finite=False)
        nearest = np.zeros(self.label_count)
        np.maximum.at(nearest, labels, cosines[near])
        scores = np.bincount(labels, weights, self.label_count) + PROTOTYPE_WEIGHT * prototype_cosines
        return Evidence(scores, nearest)


def _kernel(cosines: Vectors) -> NDArray[np.float64]:
    kernel: NDArray[np.float64] = np.exp(SHARPNESS * (cosines - 1)).astype(np.float64)
    return kernel
