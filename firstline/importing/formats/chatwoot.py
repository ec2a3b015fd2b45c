"""Chatwoot's conversations, messages and survey responses, from its API or its webhooks."""

from collections import defaultdict
from collections.abc import Iterator

from firstline.transcripts import Outcome

from ..chats import Chat, Entry, Side
from ..findings import BadRecord, Findings
from ..options import Options
from ..records import Record
from ..words import outcome_of
from .reader import Reader

# The API numbers a message's type, and webhooks name it.
_SIDES: dict[str, Side] = {"0": "customer", "1": "agent", "2": "event", "3": "bot"}
_SIDES |= {"incoming": "customer", "outgoing": "agent", "activity": "event", "template": "bot"}
_BOTS = ("agent_bot", "agentbot", "captain_assistant", "captain::assistant")


class Chatwoot(Reader):
    name = "Chatwoot"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        self._messages: dict[str, dict[str, Entry]] = defaultdict(dict)
        self._outcomes: dict[str, Outcome | None] = {}

    def accepts(self, record: Record) -> bool:
        return _is_conversation(record) or _is_message(record) or _is_rating(record)

    def read(self, record: Record) -> None:
        if _is_conversation(record):
            for message in record.children("messages"):
                self._read_message(message, record.required("id"))
        elif _is_rating(record):
            self._outcomes[record.text("conversation_id")] = outcome_of(record.text("rating"))
        else:
            conversation = record.child("conversation").text("id") or record.required("conversation_id")
            self._read_message(record, conversation)

    def chats(self) -> Iterator[Chat]:
        for conversation, messages in self._messages.items():
            yield Chat(conversation, self.name, list(messages.values()), self._outcomes.get(conversation))

    def _read_message(self, record: Record, conversation: str) -> None:
        survey = record.child("content_attributes").child("submitted_values").child("csat_survey_response")
        if rating := survey.text("rating"):
            self._outcomes[conversation] = outcome_of(rating)
        self._messages[conversation][record.text("id") or record.place] = Entry(
            _side(record),
            record.text("content"),
            record.place,
            record.text("created_at"),
            record.child("sender").text("name"),
            markup="unknown",
        )


def _side(message: Record) -> Side:
    if (kind := message.text("message_type")) not in _SIDES:
        raise BadRecord(message.place, f'"message_type" is {kind[:40]!r}. Chatwoot writes 0, 1, 2 or 3.')
    attributes = message.child("content_attributes")
    if message.flag("private"):
        return "note"
    if attributes.flag("deleted"):
        return "deleted"
    sender = message.child("sender").text("type") or message.text("sender_type")
    by_rule = attributes.text("automation_rule_id") or message.child("additional_attributes").text(
        "campaign_id"
    )
    return "bot" if sender.lower() in _BOTS or by_rule else _SIDES[kind]


def _is_conversation(record: Record) -> bool:
    kind = record.first("messages").fields.get("message_type")
    return record.has("id", "messages") and (record.has("inbox_id") or str(kind) in _SIDES)


def _is_message(record: Record) -> bool:
    known_type = str(record.fields.get("message_type")) in _SIDES or record.has("message_type", "inbox_id")
    return known_type and record.has("content") and record.has_any("conversation_id", "conversation")


def _is_rating(record: Record) -> bool:
    return record.has("conversation_id", "rating", "feedback_message")
