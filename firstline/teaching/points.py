"""The points of a chat at which the bot can be taught: where it stood, and what the customer then said."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ..dialogue import ChatState, Model
from ..dialogue.deciding import MAX_CHARACTERS
from ..dialogue.model import reply_id
from ..mining.reading import without_details
from ..mining.scenario import Step, wording_id
from ..redaction import redact
from ..review.names import ScenarioFinder
from ..transcripts import Message, Transcript
from .served import BotTurn, Served
from .transcribing import Lines, is_telling

WAITS_FOR_DETAILS = ("collect", "confirm")
STAYS = ("re-ask", "wait")


@dataclass(frozen=True)
class Point:
    state: ChatState
    said: str
    """Redacted."""
    chat_id: int | None = None
    turn: int | None = None
    """The id of the bot's last message in answer to it."""

    @property
    def is_opening(self) -> bool:
        return not (self.state.steps or self.state.taught)


def redacted(model: Model, text: str) -> str:
    chat = redact(Transcript("", (Message("customer", text[:MAX_CHARACTERS].strip()),)), model.language)
    return chat.messages[0].text


def last_said(model: Model, state: ChatState) -> str | None:
    """The step or the written reply that the customer is answering."""
    if state.taught:
        return next(
            lesson.text for lesson in model.lessons.by_id.values() if _wrote(lesson.text, state.taught)
        )
    return model.pending_step(state).reply.text if state.steps else None


def _wrote(text: str | None, reply: str) -> bool:
    return text is not None and reply_id(text) == reply


def _sent_in(turn: BotTurn) -> Callable[[Step], bool]:
    """Tells the step that the turn sent. Ids hold for one training only, so the words must agree."""
    named, wording = (turn.trace["step"], turn.trace.get("title")), wording_id(turn.replies[-1].text)
    return lambda step: (
        (step.id, step.title) == named
        or wording in step.reply.variants
        or _wrote(step.reply.text, turn.why["replies"][-1])
    )


def _after_step(model: Model, state: ChatState, turn: BotTurn, hint: str | None) -> ChatState | None:
    """None if this model lacks the step."""
    sent, was_sent = turn.trace["step"], _sent_in(turn)
    if lesson := next((each for each in model.lessons.by_id.values() if _wrote(each.text, sent)), None):
        return replace(state, taught=sent, lessons=(*state.lessons, lesson.id))
    for scenario in sorted(model.scenarios.values(), key=lambda scenario: scenario.id != hint):
        if step := next(filter(was_sent, scenario.steps.values()), None):
            steps = (*(id_ for id_ in state.steps if id_ in scenario.steps and id_ != step.id), step.id)
            reply = reply_id(step.reply.text)
            return replace(state, hypotheses={scenario.id: 1.0}, steps=steps, reply=reply, taught=None)
    return None


def points_of(model: Model, served: Served, lines: Lines, hint: str | None) -> Iterator[Point | None]:
    """One for each turn, or None after a step that is gone. `hint` is the chat's scenario.

    A turn that only collects details has the point at which the bot began to.
    """
    fresh = ChatState(model=model.id, greeted=True)
    state: ChatState | None = fresh
    point, is_collecting = None, False
    for turn in served.turns:
        if not is_collecting:
            said = "\n".join(lines[m.id].text for m in turn.said if m.id in lines)[:MAX_CHARACTERS]
            point = Point(state, said, served.chat.id, turn.replies[-1].id) if state and said else None
        yield point
        is_collecting = turn.action in WAITS_FOR_DETAILS or (is_collecting and turn.action in STAYS)
        if turn.action == "step":
            before = state or fresh
            opening = before.opening or without_details(model.language, point.said if point else "")
            state = _after_step(model, replace(before, opening=opening), turn, hint)
        elif turn.action in ("resolved", "end"):
            state = fresh


def where_it_stopped(model: Model, points: list[Point | None]) -> Point | None:
    """The fullest message at the bot's last place, or the one before if the customer only wanted a person."""
    telling = [point for point in points if point is None or is_telling(model, point.said)]
    if not telling or (last := telling[-1]) is None:
        return None
    return max((p for p in telling if p and p.state == last.state), key=lambda point: len(point.said))


def served_points(model: Model, served: Served, lines: Lines) -> list[Point | None]:
    hint = ScenarioFinder(model.record.scenarios).find(served.chat.scenario)
    return list(points_of(model, served, lines, hint))
