"""The intent classifier: training, ranking and storage."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from threadpoolctl import ThreadpoolController

from firstline.encoders import Encoder, load_encoder
from firstline.errors import FirstlineError
from firstline.intents.background import background_texts
from firstline.intents.confidence import FULL_SCOPE, MEANING_SCOPE
from firstline.intents.features import EncodedTexts, encode_texts, words
from firstline.intents.space import Labels
from firstline.intents.view import Recipe, View
from firstline.intents.vocabulary import Vocabulary

FORMAT_VERSION = 1
SETTINGS_FILE = "intents.json"
MULTILINGUAL_ENCODER = "use"
CALIBRATION_ROWS = 400
# In an intent's prototype, its name counts as this many examples.
NAME_EMPHASIS = 4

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
        names = sorted(set(intents))
        numbers = {name: number for number, name in enumerate(names)}
        # Sorted and without repeats, so that neither the files' order nor a copied line changes the model.
        rows = {pair: row for row, pair in enumerate(zip(intents, examples.texts, strict=True))}
        pairs = sorted(rows)
        added = [(numbers[name], _spoken(name)) for name in names]
        added += [(len(names), text) for text in background_texts()]
        labels = np.array([numbers[intent] for intent, _ in pairs] + [label for label, _ in added], np.int64)
        emphasis = np.ones(len(labels), np.float32)
        emphasis[len(pairs) : len(pairs) + len(names)] = NAME_EMPHASIS
        examples = examples.take([rows[pair] for pair in pairs]).followed_by(
            encode_texts([text for _, text in added], examples.layers, persist=True)
        )
        held_out = _calibration_rows(labels[: len(pairs)])
        with _blas.limit(limits=1, user_api="blas"):
            views = [
                View.train(recipe, examples, labels, emphasis, held_out) for recipe in _recipes(examples)
            ]
        encoders = {name: load_encoder(name) for name in examples.layers}
        counts = Counter(word for _, text in pairs for word in words(text))
        return cls(names, encoders, Vocabulary(counts, list(encoders.values())), *views)

    def rank(self, message: EncodedTexts) -> list[tuple[str, float]]:
        """Every intent with its confidence for one message, best first."""
        (text,) = message.texts
        spelling = self.vocabulary.correct(text)
        corrected = message if spelling == text else encode_texts([spelling], self.encoders)
        with _blas.limit(limits=1, user_api="blas"):
            chances = self.full.probabilities(corrected, FULL_SCOPE)
            if self.vocabulary.is_foreign(text):
                chances = max(chances, self.meaning.probabilities(message, MEANING_SCOPE), key=np.max)
        return [(self.intents[index], float(chances[index])) for index in np.argsort(-chances, kind="stable")]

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
            "recipes": {name: asdict(view.recipe) for name, view in views.items()},
        }
        (folder / SETTINGS_FILE).write_text(json.dumps(settings), "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "IntentClassifier":
        settings = json.loads((folder / SETTINGS_FILE).read_bytes())
        if settings["version"] != FORMAT_VERSION:
            raise FirstlineError(
                f"The intent model has format {settings['version']}, and this Firstline reads format "
                f"{FORMAT_VERSION}. Run `firstline train`."
            )
        encoders = {name: load_encoder(name) for name in settings["fingerprints"]}
        for name, encoder in encoders.items():
            if encoder.fingerprint != settings["fingerprints"][name]:
                raise FirstlineError(
                    f"The encoder {name!r} is not the one that the model was trained with: its files have "
                    "changed. Run `firstline train`."
                )
        views = {
            name: View.load(Recipe(**recipe), folder / f"{name}.npz")
            for name, recipe in settings["recipes"].items()
        }
        vocabulary = Vocabulary(settings["word_counts"], list(encoders.values()))
        return cls(settings["intents"], encoders, vocabulary, **views)


def _recipes(examples: EncodedTexts) -> tuple[Recipe, Recipe]:
    names = list(examples.layers)
    # An encoder stacked on the multilingual one is there because it knows the bot's language better.
    sentence_weights = {name: 1.0 if name == MULTILINGUAL_ENCODER else 4.0 for name in names}
    inner_weights = {name: 1.0 for name in names if examples.layers[name].inner.size}
    multilingual = MULTILINGUAL_ENCODER if MULTILINGUAL_ENCODER in names else names[0]
    return (
        Recipe(sentence_weights, inner_weights, ngram_share=0.1, width=512),
        Recipe({multilingual: 1.0}, {}, ngram_share=0.0, width=256),
    )


def _spoken(intent: str) -> str:
    """An intent's name as one more example: `resetPassword` and `reset_password` are "reset password"."""
    return " ".join(words(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", intent)))


def _calibration_rows(labels: Labels) -> Labels:
    """Examples whose intent is still well described without them."""
    rows = np.flatnonzero(np.bincount(labels)[labels] >= 3)
    return np.random.default_rng(0).permutation(rows)[:CALIBRATION_ROWS]
