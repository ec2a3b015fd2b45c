"""Bottom-up clustering in rounds, which never looks at all pairs of a large set."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Indices = NDArray[np.intp]
Floats = NDArray[np.float32]
ScorePairs = Callable[[Indices], tuple[Indices, Indices, Floats]]
"""From each item's cluster to pairs of clusters and the evidence that each pair is one."""

NEIGHBOURS = 8
BLOCK = 2000
HUB = 4
"""A cluster this many times another's size hardly changes by taking it in, so it may take many in a round."""


def membership(labels: Indices) -> sparse.csr_matrix:
    """One row a label and one column an item."""
    return sparse.csr_matrix((np.ones(len(labels), np.float32), (labels, np.arange(len(labels)))))


def row_sums(matrix: sparse.spmatrix) -> Floats:
    return np.asarray(matrix.sum(axis=1)).ravel()


def _blocks(vectors: Floats, rows: Indices) -> Iterator[Indices]:
    """Halve the rows along a direction in which they spread, until each part is small."""
    if len(rows) <= BLOCK:
        yield rows
        return
    centred = vectors[rows] - vectors[rows].mean(axis=0)
    # The seed changes as clusters merge, so neighbours that one round parts meet in another.
    direction = np.random.default_rng(len(rows)).standard_normal(vectors.shape[1], np.float32)
    order = np.argsort(centred @ (centred @ direction @ centred), kind="stable")
    del centred
    for half in np.array_split(rows[order], 2):
        yield from _blocks(vectors, half)


def nearest_pairs(vectors: Floats, count: int = NEIGHBOURS) -> tuple[Indices, Indices, Floats]:
    """Each row with the rows of its block that have the highest inner products with it, and those."""
    count = min(count, len(vectors) - 1)
    partners = np.empty((len(vectors), count), np.intp)
    products = np.empty((len(vectors), count), np.float32)
    for rows in _blocks(vectors, np.arange(len(vectors))):
        block, each = vectors[rows] @ vectors[rows].T, np.arange(len(rows))
        block[each, each] = -np.inf
        for rank in range(count):
            nearest = block.argmax(axis=1)
            partners[rows, rank], products[rows, rank] = rows[nearest], block[each, nearest]
            block[each, nearest] = -np.inf
    return np.repeat(np.arange(len(vectors)), count), partners.ravel(), products.ravel()


def merge_clusters(labels: Indices, score_pairs: ScorePairs, bars: Iterable[float]) -> Indices:
    """Merge while the evidence passes each bar in turn, so that sure merges inform doubtful ones."""
    firsts, seconds, scores = score_pairs(labels)
    for bar in bars:
        while (scores > bar).any():
            sizes = np.bincount(labels)
            into = np.arange(len(sizes))
            has_better: set[int] = set()
            for pair in np.argsort(-scores, kind="stable")[: (scores > bar).sum()]:
                large, small = sorted((int(firsts[pair]), int(seconds[pair])), key=lambda c: (-sizes[c], c))
                if small not in has_better and (
                    large not in has_better or sizes[large] >= HUB * sizes[small]
                ):
                    into[small] = into[large]
                has_better |= {large, small}
            labels = np.unique(into[labels], return_inverse=True)[1]
            firsts, seconds, scores = score_pairs(labels)
    return labels
