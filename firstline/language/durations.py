"""Lengths of time in a text. To sentence vectors, "six months old" and "two years old" are much alike."""

import re
from itertools import pairwise

from .language import Language, once_a_text
from .text import normalise

DAYS = {"minutes": 1 / 1440, "hours": 1 / 24, "days": 1, "weeks": 7, "months": 30, "years": 360}
"""By kind of word. A year is twelve months exactly, so that the two compare as equal."""
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|[^\W\d]+")


def _count(language: Language, token: str) -> float | None:
    if _NUMBER.fullmatch(token):
        return float(token.replace(",", "."))
    if language.has(token, "single"):
        return 1
    counting = language.words["counting"]
    return counting.index(word) + 1 if (word := normalise(token)) in counting else None


@once_a_text
def duration_in(language: Language, text: str) -> float | None:
    """In days, if the text names exactly one length of time."""
    if not language.has(text, *DAYS):
        return None
    found = [
        count * days
        for before, unit in pairwise(_TOKEN.findall(text))
        if language.has(unit, *DAYS)
        for kind, days in DAYS.items()
        if language.has(unit, kind) and (count := _count(language, before))
    ]
    return found[0] if len(found) == 1 else None
