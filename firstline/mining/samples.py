"""Small sets of texts: bounding them, and telling two of them apart."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ..encoders import Encoder

MAX_EXAMPLES = 60
SHUFFLES = 200


class Separation(NamedTuple):
    gap: float
    """How much more alike the texts are within the sets than between them."""
    deviations: float
    """That gap in standard deviations of the gap between shuffled sets."""


def spread_sample(texts: Iterable[str], limit: int = MAX_EXAMPLES) -> list[str]:
    distinct = list(dict.fromkeys(text for text in texts if text))
    return (
        distinct if len(distinct) <= limit else [distinct[i * len(distinct) // limit] for i in range(limit)]
    )


def separation(encoder: Encoder, first: Sequence[str], second: Sequence[str]) -> Separation:
    if min(len(first), len(second)) < 2:
        return Separation(0.0, 0.0)
    vectors = encoder.encode([*first, *second], persist=True)
    sides = np.r_[np.full(len(first), 1 / len(first)), np.full(len(second), -1 / len(second))]
    shuffled = np.random.default_rng(0).permuted(np.tile(sides, (SHUFFLES, 1)), axis=1)
    chance = np.square(shuffled @ vectors).sum(axis=1)
    excess = float(np.square(sides @ vectors).sum() - chance.mean())
    return Separation(excess / 2, excess / max(float(chance.std()), 1e-6))
