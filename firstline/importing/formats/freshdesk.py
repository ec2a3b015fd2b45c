"""Freshdesk's tickets, conversations, ratings, contacts and agents, in one file or several."""

from collections import defaultdict
from collections.abc import Iterator

from firstline.transcripts import Outcome

from ..chats import Chat, Entry, Side
from ..findings import Findings
from ..options import Options
from ..records import Record
from .reader import Reader

_OUTBOUND_EMAIL = "10"
_FORWARDED = "8"
# The old survey has the ratings 1 to 3. On the new one, 100 is neutral.
_OUTCOMES: dict[str, Outcome] = {"1": "resolved", "3": "unresolved"}
_OUTCOMES |= {"101": "resolved", "102": "resolved", "103": "resolved"}
_OUTCOMES |= {"-101": "unresolved", "-102": "unresolved", "-103": "unresolved"}


class Freshdesk(Reader):
    name = "Freshdesk"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        self._openings: dict[str, Entry] = {}
        self._requesters: dict[str, str] = {}
        self._replies: dict[str, dict[str, Entry]] = defaultdict(dict)
        self._outcomes: dict[str, Outcome | None] = {}
        self._names: dict[str, str] = {}
        self._spam: set[str] = set()

    def accepts(self, record: Record) -> bool:
        return _is_ticket(record) or _is_reply(record) or _is_rating(record) or _is_person(record)

    def read(self, record: Record) -> None:
        if _is_ticket(record):
            self._read_ticket(record)
        elif _is_reply(record):
            self._read_reply(record, record.required("ticket_id"))
        elif _is_rating(record):
            rating = record.child("ratings").text("default_question")
            self._outcomes[record.text("ticket_id")] = _OUTCOMES.get(rating)
        else:
            self._names[record.text("id")] = record.text("name") or record.child("contact").text("name")

    def chats(self) -> Iterator[Chat]:
        for ticket in dict.fromkeys([*self._openings, *self._replies]):
            if ticket in self._spam:
                self.findings.left_out["tickets marked as spam or deleted"] += 1
                continue
            entries = [self._openings[ticket]] if ticket in self._openings else []
            entries += self._replies[ticket].values()
            for entry in entries:
                entry.author = self._names.get(entry.author_id) or entry.author
                if (
                    entry.side == "agent"
                    and entry.author_id
                    and entry.author_id == self._requesters.get(ticket)
                ):
                    entry.side = "customer"
            yield Chat(ticket, self.name, entries, self._outcomes.get(ticket))

    def _read_ticket(self, record: Record) -> None:
        # The account export has the number that agents see as display_id.
        ticket = record.text("display_id") or record.required("id")
        requester, responder = record.text("requester_id"), record.text("responder_id")
        requester_name = record.text("requester_name") or record.child("requester").text("name")
        for person, name in ((requester, requester_name), (responder, record.text("responder_name"))):
            if person and name:
                self._names[person] = name
        if record.flag("spam") or record.flag("deleted"):
            self._spam.add(ticket)
        for reply in record.children("conversations") + record.children("notes"):
            self._read_reply(reply, ticket)
        side: Side = "agent" if record.text("source") == _OUTBOUND_EMAIL else "customer"
        text = record.text("description_html", "description", "description_text", "subject")
        writer = responder if side == "agent" else requester
        self._requesters[ticket] = requester
        if ticket not in self._openings or record.has_any("description", "description_text"):
            time = record.text("created_at")
            self._openings[ticket] = Entry(side, text, record.place, time, "", writer, markup="unknown")

    def _read_reply(self, record: Record, ticket: str) -> None:
        side: Side = "customer" if record.flag("incoming") else "agent"
        if record.flag("private") or record.text("source") == _FORWARDED:
            side = "note"
        elif record.flag("deleted"):
            side = "deleted"
        elif record.flag("auto_response"):
            side = "bot"
        name, bracket, _ = record.text("from_email").partition("<")
        self._replies[ticket][record.text("id") or record.place] = Entry(
            side,
            record.text("body_html", "body", "body_text"),
            record.place,
            record.text("created_at"),
            # An agent's mail comes from the helpdesk's own name.
            name.strip('" ') if bracket and side == "customer" else "",
            record.text("user_id"),
            markup="unknown",
        )


def _is_ticket(record: Record) -> bool:
    marks = ("responder_id", "fr_due_by", "fr_escalated", "description_text", "description_html")
    return record.has_any(*marks) or (
        record.has("requester_id") and record.first("conversations").has("incoming")
    )


def _is_reply(record: Record) -> bool:
    return record.has("ticket_id", "incoming") and record.has_any("body", "body_text")


def _is_rating(record: Record) -> bool:
    return record.has("ticket_id", "ratings")


def _is_person(record: Record) -> bool:
    is_contact = record.has("id", "name") and record.has_any("company_id", "job_title", "twitter_id")
    return is_contact or (record.has("id", "contact") and record.has_any("ticket_scope", "occasional"))
