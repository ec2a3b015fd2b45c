"""Telling an export's format from its content, and handing its parts to that format's reader."""

import re
import reprlib
from collections.abc import Sequence
from pathlib import Path, PurePath

from firstline.errors import FirstlineError

from .chats import Chat
from .findings import BadRecord, Findings
from .formats import JSON_READERS, Rows
from .options import Options
from .records import read_json, record
from .sources import JSON_SUFFIXES, NOT_EXPORTS, Source, read_sources
from .tables import NoMessages, read_delimited, read_workbook

# The keys under which APIs and their users' scripts put lists of records.
_WRAPPERS = frozenset(
    [
        "tickets",
        "ticket",
        "helpdesk_ticket",
        "audits",
        "audit",
        "users",
        "user",
        "members",
        "satisfaction_ratings",
        "conversations",
        "conversation",
        "chats",
        "transcripts",
        "dialogues",
        "dialogs",
        "trackers",
        "contacts",
        "agents",
        "messages",
        "data",
        "payload",
        "results",
        "records",
        "items",
        "rows",
    ]
)
_OTHER_PROGRAMS = (".xls", ".ods", ".numbers", ".pdf", ".docx", ".html", ".xml", ".gz", ".tar", ".7z", ".rar")


def read_exports(paths: Sequence[Path], options: Options, findings: Findings) -> list[Chat]:
    """All files are read before any chat is put together, as its parts may lie in several."""
    exports = _Exports(options, findings)
    for path in dict.fromkeys(paths):
        for source in read_sources(path, findings):
            try:
                exports.read(source)
            except NoMessages:
                if source.named:
                    raise
                findings.left_out[NOT_EXPORTS] += 1
    chats = []
    for reader in exports.readers:
        for chat in reader.chats():
            findings.chats_read[reader.name] += 1
            findings.messages_read[reader.name] += len(chat.entries)
            chats.append(chat)
    return chats


class _Exports:
    def __init__(self, options: Options, findings: Findings) -> None:
        self.options, self.findings = options, findings
        self.rows = Rows(options, findings)
        self.readers = [*(reader(options, findings) for reader in JSON_READERS), self.rows]
        self._known = False
        self._unknown: list[BadRecord] = []

    def read(self, source: Source) -> None:
        suffix = source.path.suffix.lower()
        if suffix in _OTHER_PROGRAMS:
            raise FirstlineError(
                f"{source.path}: {suffix} is not read. Give CSV, xlsx, JSON or a zip of them."
            )
        if suffix in (".xlsx", ".xlsm"):
            for table in read_workbook(source, self.options.columns):
                self.rows.read_table(table)
            return
        text = source.text(self.options.encoding)
        if not text or text.isspace():
            raise NoMessages(f"{source.path} is empty.")
        if suffix in JSON_SUFFIXES or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
            self._read_json(text, source.path)
        else:
            self.rows.read_table(read_delimited(text, str(source.path), self.options.columns))

    def _read_json(self, text: str, path: PurePath) -> None:
        self._known, self._unknown = False, []
        for value, place in read_json(text, path, self.findings):
            self._read_value(value, place, path)
        if self._unknown and not self._known:
            raise NoMessages(
                f"{self._unknown[0]} Firstline reads chats with `messages`, and exports of Zendesk, "
                "Intercom, Freshdesk, Chatwoot, Slack, Telegram and Rasa. "
                "--column names a message's unusual keys."
            )
        for error in self._unknown:
            self.findings.problem(error)

    def _read_value(self, value: object, place: str, path: PurePath, key: str = "record") -> None:
        if isinstance(value, list):
            for number, item in enumerate(value, start=1):
                self._read_value(item, f"{place}, {key} {number}", path)
            return
        try:
            found = record(value, place, path)
        except BadRecord as error:
            self._unknown.append(error)
            return
        with self.findings.catching():
            if reader := next((reader for reader in self.readers if reader.accepts(found)), None):
                self._known = True
                reader.read(found)
            elif keys := [
                k for k, v in found.fields.items() if k in _WRAPPERS and isinstance(v, dict | list)
            ]:
                for key in keys:
                    self._read_value(found.fields[key], place, path, key)
            else:
                fault = (
                    f"a record with the keys {reprlib.repr(list(found.fields))} is not a chat or a message."
                )
                self._unknown.append(BadRecord(place, fault))
