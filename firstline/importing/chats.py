"""Chats as an export has them, before they are cleaned and redacted."""

from dataclasses import dataclass, field
from typing import Literal

from firstline.transcripts import Outcome

Side = Literal["customer", "agent", "action", "note", "event", "bot", "deleted", "ignored", "bystander"]
# "unknown" text may hold HTML or Markdown.
Markup = Literal["plain", "html", "markdown", "unknown"]
# A ticket is about one customer. A thread may be about nothing, and a stream holds one chat after another.
Shape = Literal["ticket", "thread", "stream"]


@dataclass(slots=True)
class Entry:
    """A message, note or event. `side` is None until it is known who wrote it."""

    side: Side | None
    text: str
    place: str
    time: str = ""
    author: str = ""
    author_id: str = ""
    role_word: str = ""
    markup: Markup = "plain"

    @property
    def person(self) -> str:
        return self.author_id or self.author.casefold()


@dataclass(slots=True)
class Chat:
    """`id` is empty where the export has none that could be stored."""

    id: str
    source: str
    entries: list[Entry] = field(default_factory=list)
    outcome: Outcome | None = None
    shape: Shape = "ticket"
    # Helpdesks number their chats. In other files an id may be the customer's address.
    free_id: bool = False
    # Firstline's own format is stored as it is, apart from redaction.
    verbatim: bool = False
