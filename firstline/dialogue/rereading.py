"""Reading transcripts with the last training's notes. Each rests on one chat, so nothing changes."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from inspect import unwrap
from typing import Any

from ..language import Language, asking_sentence, asks, normalise, read_result
from ..mining.chats import Chat, Request, Said, Turn
from ..mining.products import Clues, Products, find_clues, learn_products
from ..mining.reading import ChatReader
from ..redaction import redact
from ..transcripts import Message, Transcript
from .notes import Notes

Reading = Callable[[Language, str], Any]


def _content(transcript: Transcript) -> list[object]:
    return [transcript.id, transcript.outcome, *map(_fields, transcript.messages)]


def _fields(message: Message) -> tuple[str | None, ...]:
    return message.role, message.text, message.time, message.author


def redact_all(notes: Notes, language: Language, transcripts: Sequence[Transcript]) -> list[Transcript]:
    """Import has redacted them, unless they were put in place by hand."""

    def changes(at: int) -> list[object] | None:
        redacted = redact(transcripts[at], language)
        return None if redacted == transcripts[at] else list(map(_fields, redacted.messages))

    noted = notes.get("redacted", map(_content, transcripts), lambda places: map(changes, places))
    return [
        transcript if messages is None else replace(transcript, messages=tuple(Message(*m) for m in messages))
        for transcript, messages in zip(transcripts, noted, strict=True)
    ]


def find_products(notes: Notes, language: Language, transcripts: Sequence[Transcript]) -> Products:
    noted = notes.get(
        "products",
        map(_content, transcripts),
        lambda places: (find_clues(language, transcripts[at]) for at in places),
    )
    return learn_products([Clues(*clues) for clues in noted])


def read_chats(notes: Notes, reader: ChatReader, transcripts: Sequence[Transcript]) -> list[Chat]:
    """The language must be `remembering`. It is also told what mining will ask of each chat's texts."""
    language, product_words = reader.language, sorted(reader.products.words)

    def inputs(transcript: Transcript) -> object:
        # A new product changes only the chats that name it.
        text = " ".join(message.text for message in transcript.messages)
        spellings = f"{text.casefold()} {normalise(text)}" if product_words else ""
        return (
            _content(transcript),
            bool(product_words),
            [word for word in product_words if word in spellings],
        )

    def work(places: list[int]) -> Iterator[object]:
        for chat in reader.read([transcripts[at] for at in places]):
            yield _to_json(chat), [read(language, text) for read, text in _readings(chat)]

    assert language.is_remembering
    chats, known = [], language.readings
    for stored, results in notes.get("chats", map(inputs, transcripts), work):
        chats.append(chat := _from_json(stored))
        for (read, text), result in zip(_readings(chat), results, strict=True):
            known[unwrap(read)][text] = result
    return chats


def _readings(chat: Chat) -> Iterator[tuple[Reading, str]]:
    yield Language.stems, chat.opening
    for turn in chat.turns:
        yield from ((Language.stems, turn.text), (asking_sentence, turn.text))
        yield from ((asks, turn.answer), (read_result, turn.answer))


def _to_json(chat: Chat) -> dict[str, Any]:
    return vars(chat) | {
        "turns": [
            vars(turn) | {"concerns": sorted(turn.concerns), "collected": sorted(turn.collected)}
            for turn in chat.turns
        ],
        "requests": [(request.slots, request.wording) for request in chat.requests],
        "products": sorted(chat.products),
        "own_words": sorted(chat.own_words),
        "time": chat.time and chat.time.isoformat(),
    }


def _from_json(stored: dict[str, Any]) -> Chat:
    chat = Chat(**stored)
    chat.turns = [Turn(**turn) for turn in stored["turns"]]
    for turn in chat.turns:
        turn.concerns, turn.collected = frozenset(turn.concerns), frozenset(turn.collected)
        turn.said = Said(turn.said)
    chat.requests = [Request(tuple(slots), wording) for slots, wording in stored["requests"]]
    chat.products = frozenset(chat.products)
    chat.own_words = frozenset(map(sys.intern, chat.own_words))
    chat.time = stored["time"] and datetime.fromisoformat(stored["time"])
    return chat
