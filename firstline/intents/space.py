"""The space in which a message is compared with the examples."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.utils.extmath import randomized_svd

from firstline.encoders.cache import Vectors
from firstline.encoders.encoder import unit_rows

Labels = NDArray[np.int64]

SAMPLE_ROWS = 6000
# With far fewer examples than this, the spread within intents is mostly chance and is hardly damped.
TRUSTED_ROWS = 1000


@dataclass(frozen=True)
class Space:
    """Centres and weighs blocks of vectors, and keeps their main directions.

    Directions in which the examples of one intent differ, such as politeness, are damped.
    """

    centre: Vectors
    weights: Vectors  # One a block. They sum to 1.
    axes: Vectors
    scales: Vectors  # One an axis.

    @classmethod
    def fit(
        cls, blocks: Sequence[Vectors], weights: Sequence[float], labels: Labels, width: int, damping: float
    ) -> "Space":
        centre = np.concatenate([block.mean(axis=0) for block in blocks])
        shares = np.array(weights, np.float32) / np.float32(sum(weights))
        sample = np.random.default_rng(0).permutation(len(labels))[:SAMPLE_ROWS]
        rows = _join([block[sample] for block in blocks], centre, shares)
        axes = randomized_svd(rows, min(width, *rows.shape), n_iter=2, random_state=0)[2].T
        spread = rows @ axes
        for label in np.unique(labels[sample]):
            members = labels[sample] == label
            spread[members] -= spread[members].mean(axis=0)
        variances, rotation = np.linalg.eigh(spread.T @ spread / (len(spread) + TRUSTED_ROWS))
        return cls(centre, shares, axes @ rotation, 1 / np.sqrt(1 + damping * variances))

    def part(self, widths: Sequence[int], kept: Sequence[bool]) -> "Space":
        """The same space, for rows that have only some of its blocks."""
        columns, weights = np.repeat(kept, widths), self.weights[list(kept)]
        return Space(self.centre[columns], weights / weights.sum(), self.axes[columns], self.scales)

    def project(self, blocks: Sequence[Vectors]) -> Vectors:
        """Rows whose inner products are cosines."""
        rows = _join(blocks, self.centre, self.weights) @ self.axes
        # What lies outside the axes still counts as length, or a strange text would look familiar.
        outside = np.maximum(1 - np.square(rows).sum(axis=1, keepdims=True), 0)
        rows *= self.scales
        projected: Vectors = rows / np.sqrt(np.square(rows).sum(axis=1, keepdims=True) + outside)
        return projected


def _join(blocks: Sequence[Vectors], centre: Vectors, weights: Vectors) -> Vectors:
    centres = np.split(centre, np.cumsum([block.shape[1] for block in blocks[:-1]], dtype=int))
    parts = zip(blocks, centres, np.sqrt(weights), strict=True)
    return np.hstack([unit_rows(block - middle) * scale for block, middle, scale in parts])
