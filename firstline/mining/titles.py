"""Short readable names, in the words of the chats themselves."""

import re
from collections import Counter
from collections.abc import Sequence
from textwrap import shorten

from ..language import Language, asking_sentence, sentences, strip_courtesy
from ..redaction import PLACEHOLDER

WIDTH = 70
IDEAL_WORDS = 6
COST_OF_WORD = 0.07
_BREAK = re.compile(r"[,;:]\s|\s[-–—]\s")


def _tidy(text: str) -> str:
    title = shorten(text, WIDTH, placeholder="…").rstrip(".!")
    return title[:1].upper() + title[1:]


def step_title(language: Language, reply: str, is_question: bool) -> str:
    return _tidy((is_question and asking_sentence(language, reply)) or reply)


def count_stems(language: Language, openings: Sequence[str]) -> Counter[str]:
    return Counter(stem for opening in openings for stem in set(language.stems(opening)))


def scenario_title(language: Language, openings: Sequence[str], everywhere: Counter[str], total: int) -> str:
    """The short clause of an opening that is richest in this problem's words and has none of its own."""
    here = count_stems(language, openings)

    def weight(stem: str) -> float:
        elsewhere = (everywhere[stem] - here[stem]) / max(1, total - len(openings))
        return here[stem] / len(openings) - elsewhere - COST_OF_WORD if here[stem] > 1 else -3 * COST_OF_WORD

    def merit(clause: str) -> float:
        telling = sum(map(weight, sorted(set(language.stems(clause)))))
        is_fragment = language.starts(clause, "joiner", "condition", "open_question", "yes_no_question")
        return (
            telling
            - COST_OF_WORD * 2 * is_fragment
            - COST_OF_WORD / 2 * abs(len(clause.split()) - IDEAL_WORDS)
        )

    clauses = [
        clause
        for opening in openings
        for sentence in sentences(strip_courtesy(language, opening))
        for clause in _BREAK.split(sentence)
        if clause and not PLACEHOLDER.search(clause)
    ]
    best = max(clauses or openings, key=merit)
    first, _, rest = best.partition(" ")
    return _tidy(rest if rest and language.has(first, "joiner") else best)
