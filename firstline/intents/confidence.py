"""From evidence to probabilities: which intent a message has, and whether it has any."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_softmax, softmax

from firstline.intents.ridge import Evidence
from firstline.intents.space import Labels

# A bot with too few examples to measure its own slope keeps about this one.
USUAL_SLOPE = 10.0
USUAL_SLOPE_WEIGHT = 20.0
SCOPE_SCORE, SCOPE_NEAREST, SCOPE_BIAS = 8.0, 8.0, -6.0


def fit_slope(evidence: Sequence[Evidence], labels: Labels) -> float:
    """The softmax slope under which held-out examples are likeliest."""
    if not evidence:
        return USUAL_SLOPE
    scores = np.array([item.scores for item in evidence])

    def loss(log_ratio: float) -> float:
        likelihoods = log_softmax(USUAL_SLOPE * np.exp(log_ratio) * scores, axis=1)
        return float(USUAL_SLOPE_WEIGHT * log_ratio**2 - likelihoods[np.arange(len(labels)), labels].sum())

    return float(USUAL_SLOPE * np.exp(minimize_scalar(loss, bounds=(-2, 2), method="bounded").x))


def probabilities(evidence: Evidence, slope: float) -> NDArray[np.float64]:
    """One for each intent. What they lack of 1 is the chance that none fits.

    The last label is the background, which competes with the intents but is not one.
    """
    best = evidence.scores[:-1].argmax()
    in_scope = expit(SCOPE_SCORE * evidence.scores[best] + SCOPE_NEAREST * evidence.nearest[best] + SCOPE_BIAS)
    chances: NDArray[np.float64] = in_scope * softmax(slope * evidence.scores)[:-1]
    return chances
