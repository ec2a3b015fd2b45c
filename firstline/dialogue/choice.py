"""A conditional logit: picks among options by their features, and learns from a few examples."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

Weights = NDArray[np.float64]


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


def lowest_safe_confidence(confidences: Sequence[float], errors: Sequence[float], error_rate: float) -> float:
    """The lowest bar that keeps the errors among all that pass it within the rate."""
    order = np.argsort(confidences, kind="stable")[::-1]
    rates = np.cumsum(np.array(errors)[order]) / np.arange(1, len(order) + 1)
    safe = np.flatnonzero(rates <= error_rate)
    return float(confidences[order[safe[-1]]]) if len(safe) else 1.0
