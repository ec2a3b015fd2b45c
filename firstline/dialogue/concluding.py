"""Going on from the result of an action."""

import logging
from dataclasses import replace

from ..mining.binding import Binding, Sequel
from ..mining.slots import COLLECTABLE, SLOT
from .collecting import leave, take_step
from .deciding import take_up_other_problem
from .model import Model, reply_id
from .state import ActionResult, ChatState, Decision, say

logger = logging.getLogger(__name__)

FAILED = "failed"
MAX_TRIES = 3
MAX_CALLS = 3
"""For one message. Rasa allows ten actions a turn, and each call and reply is one."""


def _fail(model: Model, state: ChatState) -> Decision:
    # The step was not taken, and the summary must not say that it was.
    return leave(model, replace(state, steps=state.steps[:-1]), "action_failed")


def _go_to(model: Model, state: ChatState, step_id: str, unlocked: str | None) -> Decision:
    scenario = model.scenarios[next(iter(state.hypotheses))]
    step = scenario.steps[step_id]
    steps = state.steps if step_id == state.step else (*state.steps, step_id)
    onward = replace(state, hypotheses={scenario.id: 1.0}, steps=steps)
    if unlocked:
        warning = ["warning"] if "destructive" in step.reply.concerns else []
        return say(onward, "step", *warning, reply_id(unlocked), step=step_id, title=step.title)
    if step.binding and (step.binding.action in state.calls or len(state.calls) >= MAX_CALLS):
        return leave(model, state, "loop")
    return take_step(model, onward, reply_id(step.reply.text))


def _follow(model: Model, state: ChatState, binding: Binding, sequel: Sequel) -> Decision:
    step = model.pending_step(state)
    if sequel.step and sequel.then == "continue":
        return _go_to(model, state, sequel.step, sequel.unlocked)
    if sequel.then == "continue":
        return say(state, "step", step=step.id, title=step.title)
    if sequel.then == "end":
        decision = say(state.afresh(), "end")
        return take_up_other_problem(model, decision) if state.other_problems else decision
    if sequel.then == "ask_again" and state.actions.count(state.actions[-1]) < MAX_TRIES:
        details = {slot: value for slot, value in state.details.items() if slot not in binding.needs}
        return take_step(model, replace(state, details=details), reply_id(step.reply.text))
    return leave(model, state, "needs_agent")


def conclude(model: Model, state: ChatState, result: ActionResult) -> Decision:
    """What follows the call that `state` waits for. Only a result that the binding lists says anything."""
    action, binding = state.calling, model.pending_step(state).binding
    state = replace(state, calling=None, actions=(*state.actions, f"{action}: {result.name or result.fault}"))
    if result.name in (None, FAILED):
        return _fail(model, state)
    if binding is None or binding.action != action or result.name not in binding.results:
        logger.error("%s gave the result %r, which review.yml does not list for it.", action, result.name)
        return _fail(model, state)
    sequel = binding.results[result.name]
    filled = {slot: value for slot, value in result.slots.items() if slot in binding.fills}
    # A ticket number that the customer once gave must not pass for the one that the action was to give.
    given = {k: v for k, v in state.spoken_details.items() if k in binding.needs or k not in binding.fills}
    values = given | filled
    state = replace(state, details=state.details | {k: v for k, v in filled.items() if k in COLLECTABLE})
    if missing := set(SLOT.findall(f"{sequel.say} {sequel.unlocked}")) - values.keys():
        logger.error("%s gave the result %r, but no value for {%s}.", action, result.name, min(missing))
        return _fail(model, state)
    decision = _follow(model, state, binding, sequel).after(*([reply_id(sequel.say)] if sequel.say else []))
    trace = decision.trace | {"called": action, "result": result.name}
    return replace(decision, values=values | decision.values, trace=trace)
