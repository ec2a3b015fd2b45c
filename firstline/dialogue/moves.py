"""Turning the likeliest prospect into a decision."""

from dataclasses import replace
from typing import Any

from ..language import asking_sentence
from ..mining.scenario import Aside
from ..mining.slots import slots_in
from .beliefs import Beliefs, Prospect, likeliest
from .collecting import leave, take_step
from .model import Model, reply_id
from .offering import Offer, draw
from .state import ChatState, Decision, Reason, hand_off, say

MAX_REASKS = 2
MAX_IDLE = 5
MAX_SAME_ASIDE = 2


def reask(state: ChatState, phrase: str, reason: Reason) -> Decision:
    if state.misses >= MAX_REASKS:
        return hand_off(state, reason)
    return say(replace(state, misses=state.misses + 1), "re-ask", phrase)


def idle(state: ChatState, *replies: str) -> Decision:
    if state.idle >= MAX_IDLE:
        return hand_off(state, "loop")
    return say(replace(state, idle=state.idle + 1), "wait", *replies)


def finish(state: ChatState, resolved: bool = False) -> Decision:
    return say(state.afresh(), "resolved" if resolved else "end", "resolved" if resolved else "farewell")


def answer_aside(model: Model, state: ChatState, aside: Aside) -> Decision:
    if state.asides.count(aside.id) >= MAX_SAME_ASIDE:
        return hand_off(state, "loop")
    if not aside.reply.can_be_sent or not state.details.keys() >= set(slots_in(aside.reply.text)):
        return leave(model, state, "needs_agent")
    replies = [*(["warning"] if "destructive" in aside.reply.concerns else []), reply_id(aside.reply.text)]
    # Resume, unless the side answer ends on a question of its own.
    is_open = model.pending_step(state).kind == "ask" and not asking_sentence(
        model.language, aside.reply.text
    )
    if state.reply and is_open:
        replies.append(state.reply)
    return say(replace(state, asides=(*state.asides, aside.id)), "aside", *replies, step=aside.id)


def _offer_fix(model: Model, state: ChatState, prospect: Prospect, offer: Offer) -> Decision:
    def support(step_id: str) -> dict[str, float]:
        return {id_: p for id_, p in prospect.support.items() if step_id in model.scenarios[id_].steps}

    # Scenarios that agree on the best fix need not have the others.
    needed = (1 - model.settings.error_rate) * prospect.chance
    others = [fix for fix in offer.alternatives() if sum(support(fix.step.id).values()) >= needed]
    fix, probability = draw(model, offer, others, state)
    state = replace(
        state,
        hypotheses=likeliest(support(fix.step.id)),
        steps=(*state.steps, fix.step.id),
        asides=(),
        fork=offer.situation.place.fork,
    )
    decision = take_step(model, state, reply_id(fix.reply))
    return replace(decision, trace=decision.trace | {"choice": offer.record(fix.step, probability)})


def _asks_about_danger(model: Model, state: ChatState) -> bool:
    step = model.pending_step(state)
    return step.kind == "ask" and model.language.has(step.reply.text, "danger", "hazard")


def act(model: Model, state: ChatState, beliefs: Beliefs) -> Decision | None:
    """Do the likeliest thing, if it is likely enough."""
    best, confidence = beliefs.best()
    move = best.move
    if move is None or confidence < beliefs.bar(best):
        return None
    state = replace(state, misses=0, idle=0)
    if isinstance(move, Aside):
        return answer_aside(model, state, move)
    if move.handoff and best.answer == "yes" and _asks_about_danger(model, state):
        return hand_off(state, "urgent").after("urgent")
    if move.handoff:
        return leave(model, replace(state, hypotheses=likeliest(best.support)), move.handoff)
    if move.step is None or move.reply is None:
        return finish(state, resolved=model.pending_step(state).kind == "advise" and best.answer == "yes")
    steps = (*state.steps, *move.skipped, move.step.id)
    if move.offer:
        return _offer_fix(model, replace(state, steps=steps[:-1]), best, move.offer)
    state = replace(state, hypotheses=likeliest(best.support), steps=steps, asides=(), fork=())
    return take_step(model, state, reply_id(move.reply))


def explained(decision: Decision, beliefs: Beliefs, **why: Any) -> Decision:
    return replace(decision, trace=decision.trace | beliefs.explain() | why, ranking=beliefs.ranking())
