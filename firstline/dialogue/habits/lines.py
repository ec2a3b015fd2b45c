"""The agents' messages one by one, with what is known of where each was said."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ...language import Language, has_question_mark, normalise, sentences, strip_courtesy
from ...mining.chats import Chat, Turn
from ...mining.slots import SLOT
from ...mining.wording import AGREEMENT, MANY_CHATS
from ...redaction import PLACEHOLDER
from ...transcripts import Transcript
from .gaps import GAP, without_masks, without_values

MAX_CHARACTERS = 1000
"""A longer message is no habit."""
SAME_MESSAGE = 0.8
LOOK_UPS = frozenset({"lookup", "deed", "offer"})
MIN_LEAD_IN = 3
USUAL_REPORT = 0.25


@dataclass
class Line:
    chat: Chat
    place: tuple[int, int]
    """The number of the transcript, and of the message in it."""
    written: str
    compared: str
    """What it is grouped by: the written message, without a looked-up value that fills most of it."""
    text: str
    """With slots and gaps for placeholders and masks."""
    turn: Turn | None
    """None for what the miner drops: courtesies, closings and requests for details."""
    follows_action: bool
    is_looked_up: bool
    knows_records: bool
    """The agent has used a back-end system in this chat, if perhaps some messages ago."""
    bare: str = ""
    """The text without its courtesies, if that leaves anything."""
    frame: str = ""
    """The words of `bare` with a gap for whatever looks like a value."""


def _words(text: str) -> set[str]:
    return set(normalise(SLOT.sub("", text)).split())


def _lines_of(number: int, transcript: Transcript, chat: Chat) -> Iterator[Line]:
    kept = [(words, turn) for turn in chat.turns for message in turn.messages if (words := _words(message))]
    own: dict[str, str] = {}
    knows_records = False
    for position, message in enumerate(transcript.messages):
        knows_records |= message.role == "action"
        if message.role == "customer":
            for found in PLACEHOLDER.finditer(message.text):
                own.setdefault(found["kind"], found[0])
        elif (
            message.role == "agent" and len(message.text) <= MAX_CHARACTERS and (said := _words(message.text))
        ):
            inside = [(len(w), turn) for w, turn in kept if len(w & said) >= SAME_MESSAGE * len(w)]
            turn = max(inside, key=lambda match: match[0])[1] if inside else None
            follows_action = position > 0 and transcript.messages[position - 1].role == "action"
            is_looked_up = follows_action or bool(turn and turn.concerns & LOOK_UPS)
            text = without_masks(message.text.strip(), own)
            yield Line(
                chat,
                (number, position),
                message.text,
                message.text,
                text,
                turn,
                follows_action,
                is_looked_up,
                is_looked_up or knows_records,
            )


def _cut_after_lead_ins(lines: Sequence[Line]) -> None:
    """Where "Your plan is:" reports a look-up and goes on in several ways, the rest is the value."""
    by_lead_in = defaultdict(list)
    for line in lines:
        lead_in, colon, _ = line.text.partition(": ")
        if colon and len(lead_in.split()) >= MIN_LEAD_IN:
            by_lead_in[lead_in].append(line)
    for lead_in, group in by_lead_in.items():
        if len({line.text for line in group}) > 1 and 2 * sum(x.is_looked_up for x in group) >= len(group):
            for line in group:
                line.compared = line.text = f"{lead_in}: {GAP}"


def _cut_before_questions(language: Language, lines: Sequence[Line]) -> None:
    """Where one question always ends the report of a look-up, which goes many ways, the report is a value."""
    by_question = defaultdict(list)
    for line in lines:
        *before, question = sentences(line.text)
        if has_question_mark(question):
            by_question[question].append((" ".join(before), line))
    for question, group in by_question.items():
        firsts = {line.place[0]: line for _, line in reversed(group)}.values()
        if len(firsts) < MANY_CHATS or 3 * sum(line.follows_action for line in firsts) < 2 * len(firsts):
            continue
        reports = [(without_values(language, report), line) for report, line in group if report]
        frames = Counter(frame for frame, _ in reports)
        if (
            len(reports) >= AGREEMENT * len(group)
            and max(frames.values()) <= USUAL_REPORT * len(reports)
            and 2 * sum(GAP in frame for frame, _ in reports) >= len(reports)
        ):
            for _, line in reports:
                line.text = f"{GAP}. {question}"


def read_lines(language: Language, transcripts: Sequence[Transcript], chats: Sequence[Chat]) -> list[Line]:
    pairs = enumerate(zip(transcripts, chats, strict=True))
    lines = [line for number, (transcript, chat) in pairs for line in _lines_of(number, transcript, chat)]
    _cut_after_lead_ins(lines)
    _cut_before_questions(language, lines)

    @cache
    def reduced(text: str) -> tuple[str, str]:
        bare = strip_courtesy(language, text) or text
        return bare, normalise(without_values(language, bare))

    for line in lines:
        line.bare, line.frame = reduced(line.text)
    return lines
