"""JSON and JSON Lines, as records that know their place in the file."""

import json
import re
import reprlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from firstline.errors import FirstlineError

from .findings import BadRecord, Findings
from .words import truth, whole_number

MAX_DEPTH = 100
# Numbers keep their spelling, so that a long id loses no digit.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)
_CODES = ("id", "type", "source", "default_question")
_FIRST_LINE = re.compile(r"\s*(.*)\s*(.?)")


@dataclass(frozen=True, slots=True)
class Record:
    fields: dict[str, Any]
    place: str
    path: PurePath

    def has(self, *keys: str) -> bool:
        return all(key in self.fields for key in keys)

    def has_any(self, *keys: str) -> bool:
        return any(key in self.fields for key in keys)

    def text(self, *keys: str) -> str:
        """The first of these fields that is filled."""
        for key in keys:
            value = self.fields.get(key)
            if isinstance(value, dict | list):
                raise BadRecord(self.place, f'"{key}" must be text, found {reprlib.repr(value)}.')
            if value is not None and (text := str(value).strip()):
                return whole_number(text) if key.endswith(_CODES) else text
        return ""

    def required(self, key: str) -> str:
        if not (text := self.text(key)):
            raise BadRecord(self.place, f'there is no "{key}".')
        return text

    def flag(self, key: str) -> bool | None:
        return truth(self.text(key), key, self.place)

    def child(self, key: str) -> "Record":
        value = self.fields.get(key)
        return Record(value if isinstance(value, dict) else {}, self.place, self.path)

    def children(self, key: str) -> list["Record"]:
        values = self.fields.get(key) or []
        if not isinstance(values, list):
            raise BadRecord(self.place, f'"{key}" must be a list, found {reprlib.repr(values)}.')
        return [record(value, f"{self.place}, {key} {n}", self.path) for n, value in enumerate(values, 1)]

    def first(self, key: str) -> "Record":
        """A look at a list's first record, by which to tell the format."""
        values = self.fields.get(key)
        found = values[0] if isinstance(values, list) and values else None
        return Record(found if isinstance(found, dict) else {}, self.place, self.path)


def record(value: object, place: str, path: PurePath) -> Record:
    if not isinstance(value, dict):
        raise BadRecord(place, f"expected a record in braces, found {reprlib.repr(value)}.")
    return Record(value, place, path)


def read_json(text: str, path: PurePath, findings: Findings) -> Iterator[tuple[object, str]]:
    """Each value of the file, with its place."""
    if not _has_a_value_a_line(text, path):
        try:
            yield _parse(text, path, 1), str(path)
        except BadRecord as error:
            raise FirstlineError(f"{error} Export the file again.") from error
        return
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            try:
                yield _parse(line, path, number), f"{path}, line {number}"
            except BadRecord as error:
                findings.problem(error)


def _has_a_value_a_line(text: str, path: PurePath) -> bool:
    start = _FIRST_LINE.match(text)
    first, following = (start[1].strip(), start[2]) if start else ("", "")
    if path.suffix.lower() in (".jsonl", ".ndjson"):
        return first not in ("{", "[")
    return first.endswith(("}", "]")) and following in ("{", "[")


def _parse(text: str, path: PurePath, first_line: int) -> object:
    too_deep = f"the JSON is nested deeper than the limit of {MAX_DEPTH} levels."
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = f"{path}, line {first_line + error.lineno - 1}"
        raise BadRecord(place, f"not valid JSON at column {error.colno} ({error.msg}).") from error
    except RecursionError as error:
        raise BadRecord(f"{path}, line {first_line}", too_deep) from error
    if _too_deep(value):
        raise BadRecord(f"{path}, line {first_line}", too_deep)
    return value


def _too_deep(value: object) -> bool:
    level: list[Any] = [[value]]
    for _ in range(MAX_DEPTH + 1):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) in (dict, list)
        ]
        if not level:
            return False
    return True
