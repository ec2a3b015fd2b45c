"""From an export's chat to a transcript: only what the customer and the agents said to each other."""

from datetime import datetime

from firstline.transcripts import (
    MAX_LABEL_CHARACTERS,
    MAX_MESSAGES,
    MAX_TEXT_CHARACTERS,
    Message,
    Role,
    Transcript,
    well_formed,
)

from .chats import Chat, Entry
from .findings import BadRecord, Findings
from .mail import without_quotes, without_signature
from .markup import plain_text
from .options import DateOrder
from .times import read_time, seconds

# Mail carries its history and its pictures along.
MAX_RAW_CHARACTERS = 5_000_000
BOTS = "messages from bots and automations"
_KEPT: dict[str | None, Role] = {"customer": "customer", "agent": "agent", "action": "action"}
_REASONS: dict[str | None, str] = {
    "note": "private notes",
    "event": "system events",
    "bot": BOTS,
    "deleted": "deleted messages",
    "ignored": "messages named by --ignore",
    "bystander": "messages from neither the chat's customer nor a known agent (see --agent)",
}


def put_in_order(chat: Chat, order: DateOrder | None) -> None:
    """Rewrites the times as ISO 8601, and sorts by them if every entry has one."""
    moments: list[datetime | None] = [read_time(entry, order) for entry in chat.entries]
    for entry, moment in zip(chat.entries, moments, strict=True):
        entry.time = moment.isoformat(timespec="seconds") if moment else ""
    keys = [seconds(moment) for moment in moments if moment]
    if len(keys) == len(moments) > 1:
        pairs = list(zip(keys, chat.entries, strict=True))
        # In a file with the newest first, messages of the same minute are backwards too.
        if keys[0] > keys[-1] and keys == sorted(keys, reverse=True):
            pairs.reverse()
        chat.entries = [entry for _, entry in sorted(pairs, key=lambda pair: pair[0])]


def transcript_of(chat: Chat, findings: Findings) -> Transcript:
    messages = []
    for entry in chat.entries:
        if entry.side in _REASONS:
            findings.left_out[_REASONS[entry.side]] += 1
        elif text := entry.text if chat.verbatim else _clean(entry, findings):
            author = well_formed(entry.author or entry.author_id)[:MAX_LABEL_CHARACTERS]
            messages.append(Message(_KEPT[entry.side], text, entry.time or None, author or None))
        else:
            findings.left_out["messages with no text of their own, such as attachments"] += 1
    if len(messages) > MAX_MESSAGES:
        raise BadRecord(
            chat.entries[0].place,
            f"this chat has {len(messages):,} messages, over the limit of {MAX_MESSAGES:,}. "
            "Check that its id is the chat's own.",
        )
    _check_length(
        chat.id, MAX_LABEL_CHARACTERS, "chat's id", chat.entries[0].place if messages else chat.source
    )
    return Transcript(well_formed(chat.id), tuple(messages), chat.outcome)


def _clean(entry: Entry, findings: Findings) -> str:
    _check_length(entry.text, MAX_RAW_CHARACTERS, "message", entry.place)
    text = plain_text(entry.text, entry.markup)
    unquoted = "" if text == "> …" else without_quotes(text)
    unsigned = without_signature(unquoted, entry.author, entry.side == "agent")
    if unquoted != text:
        findings.left_out["quotations of earlier messages"] += 1
    if unsigned != unquoted:
        findings.left_out["signatures"] += 1
    _check_length(unsigned, MAX_TEXT_CHARACTERS, "message", entry.place)
    return unsigned


def _check_length(text: str, limit: int, name: str, place: str) -> None:
    if len(text) > limit:
        raise BadRecord(place, f"the {name} has {len(text):,} characters, over the limit of {limit:,}.")
