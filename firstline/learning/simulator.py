"""Customers played from the mined scenarios: a state is the step, the customer's act and their sentiment."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..dialogue import Model
from ..dialogue.places import Place, Situation
from ..dialogue.ranking import Candidate, measures_of
from ..encoders.encoder import unit_rows
from ..mining.merging import Floats, Indices
from .evidence import Evidence
from .features import SENTIMENT, place_vector, reply_vectors, state_vector
from .odds import SENTIMENTS, Odds, staying_chances
from .ordering import MAX_FIXES, fixes_offered
from .rewards import DISCOUNT

OVER = -1
BLUR = 1.2


class Aftermath(NamedTuple):
    """What follows a batch of fixes."""

    rewards: Floats
    """As expected, which teaches the same as a draw would, and sooner."""
    goes_on: Floats
    """The chance that the fix fails and the customer stays for another."""
    states: Indices
    sentiments: Indices


class Simulator:
    """Tables with a row for each state that the bot can reach, and a column for each fix that suits it."""

    def __init__(self, model: Model, evidence: Sequence[Evidence], odds: Sequence[Odds]) -> None:
        self.evidence = evidence
        self._rows: dict[tuple[Place, frozenset[str]], int] = {}
        self._offers: list[list[Candidate]] = []
        situations = self._walk(model)
        shape = len(situations), max(map(len, self._offers))
        self.allowed: NDArray[np.bool_] = np.zeros(shape, bool)
        self.actions, self._next = np.zeros(shape, int), np.full(shape, OVER)
        self._chances, self._costs = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self.measures = np.zeros((*shape, 3))
        odds_at = {each.place: known for each, known in zip(evidence, odds, strict=True)}
        replies: dict[str, tuple[int, set[str]]] = {}
        for row, (situation, fixes) in enumerate(zip(situations, self._offers, strict=True)):
            place, tried = situation.place, situation.tried
            for column, fix in enumerate(fixes):
                step, cell = fix.step, (row, column)
                action, wordings = replies.setdefault(step.reply.text, (len(replies), set()))
                wordings.update(step.wordings)
                self.allowed[cell], self.actions[cell] = True, action
                self._next[cell] = self._rows.get((place, frozenset((*tried, step.id))), OVER)
                self._chances[cell] = odds_at[place].chance(step.id, tried)
                self._costs[cell] = odds_at[place].costs.get(step.id, 0.0)
                self.measures[cell] = measures_of(step, fix.frequency)
        self.texts = list(replies)
        self.vectors = reply_vectors(model, self.texts)
        self._wordings = [reply_vectors(model, sorted(wordings)) for _, wordings in replies.values()]
        at_place = {each.place: place_vector(model, each.place) for each in evidence}
        self.features = np.array([state_vector(model, s, at_place[s.place]) for s in situations])
        self.starts = np.array([self._rows[each.place, frozenset()] for each in evidence])
        self._stays = np.array(list(staying_chances(evidence).values()), np.float32)
        self._moods = [self._sentiment_shares(after_failure) for after_failure in (False, True)]

    def _walk(self, model: Model) -> list[Situation]:
        reached: list[Situation] = []
        waiting = [Situation(each.place) for each in self.evidence]
        for situation in waiting:
            key = situation.place, frozenset(situation.tried)
            if key not in self._rows and (fixes := fixes_offered(model, situation)):
                self._rows[key] = len(reached)
                reached.append(situation)
                self._offers.append(fixes)
                waiting += [Situation(situation.place, (*situation.tried, fix.step.id)) for fix in fixes]
        return reached

    def _sentiment_shares(self, after_failure: bool) -> Floats:
        trials = (trial for each in self.evidence for episode in each.episodes for trial in episode)
        seen = Counter(trial.sentiment for trial in trials if bool(trial.tried) == after_failure)
        # Some of each, so that a rare sentiment is trained too.
        counts = np.array([1 + seen[sentiment] + 0.2 * seen.total() for sentiment in SENTIMENTS])
        return np.asarray(counts / counts.sum())

    def cell(self, place: Place, tried: Sequence[str], fix: str) -> tuple[int, int] | None:
        """The row and column of a choice, if the bot can still make it."""
        row = self._rows.get((place, frozenset(tried)))
        fixes = [] if row is None else [offered.step.id for offered in self._offers[row]]
        return (row, fixes.index(fix)) if row is not None and fix in fixes else None

    def observe(self, states: Indices, sentiments: Indices) -> Floats:
        features: Floats = self.features[states]
        features[:, -1] = SENTIMENT * sentiments
        return features

    def reworded(self, rng: np.random.Generator) -> Floats:
        """Each reply as the bot or an agent words it, and blurred, so that a new wording scores alike."""
        picks = rng.random(len(self.texts))
        picked = np.array(
            [
                own if pick >= 0.5 else others[int(2 * pick * len(others))]
                for own, others, pick in zip(self.vectors, self._wordings, picks, strict=True)
            ]
        )
        return unit_rows(picked + BLUR * unit_rows(rng.standard_normal(picked.shape, np.float32)))

    def sentiments(self, count: int, after_failure: bool, rng: np.random.Generator) -> Indices:
        return rng.choice(SENTIMENTS, count, p=self._moods[after_failure])

    def step(self, states: Indices, columns: Indices, rng: np.random.Generator) -> Aftermath:
        chances, following = self._chances[states, columns], self._next[states, columns]
        sentiments = self.sentiments(len(states), True, rng)
        goes_on = (1 - chances) * self._stays[sentiments + 1] * (following != OVER)
        return Aftermath(chances - self._costs[states, columns], goes_on, following, sentiments)

    def best(self, scores: Floats) -> Indices:
        """For scores of every cell, each state's column."""
        return np.asarray(np.where(self.allowed, scores, -np.inf).argmax(axis=-1))

    def value(self, columns: Indices) -> float:
        """The reward of a chat, for a policy that gives each state's column."""
        cells = np.arange(len(columns)), columns
        chances, following = self._chances[cells], self._next[cells]
        goes_on = (1 - chances) * (self._stays @ self._moods[True]) * (following != OVER)
        values = np.zeros(len(columns))
        for _ in range(MAX_FIXES):
            values = chances - self._costs[cells] + DISCOUNT * goes_on * values[following]
        return float(np.average(values[self.starts], weights=[1 + each.customers for each in self.evidence]))
