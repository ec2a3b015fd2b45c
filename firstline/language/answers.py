"""What the words of an answer say about yes and no, which sentence vectors hardly capture."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode

from .durations import duration_in
from .language import Language, once_a_text
from .text import has_question_mark, normalise, sentences

_PAUSE = re.compile(r"[,;:()]|\s[-–—]+\s")


@once_a_text
def main_clauses(language: Language, text: str) -> list[str]:
    """The clauses that assert something: "it starts when it isn't wet" asserts only "it starts"."""
    clauses: list[str] = []
    for sentence in sentences(text):
        parts = [
            part.strip()
            for stretch in _PAUSE.split(sentence)
            for part in language.pattern("joiner").split(normalise(stretch))
            if part.strip()
        ]
        asserted = [head for part in parts if (head := _before_condition(language, part))]
        clauses += asserted or parts
    return clauses


def _before_condition(language: Language, clause: str) -> str:
    # "Only when" is a negation and "ahora si" a yes, so they must outlive the cut.
    for found in language.pattern("condition", "negation", "yes").finditer(clause):
        if language.pattern("condition").fullmatch(found.group()):
            return clause[: found.start()].strip()
    return clause


@once_a_text
def asking_sentence(language: Language, text: str) -> str | None:
    """The last sentence in which an agent asks something."""
    for sentence in reversed(sentences(text)):
        if has_question_mark(sentence) or language.has(sentence, "indirect_question"):
            return sentence
    return None


@once_a_text
def wants_yes_or_no(language: Language, text: str) -> bool:
    question = asking_sentence(language, text)
    if question is None:
        return False
    clauses = main_clauses(language, question)
    return not any(language.starts(clause, "open_question") for clause in clauses[:1] + clauses[-1:])


@once_a_text
def _opposites_in(language: Language, words: str) -> list[tuple[int, int]]:
    """The number of each pair of opposites that the words draw on, and of its side."""
    if not language.any_opposite.search(words):
        return []
    pairs = enumerate(language.opposite_patterns)
    return [(index, side) for index, pair in pairs for side in (0, 1) if pair[side].search(words)]


@dataclass(frozen=True)
class Question:
    """What a step asks, pooled over its wordings."""

    stems: dict[str, float]
    """The share of wordings that use each content word."""
    sides: dict[int, int]
    """For each pair of opposites that the question draws on, which of the two it uses."""
    duration: float | None
    """The length of time that most wordings name, as in "Is it over a year old?"."""

    @classmethod
    def of(cls, language: Language, wordings: Sequence[str]) -> "Question":
        cores = [" ".join(main_clauses(language, asking_sentence(language, w) or w)) for w in wordings]
        counts = Counter(stem for core in cores for stem in sorted(set(language.stems(core))))
        uses = Counter(side for core in cores for side in _opposites_in(language, core))
        sides = {}
        for index in sorted({index for index, _ in uses}):
            first, second = uses[index, 0], uses[index, 1]
            if abs(first - second) >= 0.25 * len(cores):
                sides[index] = int(second > first)
        stems = {stem: count / len(cores) for stem, count in counts.items()}
        return cls(stems, sides, mode([duration_in(language, wording) for wording in wordings] or [None]))


@dataclass(frozen=True)
class Stance:
    """Cues for yes (positive) and no (negative) in one answer."""

    stated: int = 0
    """A yes or no in so many words."""
    negated: bool = False
    """The clause nearest to the question denies it."""
    opposed: bool = False
    """That clause says the opposite without a negation."""
    negated_elsewhere: bool = False
    echo: float = 0.0
    """How much of the question that clause repeats, from 0 to 1."""

    @property
    def lean(self) -> float:
        """Rough log odds of yes. A denial nearly always means no, but a plain statement may mean either."""
        if self.stated:
            return 4.0 * self.stated
        if self.negated:
            return -2.5
        if self.opposed:
            return -1.5
        return 0.2 + 1.8 * self.echo - 1.3 * self.negated_elsewhere


def _opens_condition(language: Language, answer: str, text: str) -> bool:
    """A word for both yes and if, as "si" is in French and in hasty Spanish, is a yes only before a pause."""
    stretches = (normalise(stretch) for sentence in sentences(text) for stretch in _PAUSE.split(sentence))
    return bool(language.pattern("condition").fullmatch(answer)) and not any(
        stretch.split()[-1:] == [answer] for stretch in stretches
    )


@once_a_text
def stated_answer(language: Language, text: str) -> int:
    """1 or -1 if the text opens with a yes or a no, otherwise 0."""
    words = normalise(text).split()
    for start in range(min(3, len(words))):
        rest = " ".join(words[start:])
        if language.starts(rest, "unsure"):
            break
        if found := language.pattern("yes", "no").match(rest):
            if _opens_condition(language, found.group(), text):
                break
            return -1 if language.pattern("no").fullmatch(found.group()) else 1
        if not language.starts(rest, "filler", "acknowledgement"):
            break
    return 0


def read_stance(language: Language, question: Question, text: str) -> Stance:
    clauses = main_clauses(language, text)
    if not clauses:
        return Stance()

    def overlap(clause: str) -> float:
        return sum(question.stems.get(stem, 0.0) for stem in sorted(set(language.stems(clause))))

    def is_finding(clause: str) -> bool:
        return language.has(clause, "negation") or not language.has(clause, "checking")

    nearest = max(clauses, key=lambda clause: (is_finding(clause), overlap(clause)))
    negated = language.has(nearest, "negation")
    sides = [
        (bool(pair[side].search(nearest)), bool(pair[1 - side].search(nearest)))
        for index, side in question.sides.items()
        for pair in [language.opposite_patterns[index]]
    ]
    opposed = any(other and not same for same, other in sides)
    return Stance(
        stated=stated_answer(language, text),
        negated=negated and not opposed,
        opposed=opposed and not negated,
        negated_elsewhere=any(language.has(clause, "negation") for clause in clauses),
        echo=min(1.0, overlap(nearest) / max(1.0, 0.6 * sum(question.stems.values()))),
    )
