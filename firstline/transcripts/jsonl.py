"""The transcript file: UTF-8, one chat a line, as JSON."""

import json
import reprlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, get_args

from firstline.errors import FirstlineError

from .transcript import Message, Outcome, Role, Transcript

VERSION = 1
MAX_FILE_BYTES = 1_000_000_000
MAX_LINE_BYTES = 5_000_000
MAX_MESSAGES = 5_000
MAX_TEXT_CHARACTERS = 100_000
MAX_LABEL_CHARACTERS = 500
PROBLEMS_SHOWN = 5
EXAMPLE = '{"id": "1", "messages": [{"role": "customer", "text": "..."}], "outcome": "resolved"}'

_ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
_OUTCOMES: dict[str, Outcome | None] = {outcome: outcome for outcome in get_args(Outcome)}
_OUTCOMES |= {"unknown": None, "": None}


def read_transcripts(path: Path) -> list[Transcript]:
    """Every chat of a file, in order. A file with a bad line, or with no chat, is refused whole."""
    transcripts, problems = [], []
    for number, line in enumerate(_lines(path), start=1):
        try:
            text = line.decode("utf-8-sig").strip()
            if text:
                transcripts.append(parse_transcript(text))
        except UnicodeDecodeError:
            problems.append(f"{path}, line {number}: this is not UTF-8 text. Save the file as UTF-8.")
            break
        except FirstlineError as error:
            problems.append(f"{path}, line {number}: {error}")
            if len(problems) == PROBLEMS_SHOWN:
                problems.append("Reading stopped there.")
                break
    if not transcripts and not problems:
        problems.append(f"{path} is empty.")
    if problems:
        raise FirstlineError("\n".join([*problems, f"A transcript file has one chat a line: {EXAMPLE}"]))
    return transcripts


def parse_transcript(line: str) -> Transcript:
    try:
        # Numbers keep their spelling, so the id 1.10 is not the id 1.1.
        chat = json.loads(line, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise FirstlineError(f"not valid JSON at column {error.colno} ({error.msg}).") from error
    except RecursionError as error:
        raise FirstlineError("the JSON is nested too deeply to be a chat.") from error
    return transcript_from_json(chat)


def transcript_from_json(chat: object) -> Transcript:
    """A chat from JSON that was parsed with its numbers kept as text."""
    if not isinstance(chat, dict):
        raise FirstlineError(f"expected one chat in braces, found {reprlib.repr(chat)}.")
    if (version := _text(chat, "version")) not in ("", str(VERSION)):
        raise FirstlineError(f'"version" is {version!r}, but this Firstline reads {VERSION}. Upgrade it.')
    if not (identifier := _text(chat, "id")):
        raise FirstlineError('the chat has no "id". Give each chat its own.')
    if (outcome := _text(chat, "outcome")).lower() not in _OUTCOMES:
        raise FirstlineError(f'"outcome" is {outcome!r}. Use "resolved" or "unresolved", or leave it out.')
    return Transcript(identifier, _messages(chat.get("messages")), _OUTCOMES[outcome.lower()])


def format_transcript(transcript: Transcript) -> str:
    """The line that `parse_transcript` reads back, without its line break."""
    messages = [_filled(role=m.role, text=m.text, time=m.time, author=m.author) for m in transcript.messages]
    chat = _filled(version=VERSION, id=transcript.id, messages=messages, outcome=transcript.outcome)
    return json.dumps(chat, ensure_ascii=False, separators=(",", ":"))


def well_formed(text: str) -> str:
    """JSON can hold half an emoji, where a text was cut short. No tokenizer or UTF-8 file can."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _filled(**fields: object) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value is not None}


def _lines(path: Path) -> Iterator[bytes]:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise FirstlineError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes. Split it.")
        with path.open("rb") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE_BYTES + 1), b""), start=1):
                if len(line) > MAX_LINE_BYTES:
                    raise FirstlineError(
                        f"{path}, line {number}: over the limit of {MAX_LINE_BYTES:,} bytes. "
                        "Put each chat on its own line."
                    )
                yield line
    except OSError as error:
        raise FirstlineError(f"Cannot read {path}: {error.strerror}. Name a .jsonl file.") from error


def _messages(entries: object) -> tuple[Message, ...]:
    if not isinstance(entries, list):
        raise FirstlineError(f'"messages" must be a list, found {_shown(entries)}.')
    if len(entries) > MAX_MESSAGES:
        raise FirstlineError(f"{len(entries):,} messages is over the limit of {MAX_MESSAGES:,} a chat.")
    messages = []
    for number, entry in enumerate(entries, start=1):
        try:
            messages.append(_message(entry))
        except FirstlineError as error:
            raise FirstlineError(f"message {number}: {error}") from error
    return tuple(message for message in messages if message.text)


def _message(entry: object) -> Message:
    if not isinstance(entry, dict) or not {"role", "text"} <= entry.keys():
        raise FirstlineError(f'expected a "role" and a "text", found {_shown(entry)}.')
    if (role := _text(entry, "role")).lower() not in _ROLES:
        raise FirstlineError(f'"role" is {role!r}. Use "customer", "agent" or "action".')
    return Message(
        _ROLES[role.lower()],
        _text(entry, "text", MAX_TEXT_CHARACTERS),
        _text(entry, "time") or None,
        _text(entry, "author") or None,
    )


def _text(fields: dict[str, Any], key: str, limit: int = MAX_LABEL_CHARACTERS) -> str:
    value = fields.get(key)
    if value is None:
        return ""
    if not isinstance(value, str):
        raise FirstlineError(f'"{key}" must be text, found {_shown(value)}.')
    if len(value) > limit:
        raise FirstlineError(f'"{key}" has {len(value):,} characters, over the limit of {limit:,}.')
    return well_formed(value).strip()


def _shown(value: object) -> str:
    return "nothing" if value is None else reprlib.repr(value)
