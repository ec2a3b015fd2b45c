"""Asking for the details that are missing, then sending the step or handing off."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ..mining.frames import request_key
from ..mining.slots import PRODUCT, slots_in
from .calling import call
from .catching_up import catch_up
from .model import Model, reply_id
from .state import ChatState, Decision, Reason, hand_off, say

COMMON_SHARE, USUAL_SHARE = 0.25, 0.45
"""The share of chats that must need a detail for an unknown problem: beside the nearest ones, or alone."""


def frame_of(model: Model, state: ChatState) -> tuple[str, ...]:
    """The details that the chat's scenarios need, on the balance of its hypotheses."""
    support: dict[str, float] = defaultdict(float)
    for scenario_id, weight in state.hypotheses.items():
        scenario = model.scenarios[scenario_id]
        for slot in (slot for group in scenario.frame for slot in group if scenario.is_on):
            support[slot] += weight
    return tuple(slot for slot, weight in support.items() if weight >= sum(state.hypotheses.values()) / 2)


def general_frame(model: Model, state: ChatState) -> tuple[str, ...]:
    """What is worth collecting for an unknown problem: nothing if the nearest ones need nothing."""
    nearest = [slot for slot in frame_of(model, state) if model.slot_shares.get(slot, 0) >= COMMON_SHARE]
    usual = [slot for slot, share in model.slot_shares.items() if share >= USUAL_SHARE]
    return tuple(dict.fromkeys(nearest + usual)) if nearest else ()


def name_slots(model: Model, slots: Sequence[str]) -> str:
    *others, last = (model.language.phrases[f"slot_{slot}"] for slot in slots)
    return f"{', '.join(others)} {model.language.phrases['and']} {last}" if others else last


def _ask(model: Model, state: ChatState, missing: Sequence[str]) -> Decision:
    groups = (group for scenario_id in state.hypotheses for group in model.scenarios[scenario_id].frame)
    together = next((group for group in groups if missing[0] in group), missing[:1])
    awaiting = tuple(slot for slot in missing if slot in together)
    request = model.record.requests.get(request_key(awaiting))
    reply = reply_id(request.text) if request and request.can_be_sent else "ask_details"
    decision = say(replace(state, awaiting=awaiting), "collect", reply, slots=list(awaiting))
    return replace(decision, values={"details": name_slots(model, awaiting)})


def _send_step(model: Model, state: ChatState, reply: str) -> Decision:
    step = model.pending_step(state)
    theirs = model.products.words_in(state.details.get(PRODUCT, ""))
    suits = not step.products or any(_same_product(theirs, set(words)) for words in step.products)
    if step.binding:
        if suits and state.details.keys() >= set(step.binding.needs):
            return call(state, step)
        return leave(model, replace(state, steps=state.steps[:-1], reply=None), "needs_agent")
    if not suits or not state.details.keys() >= set(slots_in(model.reply_text(reply))):
        return leave(model, state, "needs_agent")
    warning = ["warning"] if "destructive" in step.reply.concerns else []
    if step.hands_off:
        return leave(model, state, "needs_agent").after(*warning, reply)
    return say(state, "step", *warning, reply, step=step.id, title=step.title)


def _same_product(theirs: frozenset[str], known: set[str]) -> bool:
    return bool(theirs) and (theirs >= known or theirs <= known)


def proceed(model: Model, state: ChatState) -> Decision:
    """Confirm or ask for the next details. With none missing, do what was waiting for them."""
    if state.doubt:
        slot, value = state.doubt
        decision = say(state, "confirm", "confirm_detail", slots=[slot])
        return replace(decision, values={"detail": name_slots(model, [slot]), "value": value})
    if missing := [slot for slot in state.needs if slot not in state.details and slot not in state.declined]:
        return _ask(model, state, missing)
    if state.needs and state.reply is None and not state.leaving:
        state = replace(state, steps=state.steps[:-1])  # The team has blocked it in the meantime.
    state = replace(state, needs=(), awaiting=(), misses=0)
    if state.leaving or state.reply is None:
        return hand_off(state, state.leaving or "needs_agent")
    return _send_step(model, state, state.reply)


def take_step(model: Model, state: ChatState, reply: str) -> Decision:
    """Send the state's last step, once it has its details."""
    # Scenarios share steps, and the team may have decided on each one's wording apart.
    state, step = catch_up(model, replace(state, reply=reply)), model.pending_step(state)
    text = "" if step.binding else model.reply_text(state.reply or reply)
    needs = {*step.needs, *slots_in(text), *([PRODUCT] if step.products else [])}
    ordered = dict.fromkeys([*(slot for slot in frame_of(model, state) if slot in needs), *sorted(needs)])
    return proceed(model, replace(state, needs=tuple(ordered)))


def leave(model: Model, state: ChatState, reason: Reason) -> Decision:
    """Hand off, but first collect what the person will need."""
    needs = (general_frame if reason == "new_problem" else frame_of)(model, state)
    return proceed(model, replace(state, leaving=reason, needs=needs, misses=0))
