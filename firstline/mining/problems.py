"""Grouping chats by the problem that they deal with."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from sklearn.preprocessing import normalize

from ..encoders import Encoder
from .chats import Chat
from .merging import (
    Floats,
    Indices,
    Sums,
    membership,
    merge_clusters,
    nearest_pairs,
    row_sums,
    shared_entries,
)

AGENT_SHARE = 0.3
STEP_WEIGHT, EXCLUSIVE_STEP_WEIGHT = 0.1, 0.5
BARS = (1.3, 1.15, 1.05, 0.95)
TYPICAL_NEIGHBOUR = 9
PRIOR_CHATS = 4
LEFTOVER_LENIENCY = 0.25
MIN_SCENARIO_CHATS = 3
MIN_HOST_CHATS, MAX_COMPARED, MAX_SEARCHED = 8, 200, 1000
FAR_QUANTILE, AS_NEAR, MIN_SIMILARITY = 0.2, 0.03, 0.6
RESTATED = 0.8
"""Two openings this similar tell the same problem, however many others are closer still."""


class _Likeness:
    """Likeness between groups counts against likeness within them, as some problems are told in more ways."""

    def __init__(self, vectors: Floats) -> None:
        self._sums = Sums(vectors.copy())
        self._typical = np.median(
            nearest_pairs(vectors, TYPICAL_NEIGHBOUR)[2].reshape(len(vectors), -1).min(axis=1)
        )

    def centres(self, labels: Indices) -> Floats:
        """The inner product of two is about 1 if their groups are samples of the same."""
        self._sums.move_to(labels)
        sizes = np.bincount(labels).astype(np.float32)
        sums = self._sums.of(np.arange(len(sizes)))
        within = (np.einsum("ij,ij->i", sums, sums) - sizes) / sizes
        within = np.maximum(0.2, (within + PRIOR_CHATS * self._typical) / (sizes - 1 + PRIOR_CHATS))
        return np.asarray(sums / (sizes * np.sqrt(within))[:, None])


def _thinned(rows: Indices) -> Indices:
    return rows[:: -(-len(rows) // MAX_SEARCHED)]


def _join_rival_fixes(openings: Floats, chats: Sequence[Chat], labels: Indices) -> Indices:
    """Chats that agents answer at once with a rare fix share no step with the rest of their problem.

    They join a larger group that is also answered at once, if their openings lie among its own.
    """
    labels = labels.copy()
    advises = np.array([chat.turns[0].instructs or len(chat.turns) == 1 for chat in chats])
    sizes = np.bincount(labels)
    by_size = np.argsort(sizes, kind="stable")
    direct = by_size[(np.bincount(labels, advises) > sizes / 2)[by_size]]
    is_later = np.isin(np.arange(len(sizes)), direct)

    def nearest(rows: Indices, among: Indices) -> Floats:
        similarity = np.where(rows[:, None] == among, -1, openings[rows] @ openings[among].T)
        return np.asarray(similarity.max(axis=1))

    for label in direct[:-1]:
        is_later[label] = False
        rows = np.flatnonzero(labels == label)
        others = _thinned(np.flatnonzero(is_later[labels]))
        sample = rows[:MAX_COMPARED]
        host = np.bincount(labels[others[(openings[sample] @ openings[others].T).argmax(axis=1)]]).argmax()
        theirs = _thinned(np.flatnonzero(labels == host))
        if len(theirs) >= MIN_HOST_CHATS:
            usual = max(
                MIN_SIMILARITY, float(np.quantile(nearest(theirs[:MAX_COMPARED], theirs), FAR_QUANTILE))
            )
            needed = np.minimum(RESTATED, np.maximum(nearest(sample, rows), usual) - AS_NEAR)
            is_among = nearest(sample, theirs) >= needed
            labels[rows] = host if is_among.mean() > 0.5 else label
    return labels


def group_by_problem(encoder: Encoder, chats: Sequence[Chat]) -> list[list[Chat]]:
    """Groups of chats that open alike and share steps, the largest first."""
    turns = [turn for chat in chats for turn in chat.turns]
    turns_of_chat = membership(np.repeat(np.arange(len(chats)), [len(chat.turns) for chat in chats]))
    openings = encoder.encode([chat.opening for chat in chats], persist=True)
    replies = normalize(turns_of_chat @ encoder.encode([turn.text for turn in turns], persist=True))
    vectors = np.hstack([(1 - AGENT_SHARE) ** 0.5 * openings, AGENT_SHARE**0.5 * replies])
    steps = (turns_of_chat @ membership(np.array([turn.step for turn in turns])).T).sign()
    chats_with_step = row_sums(steps.T)
    rarity = np.log((1 + len(chats)) / chats_with_step) * (chats_with_step > 1)
    whole, openings_alone = _Likeness(vectors), _Likeness(openings)

    def score_pairs(labels: Indices, leniency: float = 0.0) -> tuple[Indices, Indices, Floats]:
        members = membership(labels)
        sizes = row_sums(members)
        firsts, seconds, likeness = nearest_pairs(whole.centres(labels))
        counts = members @ steps
        shared = shared_entries(counts, firsts, seconds)
        lengths = np.sqrt(counts.power(2) @ np.square(rarity)) + 1e-9
        products = shared.one * shared.other * np.square(rarity[shared.columns])
        same_steps = np.bincount(shared.pairs, products, len(firsts)) / (lengths[firsts] * lengths[seconds])
        usage = np.minimum(
            shared.one / sizes[firsts[shared.pairs]], shared.other / sizes[seconds[shared.pairs]]
        )
        # A step that all chats take, such as asking for a name, says less than one that only these two do.
        strongest_tie = np.zeros(len(firsts))
        np.maximum.at(
            strongest_tie, shared.pairs, usage * (shared.one + shared.other) / chats_with_step[shared.columns]
        )
        scores = likeness + STEP_WEIGHT * same_steps + EXCLUSIVE_STEP_WEIGHT * strongest_tie
        # Groups that open the same way are one problem, however differently agents dealt with them.
        centres = openings_alone.centres(labels)
        is_settled = np.minimum(sizes[firsts], sizes[seconds]) >= MIN_SCENARIO_CHATS
        same_opening = np.einsum("ij,ij->i", centres[firsts[is_settled]], centres[seconds[is_settled]])
        scores[is_settled] = np.maximum(scores[is_settled], same_opening)
        return firsts, seconds, scores + leniency * ~is_settled

    labels = merge_clusters(np.arange(len(chats)), score_pairs, BARS)
    # One chat says little about its group, so those left over need less evidence.
    labels = merge_clusters(labels, partial(score_pairs, leniency=LEFTOVER_LENIENCY), BARS[-2:])
    labels = _join_rival_fixes(openings, chats, labels)
    groups: dict[int, list[Chat]] = {}
    for chat, label in zip(chats, labels, strict=True):
        groups.setdefault(label, []).append(chat)
    return sorted(groups.values(), key=len, reverse=True)
