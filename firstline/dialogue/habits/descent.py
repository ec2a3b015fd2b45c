"""Gradient descent for both networks. scikit-learn has no recurrent one, and is slow on sparse inputs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from ...mining.merging import Floats, Indices

Weights = dict[str, Floats]
MOMENTUM, MEMORY = 0.9, 0.99
TINY = 1e-16


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    decay: float


def random_weights(rng: np.random.Generator, rows: int, columns: int, spread: float | None = None) -> Floats:
    return rng.standard_normal((rows, columns), np.float32) * np.float32(spread or rows**-0.5)


def dropout(rng: np.random.Generator, share: float, shape: tuple[int, ...]) -> Floats:
    """Factors that drop this share of the values and keep their sum."""
    return np.asarray((rng.random(shape, np.float32) >= share) / np.float32(1 - share))


def score_errors(scores: Floats, labels: Indices) -> Floats:
    """The gradient of the summed cross-entropy."""
    errors: Floats = softmax(scores, axis=1)
    errors[np.arange(len(labels)), labels] -= 1
    return errors


def descend(start: Weights, epoch: Callable[[Weights], Iterable[Weights]], schedule: Schedule) -> Weights:
    """AdamW. `epoch` yields each batch's gradients. The mean of the later epochs beats the last one."""
    weights = {name: part.copy() for name, part in start.items()}
    moments, squares, means = ({name: np.zeros_like(part) for name, part in start.items()} for _ in range(3))
    updates, averaged = 0, range(schedule.epochs // 2, schedule.epochs)
    for number in range(schedule.epochs):
        for gradients in epoch(weights):
            updates += 1
            rate = np.float32(schedule.rate * np.sqrt(1 - MEMORY**updates) * (1 - MOMENTUM))
            for name, gradient in gradients.items():
                # In place, as these passes take as long as the products. Without TINY, the moments of
                # rare features would sink to subnormal numbers, which are very slow.
                gradient += TINY
                moments[name] *= MOMENTUM
                moments[name] += gradient
                gradient *= gradient
                gradient *= 1 - MEMORY
                gradient += TINY
                squares[name] *= MEMORY
                squares[name] += gradient
                step = np.divide(moments[name], np.sqrt(squares[name], out=gradient), out=gradient)
                step *= rate
                weights[name] *= 1 - schedule.decay
                weights[name] -= step
        if number in averaged:
            for name, part in weights.items():
                means[name] += part / len(averaged)
    return means
