"""Reports on the served chats of a period."""

from collections import Counter, defaultdict
from datetime import date

from sanic.response import HTTPResponse

from ...desk import Refusal
from ...desk.reports import Period, make_report
from ..http import whole_number
from .charts import lay_out_trend
from .page import Link, Page, View
from .visit import Visit

PERIODS = {1: "Today", 7: "7 days", 30: "30 days", 90: "90 days"}
USUAL_DAYS, MAX_DAYS = 7, 366
YEARS = range(2000, 3000)


def _period(visit: Visit) -> Period:
    zone, days = visit.desk.settings.zone, whole_number(visit.request, "days", USUAL_DAYS)
    wrong = Refusal(400, f"Choose a period of 1 to {MAX_DAYS} days, with dates such as 2025-01-31.")
    if not (visit.query("from") or visit.query("to")):
        if not 1 <= days <= MAX_DAYS:
            raise wrong
        return Period.latest(days, zone)
    try:
        first, last = sorted(date.fromisoformat(visit.query(name)) for name in ("from", "to"))
    except ValueError:
        raise wrong from None
    if (last - first).days >= MAX_DAYS or first.year not in YEARS or last.year not in YEARS:
        raise wrong
    return Period(first, last, zone)


async def show(visit: Visit) -> HTTPResponse:
    status, error = 200, ""
    try:
        period = _period(visit)
    except Refusal as refusal:
        period = Period.latest(USUAL_DAYS, visit.desk.settings.zone)
        status, error = refusal.status, str(refusal)
    report, current = await visit.desk.database.read(make_report, period), visit.scenarios
    known = (await visit.reviewed()).scenarios if current else {}
    by_scenario: dict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
    for name, tally in report.breakdown.by_scenario.items():
        id_ = current.find_scenario(name) if current else None
        unnamed = "Scenarios that the bot no longer has" if name else "No scenario recognised"
        by_scenario[known[id_].title if id_ else unnamed, id_].update(tally)
    return await visit.render(
        "reports.html",
        status,
        error=error,
        period=period,
        periods=[
            (days, label, Period.latest(days, period.zone) == period) for days, label in PERIODS.items()
        ],
        report=report,
        trend=lay_out_trend(report.by_day),
        by_channel=sorted(report.breakdown.by_channel.items(), key=lambda item: -item[1].total()),
        by_scenario=sorted(by_scenario.items(), key=lambda item: -item[1].total()),
    )


PAGE = Page([View("GET", "/reports", show)], Link("Reports", "/reports", "chart"))
