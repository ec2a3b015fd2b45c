"""Where a chat stands, and what the bot decided to do about it."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from ..mining.scenario import START

Reason = Literal[
    "new_problem",
    "unknown_branch",
    "not_understood",
    "loop",
    "frustration",
    "person_requested",
    "fixes_exhausted",
    "needs_agent",
    "internal_error",
]


@dataclass(frozen=True)
class ChatState:
    opening: str = ""
    hypotheses: dict[str, float] = field(default_factory=dict)
    """The scenarios that the chat may be in, with their probabilities."""
    steps: tuple[str, ...] = ()
    """The steps so far; the last one awaits its answer."""
    reply: str | None = None
    """The wording in which the last step was sent."""
    asides: tuple[str, ...] = ()
    last_answer: str = ""
    """A hash of the message that led to this step."""
    in_prelude: bool = False
    """The bot has asked whether the customer knows how to answer the step."""
    misses: int = 0
    """Re-asks since the bot last understood."""
    idle: int = 0
    """Messages in a row that only greeted or asked for time."""
    greeted: bool = False
    handed_off: bool = False
    model: str = ""
    """Ids mean nothing to another model."""

    @property
    def step(self) -> str:
        return self.steps[-1] if self.steps else START

    @property
    def previous_step(self) -> str:
        return self.steps[-2] if len(self.steps) > 1 else START

    def afresh(self) -> "ChatState":
        return ChatState(greeted=self.greeted, handed_off=self.handed_off, model=self.model)

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"steps": list(self.steps), "asides": list(self.asides)}

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> "ChatState":
        state = cls(**(stored or {}))
        return replace(state, steps=tuple(state.steps), asides=tuple(state.asides))


@dataclass(frozen=True)
class Decision:
    replies: tuple[str, ...]
    """Reply ids, one a message."""
    state: ChatState
    trace: dict[str, Any]
    """Why, as JSON. It holds no words of the customer."""
    handoff: Reason | None = None
    ranking: tuple[tuple[str, float], ...] = ()
    """Every mined reply that was weighed, the best first."""


def hand_off(state: ChatState, reason: Reason) -> Decision:
    trace = {"action": "handoff", "reason": reason}
    return Decision(("handoff",), replace(state, handed_off=True), trace, reason)
