"""The templates, and the filters that they share."""

import zlib
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from ...desk.operating import TAKEN_OVER
from ...desk.reports import ENDINGS
from ...dialogue import REASON_LABELS
from ...review import lasting_name
from ...review.decisions import MODE_LABELS

AVATAR_COLOURS = 6
REASONS = REASON_LABELS | {TAKEN_OVER: "An operator stepped in"}
CHANNELS = {"rest": "API"}


def duration(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    hours, days = minutes // 60, minutes // 1440
    if days:
        return f"{days}d {hours % 24}h"
    return f"{hours}h {minutes % 60}m" if hours else f"{minutes}m {rest}s" if minutes else f"{rest}s"


@pass_context
def age(context: Context, moment: float) -> str:
    """Coarse, so that a live list does not change every second."""
    seconds = context["now"] - moment
    return duration(seconds).split()[0] if seconds >= 60 else "<1m"


@pass_context
def clock(context: Context, moment: float) -> str:
    local, now = (datetime.fromtimestamp(seconds, context["zone"]) for seconds in (moment, context["now"]))
    day = f"{local.day} {local:%b}{f' {local.year}' if local.year != now.year else ''}, "
    return f"{day if local.date() != now.date() else ''}{local:%H:%M}"


def customer_name(chat: Any) -> str:
    given = chat.summary.get("unverified_details", {})
    sender = chat.channel == "rest" and chat.customer.partition(":")[2]
    return str(chat.name or given.get("name") or sender or chat.contact or f"Visitor {chat.id}")


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split()[:2] if word[0].isalpha()).upper() or "#"


def percent(part: float, whole: float = 1) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def query_string(**values: object) -> str:
    given = {name: value for name, value in values.items() if value}
    return f"?{urlencode(given)}" if given else ""


templates = Environment(
    loader=ChoiceLoader([PackageLoader(str(__package__)), PackageLoader("firstline.evaluation")]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters |= {
    "age": age,
    "channel": lambda name: CHANNELS.get(name, name.capitalize()),
    "clock": clock,
    "colour": lambda name: zlib.crc32(name.encode(errors="replace")) % AVATAR_COLOURS,
    "counted": counted,
    "customer_name": customer_name,
    "duration": duration,
    "initials": initials,
    "lasting_name": lasting_name,
    "number": "{:,}".format,
    "percent": percent,
    "reason": lambda reason: REASONS.get(reason, reason),
}
templates.globals |= {"endings": ENDINGS, "modes": MODE_LABELS, "query_string": query_string}


def render(template: str, values: dict[str, Any]) -> str:
    return templates.get_template(template).render(values)
