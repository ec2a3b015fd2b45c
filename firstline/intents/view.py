"""One way of looking at messages: some of their features, and the examples in those terms."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from firstline.encoders import Encoder
from firstline.intents.confidence import fit_slope, probabilities
from firstline.intents.features import EncodedTexts
from firstline.intents.lesson import Lesson
from firstline.intents.recipe import Recipe
from firstline.intents.ridge import Evidence, LocalRidge
from firstline.intents.space import Space

ROWS_PER_STEP = 2000


@dataclass(frozen=True)
class View:
    recipe: Recipe
    space: Space
    ridge: LocalRidge
    slope: float

    @classmethod
    def train(cls, recipe: Recipe, lesson: Lesson) -> "View":
        examples, labels, held_out = lesson.examples, lesson.labels, lesson.held_out
        weights = [*recipe.sentence_weights.values(), *recipe.inner_weights.values()]
        space = Space.fit(recipe.blocks(examples), weights, labels, recipe.width, recipe.damping)
        rows = range(len(labels))
        steps = (examples.take(rows[start : start + ROWS_PER_STEP]) for start in rows[::ROWS_PER_STEP])
        # Rounded as they will be stored, so that a loaded model answers exactly as this one.
        placed = np.vstack([recipe.place(step, space).astype(np.float16) for step in steps])
        ridge = LocalRidge(placed.astype(np.float32), labels, lesson.emphasis, recipe.scoring)
        return cls(recipe, space, ridge, fit_slope(ridge.weigh_left_out(held_out), labels[held_out]))

    @property
    def example_count(self) -> int:
        """Without the background."""
        return np.count_nonzero(self.ridge.labels < self.ridge.label_count - 1)

    def through(self, names: Collection[str], encoders: Mapping[str, Encoder]) -> "View":
        """A rougher view, for a message that only some of the encoders have read."""
        sentences, inners = self.recipe.sentence_weights, self.recipe.inner_weights
        widths = [encoders[n].dimension for n in sentences] + [encoders[n].inner_dimension for n in inners]
        recipe = replace(
            self.recipe,
            sentence_weights={name: weight for name, weight in sentences.items() if name in names},
            inner_weights={name: weight for name, weight in inners.items() if name in names},
        )
        space = self.space.part(widths, [name in names for name in (*sentences, *inners)])
        return replace(self, recipe=recipe, space=space)

    def weigh(self, messages: EncodedTexts) -> list[Evidence]:
        return [self.ridge.weigh(row) for row in self.recipe.place(messages, self.space)]

    def probabilities(self, message: EncodedTexts) -> NDArray[np.float64]:
        (evidence,) = self.weigh(message)
        return probabilities(evidence, self.slope, self.recipe.scope, self.example_count)

    def save(self, path: Path) -> None:
        np.savez(
            path,
            examples=self.ridge.examples.astype(np.float16),
            labels=self.ridge.labels,
            emphasis=self.ridge.emphasis,
            slope=self.slope,
            **asdict(self.space),
        )

    @classmethod
    def load(cls, recipe: Recipe, path: Path) -> "View":
        with np.load(path) as file:
            arrays = dict(file)
        ridge = LocalRidge(
            arrays.pop("examples").astype(np.float32),
            arrays.pop("labels"),
            arrays.pop("emphasis"),
            recipe.scoring,
        )
        slope = float(arrays.pop("slope"))
        return cls(recipe, Space(**arrays), ridge, slope)
