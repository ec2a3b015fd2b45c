"""Separating what an agent's message does from the greetings, holds and thanks around it."""

import re

from .language import Language
from .text import has_question_mark, normalise, sentences

_CLAUSE = re.compile(r".+?(?:[,;]\s+|\s[-–—]+\s+|$)")
_ALONE = ("small_talk", "greeting", "thanks", "acknowledgement", "filler")


def _is_courtesy(language: Language, clause: str, follows_courtesy: bool) -> bool:
    if language.has(clause, "courtesy", "closing"):
        # An unpunctuated "sorry to hear that is the light on?" still asks something.
        rest = language.stems(language.without(clause, "courtesy", "closing", *_ALONE))
        return not has_question_mark(clause) or len(rest) <= 1
    rest = language.without(clause, *_ALONE).split()
    if len(rest) != 1:
        return not rest
    words = clause.split()
    is_name = any((word[0].isupper() or word[0] in "[{") and normalise(word) == rest[0] for word in words)
    return is_name and (follows_courtesy or language.starts(clause, "greeting", "thanks"))


def strip_courtesy(language: Language, text: str) -> str:
    """The message without its courtesies: "Hi Mia! Thanks, is it lit?" becomes "Is it lit?"."""
    for sentence in sentences(text):
        dropped = 0
        for clause in _CLAUSE.findall(sentence):
            if not _is_courtesy(language, clause, follows_courtesy=dropped > 0):
                break
            dropped += len(clause)
        if dropped:
            rest = sentence[dropped:]
            whole_sentence = rf"(?<!\S){re.escape(sentence)}(?!\S)" + ("" if rest else r"\s*")
            start, end = next(found.span() for found in re.finditer(whole_sentence, text))
            text = text[:start] + rest[:1].upper() + rest[1:] + text[end:]
    return text.strip()
