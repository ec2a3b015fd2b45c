"""From served chats to the next ranker, if it beats the current one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..dialogue import Model
from ..dialogue.places import Place, Situation
from ..errors import FirstlineError
from .chats import CandidateRating, ServedChat
from .episodes import gather_episodes
from .estimating import Draws, Estimate, estimator, order_of
from .evidence import gather_evidence
from .methods import METHODS
from .networks import NETWORKS
from .odds import fit_odds, staying_chances
from .ordering import fixes_offered, with_ranker
from .ranker import LearnedRanker
from .simulator import Simulator

DEFAULT_METHOD, DEFAULT_NETWORK = "q-learning", "drrn"
SURE = 0.7
"""The probability of a gain from which a change is made."""


@dataclass(frozen=True)
class Change:
    place: Place
    before: tuple[str, ...]
    after: tuple[str, ...]
    chances: dict[str, float]
    """That each fix works if it is the first."""
    customers: int


@dataclass(frozen=True)
class Comparison:
    """Rewards a chat, at the places that were weighed."""

    current: Estimate
    new: Estimate
    gain: Estimate
    chance_of_gain: float


@dataclass(frozen=True)
class Reordering:
    tally: Counter[str]
    """As in `Served`, with the operators' `ratings` that were of use."""
    places: int = 0
    """Those with fixes to choose between and enough evidence."""
    changes: list[Change] = field(default_factory=list)
    comparison: Comparison | None = None
    """None if nothing would change."""
    ranker: LearnedRanker | None = None
    """The new one. None stands for the order that the transcripts give."""

    @property
    def is_better(self) -> bool:
        return self.comparison is not None and self.comparison.chance_of_gain >= SURE


def _check(kind: str, name: str, known: Sequence[str]) -> None:
    if name not in known:
        raise FirstlineError(f"There is no {kind} {name!r}. Choose one of: {', '.join(known)}.")


def _compare(current: Sequence[Draws], new: Sequence[Draws], shares: Sequence[int]) -> Comparison:
    before, after = (np.average(draws, axis=0, weights=shares) for draws in (current, new))
    gain = after - before
    return Comparison(Estimate.of(before), Estimate.of(after), Estimate.of(gain), float(np.mean(gain > 0)))


def learn(
    model: Model,
    chats: Sequence[ServedChat],
    ratings: Sequence[CandidateRating] = (),
    method: str = DEFAULT_METHOD,
    network: str = DEFAULT_NETWORK,
    seed: int = 0,
) -> Reordering:
    """`model` is the current one, with the team's decisions and its ranker. It stays as it is."""
    _check("method", method, list(METHODS))
    _check("network", network, list(NETWORKS))
    rng, mined, served = np.random.default_rng(seed), with_ranker(model, None), gather_episodes(model, chats)
    learned_at = model.ranker.places if isinstance(model.ranker, LearnedRanker) else {}
    evidence = [
        each
        for each in gather_evidence(mined, served, ratings)
        if each.has_news or method == "supervised" or each.place in learned_at
        if fixes_offered(mined, Situation(each.place))
    ]
    tally = served.tally + Counter(ratings=sum(len(each.ratings) for each in evidence))
    if not any(each.has_news or method == "supervised" for each in evidence):
        return Reordering(tally)
    odds, stays = fit_odds(evidence), staying_chances(evidence)
    scorer = METHODS[method](Simulator(mined, evidence, odds), NETWORKS[network], rng)
    ranker = LearnedRanker.at(model, [each.place for each in evidence], method, scorer)
    candidate = with_ranker(model, ranker)
    places, changes, current, new = {}, [], [], []
    for each, known in zip(evidence, odds, strict=True):
        estimate = estimator(each, known, stays, rng)
        usual, before, after = (order_of(version, each) for version in (mined, model, candidate))
        # The ranker speaks only where it beats the transcripts. Elsewhere the bot stays as it was trained.
        if np.mean(estimate(after) > estimate(usual)) >= SURE:
            places[each.place] = ranker.places[each.place]
        else:
            after = usual
        current.append(estimate(before))
        new.append(estimate(after))
        if after != before:
            chances = {fix: float(known.chance(fix)) for fix in (*before, *after)}
            changes.append(Change(each.place, before, after, chances, each.customers))
    comparison = _compare(current, new, [1 + each.customers for each in evidence]) if changes else None
    changes.sort(key=lambda change: -change.customers)
    return Reordering(
        tally, len(evidence), changes, comparison, replace(ranker, places=places) if places else None
    )
