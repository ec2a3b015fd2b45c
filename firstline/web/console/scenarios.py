"""The scenarios: their maps, figures and source chats, and switching them or the whole bot."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass

from sanic.response import HTTPResponse

from ...desk import Refusal
from ...desk.inbox import latest_of_scenario
from ...desk.reports import Period, break_down
from ...evaluation.maps import lay_out_map
from ...mining.scenario import Scenario
from ...review import Reviewed
from ...review.decisions import MODE_LABELS, Mode
from ...review.items import list_items
from ..http import whole_number
from .page import Link, Page, View
from .sources import load_sources
from .visit import Visit

SERVED_DAYS = 30
SOURCES_SHOWN, SERVED_SHOWN = 20, 5
GONE = "There is no such scenario. The bot may have been trained since."


@dataclass(frozen=True)
class Standing:
    scenario: Scenario
    mode: Mode
    outcomes: Counter[str]
    served: dict[str, Counter[str]]
    """Endings, by each name under which served chats know the scenario."""
    held: int

    @property
    def endings(self) -> Counter[str]:
        return sum(self.served.values(), Counter())


async def _standings(visit: Visit, reviewed: Reviewed) -> dict[str, Standing]:
    find = visit.need_scenarios().find_scenario
    sources = await load_sources(visit.desk.folder)
    tallies = await visit.desk.database.read(break_down, Period.latest(SERVED_DAYS, visit.desk.settings.zone))
    served: dict[str | None, dict[str, Counter[str]]] = defaultdict(dict)
    for name, tally in tallies.by_scenario.items():
        served[find(name)][name or ""] = tally

    def judge() -> dict[str, Standing]:
        held = Counter(
            id_ for item in list_items(reviewed) if item.status == "held" for id_ in item.scenarios
        )
        return {
            id_: Standing(
                s, reviewed.modes[id_], sources.count_outcomes(reviewed.model, s), served[id_], held[id_]
            )
            for id_, s in reviewed.scenarios.items()
        }

    return await asyncio.to_thread(judge)


def _find(reviewed: Reviewed, scenario_id: str) -> Scenario:
    if scenario_id not in reviewed.scenarios:
        raise Refusal(404, GONE)
    return reviewed.scenarios[scenario_id]


async def show_all(visit: Visit) -> HTTPResponse:
    reviewed = await visit.reviewed()
    standings = (await _standings(visit, reviewed)).values()
    return await visit.render("scenarios.html", reviewed=reviewed, standings=standings, days=SERVED_DAYS)


async def show(visit: Visit, scenario_id: str) -> HTTPResponse:
    reviewed = await visit.reviewed()
    scenario = _find(reviewed, scenario_id)
    places = [(mined.id, now) for mined, now in reviewed.places.items() if now.scenario is scenario]
    standing = (await _standings(visit, reviewed))[scenario_id]
    drawing = lay_out_map(scenario)
    drawn = {box.step["id"] for box in drawing.boxes if box.step}
    return await visit.render(
        "scenario.html",
        scenario=scenario,
        standing=standing,
        bot_mode=reviewed.decisions.mode,
        days=SERVED_DAYS,
        map=drawing,
        step_links={
            now.step.id: f"/console/replies/{id_}?scenario={scenario_id}" for id_, now in places if now.step
        },
        off_map=[(id_, now) for id_, now in places if not (now.step and now.step.id in drawn)],
        served_chats=await visit.desk.database.read(latest_of_scenario, list(standing.served), SERVED_SHOWN),
    )


async def show_sources(visit: Visit, scenario_id: str) -> HTTPResponse:
    reviewed, start = await visit.reviewed(), whole_number(visit.request, "start")
    scenario = _find(reviewed, scenario_id)
    sources = await load_sources(visit.desk.folder)
    ids, end = sources.ids_of(scenario), start + SOURCES_SHOWN
    shown = await asyncio.to_thread(sources.redacted, reviewed.model, ids[start:end])
    return await visit.render("sources.html", scenario=scenario, transcripts=shown, more=ids[end:] and end)


async def switch(visit: Visit, scenario_id: str) -> HTTPResponse:
    current, mode = visit.need_scenarios(), visit.choice("mode", list(MODE_LABELS))
    # Each training numbers the scenarios anew, and the page may be older than the model.
    if (found := current.find_scenario(visit.given("scenario") or scenario_id)) is None:
        raise Refusal(404, GONE)
    scenario = await asyncio.to_thread(current.review.switch, found, mode)
    path = "/scenarios" if visit.given("back") == "list" else f"/scenarios/{found}"
    return visit.redirect(path, f"{MODE_LABELS[mode]}: {scenario.title}")


async def switch_bot(visit: Visit) -> HTTPResponse:
    mode = visit.choice("mode", list(MODE_LABELS))
    await asyncio.to_thread(visit.need_scenarios().review.switch_bot, mode)
    return visit.redirect("/scenarios", f"{MODE_LABELS[mode]}: the whole bot")


PAGE = Page(
    [
        View("GET", "/scenarios", show_all),
        View("POST", "/scenarios", switch_bot, "admin"),
        View("GET", "/scenarios/<scenario_id>", show),
        View("POST", "/scenarios/<scenario_id>", switch, "admin"),
        View("GET", "/scenarios/<scenario_id>/sources", show_sources),
    ],
    Link("Scenarios", "/scenarios", "map"),
)
