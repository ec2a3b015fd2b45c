"""The Rasa policy that runs the mined scenarios."""

import json
import logging
from dataclasses import asdict, fields
from itertools import pairwise
from pathlib import Path
from typing import Any

from rasa.core.constants import POLICY_PRIORITY, RULE_POLICY_PRIORITY
from rasa.core.policies.policy import Policy, PolicyPrediction, SupportedData, confidence_scores_for
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SlotSet, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker
from threadpoolctl import threadpool_limits

from firstline import dialogue
from firstline.dialogue import URGENT_REASONS, ChatState, Decision, Model, Settings
from firstline.errors import FirstlineError
from firstline.language import asks
from firstline.learning import load_model
from firstline.review import CurrentModel
from firstline.transcripts import read_folder

from . import history, rehearsal
from .action_runner import check_bound_actions
from .answers import LOADED_MODELS, desk_note
from .failures import as_config_error
from .fingerprint import training_fingerprint
from .names import (
    CALL_KEY,
    DESK_KEY,
    KEPT_FOLDER,
    LANGUAGE_FOLDER,
    MODEL_FOLDER,
    OUTBOX_SLOT,
    REPLY_ACTION,
    STATE_SLOT,
    TRACE_KEY,
    TRANSCRIPTS_FOLDER,
)

logger = logging.getLogger(__name__)

# A rule scores 1.0 and Rasa's fallback 0.3. This policy has the higher priority, so it wins a tie.
OVER_RULES = 1.0
UNDER_RULES = 0.9
FORM_MISSES = 3
OWN_INTENTS_FILE = "own_intents.json"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class ScenarioPolicy(Policy):
    """Asks `firstline.dialogue` what to say, and settles who speaks: a scenario, a rule or a form."""

    _current: CurrentModel
    _model: Model
    # Intents whose only rule is the importer's, which leads back to this policy.
    _own_intents: set[str]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        own = {POLICY_PRIORITY: RULE_POLICY_PRIORITY + 1, "intent_threshold": 0.7}
        return asdict(Settings()) | own

    @staticmethod
    def supported_data() -> SupportedData:
        return SupportedData.ML_AND_RULE_DATA

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        if "encoder" not in config:
            return None  # After a cache hit Rasa asks again, with the config of the cache's stand-in.
        with as_config_error():
            return training_fingerprint(_settings(config))

    def train(
        self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any
    ) -> Resource:
        with as_config_error():
            if REPLY_ACTION not in domain.action_names_or_texts:
                raise FirstlineError(
                    "ScenarioPolicy needs its importer. In config.yml, list "
                    "`- name: firstline.components.importer.FirstlineImporter` under `importers:`."
                )
            transcripts = read_folder(Path(TRANSCRIPTS_FOLDER))
            language_folder = Path(LANGUAGE_FOLDER) if Path(LANGUAGE_FOLDER).is_dir() else None
            model = dialogue.train(
                transcripts, _settings(self.config), language_folder, logger.info, Path(KEPT_FOLDER)
            )
        with self._model_storage.write_to(self._resource) as folder:
            (folder / MODEL_FOLDER).mkdir(exist_ok=True)
            model.save(folder / MODEL_FOLDER)
            (folder / OWN_INTENTS_FILE).write_text(json.dumps(_own_intents(training_trackers)))
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "ScenarioPolicy":
        policy = cls(config, model_storage, resource, execution_context)
        with as_config_error(), model_storage.read_from(resource) as folder:
            check_bound_actions()
            policy._current = CurrentModel(load_model(folder / MODEL_FOLDER), Path.cwd())
            policy._model = policy._current.get()
            _ = policy._model.openings  # Built now, so that the first customer does not wait for it.
            LOADED_MODELS[execution_context.model_id] = policy._current
            policy._own_intents = set(json.loads((folder / OWN_INTENTS_FILE).read_text()))
        # One message is too little work to share out, and idle BLAS threads spin on the encoder's cores.
        threadpool_limits(1, user_api="blas")
        return policy

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        is_new = tracker.latest_action_name == ACTION_LISTEN_NAME
        try:
            prediction = self._answer(tracker, domain) if is_new else self._go_on(tracker, domain)
        except Exception:
            # Rasa would drop the whole turn and leave the customer with no answer.
            logger.exception("ScenarioPolicy failed, so the chat is handed off.")
            prediction = self._say(dialogue.hand_off(ChatState(), "internal_error"), tracker, domain)
        if is_new and history.opens_session(tracker):
            # Unlike optional events, these count even if a rule wins: no state carries over.
            prediction.events.append(SlotSet(STATE_SLOT, None))
        return prediction

    def _answer(self, tracker: DialogueStateTracker, domain: Domain) -> PolicyPrediction:
        state = ChatState.from_json(None if history.opens_session(tracker) else tracker.get_slot(STATE_SLOT))
        if state.handed_off and tracker.get_slot(OUTBOX_SLOT):
            # The tracker store has put there what the team wrote, if anything.
            return self._prediction(confidence_scores_for(REPLY_ACTION, OVER_RULES, domain))
        text, intent = history.latest_message(tracker, self.config["intent_threshold"])
        self._model = self._current.get()
        decision = rehearsal.decide(self._model, state, tracker.sender_id, text, intent)
        if not (self._current.is_on or state.handed_off or decision.handoff in URGENT_REASONS):
            return self._say(dialogue.hand_off(state, "bot_off"), tracker, domain)
        rule_may_answer = intent is not None and intent not in self._own_intents and not state.handed_off
        if not tracker.active_loop_name:
            rule_first = rule_may_answer and not self._is_ours(state, text, intent, decision)
            return self._say(decision, tracker, domain, UNDER_RULES if rule_first else OVER_RULES)
        if decision.handoff in ("person_requested", *URGENT_REASONS):
            return self._say(decision, tracker, domain)
        if not tracker.is_active_loop_rejected:
            return self._prediction(self._default_predictions(domain))
        if history.form_misses(tracker) >= FORM_MISSES:
            return self._say(dialogue.hand_off(state, "not_understood"), tracker, domain)
        # A form cannot run straight after it refused a message. An empty reply lets it ask again.
        confidence = UNDER_RULES if rule_may_answer else OVER_RULES
        scores = confidence_scores_for(REPLY_ACTION, confidence, domain)
        return self._prediction(scores, optional_events=[SlotSet(OUTBOX_SLOT, None)])

    def _is_ours(self, state: ChatState, text: str, intent: str | None, decision: Decision) -> bool:
        """No rule may take the answer that a scenario waits for, or talk over a handoff or a lesson."""
        if decision.handoff in URGENT_REASONS or "lesson" in decision.trace:
            return True
        if asks(self._model.language, text):
            return False
        if decision.handoff == "person_requested":
            return intent != "request_person"
        return state.expects_answer and (decision.understood or intent in ("affirm", "deny"))

    def _say(
        self,
        decision: Decision,
        tracker: DialogueStateTracker,
        domain: Domain,
        confidence: float = OVER_RULES,
    ) -> PolicyPrediction:
        outbox: list[dict[str, Any]] = [{"text": text} for text in self._model.texts(decision)]
        if decision.call:
            outbox.append({CALL_KEY: asdict(decision.call)})
        note = desk_note(self._model, decision)
        if decision.handoff:
            outbox = outbox or [{}]
            outbox[-1]["custom"] = {"handoff": {"reason": decision.handoff} | note["summary"]}
        events: list[Event] = [SlotSet(STATE_SLOT, decision.state.to_json()), SlotSet(OUTBOX_SLOT, outbox)]
        if tracker.active_loop_name:
            # The form may just have taken "get me a person" as its answer.
            if asked := tracker.get_slot(REQUESTED_SLOT):
                events.append(SlotSet(asked, None))
            events += [ActiveLoop(None), SlotSet(REQUESTED_SLOT, None)]
        trace = {"replies": list(decision.replies), "handoff": decision.handoff, "why": decision.trace}
        logger.debug("Decision: %s", trace)
        return self._prediction(
            confidence_scores_for(REPLY_ACTION, confidence, domain),
            optional_events=events,
            # Only such a prediction can beat an active form.
            is_no_user_prediction=bool(tracker.active_loop_name),
            action_metadata={TRACE_KEY: trace, DESK_KEY: note},
        )

    def _go_on(self, tracker: DialogueStateTracker, domain: Domain) -> PolicyPrediction:
        """Send the rest of the outbox, one message an action, then go back to the form or listen."""
        rest = tracker.active_loop_name if tracker.is_active_loop_rejected else None
        if tracker.latest_action_name != REPLY_ACTION:
            return self._prediction(confidence_scores_for(rest or ACTION_LISTEN_NAME, UNDER_RULES, domain))
        done, *outbox = tracker.get_slot(OUTBOX_SLOT) or [{}]
        if CALL_KEY in done:
            state, result = ChatState.from_json(tracker.get_slot(STATE_SLOT)), history.action_result(tracker)
            return self._say(dialogue.conclude(self._model, state, result), tracker, domain)
        action = REPLY_ACTION if outbox else rest or ACTION_LISTEN_NAME
        scores = confidence_scores_for(action, OVER_RULES, domain)
        return self._prediction(scores, optional_events=[SlotSet(OUTBOX_SLOT, outbox or None)])


def _settings(config: dict[str, Any]) -> Settings:
    known = ScenarioPolicy.get_default_config()
    if unknown := config.keys() - known.keys():
        raise FirstlineError(
            f"ScenarioPolicy has no setting {min(unknown)!r}. config.yml may give: {', '.join(known)}."
        )
    threshold = config["intent_threshold"]
    if not isinstance(threshold, int | float) or not 0 <= threshold <= 1:
        raise FirstlineError(f"intent_threshold is {threshold!r}. Set it between 0 and 1 in config.yml.")
    return Settings(**{field.name: config[field.name] for field in fields(Settings)})


def _own_intents(trackers: list[TrackerWithCachedStates]) -> list[str]:
    intents = set()
    for tracker in trackers:
        turns = (event for event in tracker.events if isinstance(event, UserUttered | ActionExecuted))
        for said, done in pairwise(turns):
            if isinstance(said, UserUttered) and getattr(done, "action_name", None) == REPLY_ACTION:
                intents.add(said.intent_name)
    return sorted(filter(None, intents))
