"""Chats with a list of `messages`: Firstline's own, and those with user and assistant roles."""

import reprlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import get_args

from firstline.errors import FirstlineError
from firstline.transcripts import Role, transcript_from_json

from ..chats import Chat, Entry
from ..columns import find_columns, holds_messages, read_entry
from ..findings import BadRecord, Findings
from ..options import Options
from ..records import Record
from ..words import outcome_of, rating_scale
from .reader import Reader

_LISTS = ("messages", "conversations", "conversation", "turns", "dialog", "dialogue", "transcript")
_HIDING = {"private", "public", "kind", "bot"}


class Messages(Reader):
    name = "JSON messages"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        self._chats: list[tuple[Chat, str]] = []

    def accepts(self, record: Record) -> bool:
        return self._list_key(record) is not None

    def read(self, record: Record) -> None:
        if not self.options.columns and _is_own(record):
            self._chats.append((_own_chat(record), ""))
            return
        entries = []
        for message in record.children(self._list_key(record) or "messages"):
            cells = message_cells(message, self.options.columns)
            if "text" not in cells and not message.has_any("tool_calls", "function_call"):
                keys = reprlib.repr(list(message.fields))
                raise BadRecord(message.place, f"none of {keys} is the text. Give --column text=KEY.")
            entries.append(read_entry({"text": "", **cells}, message.place))
        keys_of = _keys(
            tuple(key for key in record.fields if key not in _LISTS), tuple(self.options.columns.items())
        )
        identifier = record.text(keys_of.get("chat") or keys_of.get("id", ""))
        rating_key = keys_of.get("rating", "")
        rating = record.child(rating_key).text("score", "rating") if record.child(rating_key).fields else ""
        chat = Chat(identifier, str(record.path), entries, free_id=True)
        self._chats.append((chat, rating or record.text(rating_key)))

    def chats(self) -> Iterator[Chat]:
        best = rating_scale(rating for _, rating in self._chats)
        for chat, rating in self._chats:
            chat.outcome = chat.outcome or outcome_of(rating, best)
            yield chat

    def _list_key(self, record: Record) -> str | None:
        if record.has("id", "messages"):
            return "messages"
        for key in _LISTS:
            first = record.first(key)
            columns = _keys(tuple(first.fields), tuple(self.options.columns.items()))
            # Messages that name their chats are rows, whatever is around them.
            is_row = "chat" in columns and len(record.fields) == 1
            if (
                holds_messages(columns)
                and not is_row
                and not first.has_any("messages", "conversation_parts", "ticket_id")
            ):
                return key
        return "messages" if record.fields.get("messages") == [] else None


def message_cells(message: Record, chosen: Mapping[str, str]) -> dict[str, str]:
    """A JSON message's values, named by field as a row's cells are."""
    cells = {}
    for field, key in _keys(tuple(message.fields), tuple(chosen.items())).items():
        value = message.fields[key]
        if field == "text" and isinstance(value, list):
            parts = (part.get("text") if isinstance(part, dict) else part for part in value)
            cells[field] = "\n".join(part for part in parts if isinstance(part, str))
        elif field == "author" and isinstance(value, dict):
            cells[field] = message.child(key).text("name", "email", "id")
            if role := message.child(key).text("role", "type"):
                cells.setdefault("role", role)
        else:
            cells[field] = message.text(key)
    return cells


@lru_cache(maxsize=1024)
def _keys(keys: tuple[str, ...], chosen: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {field: keys[position] for field, position in find_columns(keys, dict(chosen)).items()}


def is_message(record: Record, chosen: Mapping[str, str]) -> bool:
    return holds_messages(_keys(tuple(record.fields), tuple(chosen.items())))


def _is_own(record: Record) -> bool:
    """Another file may have the same roles, but its marks of privacy and its ratings must not be ignored."""
    messages = record.fields.get("messages")
    if not record.has("id") or not isinstance(messages, list):
        return False
    if _keys(tuple(record.fields), ()).get("rating", "outcome") != "outcome":
        return False
    return all(
        isinstance(message, dict)
        and "text" in message
        and str(message.get("role")).strip().lower() in get_args(Role)
        and _HIDING.isdisjoint(_keys(tuple(message), ()))
        for message in messages
    )


def _own_chat(record: Record) -> Chat:
    try:
        transcript = transcript_from_json(record.fields)
    except FirstlineError as error:
        raise BadRecord(record.place, str(error)) from error
    entries = [Entry(m.role, m.text, record.place, m.time or "", m.author or "") for m in transcript.messages]
    return Chat(transcript.id, str(record.path), entries, transcript.outcome, free_id=True, verbatim=True)
