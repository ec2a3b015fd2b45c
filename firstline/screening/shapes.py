"""Concerns that show in the characters of a sentence, whatever its language."""

import re
from collections.abc import Iterator

from .concern import Concern

SLOT = re.compile(r"(?<!\{)\{(name|product|order|email)\}(?!\})")

_SHAPES: dict[Concern, list[str]] = {
    "personal": [
        r"\[[a-z]+_\d+\]",
        r"(?<!\S)[\^~*/] ?[A-Z][A-Za-z]{1,15}\W*$",  # ^JT
        r"(?:^|[.!?] )[-–—]+ ?[A-Z][a-zA-Z]{1,15}\.?$",  # - Mia
        r"(?<![\w.])@\w{2}",
        r"\w@(?!\s)[\w-]{1,63}\.\w",
        r"\d(?:[ -]?\d){7}|\(\d{3}\) ?\d{3}|#\s?\d{3}",
        r"\b(?=[A-Z\d]{4})(?:[A-Z]+\d+[A-Z]|\d+[A-WYZ]+\d)",  # X7K2
        r"(?<![\w./])[A-Za-z]{4,20}\d{2,6}\b",  # Welcome123
        r"^(?=[A-Za-z]*\d)[A-Za-z\d]{5,30}\W*$",
        r"[?&](?i:token|key|code|session|sid|id|auth|sig)=",
    ],
    "mask": [
        r"#[A-Z_]{2,30}#",
        r"\[[A-Z_ ]{4,30}\d*\]",
        r"(?i:[\[(<](?:redacted|removed|hidden|masked|link|url|image)[\]>)])",
        r"(?i:[\[<][a-z ]{0,12}(?:name|number|email)[\]>])",
        r"<[A-Za-z_]{3,30}\d*>",
        r"\{\{|\{\w{1,40}\}|%[A-Za-z_]{3,30}%|\*\|\w|__\w{1,30}__",
        r"(?i:x{4})|XXX|\*{3}|_{3}|█",
    ],
    "perishable": [
        r"[$€£¥₽₹] ?\d|\d ?[$€£¥₽₹]|\d ?(?:USD|EUR|GBP|CHF|RUB)\b",
        r"\b\d{1,2}/\d{1,2}/\d{2,4}\b|\b\d\d?\.\d\d?\.20\d\d\b|\b20\d\d-\d\d-\d\d\b",
    ],
}
_PATTERNS = {concern: re.compile("|".join(shapes)) for concern, shapes in _SHAPES.items()}


def shape_concerns(text: str) -> Iterator[Concern]:
    text = SLOT.sub("it", text)
    return (concern for concern, pattern in _PATTERNS.items() if pattern.search(text))
