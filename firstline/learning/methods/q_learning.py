"""Q-learning with experience replay and epsilon-greedy exploration, in the simulator."""

from collections import deque
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...mining.merging import Floats
from ..networks import Network
from ..odds import SENTIMENTS
from ..rewards import DISCOUNT
from ..simulator import OVER, Simulator
from .fitting import BATCH, Fitting, new_network

ROUNDS, ROUNDS_REMEMBERED = 20, 10
CHATS_A_PLACE = 50
FIRST_EPSILON, LAST_EPSILON = 1.0, 0.5
"""High, as a simulated customer loses nothing by it."""

Transitions = tuple[NDArray[Any], ...]
"""States, sentiments and columns, then the fields of their `Aftermath`."""


def _play(
    simulator: Simulator, values: Floats, epsilon: float, rng: np.random.Generator
) -> Iterator[Transitions]:
    states = np.repeat(simulator.starts, CHATS_A_PLACE)
    sentiments = simulator.sentiments(len(states), False, rng)
    greedy = simulator.best(values)
    while len(states):
        at_random = rng.integers(simulator.allowed[states].sum(axis=1))
        columns = np.where(rng.random(len(states)) < epsilon, at_random, greedy[sentiments + 1, states])
        after = simulator.step(states, columns, rng)
        yield states, sentiments, columns, *after
        going = (after.states != OVER) & (rng.random(len(states)) < after.goes_on)
        states, sentiments = after.states[going], after.sentiments[going]


def q_learn(simulator: Simulator, kind: type[Network], rng: np.random.Generator) -> Network:
    network = new_network(simulator, kind, rng)
    fitting = Fitting(simulator, network, rng)
    memory: deque[list[Transitions]] = deque(maxlen=ROUNDS_REMEMBERED)
    for epsilon in np.linspace(FIRST_EPSILON, LAST_EPSILON, ROUNDS):
        # Frozen for a round, these values are the target network.
        values = np.array([fitting.values(sentiment) for sentiment in SENTIMENTS])
        memory.append(list(_play(simulator, values, epsilon, rng)))
        remembered = zip(*(transitions for played in memory for transitions in played), strict=True)
        states, sentiments, columns, rewards, goes_on, following, moods = map(np.concatenate, remembered)
        best = np.where(simulator.allowed, values, -np.inf).max(axis=-1)
        targets = rewards + DISCOUNT * goes_on * best[moods + 1, following]
        for batch in rng.integers(len(states), size=(fitting.updates // ROUNDS, BATCH)):
            fitting.regress(states[batch], sentiments[batch], columns[batch], targets[batch])
    return network
