"""Whether anything could depend on a message's intent, which costs more to find than the reply does."""

from rasa.core.agent import Agent
from rasa.core.policies.ensemble import DefaultPolicyPredictionEnsemble
from rasa.core.policies.rule_policy import RulePolicy
from rasa.graph_components.converters.nlu_message_converter import NLUMessageConverter
from rasa.graph_components.providers.domain_provider import DomainProvider
from rasa.graph_components.providers.rule_only_provider import RuleOnlyDataProvider
from rasa.nlu.classifiers.regex_message_handler import RegexMessageHandler
from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.slots import Slot
from rasa.shared.core.trackers import DialogueStateTracker

from firstline.dialogue import ChatState, Decision, Model
from firstline.language import asks

from .classifier import FirstlineIntentClassifier
from .featurizer import UniversalSentenceEncoderFeaturizer
from .graph_runner import DirectRunner
from .policy import ScenarioPolicy
from .slash_guard import WORD_JOINER, SlashCommandGuard

KNOWN_COMPONENTS = {
    NLUMessageConverter,
    UniversalSentenceEncoderFeaturizer,
    FirstlineIntentClassifier,
    SlashCommandGuard,
    RegexMessageHandler,
    DomainProvider,
    RuleOnlyDataProvider,
    RulePolicy,
    ScenarioPolicy,
    DefaultPolicyPredictionEnsemble,
}


def has_other_readers(agent: Agent, runner: DirectRunner, tracker: DialogueStateTracker | None) -> bool:
    """Other than the policies as they choose the reply to the message itself."""
    return bool(
        (tracker and tracker.active_loop_name)
        or agent.tracker_store.event_broker
        or agent.action_endpoint
        or agent.http_interpreter
        or runner.kinds - KNOWN_COMPONENTS
        or not all(rules.config["restrict_rules"] for rules in runner.components(RulePolicy))
        or any(map(_is_filled_outside_forms, agent.domain.slots if agent.domain else ()))
    )


def _is_filled_outside_forms(slot: Slot) -> bool:
    return not all(
        condition.get("active_loop")
        for mapping in slot.mappings
        if mapping["type"] != "custom"
        for condition in mapping.get("conditions") or [{}]
    )


def may_have_intent(runner: DirectRunner, text: str) -> bool:
    """One that counts. Below its threshold the policy takes none, and outranks every rule."""
    classifiers, policies = runner.components(FirstlineIntentClassifier), runner.components(ScenarioPolicy)
    return text.startswith((INTENT_MESSAGE_PREFIX, WORD_JOINER)) or any(
        classifier.may_reach(text, policy.config["intent_threshold"])
        for classifier in classifiers
        for policy in policies
    )


def is_plain_answer(model: Model, state: ChatState, text: str, decision: Decision) -> bool:
    """A scenario waited for it and understood it. No intent changes such a decision, and no rule takes it."""
    return (
        state.expects_answer
        and decision.understood
        # A lesson or a team's source may stand in for a scenario that did not understand.
        and not ("lesson" in decision.trace or model.team_sources or decision.call)
        and not (text.startswith(INTENT_MESSAGE_PREFIX) or asks(model.language, text))
    )
