"""Telegram Desktop's result.json, of one chat or of a whole account."""

import re
from collections.abc import Iterator

from ..chats import Chat, Entry, Side
from ..findings import Findings
from ..markup import link
from ..options import Options
from ..records import Record
from .reader import Reader

_GROUPS = ("private_group", "private_supergroup", "public_supergroup")
_OTHERS = ("saved_messages", "replies", "verification_codes", "bot_chat", "private_channel", "public_channel")
_TYPES = ("personal_chat", *_GROUPS, *_OTHERS)
_SERVICE_ACCOUNT = "777000"
# In a group, a message that answers nothing continues its writer's thread if it comes this soon.
_FOLLOW_UP_SECONDS = 3600


class Telegram(Reader):
    name = "Telegram"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        self._chats: list[Chat] = []

    def accepts(self, record: Record) -> bool:
        is_chat = record.fields.get("type") in _TYPES and record.has("messages")
        return is_chat or record.child("chats").has("list")

    def read(self, record: Record) -> None:
        for chat in [record] if record.has("messages") else record.child("chats").children("list"):
            kind = chat.text("type")
            if self.options.channels and not self.options.names_channel(chat.text("name")):
                self.findings.left_out["channels and direct chats not named by --channel"] += 1
            elif kind in _GROUPS:
                self._chats += _group_chats(chat)
            elif kind == "personal_chat" and chat.text("id") != _SERVICE_ACCOUNT:
                self._chats.append(self._personal_chat(chat))
            else:
                self.findings.left_out["Telegram channels, bots' chats and saved messages"] += 1

    def chats(self) -> list[Chat]:
        return self._chats

    def _personal_chat(self, chat: Record) -> Chat:
        """Such a chat has the other person's id and name. That id is personal, so it is not kept."""
        entries = [_entry(message) for message in chat.children("messages")]
        other = {entry.person for entry in entries if entry.author_id.removeprefix("user") == chat.text("id")}
        other = other or {entry.person for entry in entries if entry.author == chat.text("name")}
        if other and not self.options.agents:
            self.findings.note(
                "In personal chats the account's owner was taken for the agent. --agent overrides it."
            )
            for entry in entries:
                entry.side = entry.side or ("customer" if entry.person in other else "agent")
        return Chat("", str(chat.path), entries, shape="stream")


def _group_chats(group: Record) -> Iterator[Chat]:
    messages = group.children("messages")
    answered = {message.text("reply_to_message_id") for message in messages}
    stream = Chat("", str(group.path), shape="stream")
    threads: dict[str, Chat] = {}
    latest: dict[str, tuple[int, Chat]] = {}
    for message in messages:
        entry = _entry(message)
        now = int(entry.time) if re.fullmatch(r"[0-9]{1,12}", entry.time) else None
        thread = threads.get(message.text("reply_to_message_id"))
        if thread is None and now and entry.person in latest:
            then, earlier = latest[entry.person]
            thread = earlier if now - then <= _FOLLOW_UP_SECONDS else None
        # In a forum every message replies to the event that opened its topic.
        if thread is None and entry.side != "event" and message.text("id") in answered:
            thread = Chat("", str(group.path), shape="thread")
            yield thread
        (thread or stream).entries.append(entry)
        if thread:
            threads[message.required("id")] = thread
            latest[entry.person] = (now or 0, thread)
    if stream.entries:
        yield stream


def _entry(message: Record) -> Entry:
    side: Side | None = None
    text = _text(message)
    if message.text("type") == "service" or re.fullmatch(r"/\w+(?:@\w+)?", text):
        side = "event"
    elif message.has_any("via_bot", "inline_bot_buttons"):
        side = "bot"
    elif message.has("forwarded_from"):
        side = "bystander"
    time = message.text("date_unixtime", "date")
    return Entry(side, text, message.place, time, message.text("from"), message.text("from_id"))


def _text(message: Record) -> str:
    """Text with any formatting is a list of strings and marked-up pieces."""
    pieces = message.fields.get("text")
    if not isinstance(pieces, list):
        return message.text("text")
    return "".join(
        link(str(piece.get("text", "")), str(piece.get("href", "")))
        if isinstance(piece, dict)
        else str(piece)
        for piece in pieces
        if piece and not (isinstance(piece, dict) and piece.get("type") == "blockquote")
    )
