"""Rasa's trackers, and the single events that its brokers publish."""

from collections import defaultdict
from collections.abc import Iterator

from ..chats import Chat, Entry, Side
from ..findings import Findings
from ..options import Options
from ..records import Record
from .reader import Reader

_SIDES: dict[str, Side] = {"user": "customer", "agent": "agent", "bot": "bot"}


class Rasa(Reader):
    name = "Rasa"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        self._sessions: dict[str, list[list[Entry]]] = defaultdict(lambda: [[]])
        self._buttons: dict[str, str] = {}

    def accepts(self, record: Record) -> bool:
        return (
            record.has("sender_id")
            and record.has_any("events", "event")
            or record.first("events").has("event")
        )

    def read(self, record: Record) -> None:
        sender = record.text("sender_id", "conversation_id")
        if record.has("event"):
            self._read_event(record, self._sessions[sender])
            return
        sessions: list[list[Entry]] = [[]]
        for event in record.children("events"):
            self._read_event(event, sessions)
        # Another dump of one sender's tracker may hold other sessions.
        known = self._sessions[sender]
        openings = {(session[0].time, session[0].text, len(session)) for session in known if session}
        known += [s for s in sessions if s and (not sender or (s[0].time, s[0].text, len(s)) not in openings)]

    def chats(self) -> Iterator[Chat]:
        for sender, sessions in self._sessions.items():
            for entries in filter(None, sessions):
                if not any(entry.side == "agent" for entry in entries):
                    self._learn_from_bot(entries)
                # Further sessions of a sender get a suffix when they are stored.
                yield Chat(sender, self.name, entries, free_id=True)

    def _learn_from_bot(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry.side == "bot":
                entry.side = "agent"
                self.findings.note("In Rasa chats with no human agent, the bot was taken for the agent.")

    def _read_event(self, event: Record, sessions: list[list[Entry]]) -> None:
        kind = event.text("event")
        if kind in ("session_started", "restart") and sessions[-1]:
            sessions.append([])
        if kind not in _SIDES:
            self.findings.left_out["system events"] += 1
            return
        for button in event.child("data").children("buttons"):
            self._buttons[button.text("payload")] = button.text("title")
        side, text = _SIDES[kind], event.text("text")
        # A button sends a command, though the customer saw and chose its title.
        if side == "customer" and text.startswith(("/", "EXTERNAL: ")):
            side, text = ("customer", self._buttons[text]) if text in self._buttons else ("event", text)
        entry = Entry(side, text, event.place, event.text("timestamp"), role_word=kind, markup="markdown")
        sessions[-1].append(entry)
