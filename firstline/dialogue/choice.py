"""A conditional logit: picks among options by their features, and learns from a few examples."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logit

Weights = NDArray[np.float64]
BARS = np.linspace(0.01, 0.99, 99)


class Choice(NamedTuple):
    features: Weights
    """One row an option."""
    chosen: int
    weight: float = 1.0


def fit_weights(choices: Sequence[Choice], prior: Weights, spread: float) -> Weights:
    """The likeliest weights under a normal prior, so that a bot with few chats stays near `prior`."""
    if not choices:
        return prior
    features = np.vstack([choice.features for choice in choices])
    sizes = np.array([len(choice.features) for choice in choices])
    starts = np.cumsum(sizes) - sizes
    chosen = starts + [choice.chosen for choice in choices]
    importance = np.array([choice.weight for choice in choices])

    def loss(weights: Weights) -> tuple[float, Weights]:
        scores = features @ weights
        normalisers = np.logaddexp.reduceat(scores, starts)
        residuals = np.exp(scores - np.repeat(normalisers, sizes))
        residuals[chosen] -= 1
        drift = (weights - prior) / spread
        return (
            importance @ (normalisers - scores[chosen]) + drift @ drift / 2,
            (residuals * np.repeat(importance, sizes)) @ features + drift / spread,
        )

    return np.asarray(minimize(loss, prior, jac=True, method="L-BFGS-B").x)


@dataclass
class Tally:
    """Held-out choices: how sure each was, and whether it was wrong."""

    confidences: list[float] = field(default_factory=list)
    errors: list[bool] = field(default_factory=list)

    def add(self, confidence: float, is_error: bool) -> None:
        self.confidences.append(float(confidence))
        self.errors.append(bool(is_error))

    def _chance_of_error(self, confidences: Weights) -> Weights:
        """Platt scaling: a few hundred choices hold too few errors to count them level by level."""

        def features(values: Weights) -> Weights:
            return np.column_stack([np.ones(len(values)), -logit(np.clip(values, 1e-4, 1 - 1e-4))])

        choices = [
            Choice(np.array([[0, 0], row]), is_error)
            for row, is_error in zip(features(np.array(self.confidences)), map(int, self.errors), strict=True)
        ]
        return np.asarray(
            expit(features(confidences) @ fit_weights(choices, np.array([0.0, 1.0]), spread=1.0))
        )

    def bar_for_average(self, error_rate: float) -> float:
        """The lowest bar at which the choices that pass it are, together, wrong at most that often."""
        confidences = np.sort(self.confidences if self.confidences else BARS)[::-1]
        rates = np.cumsum(self._chance_of_error(confidences)) / np.arange(1, len(confidences) + 1)
        return float(confidences[rates > error_rate].max(initial=0.0))

    def bar_for_each(self, error_rate: float) -> float:
        """The lowest bar at which no choice that passes it is likelier than that to be wrong."""
        return float(BARS[self._chance_of_error(BARS) > error_rate].max(initial=0.0))
