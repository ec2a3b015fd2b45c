"""One past chat."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["customer", "agent", "action"]
Outcome = Literal["resolved", "unresolved"]


@dataclass(frozen=True, slots=True)
class Message:
    role: Role
    text: str
    time: str | None = None
    author: str | None = None


@dataclass(frozen=True, slots=True)
class Transcript:
    id: str
    messages: tuple[Message, ...]
    outcome: Outcome | None = None
