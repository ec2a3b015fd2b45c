"""A transcript as the miner sees it: an opening, then agent turns with the customer's words around them."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum

from ..screening import Concern
from ..transcripts import Outcome


class Said(IntEnum):
    """What a customer's message amounts to."""

    NO = 0
    YES = 1
    QUESTION = 2
    OPENING = 3


@dataclass
class Turn:
    """The agent's consecutive messages, without courtesies, holds and requests for details."""

    messages: list[str]
    trigger: str
    """What the customer said just before."""
    answer: str = ""
    """What the customer said next."""
    said: Said = Said.NO
    """What that answer amounts to."""
    concerns: frozenset[Concern] = frozenset()
    instructs: bool = False
    after_action: bool = False
    """A back-end system was used since the last turn."""
    collected: frozenset[str] = frozenset()
    """The details that the agent had asked for by then."""
    step: int = -1
    """The cluster of turns that do the same thing."""
    is_prelude: bool = False
    """The turn only asks whether the customer knows how to answer its step."""

    @property
    def text(self) -> str:
        return " ".join(self.messages)


@dataclass(frozen=True)
class Request:
    """An agent's request for details."""

    slots: tuple[str, ...]
    wording: str | None
    """None unless it asks for just these and could be sent to anyone."""


@dataclass
class Chat:
    id: str
    opening: str = ""
    opening_messages: int = 0
    turns: list[Turn] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    outcome: Outcome | None = None
    ends_in_action: bool = False
    """A back-end system was used after the last turn."""
    products: frozenset[str] = frozenset()
    """The product words that the customer used."""
    own_words: frozenset[str] = frozenset()
    """Words of the customer and of the author fields, which may be personal."""
    time: datetime | None = None
