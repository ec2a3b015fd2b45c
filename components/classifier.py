"""The intent classifier, as a Rasa component."""

import hashlib
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers import LABEL_RANKING_LENGTH
from rasa.nlu.classifiers.classifier import IntentClassifier as RasaIntentClassifier
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

import firstline.intents
from firstline.errors import FirstlineError
from firstline.intents import IntentClassifier

from .featurizer import UniversalSentenceEncoderFeaturizer, encoded_texts


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class FirstlineIntentClassifier(RasaIntentClassifier, GraphComponent):
    """Always reports its best intent. The confidence is low when none fits."""

    def __init__(self, config: dict[str, Any], model_storage: ModelStorage, resource: Resource) -> None:
        length = config["ranking_length"]
        if type(length) is not int or length < 0:
            raise FirstlineError(
                f"The classifier's ranking_length in config.yml is {length!r}. "
                "Give a whole number of intents to report, or 0 for all."
            )
        self._ranking_length = length or None
        self._model_storage = model_storage
        self._resource = resource
        self._classifier: IntentClassifier | None = None

    @classmethod
    def required_components(cls) -> list[type]:
        return [UniversalSentenceEncoderFeaturizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"ranking_length": LABEL_RANKING_LENGTH}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        # Rasa's cache sees only this class's source, not the engine's.
        files = sorted(Path(firstline.intents.__file__).parent.glob("*.py"))
        return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "FirstlineIntentClassifier":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "FirstlineIntentClassifier":
        component = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            if (folder / "model").is_dir():
                component._classifier = IntentClassifier.load(folder / "model")
        return component

    def train(self, training_data: TrainingData) -> Resource:
        examples = [example for example in training_data.intent_examples if example.get(TEXT)]
        with self._model_storage.write_to(self._resource) as folder:
            if examples:
                intents = [example.get(INTENT) for example in examples]
                self._classifier = IntentClassifier.train(encoded_texts(examples), intents)
                self._classifier.save(folder / "model")
        return self._resource

    def may_reach(self, text: str, confidence: float) -> bool:
        return self._classifier is not None and self._classifier.may_reach(text, confidence)

    def spelling(self, text: str) -> str:
        """The text with its typing slips corrected, which is encoded as well."""
        return self._classifier.vocabulary.correct(text) if self._classifier else text

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            ranked = []
            if self._classifier and message.get(TEXT) is not None:
                ranked = self._classifier.rank(encoded_texts([message]))[: self._ranking_length]
            ranking = [{"name": name, "confidence": confidence} for name, confidence in ranked]
            best = dict(ranking[0]) if ranking else {"name": None, "confidence": 0.0}
            message.set(INTENT, best, add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
        return messages
