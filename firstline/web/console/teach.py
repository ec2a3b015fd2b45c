"""What to teach next, the lessons so far, and teaching the bot at one turn of a chat."""

import asyncio
from dataclasses import dataclass, replace
from functools import cache

from sanic.response import HTTPResponse

from ...desk import Refusal
from ...desk.tables import chats
from ...errors import FirstlineError
from ...mining.slots import COLLECTABLE
from ...review import Reviewed
from ...teaching import agenda
from ...teaching.options import SHOWN, Choices, choices_at
from ...teaching.points import Point, last_said, redacted, served_points, where_it_stopped
from ...teaching.served import Served, add_marks, latest_chats, with_messages
from ...teaching.teacher import AFTERWARDS, Pick, Teacher, describe, record_ratings, remove_lesson
from ...teaching.transcribing import redacted_lines
from ..http import whole_number
from .page import Link, Page, View
from .rendering import counted
from .visit import Visit

WRITE, HAND_OFF = "write", "handoff"
SCOPES = {"": None, "any": True, "alike": False}
OPERATORS_REPLIES = 3

_agenda = cache(agenda.Agenda)


async def _problems(visit: Visit, reviewed: Reviewed) -> list[agenda.Problem]:
    kept = _agenda(visit.desk.secret)
    return await asyncio.to_thread(kept.problems, reviewed, await visit.desk.database.read(kept.read))


async def show_next(visit: Visit) -> HTTPResponse:
    reviewed = await visit.reviewed()
    return await visit.render(
        "teach.html",
        problems=await _problems(visit, reviewed),
        reviewed=reviewed,
        days=agenda.DAYS,
        most=agenda.MAX_HANDOFFS,
    )


async def decide_proposal(visit: Visit, proposal_id: str) -> HTTPResponse:
    decision, reviewed = visit.choice("decision", ["accept", "dismiss"]), await visit.reviewed()
    for problem in await _problems(visit, reviewed):
        if problem.proposal and problem.proposal.id == proposal_id:
            if decision == "dismiss":
                await visit.desk.database.write(add_marks, "dismissed", problem.proposed_from)
                return visit.redirect("/teach", "Dismissed. The bot will not learn from these chats.")
            await asyncio.to_thread(Teacher(reviewed, visit.desk.folder).add, problem.proposal.lessons)
            return visit.redirect("/teach/lessons", "Accepted. The next such chat follows it.")
    return visit.redirect("/teach", "That proposal has changed in the meantime, so nothing was done.")


async def show_lessons(visit: Visit) -> HTTPResponse:
    return await visit.render("lessons.html", reviewed=await visit.reviewed())


async def remove(visit: Visit, lesson_id: str) -> HTTPResponse:
    gone = await asyncio.to_thread(remove_lesson, visit.desk.folder, lesson_id)
    return visit.redirect("/teach/lessons", f"Removed {counted(gone, 'lesson')}.")


@dataclass(frozen=True)
class _Turn:
    served: Served
    points: list[Point | None]
    point: Point
    choices: Choices
    operators_replies: list[str]


def _find_turn(reviewed: Reviewed, served: Served, message_id: int, words: str) -> _Turn:
    """With no `message_id`, where the bot stopped. `words` stand in for the customer's."""
    model = reviewed.model
    points = served_points(model, served, lines := redacted_lines(model, served))
    by_message = {turn.replies[-1].id: point for turn, point in zip(served.turns, points, strict=True)}
    point = by_message.get(message_id) if message_id else where_it_stopped(model, points)
    if point is None:
        raise Refusal(
            404,
            "There is nothing to teach here: the customer had described no problem, "
            "or was answering a step that the bot no longer has.",
        )
    point = replace(point, said=redacted(model, words)) if words else point
    replies = [lines[message.id].text for message in served.answers if message.id in lines]
    return _Turn(served, points, point, choices_at(reviewed, point), replies[:OPERATORS_REPLIES])


async def _turn(visit: Visit, reviewed: Reviewed, chat_id: int) -> _Turn:
    found = await visit.desk.database.read(
        lambda connection: with_messages(connection, latest_chats(connection, chats.c.id == chat_id, 1))
    )
    if not found:
        raise Refusal(404, "There is no such chat. It may have been removed.")
    message_id, words = whole_number(visit.request, "turn"), visit.given("words").strip()
    return await asyncio.to_thread(_find_turn, reviewed, found[0], message_id, words)


async def show_turn(visit: Visit, chat_id: int, error: str = "") -> HTTPResponse:
    reviewed = await visit.reviewed()
    turn = await _turn(visit, reviewed, chat_id)
    return await visit.render(
        "teach_turn.html",
        400 if error else 200,
        error=error,
        typed=visit.form,
        turn=turn,
        after=last_said(reviewed.model, turn.point.state),
        now_says=reviewed.model.texts(turn.choices.decision),
        shown=SHOWN,
        afterwards=AFTERWARDS,
        slots=COLLECTABLE,
    )


def _pick(visit: Visit, choices: Choices) -> Pick:
    chosen, any_words = visit.given("pick"), SCOPES[visit.choice("scope", list(SCOPES))]
    if chosen == HAND_OFF:
        return Pick(any_words=any_words)
    if chosen in (WRITE, "") and (text := visit.given("text").strip()):
        return Pick(None, text, visit.choice("then", ["", *AFTERWARDS]) or None, any_words)
    if option := next((option for option in choices.options if option.key == chosen), None):
        return Pick(option, any_words=any_words)
    raise FirstlineError("Pick one of the steps, or write a reply.")


async def teach(visit: Visit, chat_id: int) -> HTTPResponse:
    reviewed = await visit.reviewed()
    turn, teacher = await _turn(visit, reviewed, chat_id), Teacher(reviewed, visit.desk.folder)
    notice = "Your rating is saved for the next learning. Only an admin can teach the bot at once."
    try:
        pick = _pick(visit, turn.choices)
        if visit.account.is_admin:
            entry = await asyncio.to_thread(teacher.teach, turn.point, turn.choices, pick)
            notice = f"Taught. {', '.join(describe(entry))}."
    except FirstlineError as error:
        return await show_turn(visit, chat_id, str(error))
    await visit.desk.database.write(record_ratings, turn.point, turn.choices, pick, visit.account.id)
    return visit.redirect("/teach", notice)


PAGE = Page(
    [
        View("GET", "/teach", show_next),
        View("POST", "/teach/proposals/<proposal_id>", decide_proposal, "admin"),
        View("GET", "/teach/lessons", show_lessons),
        View("POST", "/teach/lessons/<lesson_id>", remove, "admin"),
        View("GET", "/teach/chats/<chat_id:int>", show_turn),
        View("POST", "/teach/chats/<chat_id:int>", teach),
    ],
    Link("Teach", "/teach", "cap"),
)
