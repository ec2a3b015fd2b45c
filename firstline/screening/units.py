"""Cutting a message into the pieces that are sent or withheld as one."""

import re

from ..language import sentences

_MARKER = r"(?:(?:[^\W\d]{4,7} )?\d{1,2}[.):](?!\d)|[a-z]\)|[-*–](?= )|[•·▪])"
_ITEM = re.compile(rf"[ \t]*{_MARKER}")
_NUMBER = re.compile(r"(?<!\S)(\d{1,2})[.)] ")


def split_units(text: str) -> list[str]:
    """The sentences, except that a numbered or bulleted procedure stays whole, with its lead-in."""
    lines = [line for line in text.splitlines() if line.strip()]
    units: list[str] = []
    start = 0
    while start < len(lines):
        end = start + 1
        if _ITEM.match(lines[start]):
            while end < len(lines) and (_ITEM.match(lines[end]) or lines[end][0].isspace()):
                end += 1
        if end > start + 1:
            before, procedure = "", "\n".join(lines[start:end]).strip()
        else:
            before, procedure = _cut_at_inline_list(lines[start])
        units += sentences(before)
        if procedure:
            lead_in = units.pop() + (" " if before else "\n") if units and units[-1].endswith(":") else ""
            units.append(lead_in + procedure)
        start = end
    return units


def _cut_at_inline_list(line: str) -> tuple[str, str]:
    numbers = list(_NUMBER.finditer(line))
    for first, second in zip(numbers, numbers[1:], strict=False):
        if (first[1], second[1]) == ("1", "2"):
            return line[: first.start()], line[first.start() :].strip()
    return line, ""


def parts_of(unit: str) -> list[str]:
    """The sentences of a unit, without the numbers and bullets of its items."""
    parts = []
    for line in unit.splitlines():
        before, procedure = _cut_at_inline_list(line)
        for item in (before, *_NUMBER.split(procedure)[::2]):
            marker = _ITEM.match(item)
            # A dash before a lone word may be a signature, which the judge must see.
            parts += sentences(item[marker.end() :] if marker and item != unit else item)
    return parts
