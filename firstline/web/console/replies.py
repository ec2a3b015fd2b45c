"""Reviewing what the bot may say: the held queue, and one reply with the decisions on it."""

import asyncio
from collections import Counter
from typing import Any

from sanic.response import HTTPResponse

from ...desk import Refusal
from ...errors import FirstlineError
from ...mining.slots import COLLECTABLE
from ...review import CurrentModel
from ...review.items import Item, list_items, ways_to
from ..http import whole_number
from .page import Link, Page, View
from .visit import Visit

STATUSES = {"held": "Held", "live": "Live", "approved": "Approved", "blocked": "Blocked", "action": "Action"}
DONE = {
    "approve": "Approved. The bot may send it from now on.",
    "edit": "Saved. The bot sends your text from now on.",
    "block": "Blocked. The bot will not send or suggest it.",
    "undo": "The decision is forgotten.",
}
SHOWN = 50


async def show_all(visit: Visit) -> HTTPResponse:
    status, start = visit.query("status") or "held", whole_number(visit.request, "start")
    if status not in STATUSES:
        raise Refusal(404, f"There is no such list. There are: {', '.join(STATUSES)}.")
    reviewed = await visit.reviewed()
    items = await asyncio.to_thread(list_items, reviewed)
    listed = [item for item in items if item.status == status]
    return await visit.render(
        "replies.html",
        reviewed=reviewed,
        statuses=STATUSES,
        shown=status,
        tally=Counter(item.status for item in items),
        items=listed[start : start + SHOWN],
        more=start + SHOWN if listed[start + SHOWN :] else None,
    )


def _find(current: CurrentModel, reply_id: str) -> Item:
    for item in list_items(current.reviewed(), with_off=True):
        if item.id == reply_id:
            return item
    raise Refusal(404, "There is no such reply. The bot may have been trained since.")


def _describe(current: CurrentModel, reply_id: str, scenario_id: str) -> dict[str, Any]:
    item = _find(current, reply_id)
    places = [now for mined, now in current.reviewed().places.items() if mined.id == reply_id]
    place = max(places, key=lambda p: (p.scenario is not None and p.scenario.id == scenario_id, p.uses))
    return {
        "item": item,
        "place": place,
        "ways": ways_to(place),
        "can_approve": not item.action and current.review.can_approve(reply_id),
        "is_back_end": current.review.is_back_end(reply_id),
        "origin": scenario_id if scenario_id in item.scenarios else "",
    }


async def show(visit: Visit, reply_id: str, error: str = "") -> HTTPResponse:
    described = await asyncio.to_thread(_describe, visit.need_scenarios(), reply_id, visit.query("scenario"))
    values = {"error": error, "typed": visit.form, "statuses": STATUSES, "slots": COLLECTABLE}
    return await visit.render("reply.html", 400 if error else 200, **described, **values)


def _decide(current: CurrentModel, item: Item, decision: str, form: dict[str, str]) -> str | None:
    """Returns a warning, if there is one."""
    review, wording = current.review, form.get("wording")
    if decision == "edit":
        return review.edit(item.id, form.get("text", ""), form.get("then"))
    if decision != "approve":
        (review.block if decision == "block" else review.undo)(item.id)
    elif wording is None or wording in item.other_wordings:
        review.approve(item.id, wording)
    else:
        raise FirstlineError("That is not one of the agents' wordings. Edit the reply instead.")
    return None


async def decide(visit: Visit, reply_id: str) -> HTTPResponse:
    current, decision = visit.need_scenarios(), visit.choice("decision", list(DONE))
    item = await asyncio.to_thread(_find, current, reply_id)
    try:
        warning = await asyncio.to_thread(_decide, current, item, decision, visit.form)
    except FirstlineError as error:
        return await show(visit, reply_id, str(error))
    origin = visit.query("scenario")
    if warning:
        return visit.redirect(f"/replies/{reply_id}", f"Saved, with a warning. {warning}")
    back = f"/scenarios/{origin}" if origin in item.scenarios else f"/replies?status={item.status}"
    return visit.redirect(back, DONE[decision])


async def set_approved_only(visit: Visit) -> HTTPResponse:
    is_strict = visit.choice("approved_only", ["true", "false"]) == "true"
    await asyncio.to_thread(visit.need_scenarios().review.set_approved_only, is_strict)
    sends = "approved replies only" if is_strict else "safe replies too"
    return visit.redirect("/replies", f"The bot sends {sends}.")


PAGE = Page(
    [
        View("GET", "/replies", show_all),
        View("POST", "/replies", set_approved_only, "admin"),
        View("GET", "/replies/<reply_id>", show),
        View("POST", "/replies/<reply_id>", decide, "admin"),
    ],
    Link("Replies", "/replies", "shield"),
)
