"""Knowledge of a language, kept in data files that a team can extend."""

from .acts import alarm_in, asks, is_in_danger, only_asks, read_result, wants_person
from .answers import (
    Question,
    Stance,
    asking_sentence,
    main_clauses,
    read_stance,
    stated_answer,
    wants_yes_or_no,
)
from .courtesy import strip_courtesy
from .durations import duration_in
from .language import Language, load_language, shipped_languages, without_region
from .text import has_question_mark, normalise, sentences

__all__ = [
    "Language",
    "Question",
    "Stance",
    "alarm_in",
    "asking_sentence",
    "asks",
    "duration_in",
    "has_question_mark",
    "is_in_danger",
    "load_language",
    "main_clauses",
    "normalise",
    "only_asks",
    "read_result",
    "read_stance",
    "sentences",
    "shipped_languages",
    "stated_answer",
    "strip_courtesy",
    "wants_person",
    "wants_yes_or_no",
    "without_region",
]
