"""Asking for the details that are missing, then sending the step or handing off."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ..mining.frames import request_key
from ..mining.slots import PRODUCT, slots_in
from .model import Model, reply_id
from .state import ChatState, Decision, Reason, hand_off, say

COMMON_SHARE = 0.2
"""Of the scenarios, for a detail to be worth asking for when the problem is not known."""


def frame_of(model: Model, state: ChatState, only_common: bool = False) -> tuple[str, ...]:
    """The details that the chat's scenarios need, on the balance of its hypotheses."""
    support: dict[str, float] = defaultdict(float)
    for scenario_id, weight in state.hypotheses.items():
        scenario = model.scenarios[scenario_id]
        for slot in (slot for group in scenario.frame for slot in group if scenario.is_on):
            support[slot] += weight
    half = sum(state.hypotheses.values()) / 2
    return tuple(
        slot
        for slot, weight in support.items()
        if weight >= half and (not only_common or model.slot_shares[slot] >= COMMON_SHARE)
    )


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
    if not suits or not state.details.keys() >= set(slots_in(model.reply_text(reply))):
        return leave(model, state, "needs_agent")
    warning = ["warning"] if "destructive" in step.reply.concerns else []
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
    state = replace(state, needs=(), awaiting=(), misses=0)
    if state.leaving or state.reply is None:
        return hand_off(state, state.leaving or "internal_error")
    return _send_step(model, state, state.reply)


def take_step(model: Model, state: ChatState, reply: str) -> Decision:
    """Send the state's last step, once it has its details."""
    step = model.pending_step(state)
    needs = {*step.needs, *slots_in(model.reply_text(reply)), *([PRODUCT] if step.products else [])}
    ordered = dict.fromkeys([*(slot for slot in frame_of(model, state) if slot in needs), *sorted(needs)])
    return proceed(model, replace(state, reply=reply, needs=tuple(ordered)))


def leave(model: Model, state: ChatState, reason: Reason) -> Decision:
    """Hand off, but first collect what the person will need."""
    needs = frame_of(model, state, only_common=reason == "new_problem")
    return proceed(model, replace(state, leaving=reason, needs=needs, misses=0))
