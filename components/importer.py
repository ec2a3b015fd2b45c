"""Adds what ScenarioPolicy needs to a bot's domain, rules and config."""

from typing import Any

from rasa.shared.constants import DEFAULT_NLU_FALLBACK_INTENT_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import UserUttered
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter

from .names import OUTBOX_SLOT, REPLY_ACTION, STATE_SLOT
from .nlg import MISSING_NLG

POLICY_INTENTS = ("greet", "thanks", "goodbye", "affirm", "deny", "request_person", "frustration")


class FirstlineImporter(RasaFileImporter):
    def get_config(self) -> dict[str, Any]:
        """Rasa does not tell a policy the bot's language, so it goes into the policy's own settings."""
        config = super().get_config()
        for policy in config.get("policies") or []:
            if policy.get("name", "").endswith("ScenarioPolicy"):
                policy["language"] = config.get("language") or "en"
        return config

    def get_domain(self) -> Domain:
        if not self._domain_path:
            return super().get_domain()
        slot = {"type": "any", "influence_conversation": False, "mappings": [{"type": "custom"}]}
        # Rasa's own NLG would send this in place of a reply. Ours never does.
        unanswerable = {"custom": {"handoff": {"reason": "internal_error"}, "error": MISSING_NLG}}
        additions = {
            "slots": {STATE_SLOT: dict(slot), OUTBOX_SLOT: dict(slot)},
            "responses": {REPLY_ACTION: [unanswerable]},
        }
        # Rasa's importer would go on with an empty domain if this one is broken.
        return Domain.load(self._domain_path).merge(Domain.from_dict(additions))

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        """The bot's own, and a rule for each intent that is left to the policy.

        With no rule at all Rasa would train a model that never replies, and it warns of unused intents.
        """
        stories = super().get_stories(exclusion_percentage)
        domain = self.get_domain()
        used = {
            event.intent_name
            for step in stories.story_steps
            for event in step.events
            if isinstance(event, UserUttered)
        }
        rules = [
            {"rule": f"Leave {intent} to Firstline", "steps": [{"intent": intent}, {"action": REPLY_ACTION}]}
            for intent in (*POLICY_INTENTS, DEFAULT_NLU_FALLBACK_INTENT_NAME)
            if intent in domain.intents and intent not in used and REPLY_ACTION in domain.responses
        ]
        content: dict[str, Any] = {"version": "3.1", "rules": rules}
        steps = YAMLStoryReader(domain).read_from_parsed_yaml(content)
        return stories.merge(StoryGraph(steps))
