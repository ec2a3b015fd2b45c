"""Deciding on a message while the bot waits for details."""

from dataclasses import replace

from ..language import asks
from .at_opening import at_opening, recognise
from .collecting import name_slots, proceed
from .details import Heard
from .model import Model
from .moves import MAX_REASKS, idle
from .state import Decision, hand_off, say


def at_request(model: Model, heard: Heard) -> Decision:
    language, state, text = model.language, heard.state, heard.text
    if heard.gave_details:
        return proceed(model, replace(state, misses=0, idle=0))
    if language.has(text, "goodbye") and state.leaving:
        return hand_off(state, state.leaving)
    if language.only(text, "wait", "greeting"):
        return idle(state, "waiting")
    if state.leaving and not state.steps:
        # The rest of an opening often comes in a message of its own, and may make the problem clear.
        unsure = replace(state, leaving=None, needs=(), awaiting=())
        clearer, score = recognise(model, unsure, text)
        is_news = state.leaving == "new_problem" or next(iter(clearer.hypotheses)) != next(
            iter(state.hypotheses)
        )
        if is_news and score >= model.record.openings.bar:
            return at_opening(model, unsure, text)
    # Details for a problem that the bot does not know are a guess, and not worth insisting on.
    gives_up = state.misses >= (1 if state.leaving == "new_problem" else MAX_REASKS)
    if gives_up or language.has(text, "lacks") or (language.only(text, "no") and state.misses):
        declined = state.needs if gives_up else state.awaiting
        return proceed(model, replace(state, declined=(*state.declined, *declined), misses=0, doubt=()))
    state = replace(state, misses=state.misses + 1)
    if state.doubt:
        return proceed(model, state)
    if language.only(text, "acknowledgement", "yes", "thanks"):
        return say(state, "wait", "waiting")
    decision = say(state, "re-ask", "explain_details" if asks(language, text) else "ask_details_again")
    return replace(decision, values={"details": name_slots(model, state.awaiting)})
