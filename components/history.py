"""What the policy reads from a tracker's events."""

from rasa.shared.core.events import (
    ActionExecuted,
    ActionExecutionRejected,
    BotUttered,
    Restarted,
    SessionStarted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import PREDICTED_CONFIDENCE_KEY

from firstline.dialogue import ActionResult

from .names import RESULT_KEY


def latest_message(tracker: DialogueStateTracker, threshold: float) -> tuple[str, str | None]:
    """The customer's text, and its intent if the classifier is sure enough."""
    message = tracker.latest_message or UserUttered.empty()
    confident = (message.intent.get(PREDICTED_CONFIDENCE_KEY) or 0) >= threshold
    return message.text or "", message.intent_name if confident else None


def action_result(tracker: DialogueStateTracker) -> ActionResult:
    """What the NLG left of the action that it has just run."""
    for event in reversed(tracker.events):
        if isinstance(event, BotUttered) and RESULT_KEY in event.metadata:
            return ActionResult(**event.metadata[RESULT_KEY])
        if isinstance(event, ActionExecuted):
            break
    return ActionResult(fault="no result")


def opens_session(tracker: DialogueStateTracker) -> bool:
    """Whether the latest message is the first of its session."""
    messages = 0
    for event in reversed(tracker.events):
        if isinstance(event, SessionStarted | Restarted):
            return True
        messages += isinstance(event, UserUttered)
        if messages > 1:
            break
    return False


def form_misses(tracker: DialogueStateTracker) -> int:
    """How many messages in a row, up to the latest, a form has refused."""
    misses, refused = 0, False
    for event in reversed(tracker.events):
        refused |= isinstance(event, ActionExecutionRejected)
        if isinstance(event, UserUttered):
            if not refused:
                break
            misses, refused = misses + 1, False
    return misses
