"""What a person who takes over a chat needs to know."""

from typing import Any

from .model import Model
from .state import ChatState


def summarise(model: Model, state: ChatState) -> dict[str, Any]:
    """The problems in the customer's words, the steps taken, and the details, which nobody has verified."""
    known = [model.scenarios[id_] for id_ in state.hypotheses if id_ in model.scenarios]
    # The last step was never sent if it was still waiting for details when the bot gave up.
    steps = [known[0].steps[id_].title for id_ in state.steps if id_ in known[0].steps] if known else []
    summary = {
        "problems": [problem for problem in (state.opening, *state.other_problems) if problem],
        "steps": steps[:-1] if state.needs and not state.leaving else steps,
        "actions": list(state.actions),
        "unverified_details": state.details,
    }
    return {name: value for name, value in summary.items() if value}
