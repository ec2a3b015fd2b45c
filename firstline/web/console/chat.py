"""One chat: reading it, and what an operator does with it."""

import secrets
from collections.abc import Callable
from functools import partial

from sanic import response
from sanic.response import HTTPResponse

from ...desk import Refusal, inbox, operating
from ...desk.images import SAFE_HEADERS, read_image
from ...desk.messages import LAST_ID
from ...mining.slots import COLLECTABLE, SLOT
from ..http import whole_number
from .explaining import explain
from .inbox import render_inbox
from .page import Page, View
from .suggestions import suggestions_for
from .visit import Visit

GAPS = (*COLLECTABLE, "value", "agent")
"""What a suggestion may leave for the operator to fill in."""

ACTIONS: dict[str, Callable[..., None]] = {
    "claim": operating.claim,
    "take_over": partial(operating.claim, take_over=True),
    "release": operating.release,
    "hand_back": operating.hand_back,
    "close_solved": partial(operating.close, verdict="resolved"),
    "close_unsolved": partial(operating.close, verdict="unresolved"),
}
DONE = {
    "release": "Chat {} is back in the queue.",
    "hand_back": "Chat {} is back with the bot.",
    "close_solved": "Chat {} is closed as solved.",
    "close_unsolved": "Chat {} is closed as not solved.",
}


async def show(visit: Visit, chat_id: int, refusal: Refusal | None = None) -> HTTPResponse:
    before = min(whole_number(visit.request, "before"), LAST_ID)
    thread = await visit.desk.database.read(inbox.read_thread, chat_id, before)
    current = visit.scenarios
    scenarios = (await visit.reviewed()).scenarios if current else {}
    # Another model's ids would name the wrong scenarios and steps.
    named = scenarios if thread.chat.model == visit.request.app.ctx.agent.model_name else {}
    scenario_id = current and current.find_scenario(thread.chat.scenario)
    return await render_inbox(
        visit,
        "chat.html",
        inbox.view_of(thread.chat, visit.account.id),
        refusal.status if refusal else 200,
        error=str(refusal or ""),
        chat=thread.chat,
        thread=thread,
        before=before,
        scenario=scenarios.get(scenario_id or ""),
        reasons={m.id: explain(m.why, named) for m in thread.messages if m.why},
        key=secrets.token_urlsafe(12),
        slots=GAPS,
    )


async def act(visit: Visit, chat_id: int) -> HTTPResponse:
    action = visit.choice("action", list(ACTIONS))
    try:
        await visit.desk.operate(chat_id, ACTIONS[action], visit.account.operator)
    except Refusal as refusal:
        return await show(visit, chat_id, refusal)
    if action in DONE:
        return visit.redirect("", DONE[action].format(f"#{chat_id}"))
    return visit.redirect(f"/chats/{chat_id}")


async def reply(visit: Visit, chat_id: int) -> HTTPResponse:
    text = visit.given("text")
    if gaps := [slot for slot in SLOT.findall(text) if slot in GAPS]:
        raise Refusal(400, f"Fill in {{{gaps[0]}}} before you send this.")
    # After a lost response the same text is a repeat, and a changed one is not.
    key = visit.sign("reply", visit.given("key"), text) if visit.given("key") else None
    await visit.desk.operate(chat_id, operating.reply, visit.account.operator, text, key)
    return response.json({"key": secrets.token_urlsafe(12)})


async def mark_read(visit: Visit, chat_id: int, message_id: int) -> HTTPResponse:
    await visit.desk.database.write(inbox.mark_read, chat_id, visit.account.id, message_id)
    return response.json({})


async def suggest(visit: Visit, chat_id: int) -> HTTPResponse:
    thread, current = await visit.desk.database.read(inbox.read_thread, chat_id), visit.scenarios
    return response.json({"replies": await suggestions_for(current, thread) if current else []})


async def image(visit: Visit, image_id: str) -> HTTPResponse:
    if (found := await visit.desk.database.read(read_image, image_id, None)) is None:
        raise Refusal(404, "There is no such picture. It may have been removed.")
    return response.raw(found.content, 200, dict(SAFE_HEADERS), found.media_type)


PAGE = Page(
    [
        View("GET", "/chats/<chat_id:int>", show),
        View("POST", "/chats/<chat_id:int>", act),
        View("POST", "/chats/<chat_id:int>/reply", reply),
        View("POST", "/chats/<chat_id:int>/read/<message_id:int>", mark_read),
        View("GET", "/chats/<chat_id:int>/suggestions", suggest),
        View("GET", "/images/<image_id>", image),
    ]
)
