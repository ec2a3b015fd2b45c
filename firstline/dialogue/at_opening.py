"""Deciding on a message that should say what the problem is."""

from dataclasses import replace

from ..mining.reading import without_details
from .beliefs import Beliefs, likeliest
from .collecting import frame_of, general_frame, leave
from .model import Model
from .moves import act, explained, idle, reask
from .other_problems import split_problems
from .state import ChatState, Decision, hand_off

MAX_OPENING = 1000
TOO_SHORT_TO_TELL = 2
OFTEN_SPLIT = 0.25


def recognise(model: Model, state: ChatState, text: str) -> tuple[ChatState, float]:
    """The state with the opening and its hypotheses, and the best scenario's score."""
    text = without_details(model.language, text)
    # Earlier words that were too vague may help, or may be noise.
    readings = [
        (opening, *model.openings.read(model.knowledge.message(opening)))
        for opening in dict.fromkeys([text[:MAX_OPENING], f"{state.opening} {text}".strip()[-MAX_OPENING:]])
    ]
    opening, hypotheses, score = max(readings, key=lambda reading: reading[2])
    return replace(state, opening=opening, hypotheses=likeliest(hypotheses)), score


def at_opening(model: Model, state: ChatState, text: str, intent: str | None = None) -> Decision:
    language, calibration = model.language, model.record.openings
    if language.only(text, "greeting", "wait"):
        return idle(state, "ask_problem")
    if language.only(text, "thanks", "goodbye") or (state.greeted and language.only(text, "acknowledgement")):
        return idle(state, "farewell")
    text, other = split_problems(model, text)
    before = replace(state, other_problems=(*state.other_problems, other[:MAX_OPENING])) if other else state
    state, score = recognise(model, before, text)
    beliefs = Beliefs.at_opening(model, state)
    words = len(language.stems(without_details(language, text)))
    is_our_business = score >= calibration.floor or bool(state.details)
    may_go_on = language.has(text, "preamble") or model.record.split_openings >= OFTEN_SPLIT
    if score >= calibration.bar:
        decision = act(model, state, beliefs)
        if decision is None and frame_of(model, state):
            decision = leave(model, state, "needs_agent")
        decision = decision or reask(state, "ask_more", "not_understood")
    elif intent in ("greet", "thanks", "goodbye") and words <= TOO_SHORT_TO_TELL:
        decision = idle(before, "ask_problem" if intent == "greet" else "farewell")
    elif is_our_business and set(general_frame(model, state)) - state.details.keys():
        decision = leave(model, state, "new_problem")
    elif words <= TOO_SHORT_TO_TELL or (not state.misses and (is_our_business or may_go_on)):
        decision = reask(state, "ask_more", "new_problem")
    else:
        decision = hand_off(state, "new_problem")
    if other and not decision.handoff:
        decision = decision.after("later")
    return explained(
        decision, beliefs, opening_score=round(score, 3), opening_score_needed=round(calibration.bar, 3)
    )
