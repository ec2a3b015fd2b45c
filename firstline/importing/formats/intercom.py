"""Intercom's conversations, as its REST API gives them."""

from collections.abc import Iterable

from ..chats import Chat, Entry, Side
from ..findings import Findings
from ..options import Options
from ..records import Record
from ..words import outcome_of
from .reader import Reader

_AUTOMATIC = ("automated", "campaigns_initiated", "operator_initiated")
_REPLIES = ("", "comment", "open", "close", "quick_reply")


class Intercom(Reader):
    name = "Intercom"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        self._chats: dict[str, Chat] = {}

    def accepts(self, record: Record) -> bool:
        return record.has("conversation_parts") or (
            record.fields.get("type") == "conversation" and record.has_any("source", "conversation_message")
        )

    def read(self, record: Record) -> None:
        source = record.child("source" if record.has("source") else "conversation_message")
        entries = [_entry(source, record.text("created_at"))] if source.fields else []
        # Scripts often store the parts without the list object around them.
        holder = (
            record.child("conversation_parts") if not record.first("conversation_parts").fields else record
        )
        entries += [_entry(part, part.text("created_at")) for part in holder.children("conversation_parts")]
        outcome = outcome_of(record.child("conversation_rating").text("rating"))
        chat = Chat(record.required("id"), str(record.path), entries, outcome)
        # A list of conversations has only their first messages, so the fuller record wins.
        if len(entries) >= len(self._chats.get(chat.id, chat).entries):
            self._chats[chat.id] = chat

    def chats(self) -> Iterable[Chat]:
        return self._chats.values()


def _entry(part: Record, time: str) -> Entry:
    author = part.child("author")
    text = part.text("body", "subject")
    return Entry(
        _side(part, author), text, part.place, time, author.text("name"), author.text("id"), "", "html"
    )


def _side(part: Record, author: Record) -> Side:
    kind, email = part.text("part_type"), author.text("email")
    if kind.startswith("note"):
        return "note"
    if part.flag("redacted"):
        return "deleted"
    if kind not in ("", "comment") and not part.text("body"):
        return "event"
    if author.text("type") in ("user", "lead", "contact"):
        return "customer"
    is_operator = email.startswith("operator+") and email.endswith("@intercom.io")
    by_machine = author.flag("from_ai_agent") or author.flag("is_ai_answer") or is_operator
    if by_machine or author.text("type") == "bot" or part.text("delivered_as") in _AUTOMATIC:
        return "bot"
    # Replying assigns the chat to the writer. Text that goes with an assignment to another is for them.
    takes_it = "assign" in kind and part.child("assigned_to").text("id") in ("", author.text("id"))
    return "agent" if kind in _REPLIES or takes_it else "note"
