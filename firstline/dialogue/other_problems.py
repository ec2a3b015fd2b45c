"""Noticing a second problem, which then waits its turn."""

import re

from ..language import sentences
from .model import Model

DIFFERENT = 0.03
"""The most probability that the current scenarios may have for a text to be another problem."""
MAX_WAITING = 3
MIN_WORDS = 3


def is_other_problem(model: Model, text: str, current: dict[str, float]) -> bool:
    if len(text.split()) < MIN_WORDS:
        return False
    hypotheses, score = model.openings.read(model.knowledge.message(text))
    overlap = sum(hypotheses[scenario_id] * weight for scenario_id, weight in current.items())
    return score >= model.record.openings.floor and overlap < DIFFERENT


def split_problems(model: Model, text: str) -> tuple[str, str | None]:
    """ "How much is shipping? Also I was billed twice" is two problems; "Also it beeps" is mostly one."""
    clauses = [
        part for sentence in sentences(text) for part in re.split(r"(?<=[,;])\s+|\s+(?=and\b)", sentence)
    ]
    for at in range(1, len(clauses)):
        if model.language.has(" ".join(clauses[at].split()[:4]), "another_topic"):
            first, second = " ".join(clauses[:at]), " ".join(clauses[at:])
            hypotheses, score = model.openings.read(model.knowledge.message(first))
            if score >= model.record.openings.floor and is_other_problem(model, second, hypotheses):
                return first, second
    return text, None
