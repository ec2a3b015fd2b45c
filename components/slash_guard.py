"""Keeps a customer's `/restart` or `/intent{"slot": "value"}` from being a command to Rasa."""

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

WORD_JOINER = "\u2060"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class SlashCommandGuard(GraphComponent):
    """Only the payload of a button that the bot has just offered stays a command."""

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SlashCommandGuard":
        return cls()

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        for message in messages:
            text = (message.get(TEXT) or "").strip()
            if text.startswith(INTENT_MESSAGE_PREFIX) and text not in _offered_payloads(tracker):
                # Rasa's command parser always runs after the pipeline and goes by the first character.
                # The tracker's event keeps the text as it was typed.
                message.set(TEXT, WORD_JOINER + text)
        return messages


def _offered_payloads(tracker: DialogueStateTracker) -> set[str]:
    payloads = set()
    for event in reversed(tracker.events):
        if isinstance(event, UserUttered):
            break
        if isinstance(event, BotUttered):
            for button in (event.data.get("buttons") or []) + (event.data.get("quick_replies") or []):
                payloads.add(str(button.get("payload")).strip())
    return payloads
