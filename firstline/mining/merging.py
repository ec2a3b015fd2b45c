"""Bottom-up clustering in rounds, which never holds the whole matrix of pairs."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Indices = NDArray[np.intp]
Floats = NDArray[np.float32]
ScorePairs = Callable[[Indices], tuple[Indices, Indices, Floats]]
"""From each item's cluster to pairs of clusters and the evidence that each pair is one."""

NEIGHBOURS = 8
BLOCK = 1024


def membership(labels: Indices) -> sparse.csr_matrix:
    """One row a label and one column an item."""
    return sparse.csr_matrix((np.ones(len(labels), np.float32), (labels, np.arange(len(labels)))))


def row_sums(matrix: sparse.spmatrix) -> Floats:
    return np.asarray(matrix.sum(axis=1)).ravel()


def nearest_pairs(vectors: Floats, count: int = NEIGHBOURS) -> tuple[Indices, Indices, Floats]:
    """Each row with the rows that have the highest inner products with it, and those products."""
    count = min(count, len(vectors) - 1)
    partners, products = [], []
    for start in range(0, len(vectors), BLOCK):
        block = vectors[start : start + BLOCK] @ vectors.T
        np.fill_diagonal(block[:, start:], -np.inf)
        nearest = np.argpartition(block, len(vectors) - count - 1, axis=1)[:, len(vectors) - count :]
        partners.append(nearest.ravel())
        products.append(np.take_along_axis(block, nearest, axis=1).ravel())
    return np.repeat(np.arange(len(vectors)), count), np.concatenate(partners), np.concatenate(products)


def merge_clusters(labels: Indices, score_pairs: ScorePairs, bars: Iterable[float]) -> Indices:
    """Merge while the evidence passes each bar in turn, so that sure merges inform doubtful ones."""
    firsts, seconds, scores = score_pairs(labels)
    for bar in bars:
        while (scores > bar).any():
            into = np.arange(labels.max() + 1)
            spoken_for: set[int] = set()
            for pair in np.argsort(-scores, kind="stable")[: (scores > bar).sum()]:
                first, second = int(firsts[pair]), int(seconds[pair])
                if first not in spoken_for and second not in spoken_for:
                    into[max(first, second)] = min(first, second)
                spoken_for |= {first, second}
            labels = np.unique(into[labels], return_inverse=True)[1]
            firsts, seconds, scores = score_pairs(labels)
    return labels
