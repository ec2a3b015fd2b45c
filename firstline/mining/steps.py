"""Finding the agent turns that do the same thing, by their words and by their place in the graph."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.special import gammaln

from ..encoders import Encoder
from ..language import Language, asking_sentence, normalise
from .chats import Chat, Said
from .merging import (
    Floats,
    Indices,
    Sums,
    membership,
    merge_clusters,
    nearest_pairs_among,
    row_sums,
    share_together,
    shared_entries,
)
from .words import WORD_DIMENSIONS, word_vectors

# Shares of the similarity of two turns.
MEANING, WORDS, OPENING, FORM = 0.57, 0.30, 0.05, 0.08
FORM_DIMENSIONS = 4
# Evidence for a merge, in log odds: for a unit of similarity, at most from one side's neighbours,
# and against two clusters that always occur in the same chats.
SIMILARITY_EVIDENCE, NEIGHBOUR_EVIDENCE, SAME_CHAT_EVIDENCE = 33.0, 4.0, 8.0
BARS = (8, 6, 4, 2, 1, 0)
MANY_TURNS = 20_000
VERBATIM = 0.9
CONCENTRATION = 2.0


def _same_distribution(counts: sparse.csr_matrix, firsts: Indices, seconds: Indices) -> Floats:
    """The log Bayes factor that two rows of counts come from one Dirichlet-multinomial."""
    totals = row_sums(counts)
    prior = CONCENTRATION * row_sums(counts.T) / max(1, totals.sum())
    shared = shared_entries(counts, firsts, seconds)

    def gain(a: Floats, b: Floats, base: Floats | float) -> Floats:
        return np.asarray(gammaln(a + b + base) - gammaln(a + base) - gammaln(b + base) + gammaln(base))

    gains = np.bincount(shared.pairs, gain(shared.one, shared.other, prior[shared.columns]), len(firsts))
    return gains - gain(totals[firsts], totals[seconds], CONCENTRATION)


class TurnTable:
    """All agent turns, as vectors and neighbours. Each chat must have a turn."""

    def __init__(self, language: Language, encoder: Encoder, chats: Sequence[Chat]) -> None:
        self.chats = chats
        self.turns = turns = [turn for chat in chats for turn in chat.turns]
        texts = [turn.text for turn in turns]
        self.chat = np.repeat(np.arange(len(chats)), [len(chat.turns) for chat in chats])
        self.problem = np.zeros_like(self.chat)
        self.is_first = np.r_[True, np.diff(self.chat) > 0]
        self.answer = np.array([turn.said for turn in turns])
        self.trigger = np.where(self.is_first, Said.OPENING, np.roll(self.answer, 1))
        asking = np.array([asking_sentence(language, text) is not None for text in texts])
        asked = self.trigger == Said.QUESTION
        # The largest array of a training, so it is filled in place.
        ends = np.cumsum([encoder.dimension, WORD_DIMENSIONS, encoder.dimension, FORM_DIMENSIONS])
        vectors = np.empty((len(turns), ends[-1]), np.float32)
        meaning, words, opening, form = np.hsplit(vectors, ends[:-1])
        meaning[:] = encoder.encode(texts, persist=True)
        words[:] = word_vectors(language, texts)
        opening[:] = encoder.encode([chat.opening for chat in chats], persist=True)[self.chat]
        form[:] = np.c_[asking, ~asking, asked, ~asked]
        for share, part in ((MEANING, meaning), (WORDS, words), (OPENING, opening), (FORM / 2, form)):
            part *= share**0.5
        self.cut = self._choose_cut(vectors)
        self._sums = Sums(vectors)

    def _choose_cut(self, vectors: Floats) -> float:
        """Turns of one chat are different steps, so they show how alike different steps get here."""
        nearby = np.concatenate(
            [
                np.einsum("ij,ij->i", vectors[gap:], vectors[:-gap])[self.chat[gap:] == self.chat[:-gap]]
                for gap in (1, 2, 3)
            ]
        )
        different = nearby[nearby < VERBATIM]
        return float(np.clip(np.quantile(different, 0.9) + 0.09, 0.52, 0.64)) if len(different) else 0.58

    def merge(self, labels: Indices) -> None:
        labels = merge_clusters(labels, self._score_pairs, BARS, hurries=len(labels) > MANY_TURNS)
        for turn, label in zip(self.turns, labels, strict=True):
            turn.step = int(label)

    def _score_pairs(self, labels: Indices) -> tuple[Indices, Indices, Floats]:
        members = membership(labels)
        sizes = row_sums(members)
        self._sums.move_to(labels)
        firsts, seconds, similarity = nearest_pairs_among(
            len(sizes), lambda clusters: self._sums.of(clusters) / sizes[clusters, None]
        )
        edge = labels.max() + 1
        before = np.where(self.is_first, edge + self.problem, np.roll(labels, 1)) * len(Said) + self.trigger
        after = membership(np.where(np.roll(self.is_first, -1), edge, np.roll(labels, -1))).T.tocsr()
        same_past = _same_distribution(members @ membership(before).T, firsts, seconds)
        # Futures are compared answer by answer; otherwise a question would split along its branches.
        same_future = sum(
            _same_distribution(members[:, rows] @ after[rows], firsts, seconds)
            for rows in (self.answer == said for said in (Said.NO, Said.YES, Said.QUESTION))
        )
        together = share_together(members @ membership(self.chat).T, firsts, seconds)
        scores = (
            SIMILARITY_EVIDENCE * (similarity - self.cut)
            + np.clip(same_past, -NEIGHBOUR_EVIDENCE, NEIGHBOUR_EVIDENCE)
            + np.clip(same_future, -NEIGHBOUR_EVIDENCE, NEIGHBOUR_EVIDENCE)
            - SAME_CHAT_EVIDENCE * together * (similarity < VERBATIM)
        )
        return firsts, seconds, scores


def label_steps(turns: TurnTable) -> None:
    """Set `step` on every turn."""
    wordings: dict[str, int] = {}
    turns.merge(np.array([wordings.setdefault(normalise(turn.text), len(wordings)) for turn in turns.turns]))


def refine_steps(turns: TurnTable, problems: Sequence[Sequence[Chat]]) -> None:
    """Merge again, now that opening the same problem's chats counts as a shared past."""
    problem_of = {chat.id: index for index, chats in enumerate(problems) for chat in chats}
    turns.problem = np.array([problem_of[chat.id] for chat in turns.chats])[turns.chat]
    turns.merge(np.array([turn.step for turn in turns.turns]))
