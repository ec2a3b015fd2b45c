"""Bottom-up clustering in rounds, which never looks at all pairs of a large set."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Indices = NDArray[np.intp]
Floats = NDArray[np.float32]
ScorePairs = Callable[[Indices], tuple[Indices, Indices, Floats]]
"""From each item's cluster to pairs of clusters and the evidence that each pair is one."""

NEIGHBOURS = 8
BLOCK, SMALL_BLOCK, MANY_ROWS = 2000, 400, 4000
"""Among many rows, a small block holds enough near neighbours for one round."""
LANDMARKS = 64
TRICKLE, LAST_TRICKLE = 0.04, 0.01
"""A round is not worth its time if it merges a smaller share of many clusters."""
HUB = 4
"""A cluster this many times another's size hardly changes by taking it in, so it may take many in a round."""


class Shared(NamedTuple):
    """The columns that both rows of a pair have, with the first row's values and the second's."""

    pairs: Indices
    columns: Indices
    one: Floats
    other: Floats


def membership(labels: Indices) -> sparse.csr_matrix:
    """One row a label and one column an item."""
    return sparse.csr_matrix((np.ones(len(labels), np.float32), (labels, np.arange(len(labels)))))


def row_sums(matrix: sparse.spmatrix) -> Floats:
    return np.asarray(matrix.sum(axis=1)).ravel()


def shared_entries(matrix: sparse.csr_matrix, firsts: Indices, seconds: Indices) -> Shared:
    """Only the shorter row of each pair is walked, so a cluster that many are near costs no more."""
    matrix = matrix.sorted_indices()
    lengths, width = np.diff(matrix.indptr), matrix.shape[1]
    is_shorter = lengths[firsts] <= lengths[seconds]
    walked, looked_up = (
        matrix[np.where(is_shorter, firsts, seconds)].tocoo(),
        np.where(is_shorter, seconds, firsts),
    )
    cells = np.repeat(np.arange(len(lengths)), lengths) * width + matrix.indices
    wanted = looked_up[walked.row] * width + walked.col
    found = np.minimum(np.searchsorted(cells, wanted), len(cells) - 1)
    hits = cells[found] == wanted
    pairs, values = walked.row[hits], np.array([walked.data[hits], matrix.data[found[hits]]])
    return Shared(pairs, walked.col[hits], *np.where(is_shorter[pairs], values, values[::-1]))


def share_together(used_in: sparse.csr_matrix, firsts: Indices, seconds: Indices) -> Floats:
    """For each pair of clusters, the share of the rarer one's chats that also have the other."""
    chats = used_in.getnnz(axis=1)
    both = np.bincount(shared_entries(used_in, firsts, seconds).pairs, minlength=len(firsts))
    return np.asarray(both / np.minimum(chats[firsts], chats[seconds]), np.float32)


class Sums:
    """Each cluster's sum of vectors. Clusters only ever merge, so the sums overwrite the given vectors."""

    def __init__(self, vectors: Floats) -> None:
        self._sums = vectors
        self._labels = self._rows = np.arange(len(vectors))

    def move_to(self, labels: Indices) -> None:
        merged_into = np.empty(len(self._rows), np.intp)
        merged_into[self._labels] = labels
        parts = membership(merged_into)
        rows = self._rows[parts.indices[parts.indptr[:-1]]]
        grown = np.flatnonzero(np.diff(parts.indptr) > 1)
        parts = parts[grown]
        shape = (len(grown), len(self._sums))
        self._sums[rows[grown]] = (
            sparse.csr_matrix((parts.data, self._rows[parts.indices], parts.indptr), shape) @ self._sums
        )
        self._labels, self._rows = labels, rows

    def of(self, clusters: Indices) -> Floats:
        return np.asarray(self._sums[self._rows[clusters]])


def _halves(points: Floats, rows: Indices, size: int) -> Iterator[Indices]:
    """Halve the rows along a direction in which they spread, until each part is small."""
    if len(rows) <= size:
        yield rows
        return
    centred = points[rows] - points[rows].mean(axis=0)
    # The seed changes as clusters merge, so neighbours that one round parts meet in another.
    direction = np.random.default_rng(len(rows)).standard_normal(points.shape[1], np.float32)
    order = np.argsort(centred @ (centred @ direction @ centred), kind="stable")
    for half in np.array_split(rows[order], 2):
        yield from _halves(points, half, size)


def _blocks(count: int, vectors_at: Callable[[Indices], Floats]) -> Iterator[Indices]:
    rows = np.arange(count)
    if count <= MANY_ROWS:
        return _halves(vectors_at(rows), rows, BLOCK)
    # Likeness to a few of the rows tells well enough where each lies, and is quicker to sort by.
    landmarks = vectors_at(np.random.default_rng(count).choice(count, LANDMARKS, replace=False))
    axes = np.linalg.qr(landmarks.T)[0]
    places = [vectors_at(part) @ axes for part in np.array_split(rows, count // SMALL_BLOCK)]
    return _halves(np.vstack(places), rows, SMALL_BLOCK)


def nearest_pairs(vectors: Floats, count: int = NEIGHBOURS) -> tuple[Indices, Indices, Floats]:
    """Each row with the rows of its block that have the highest inner products with it, and those."""
    return nearest_pairs_among(len(vectors), vectors.__getitem__, count)


def nearest_pairs_among(
    total: int, vectors_at: Callable[[Indices], Floats], count: int = NEIGHBOURS
) -> tuple[Indices, Indices, Floats]:
    """The same for rows that are made a few at a time, which spares a copy of them all."""
    count = min(count, total - 1)
    partners, products = np.empty((total, count), np.intp), np.empty((total, count), np.float32)
    for rows in _blocks(total, vectors_at):
        members = vectors_at(rows)
        # With one array on both sides, NumPy works out just half of the products.
        block, each = members @ members.T, np.arange(len(rows))
        block[each, each] = -np.inf
        for rank in range(count):
            nearest = block.argmax(axis=1)
            partners[rows, rank], products[rows, rank] = rows[nearest], block[each, nearest]
            block[each, nearest] = -np.inf
    return np.repeat(np.arange(total), count), partners.ravel(), products.ravel()


def _merges(sizes: Indices, firsts: Indices, seconds: Indices) -> Indices:
    """The cluster that each goes into in one round, from pairs that are given best first."""
    into = np.arange(len(sizes))
    has_better: set[int] = set()
    lower, higher = np.sort([firsts, seconds], axis=0)
    larges, smalls = np.where(sizes[lower] >= sizes[higher], [lower, higher], [higher, lower])
    are_hubs = sizes[larges] >= HUB * sizes[smalls]
    for large, small, is_hub in zip(larges.tolist(), smalls.tolist(), are_hubs.tolist(), strict=True):
        if small not in has_better and (is_hub or large not in has_better):
            into[small] = into[large]
        has_better.update((large, small))
    return into


def merge_clusters(
    labels: Indices, score_pairs: ScorePairs, bars: Sequence[float], hurries: bool = False
) -> Indices:
    """Merge while the evidence passes each bar in turn, so that sure merges inform doubtful ones.

    Among many clusters, each round's new blocks turn up a few more pairs, for hundreds of rounds. With
    `hurries`, those few wait for the next bar, and the last bar does not wait for them all.
    """
    firsts, seconds, scores = score_pairs(labels)
    for bar in bars:
        while len(passing := np.flatnonzero(scores > bar)):
            best = passing[np.argsort(-scores[passing], kind="stable")]
            into = _merges(np.bincount(labels), firsts[best], seconds[best])
            merged_share = np.mean(into != np.arange(len(into)))
            is_slow = merged_share < (LAST_TRICKLE if bar == bars[-1] else TRICKLE)
            if hurries and is_slow and len(into) > MANY_ROWS:
                break
            labels = np.unique(into[labels], return_inverse=True)[1]
            firsts, seconds, scores = score_pairs(labels)
    return labels
