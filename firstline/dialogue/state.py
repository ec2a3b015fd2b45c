"""Where a chat stands, and what the bot decided to do about it."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ..mining.scenario import START

Reason = Literal[
    "new_problem",
    "unknown_branch",
    "not_understood",
    "loop",
    "frustration",
    "person_requested",
    "urgent",
    "fraud",
    "legal",
    "fixes_exhausted",
    "needs_agent",
    "action_failed",
    "internal_error",
    "bot_off",
    "unlikely_to_resolve",
]
DETAILS_OF_PROBLEM = ("order", "ticket", "product")


@dataclass(frozen=True)
class ChatState:
    """Texts in it have placeholders for personal details, and never hold a password or a card number."""

    opening: str = ""
    hypotheses: dict[str, float] = field(default_factory=dict)
    """The scenarios that the chat may be in, with their probabilities."""
    steps: tuple[str, ...] = ()
    """The steps so far; the last one awaits its answer, or the details that it needs."""
    reply: str | None = None
    """The wording of the last step."""
    asides: tuple[str, ...] = ()
    last_answer: str = ""
    """A hash of the message that led to this step."""
    fork: tuple[str, ...] = ()
    """The answer after which the latest run of fixes began."""
    in_prelude: bool = False
    """The bot has asked whether the customer knows how to answer the step."""
    preludes: tuple[str, ...] = ()
    """The steps for which it has asked that, which it does once."""
    lessons: tuple[str, ...] = ()
    """Those that have led this chat on."""
    taught: str | None = None
    """The last lesson's written reply, while it awaits its answer."""

    details: dict[str, str] = field(default_factory=dict)
    """What the customer said, unverified."""
    latest_details: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """Details to collect before the last step is sent, or before `leaving`."""
    awaiting: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()
    doubt: tuple[str, ...] = ()
    """A slot and a value that the customer is asked to confirm."""
    leaving: Reason | None = None
    other_problems: tuple[str, ...] = ()

    calling: str | None = None
    """The action whose result is awaited."""
    calls: tuple[str, ...] = ()
    """The actions called for the latest message."""
    actions: tuple[str, ...] = ()
    """Each action that was called for this problem, with how it ended."""

    misses: int = 0
    """Re-asks since the bot last understood."""
    idle: int = 0
    """Messages in a row that only greeted or asked for time."""
    greeted: bool = False
    handed_off: bool = False
    model: str = ""
    """Ids mean nothing to another model."""
    seed: int | None = None
    """For exploration, and different for each customer. With none, the bot always sends its best fix."""

    @property
    def step(self) -> str:
        return self.steps[-1] if self.steps else START

    @property
    def previous_step(self) -> str:
        return self.steps[-2] if len(self.steps) > 1 else START

    @property
    def expects_answer(self) -> bool:
        return bool(self.steps or self.awaiting)

    @property
    def spoken_details(self) -> dict[str, str]:
        """The details as a reply gives them."""
        return self.details | ({"name": self.details["name"].split()[0]} if "name" in self.details else {})

    def afresh(self) -> "ChatState":
        """Ready for the next problem. One that is already waiting may share this one's order or product."""
        kept = {k: v for k, v in self.details.items() if self.other_problems or k not in DETAILS_OF_PROBLEM}
        return ChatState(
            details=kept,
            other_problems=self.other_problems,
            greeted=self.greeted,
            model=self.model,
            seed=self.seed,
        )

    def to_json(self) -> dict[str, Any]:
        """Only what differs from a new chat, since Rasa stores this with every turn."""
        new = vars(ChatState())
        changed = {name: copy(value) for name, value in vars(self).items() if value != new[name]}
        return {name: list(value) if isinstance(value, tuple) else value for name, value in changed.items()}

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> "ChatState":
        values: dict[str, Any] = {
            k: tuple(v) if isinstance(v, list) else v for k, v in (stored or {}).items()
        }
        return cls(**values)


@dataclass(frozen=True)
class Call:
    action: str
    slots: dict[str, str]
    timeout: float


@dataclass(frozen=True)
class ActionResult:
    name: str | None = None
    slots: dict[str, str] = field(default_factory=dict)
    fault: str | None = None
    """Why there is no result."""


@dataclass(frozen=True)
class Decision:
    replies: tuple[str, ...]
    """Reply ids, one a message. `Model.texts` turns them into text."""
    state: ChatState
    trace: dict[str, Any]
    """Why, as JSON. It holds no words of the customer."""
    handoff: Reason | None = None
    ranking: tuple[tuple[str, float], ...] = ()
    """Every mined reply that was weighed, the best first."""
    values: dict[str, str] = field(default_factory=dict)
    """For the slots in the bot's own phrases, and in what is said of an action's result."""
    call: Call | None = None
    """An action to run after the replies. `conclude` takes its result."""
    quick_replies: tuple[str, ...] = ()
    """Texts that the customer may send with one press, where the channel has buttons."""

    @property
    def understood(self) -> bool:
        """Whether the message moved the chat on, rather than being waited out or asked about."""
        if self.handoff:
            return self.handoff in ("fixes_exhausted", "needs_agent", "unknown_branch", "unlikely_to_resolve")
        return self.trace["action"] in ("step", "aside", "collect", "confirm", "resolved", "call")

    def after(self, *replies: str) -> "Decision":
        return replace(self, replies=(*replies, *self.replies))


def say(state: ChatState, action: str, *replies: str, **why: Any) -> Decision:
    return Decision(replies, state, {"action": action, **why})


def hand_off(state: ChatState, reason: Reason) -> Decision:
    trace = {"action": "handoff", "reason": reason}
    return Decision(("handoff",), replace(state, handed_off=True), trace, reason)
