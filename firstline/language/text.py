"""Splitting and normalising text, in any language."""

import re
import unicodedata
from functools import lru_cache

_APOSTROPHE = re.compile(r"['’`´]")
_WORD = re.compile(r"\w+")
_SENTENCE_END = re.compile(r"(?<=[.?!。？！])(?<!\b\d\.)\s+|\n+")


@lru_cache(maxsize=1024)
def normalise(text: str) -> str:
    """Lower-case words with single spaces between them; "Don't" becomes "dont"."""
    return " ".join(_WORD.findall(unicodedata.normalize("NFKC", _APOSTROPHE.sub("", text)).casefold()))


def sentences(text: str) -> list[str]:
    return [sentence for part in _SENTENCE_END.split(text) if (sentence := part.strip())]


def has_question_mark(text: str) -> bool:
    return "?" in text or "？" in text
