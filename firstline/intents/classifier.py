"""The intent classifier: training, ranking and storage."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from firstline.encoders import Encoder, load_encoder
from firstline.errors import FirstlineError
from firstline.intents.features import EncodedTexts, encode_texts
from firstline.intents.lesson import Lesson
from firstline.intents.recipe import Recipe, full_recipe, meaning_recipe, multilingual_encoder
from firstline.intents.view import View
from firstline.intents.vocabulary import Vocabulary

FORMAT_VERSION = 2
SETTINGS_FILE = "intents.json"
# How far the multilingual encoder may raise an intent's odds. `benchmarks/intents.py --glance` checks it.
GLANCE_MARGIN = 70


# One message is too little work to share out, and threads would round differently on another machine.
_blas = ThreadpoolController()


@dataclass(frozen=True)
class IntentClassifier:
    """Ranks intents by two views of a message.

    The full view takes every feature. Most of those mean nothing in another language than the examples',
    so a message of unfamiliar words also gets the meaning view: the multilingual sentence vector alone.
    """

    intents: list[str]
    encoders: dict[str, Encoder]
    vocabulary: Vocabulary
    full: View
    meaning: View

    @classmethod
    def train(cls, examples: EncodedTexts, intents: Sequence[str]) -> "IntentClassifier":
        """`intents` has the intent of each example."""
        if not intents:
            raise FirstlineError("There are no intent examples to learn from. Add some to data/nlu.yml.")
        lesson = Lesson.prepare(examples, intents)
        with _blas.limit(limits=1, user_api="blas"):
            views = [View.train(recipe(examples), lesson) for recipe in (full_recipe, meaning_recipe)]
        encoders = {name: load_encoder(name) for name in examples.layers}
        native = [name for name in encoders if name != multilingual_encoder(examples)]
        return cls(lesson.intents, encoders, Vocabulary(lesson.word_counts, encoders, native), *views)

    def rank(self, message: EncodedTexts) -> list[tuple[str, float]]:
        """Every intent with its confidence for one message, best first."""
        (text,) = message.texts
        spelling = self.vocabulary.correct(text)
        corrected = message if spelling == text else encode_texts([spelling], self.encoders)
        with _blas.limit(limits=1, user_api="blas"):
            chances = self.full.probabilities(corrected)
            if self.vocabulary.is_foreign(text):
                chances = max(chances, self.meaning.probabilities(message), key=np.max)
        return [(self.intents[index], float(chances[index])) for index in np.argsort(-chances, kind="stable")]

    def may_reach(self, text: str, confidence: float) -> bool:
        """Whether `rank` could be this sure of an intent, judged without the slow multilingual encoder."""
        if not (native := self.vocabulary.native_encoders) or self.vocabulary.is_foreign(text):
            return True
        guess = self._glance.probabilities(encode_texts([self.vocabulary.correct(text)], native)).max()
        return bool(GLANCE_MARGIN * guess * (1 - confidence) >= confidence * (1 - guess))

    @cached_property
    def _glance(self) -> View:
        return self.full.through(self.vocabulary.native_encoders, self.encoders)

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        views = {"full": self.full, "meaning": self.meaning}
        for name, view in views.items():
            view.save(folder / f"{name}.npz")
        settings = {
            "version": FORMAT_VERSION,
            "intents": self.intents,
            "fingerprints": {name: encoder.fingerprint for name, encoder in self.encoders.items()},
            "word_counts": self.vocabulary.counts,
            "native_encoders": self.vocabulary.native_encoders,
            "recipes": {name: asdict(view.recipe) for name, view in views.items()},
        }
        (folder / SETTINGS_FILE).write_text(json.dumps(settings), "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "IntentClassifier":
        settings = json.loads((folder / SETTINGS_FILE).read_bytes())
        if settings["version"] == 1:
            settings = _from_format_1(settings)
        if settings["version"] != FORMAT_VERSION:
            raise FirstlineError(
                f"The intent model has format {settings['version']}, and this Firstline reads formats "
                f"1 to {FORMAT_VERSION}. Run `firstline train`."
            )
        encoders = {name: load_encoder(name) for name in settings["fingerprints"]}
        for name, encoder in encoders.items():
            if encoder.fingerprint != settings["fingerprints"][name]:
                raise FirstlineError(
                    f"The encoder {name!r} is not the one that the model was trained with: its files have "
                    "changed. Run `firstline train`."
                )
        with _blas.limit(limits=1, user_api="blas"):
            views = {
                name: View.load(Recipe.from_json(recipe), folder / f"{name}.npz")
                for name, recipe in settings["recipes"].items()
            }
        vocabulary = Vocabulary(settings["word_counts"], encoders, settings["native_encoders"])
        return cls(settings["intents"], encoders, vocabulary, **views)


def _from_format_1(settings: dict[str, Any]) -> dict[str, Any]:
    """Adds the settings that format 1 did not store, so that such a model answers as it did."""
    shared = {"damping": 100.0, "scoring": [192, 2.0, 0.5]}
    scopes = {"full": [4.6, 10.3, -0.6, -4.3], "meaning": [5.5, 6.0, -0.4, -4.0]}
    recipes = {name: settings["recipes"][name] | shared | {"scope": scope} for name, scope in scopes.items()}
    return settings | {"version": 2, "recipes": recipes, "native_encoders": []}
