"""The team's decisions may change between two messages of a chat."""

from dataclasses import replace

from .model import Model, reply_id
from .state import ChatState


def catch_up(model: Model, state: ChatState) -> ChatState:
    """The state with the pending step's wording as it now stands, and with none if it may not be sent."""
    if state.reply is None:
        return state
    scenario, step = model.scenarios[next(iter(state.hypotheses))], model.pending_step(state)
    local = (target.reply for target in scenario.targets() if target.step == step.id and target.reply)
    is_current = step.reply.status == "live" and state.reply in map(reply_id, local)
    own = reply_id(step.reply.text) if step.can_be_sent or step.binding else None
    in_prelude = state.in_prelude and step.prelude is not None and step.prelude.can_be_sent
    return replace(state, reply=state.reply if is_current else own, in_prelude=in_prelude)
