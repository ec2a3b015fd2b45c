"""Zendesk's account export, and its API's tickets, comments, audits, users and ratings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from firstline.transcripts import Outcome

from ..chats import Chat, Entry, Side
from ..findings import Findings
from ..options import Options
from ..records import Record
from ..words import outcome_of
from .reader import Reader

_SYSTEM_USER = "-1"
_ROLES = ("end-user", "agent", "admin")
_CHAT_LINE = re.compile(r"^\(\d\d?:\d\d:\d\d(?: [AP]M)?\) (?:([^:\n*]{1,80}): )?", re.MULTILINE)
_TICKET_IN_PATH = re.compile(r"(?:tickets?[/_-]?|/)(\d+)(?:[/_.-]comments)?\.\w+$")


@dataclass
class _Ticket:
    opening: Entry | None = None
    requester: str = ""
    copied: set[str] = field(default_factory=set)
    comments: dict[str, Entry] = field(default_factory=dict)
    outcome: Outcome | None = None
    deleted: bool = False


class Zendesk(Reader):
    name = "Zendesk"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        self._tickets: dict[str, _Ticket] = defaultdict(_Ticket)
        self._loose: dict[str, tuple[PurePath, dict[str, Entry]]] = {}
        self._names: dict[str, str] = {}
        self._end_users: set[str] = set()
        self._agents: set[str] = set()

    def accepts(self, record: Record) -> bool:
        has_comments = record.first("comments").has("author_id")
        return has_comments or any(check(record) for check in (_is_ticket, _is_comment, _is_detail, _is_user))

    def read(self, record: Record) -> None:
        if _is_user(record):
            self._read_user(record)
        elif _is_comment(record):
            self._read_lone_comment(record)
        elif _is_detail(record):
            self._read_detail(record)
        else:
            for user in record.children("users"):
                self._read_user(user)
            ticket = record if _is_ticket(record) else record.child("ticket")
            if ticket.fields:
                self._read_ticket(ticket)
            number = ticket.text("id") or record.text("ticket_id", "id")
            comments = self._comments(record.children("comments"))
            if number:
                self._tickets[number].comments |= comments
            else:
                self._loose[record.place] = (record.path, comments)

    def chats(self) -> Iterator[Chat]:
        unplaced = list(self._place_loose_comments())
        for number, ticket in [*self._tickets.items(), *(("", ticket) for ticket in unplaced)]:
            # The description repeats the first comment.
            entries = list(ticket.comments.values()) or ([ticket.opening] if ticket.opening else [])
            if ticket.deleted:
                self.findings.left_out["tickets marked as spam or deleted"] += 1
            elif entries:
                entries = [part for entry in entries for part in self._attributed(entry, ticket)]
                yield Chat(number, self.name, entries, ticket.outcome)

    def _read_user(self, user: Record) -> None:
        if name := user.text("name"):
            self._names[user.text("id")] = name
        if user.text("role") in _ROLES:
            (self._end_users if user.text("role") == "end-user" else self._agents).add(user.text("id"))

    def _read_ticket(self, record: Record) -> None:
        people = {}
        for part in ("requester", "submitter", "assignee"):
            self._read_user(record.child(part))
            people[part] = record.text(f"{part}_id") or record.child(part).text("id")
        ticket = self._tickets[record.required("id")]
        ticket.requester = people["requester"]
        ticket.deleted = record.text("status") == "deleted"
        ticket.outcome = outcome_of(record.child("satisfaction_rating").text("score")) or ticket.outcome
        for key in ("collaborator_ids", "email_cc_ids"):
            if isinstance(copied := record.fields.get(key), list):
                ticket.copied.update(map(str, copied))
        self._agents |= {people["assignee"]} - {""}
        ticket.opening = Entry(
            "note" if record.flag("is_public") is False else None,
            record.text("description", "subject"),
            record.place,
            record.text("created_at"),
            author_id=people["submitter"] or ticket.requester,
        )

    def _read_detail(self, record: Record) -> None:
        ticket = self._tickets[record.required("ticket_id")]
        ticket.outcome = outcome_of(record.text("score")) or ticket.outcome
        for event in record.children("events"):
            if event.text("type") in ("Comment", "VoiceComment"):
                # An audit has the author and the time for all its events.
                comment = replace(event, fields={**record.fields, "id": None, **event.fields})
                ticket.comments |= self._comments([comment])
            else:
                self.findings.left_out["system events"] += 1
                if event.text("type") == "SatisfactionRating":
                    ticket.outcome = outcome_of(event.text("score")) or ticket.outcome

    def _read_lone_comment(self, record: Record) -> None:
        """Without ticket ids, a file of comments is one ticket's."""
        if number := record.text("ticket_id"):
            comments = self._tickets[number].comments
        else:
            _, comments = self._loose.setdefault(str(record.path), (record.path, {}))
        comments |= self._comments([record])

    def _comments(self, records: list[Record]) -> dict[str, Entry]:
        comments = {}
        for record in records:
            author, html = record.text("author_id"), record.text("html_body")
            side: Side | None = None
            if record.flag("public") is False:
                side = "note"
            elif record.text("type") == "VoiceComment":
                side = "event"
            elif author == _SYSTEM_USER or record.child("via").text("channel") == "rule":
                side = "bot"
            text, time = record.text("body", "plain_body"), record.text("created_at")
            entry = Entry(side, text, record.place, time, author_id=author, markup="markdown")
            if html and not _CHAT_LINE.match(text):
                entry.text, entry.markup = html, "html"
            comments[record.text("id") or record.place] = entry
        return comments

    def _place_loose_comments(self) -> Iterator[_Ticket]:
        """The API's list of comments does not name its ticket. The first comment or the file's name may."""
        by_mark = defaultdict(list)
        for ticket in self._tickets.values():
            for mark in _marks(ticket.opening) if ticket.opening else ():
                by_mark[mark].append(ticket)
        for path, comments in self._loose.values():
            if not comments:
                continue
            first = min(comments.values(), key=lambda entry: entry.time)
            matches = [by_mark[mark][0] for mark in _marks(first) if len(by_mark[mark]) == 1]
            named = _TICKET_IN_PATH.search(f"/{path.as_posix()}")
            if matches and not (matches[0].comments.keys() - comments.keys()):
                matches[0].comments |= comments
            elif named and named[1] in self._tickets:
                self._tickets[named[1]].comments |= comments
            else:
                yield _Ticket(comments=comments)

    def _attributed(self, entry: Entry, ticket: _Ticket) -> Iterator[Entry]:
        if entry.side != "note" and _CHAT_LINE.match(entry.text):
            yield from self._live_chat(entry, self._names.get(ticket.requester, ""))
            return
        writer = entry.author_id
        entry.author = self._names.get(writer, "")
        # An agent who asks for help is that ticket's customer.
        if entry.side is None and (writer == ticket.requester or writer in self._end_users):
            entry.side = "customer"
        elif entry.side is None and writer in self._agents:
            entry.side = "agent"
        elif entry.side is None and writer in ticket.copied:
            entry.side = "customer"
        yield entry

    def _live_chat(self, comment: Entry, requester: str) -> Iterator[Entry]:
        """A live chat is stored as one comment, with a line for each message."""
        _, *parts = _CHAT_LINE.split(comment.text)
        for name, text in zip(parts[::2], parts[1::2], strict=True):
            side: Side | None = None
            if not name:
                side = "event"
            elif name == requester or name.startswith(("Visitor ", "Web User ")):
                side = "customer"
            elif name.casefold().split()[-1:] == ["bot"]:
                side = "bot"
            yield Entry(side, text, comment.place, comment.time, name or "")


def _marks(opening: Entry) -> list[tuple[str, str]]:
    return [(opening.author_id, opening.time), (opening.author_id, opening.text.partition("\n")[0])]


def _is_ticket(record: Record) -> bool:
    return record.has_any("requester_id", "requester") and record.has_any("description", "comments", "via")


def _is_comment(record: Record) -> bool:
    return record.has("author_id", "public") and record.has_any("body", "html_body", "plain_body")


def _is_detail(record: Record) -> bool:
    """An audit or a rating."""
    return record.has("ticket_id") and (
        record.has("events", "author_id") or record.has("score", "requester_id")
    )


def _is_user(record: Record) -> bool:
    is_message = record.has_any("text", "content", "message", "body")
    return record.has("id", "name") and record.fields.get("role") in _ROLES and not is_message
