"""The inbox: a list of chats, and perhaps one of them beside it."""

from typing import Any

from sanic.response import HTTPResponse

from ...desk import Refusal, inbox
from ...desk.messages import LAST_ID
from ..http import whole_number
from .page import Link, Page, View
from .visit import Visit

MAX_SEARCH_CHARACTERS = 200


async def render_inbox(
    visit: Visit, template: str, usual_view: str, status: int = 200, **values: Any
) -> HTTPResponse:
    view, words = visit.query("view") or usual_view, visit.query("q")
    if view not in inbox.VIEWS:
        raise Refusal(404, f"There is no such view. There are: {', '.join(inbox.VIEWS)}.")
    if len(words) > MAX_SEARCH_CHARACTERS:
        raise Refusal(400, f"Search for at most {MAX_SEARCH_CHARACTERS} characters.")
    start = min(whole_number(visit.request, "start"), LAST_ID)
    listing = None
    # A search is too much work to repeat at every refresh of the chat beside it.
    if not (words and visit.is_refresh):
        work = inbox.search if words else inbox.list_view
        listing = await visit.desk.database.read(work, words or view, visit.account.id, start)
    mode = (await visit.reviewed()).decisions.mode if visit.scenarios else "on"
    shown = {"views": inbox.VIEWS, "view": view, "words": words, "start": start, "listing": listing}
    return await visit.render(template, status, **shown, bot_mode=mode, **values)


async def show(visit: Visit) -> HTTPResponse:
    return await render_inbox(visit, "inbox.html", "waiting", chat=None)


PAGE = Page([View("GET", "/", show)], Link("Inbox", "", "inbox"))
