"""Telling without labels which of a model's steps an agent's turn is."""

from collections import defaultdict

import numpy as np

from ..dialogue import Model
from ..mining.chats import Turn

SAME_STEP = 0.6
"""The similarity under which a turn is not a step."""
NEAR_BEST = 0.04
"""The miner leaves some steps in pieces, so a turn is every step that fits about as well as the best."""
SIMILAR = 0.5


class StepMatcher:
    def __init__(self, model: Model) -> None:
        self._knowledge = model.knowledge
        wordings: dict[str, list[str]] = defaultdict(list)
        for scenario in model.scenarios.values():
            for step in scenario.steps.values():
                wordings[step.id] += step.wordings
            for aside in scenario.asides:
                wordings[aside.id].append(aside.reply.text)
        self._vectors = {id_: model.knowledge.vectors_of(texts) for id_, texts in wordings.items()}
        self._known: dict[str, frozenset[str]] = {}

    def steps_of(self, turn: Turn) -> frozenset[str]:
        """The ids of steps and asides. A turn of several messages may hold several."""
        return frozenset().union(*map(self._steps_of_text, {turn.text, *turn.messages}))

    def resembles(self, turn: Turn, step: str) -> bool:
        """A looser test, which a step or an aside can pass even if another fits the turn better."""
        vectors = self._knowledge.encoder.encode([turn.text, *turn.messages])
        return bool((vectors @ self._vectors[step].T).max() >= SIMILAR)

    def _steps_of_text(self, text: str) -> frozenset[str]:
        if text not in self._known:
            vector = self._knowledge.encoder.encode([text])[0]
            # The two nearest wordings count, so that one stray wording cannot decide.
            fits = {id_: np.sort(rows @ vector)[-2:].mean() for id_, rows in self._vectors.items()}
            bar = max(SAME_STEP, max(fits.values(), default=0.0) - NEAR_BEST)
            self._known[text] = frozenset(id_ for id_, fit in fits.items() if fit >= bar)
        return self._known[text]
