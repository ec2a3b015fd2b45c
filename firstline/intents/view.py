"""One way of looking at messages: some of their features, and the examples in those terms."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from firstline.encoders.cache import Vectors
from firstline.intents.confidence import ScopeCurve, fit_slope, probabilities
from firstline.intents.features import EncodedTexts, ngrams
from firstline.intents.ridge import LocalRidge
from firstline.intents.space import Labels, Space

ROWS_PER_STEP = 2000


@dataclass(frozen=True)
class Recipe:
    """Which features a view takes, and how much each counts."""

    sentence_weights: dict[str, float]  # By the encoder's name.
    inner_weights: dict[str, float]
    ngram_share: float
    width: int

    def blocks(self, texts: EncodedTexts) -> list[Vectors]:
        sentences = [texts.layers[name].sentence for name in self.sentence_weights]
        return sentences + [texts.layers[name].inner for name in self.inner_weights]

    def place(self, texts: EncodedTexts, space: Space) -> Vectors:
        rows = space.project(self.blocks(texts))
        if not self.ngram_share:
            return rows
        return np.hstack([rows * (1 - self.ngram_share) ** 0.5, ngrams(texts.texts) * self.ngram_share**0.5])


@dataclass(frozen=True)
class View:
    recipe: Recipe
    space: Space
    ridge: LocalRidge
    slope: float

    @classmethod
    def train(
        cls, recipe: Recipe, examples: EncodedTexts, labels: Labels, emphasis: Vectors, held_out: Labels
    ) -> "View":
        """`held_out` lists the rows that calibrate the confidence."""
        weights = [*recipe.sentence_weights.values(), *recipe.inner_weights.values()]
        space = Space.fit(recipe.blocks(examples), weights, labels, recipe.width)
        rows = range(len(labels))
        steps = (examples.take(rows[start : start + ROWS_PER_STEP]) for start in rows[::ROWS_PER_STEP])
        # Rounded as they will be stored, so that a loaded model answers exactly as this one.
        placed = np.vstack([recipe.place(step, space).astype(np.float16) for step in steps])
        ridge = LocalRidge(placed.astype(np.float32), labels, emphasis)
        return cls(recipe, space, ridge, fit_slope(ridge.weigh_left_out(held_out), labels[held_out]))

    def probabilities(self, message: EncodedTexts, scope: ScopeCurve) -> NDArray[np.float64]:
        (row,) = self.recipe.place(message, self.space)
        examples = np.count_nonzero(self.ridge.labels < self.ridge.label_count - 1)
        return probabilities(self.ridge.weigh(row), self.slope, scope, examples)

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
            arrays.pop("examples").astype(np.float32), arrays.pop("labels"), arrays.pop("emphasis")
        )
        slope = float(arrays.pop("slope"))
        return cls(recipe, Space(**arrays), ridge, slope)
