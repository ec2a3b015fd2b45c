"""A personal detail and the placeholder that stands for it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from ..language import normalise

Kind = Literal[
    "name",
    "agent",
    "username",
    "email",
    "phone",
    "address",
    "zip",
    "card",
    "account",
    "order",
    "ticket",
    "password",
    "code",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
PEOPLE: tuple[Kind, ...] = ("name", "agent")
PLACEHOLDER = re.compile(rf"\[(?P<kind>{'|'.join(KINDS)})_(?P<number>[0-9]{{1,9}})\]")


@dataclass(frozen=True, slots=True)
class Detail:
    kind: Kind
    value: str
    start: int
    end: int
    sure: bool = True
    """False if the bot should confirm the value, or its kind, before relying on it."""


def identity(value: str) -> str:
    """What two spellings of one value share, whatever their letter case and punctuation."""
    return value.casefold() if "@" in value[1:] else normalise(value).replace(" ", "")


class Placeholders:
    """Numbers the values of each kind, after any placeholders that the texts hold already."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._given: dict[str, str] = {}
        self._last: Counter[str] = Counter()
        self._taken = {found.group() for text in texts for found in PLACEHOLDER.finditer(text)}

    def of(self, kind: Kind, key: str) -> str:
        while key not in self._given:
            self._last[kind] += 1
            if (placeholder := f"[{kind}_{self._last[kind]}]") not in self._taken:
                self._given[key] = placeholder
        return self._given[key]


def replace_spans(text: str, replacements: Iterable[tuple[int, int, str]]) -> str:
    parts, done = [], 0
    for start, end, placeholder in sorted(replacements):
        parts += [text[done:start], placeholder]
        done = max(done, end)
    return "".join(parts) + text[done:]


def mask(text: str, details: Iterable[Detail]) -> str:
    """The message with placeholders for its details, as training would have seen it."""
    placeholders = Placeholders([text])
    ordered = sorted(details, key=lambda detail: detail.start)
    return replace_spans(
        text, ((d.start, d.end, placeholders.of(d.kind, identity(d.value))) for d in ordered)
    )
