"""Kernel ridge regression, solved for each message on its nearest examples.

It scores as well as one regression on all the examples, whose cost grows with the cube of their number.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cho_factor, cho_solve

from firstline.encoders.cache import Vectors
from firstline.intents.space import Labels

NEIGHBOURS = 192
SHARPNESS = 2.0
RIDGE = 0.03


class Evidence(NamedTuple):
    """Two figures for each label."""

    scores: NDArray[np.float64]  # Near 1 for the right label and near 0 for the rest.
    nearest: NDArray[np.float64]  # The cosine of the label's nearest example.


@dataclass(frozen=True)
class LocalRidge:
    examples: Vectors
    labels: Labels
    label_count: int

    def weigh(self, message: Vectors) -> Evidence:
        return self._solve(self.examples @ message)

    def weigh_left_out(self, rows: Labels) -> list[Evidence]:
        """The evidence for some of the examples, each judged by the others."""
        cosines = self.examples[rows] @ self.examples.T
        cosines[np.arange(len(rows)), rows] = -np.inf
        return [self._solve(row) for row in cosines]

    def _solve(self, cosines: Vectors) -> Evidence:
        count = min(NEIGHBOURS, len(cosines) - 1)
        near = np.sort(np.argpartition(-cosines, count)[:count])
        neighbours, labels = self.examples[near], self.labels[near]
        gram = _kernel(neighbours @ neighbours.T)
        np.fill_diagonal(gram, 1 + RIDGE)
        weights = cho_solve(cho_factor(gram, check_finite=False), _kernel(cosines[near]), check_finite=False)
        nearest = np.zeros(self.label_count)
        np.maximum.at(nearest, labels, cosines[near])
        return Evidence(np.bincount(labels, weights, self.label_count), nearest)


def _kernel(cosines: Vectors) -> NDArray[np.float64]:
    kernel: NDArray[np.float64] = np.exp(SHARPNESS * (cosines - 1)).astype(np.float64)
    return kernel
