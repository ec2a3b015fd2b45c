"""Making and removing lessons. Each is checked against the model and saved at once."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlalchemy.engine import Connection

from ..desk.tables import candidate_ratings
from ..dialogue import ChatState, Model
from ..dialogue.lessons import Afterwards, Lesson
from ..errors import FirstlineError
from ..language import asking_sentence, asks, normalise
from ..mining.reading import without_details
from ..mining.scenario import START, Scenario
from ..mining.slots import PRODUCT
from ..review import REVIEW_FILE, Reviewed
from ..review.decisions import LessonEntry
from ..review.file import changing, on_few_lines
from ..review.lessons import LessonBinder, Unbound, written_in
from ..review.names import ANCHORS
from .options import SHOWN, Choices, Option
from .points import Point, last_said

MAX_EXAMPLES, MAX_LESSONS = 30, 2000
AFTERWARDS: dict[Afterwards, str] = {
    "fix": "It is a fix: the bot hears whether it worked",
    "question": "It is a question: the bot waits for the answer",
    "answer": "It answers the customer's question: the chat goes on where it was",
    "handoff": "The bot then hands off",
}


@dataclass(frozen=True)
class Pick:
    """An option, or a text, or with neither a handoff."""

    option: Option | None = None
    text: str | None = None
    then: Afterwards | None = None
    any_words: bool | None = None
    """Whether it holds for this yes or no however it is put. With None, `holds_in_any_words` says."""


def guess_afterwards(model: Model, point: Point, text: str) -> Afterwards:
    question = asking_sentence(model.language, text)
    if question and not model.language.has(question, "suggestion", "solved"):
        return "question"
    is_request = point.is_opening and model.language.has(point.said, "trouble", "negation", "unsolved")
    return "answer" if asks(model.language, point.said) and not is_request else "fix"


def holds_in_any_words(model: Model, point: Point, choices: Choices, option: Option | None) -> bool:
    """Not where the pick is another answer's next step: the bot then misread this one message."""
    branches = model.pending_step(point.state).branches if point.state.steps and option else []
    leading = {b.answer for b in branches for target in b.targets if option and target.step == option.id}
    is_misread = (
        leading and choices.answer not in leading and not model.language.only(point.said, "yes", "no")
    )
    return choices.is_plain and not is_misread


def _entry(**fields: Any) -> LessonEntry:
    try:
        return LessonEntry.parse_obj(fields)
    except ValidationError as error:
        raise FirstlineError(f"Cannot teach this: {error.errors()[0]['msg']}.") from error


def _stored(entry: LessonEntry) -> dict[str, Any]:
    fields = entry.dict(exclude_defaults=True)
    for holder, key in ((fields.get("scenario", {}), "transcripts"), (fields, "until_mined")):
        if key in holder:
            holder[key] = on_few_lines(holder[key])
    return fields


class Teacher:
    def __init__(self, reviewed: Reviewed, folder: Path) -> None:
        self._reviewed, self._model, self._folder = reviewed, reviewed.model, folder
        self._binder = LessonBinder(self._model, list(reviewed.places), reviewed.judge)

    def teach(self, point: Point, choices: Choices, pick: Pick) -> LessonEntry:
        """Returns the lesson as it was saved. Its `then` is a handoff if the text claims a deed."""
        if choices.needs_person:
            raise FirstlineError("Cannot teach this: such a message always goes to a person.")
        entry = self._draft(point, choices, pick)
        with changing(self._folder) as (document, decisions):
            lesson = self._checked(entry, decisions.lessons)
            entry, stored = entry.copy(update={"then": lesson.then}), document.get("lessons") or []
            bound = self._binder.bind(decisions.lessons)[0].by_id
            for at, old in reversed(list(enumerate(decisions.lessons))):
                if old.id in bound and _is_at_same_place(bound[old.id], lesson):
                    entry = _settle(stored, at, old, entry, _is_same(bound[old.id], lesson))
            _add(document, stored, [entry])
        return entry

    def add(self, entries: Sequence[LessonEntry]) -> None:
        with changing(self._folder) as (document, decisions):
            new = [entry for entry in entries if all(entry.id != old.id for old in decisions.lessons)]
            for entry in new:
                self._checked(entry, [*new, *decisions.lessons])
            _add(document, document.get("lessons") or [], new)

    def _checked(self, entry: LessonEntry, others: Sequence[LessonEntry]) -> Lesson:
        try:
            return self._binder.lesson(entry, written_in(others))
        except Unbound as fault:
            raise FirstlineError(f"Cannot teach this: {fault}") from fault

    def _as_mined(self, state: ChatState) -> str:
        """The pending step's wording before any edit, by which a later training finds it."""
        scenario = next(iter(state.hypotheses))
        places = (
            place for place in self._reviewed.places if place.scenario and place.scenario.id == scenario
        )
        return next(place.reply.text for place in places if place.step and place.step.id == state.step)

    def _draft(self, point: Point, choices: Choices, pick: Pick) -> LessonEntry:
        model, state, option = self._model, point.state, pick.option
        if not normalise(words := without_details(model.language, point.said)):
            raise FirstlineError("Cannot teach this: the customer's message has no words to know it by.")
        scenario: Scenario | None = option.scenario if option else None
        after = last_said(model, state)
        if state.steps:
            scenario = model.scenarios[next(iter(state.hypotheses))]
        if state.steps and not state.taught:
            after = self._as_mined(state)
        any_words = (
            holds_in_any_words(model, point, choices, option) if pick.any_words is None else pick.any_words
        )
        text = None if option else (pick.text or "").strip() or None
        then = (pick.then or guess_afterwards(model, point, text)) if text else "handoff"
        return _entry(
            scenario=scenario and {"title": scenario.title, "transcripts": scenario.transcripts[:ANCHORS]},
            after=after,
            customer=[words],
            answer=choices.answer if any_words else None,
            pick=option and option.wording,
            say=text,
            then=None if option else then,
        )


def _is_at_same_place(first: Lesson, second: Lesson) -> bool:
    return first.after == second.after and (first.after == START or first.scenario == second.scenario)


def _is_same(first: Lesson, second: Lesson) -> bool:
    return replace(first, id="", examples=(), then=None) == replace(second, id="", examples=(), then=None)


def _settle(stored: list[Any], at: int, old: LessonEntry, new: LessonEntry, is_same: bool) -> LessonEntry:
    """Of two lessons at one place the later holds. One that teaches the same gains the other's wordings."""
    others = [text for text in old.customer if normalise(text) != normalise(new.customer[0])]
    if is_same:
        new = new.copy(
            update={"customer": [*new.customer, *others][:MAX_EXAMPLES], "until_mined": old.until_mined}
        )
    if is_same or (old.answer == new.answer if old.answer else not others):
        del stored[at]
    elif others != old.customer:
        stored[at]["customer"] = others
    return new


def _add(document: Any, stored: list[Any], entries: Sequence[LessonEntry]) -> None:
    if len(stored) + len(entries) > MAX_LESSONS:
        raise FirstlineError(f"{REVIEW_FILE} takes at most {MAX_LESSONS:,} lessons. Remove some first.")
    for entry in reversed(entries):
        stored.insert(0, _stored(entry))
    document["lessons"] = stored


def remove_lesson(folder: Path, lesson_id: str) -> int:
    """How many went. The opening of an accepted proposal takes its other lessons along."""
    with changing(folder) as (document, decisions):
        named = next((entry for entry in decisions.lessons if entry.id == lesson_id), None)
        if named is None:
            raise FirstlineError(f"There is no lesson {lesson_id!r}. `firstline teach --list` gives the ids.")
        whole = None if named.after else named.until_mined or None
        gone = [at for at, e in enumerate(decisions.lessons) if e.id == lesson_id or e.until_mined == whole]
        for at in reversed(gone):
            del document["lessons"][at]
        if not document["lessons"]:
            del document["lessons"]
    return len(gone)


def describe(entry: LessonEntry) -> tuple[str, str]:
    """When it holds, and what the bot then does."""
    words = f"words like “{entry.customer[0]}”" if not entry.answer else f"any {entry.answer}"
    more = f" ({len(entry.customer)} wordings)" * (len(entry.customer) > 1 and not entry.answer)
    when = f"After “{entry.after}”, on {words}" if entry.after else f"On an opening with {words}"
    text = entry.pick or entry.say
    hands_off = " and hands off" * (entry.then == "handoff")
    return when + more, f"the bot says “{text}”{hands_off}" if text else "the bot hands off"


def record_ratings(
    connection: Connection, point: Point, choices: Choices, pick: Pick, operator_id: int | None
) -> None:
    """The pick as right, and each of the shown options that was passed over as wrong."""
    rated = [(o.id, o.wording, False) for o in choices.options[:SHOWN] if o is not pick.option]
    right = [(pick.option.id, pick.option.wording, True)] if pick.option else []
    written = [(None, pick.text, True)] if pick.text and not pick.option else []
    # A chat in the terminal has no customer to forget, so it must leave no details behind.
    details = {slot: value for slot, value in point.state.details.items() if slot == PRODUCT}
    state = replace(point.state, details=details, doubt=()).to_json()
    shared = {"chat_id": point.chat_id, "operator_id": operator_id, "state": state, "said": point.said}
    for step, reply, is_right in (*rated, *right, *written):
        row = {"step": step, "reply": reply, "is_right": is_right, "time": time.time()}
        connection.execute(candidate_ratings.insert(), shared | row)
