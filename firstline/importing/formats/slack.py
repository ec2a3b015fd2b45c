"""Slack's workspace export: users.json, and a folder for each channel with a file for each day."""

import re
from collections import defaultdict
from collections.abc import Iterator

from firstline.errors import FirstlineError

from ..chats import Chat, Entry, Side
from ..findings import Findings
from ..markup import link
from ..options import Options
from ..records import Record
from .reader import Reader

_SPOKEN = ("", "thread_broadcast", "file_share", "me_message")
_DIRECT = re.compile(r"D[A-Z0-9]{6,}|mpdm-.*")
_ANGLED = re.compile(r"<((?:[@#!]|[a-z]{2,10}:)[^<>|]+)(?:\|([^<>]*))?>")
_ADDRESSEES = re.compile(r"^(?:<[@!][^<>]+>[\s,:]*)+")
_EMPHASIS = re.compile(r"(?<!\S)([*_~])(?=[^\s*_~])([^*_~\n]+)(?<=\S)\1(?![\w*])")
_EMOJI = re.compile(r"(?<!\S)(?::(?:[a-z][a-z0-9_+-]*|[+-]1):)+(?!\w)")


class Slack(Reader):
    name = "Slack"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        # By channel and timestamp: the thread's timestamp, if there is one, and the message.
        self._channels: dict[str, dict[str, tuple[str, Entry]]] = defaultdict(dict)
        self._names: dict[str, str] = {}
        self._sides: dict[str, Side] = {"USLACKBOT": "bot"}

    def accepts(self, record: Record) -> bool:
        return _is_message(record) or _is_message(record.first("messages")) or _is_user(record)

    def read(self, record: Record) -> None:
        if not _is_user(record):
            for message in [record] if _is_message(record) else record.children("messages"):
                self._read_message(message)
            return
        user = record.text("id")
        self._names[user] = record.child("profile").text("real_name") or record.text("real_name", "name")
        if record.flag("is_bot"):
            self._sides[user] = "bot"

    def chats(self) -> Iterator[Chat]:
        chosen = [channel for channel in self._channels if self._is_wanted(channel)]
        if self._channels and self.options.channels and not chosen:
            raise FirstlineError(
                f"--channel matches none of Slack's channels: {_listed(list(self._channels))}."
            )
        if len(chosen) > 1 and not self.options.channels:
            self.findings.note(f"Read the channels {_listed(chosen)}. Choose among them with --channel.")
        if others := len(self._channels) - len(chosen):
            self.findings.left_out["channels and direct chats not named by --channel"] += others
        for channel in chosen:
            threads = defaultdict(list)
            for thread, entry in self._channels[channel].values():
                entry.author = self._names.get(entry.author_id, "")
                entry.side = entry.side or self._sides.get(entry.author_id)
                entry.text = self._plain(entry.text)
                threads[thread].append(entry)
            for thread, entries in threads.items():
                yield Chat(
                    thread and f"slack-{thread}", self.name, entries, shape="thread" if thread else "stream"
                )

    def _is_wanted(self, channel: str) -> bool:
        return (
            self.options.names_channel(channel) if self.options.channels else not _DIRECT.fullmatch(channel)
        )

    def _read_message(self, record: Record) -> None:
        kind, user, time = record.text("subtype"), record.text("user"), record.required("ts")
        side: Side | None = None
        if kind == "bot_message" or record.text("bot_id"):
            side = "bot"
        elif kind not in _SPOKEN or not user:
            side = "deleted" if kind == "tombstone" else "event"
        if name := record.child("user_profile").text("real_name", "display_name"):
            self._names.setdefault(user, name)
        entry = Entry(side, record.text("text"), record.place, time, author_id=user, markup="markdown")
        self._channels[record.path.parent.name][time] = (record.text("thread_ts"), entry)

    def _plain(self, text: str) -> str:
        text = _ANGLED.sub(self._spelled, _ADDRESSEES.sub("", text))
        return _EMOJI.sub("", _EMPHASIS.sub(r"\2", text))

    def _spelled(self, found: re.Match[str]) -> str:
        target, label = found[1], found[2] or ""
        if target.startswith("@"):
            # Redaction replaces a handle whole, but might not know a surname.
            return target
        if target.startswith("#"):
            return f"#{label or 'channel'}"
        if target.startswith("!"):
            return label if target.startswith("!date") else ""
        return link(label or target.removeprefix("mailto:"), target)


def _listed(channels: list[str]) -> str:
    return ", ".join(channels[:20]) + (f" and {len(channels) - 20:,} more" if channels[20:] else "")


def _is_message(record: Record) -> bool:
    return record.has("ts") and (record.fields.get("type") == "message" or record.has("user", "text"))


def _is_user(record: Record) -> bool:
    return record.has("id") and record.has_any("profile", "real_name", "is_bot") and not record.has("text")
