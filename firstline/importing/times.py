"""Times in the spellings that exports use."""

import re
import reprlib
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from functools import lru_cache

from dateutil import parser

from firstline.errors import FirstlineError

from .chats import Entry
from .findings import BadRecord
from .options import DateOrder

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AaPp][Mm])?")
_TWITTER = re.compile(r"\w{3} (\w{3} \d\d) ([\d:]{8}) \+0000 (\d{4})")
_FRACTION = re.compile(r"(?<=:\d\d)\.\d+")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_MAX_CHARACTERS = 80


def date_order(entries: Iterable[Entry]) -> DateOrder | None:
    """Whether a file's 01/02/2024 is in January or February, if another date of the file tells."""
    doubtful = None
    for entry in entries:
        if found := _DAY_AND_MONTH.search(entry.time[:_MAX_CHARACTERS]):
            first, second = int(found[1]), int(found[3])
            if min(first, second) <= 12 < max(first, second):
                return "dmy" if first > 12 else "mdy"
            if first != second and max(first, second) <= 12:
                doubtful = doubtful or entry
    if doubtful:
        raise FirstlineError(
            f"{doubtful.place}: in {doubtful.time!r} the day or the month could come first, and no other "
            "date in the file tells. Give --dates dmy or --dates mdy."
        )
    return None


def read_time(entry: Entry, order: DateOrder | None) -> datetime | None:
    """None for a time of day without its date."""
    if not entry.time or _CLOCK.fullmatch(entry.time):
        return None
    with suppress(ValueError, OverflowError, OSError):
        if len(entry.time) <= _MAX_CHARACTERS:
            moment = _parse(entry.time, order)
            moment.utcoffset()  # dateutil lets an impossible offset through.
            return moment
    raise BadRecord(
        entry.place,
        f"{reprlib.repr(entry.time)} is not a time. Write it as 2024-01-31 14:05, or do without times: "
        "--column time= --column date=",
    )


def seconds(moment: datetime) -> float:
    """For putting times in order. One without a zone counts as UTC, whatever this machine's zone is."""
    return (moment if moment.tzinfo else moment.replace(tzinfo=timezone.utc)).timestamp()


def _parse(text: str, order: DateOrder | None) -> datetime:
    if _NUMBER.fullmatch(text) and (moment := _from_number(float(text))):
        return moment
    if found := _TWITTER.fullmatch(text):
        text = f"{_spelled_out(f'{found[1]} {found[3]}').date()}T{found[2]}Z"
    elif found := _DAY_AND_MONTH.search(text):
        day, month = (found[3], found[1]) if order == "mdy" else (found[1], found[3])
        date = datetime(int(found[4]) + (2000 if len(found[4]) == 2 else 0), int(month), int(day))
        clock = text[found.end() :].strip(", ") or "".join(_CLOCK.findall(text[: found.start()]))
        moment = _spelled_out(f"2000-01-01 {clock}")
        return datetime.combine(date, moment.timetz())
    try:
        return datetime.fromisoformat(_FRACTION.sub(_microseconds, text).replace("Z", "+00:00"))
    except ValueError:
        return _spelled_out(text)


def _microseconds(fraction: re.Match[str]) -> str:
    return fraction[0].ljust(7, "0")[:7]


def _from_number(number: float) -> datetime | None:
    if 30_000 < number < 80_000:
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    for per_second in (1, 1e3, 1e6, 1e9):
        if 3e8 < number / per_second < 5e9:
            return datetime.fromtimestamp(number / per_second, timezone.utc)
    return None


@lru_cache(maxsize=100_000)
def _spelled_out(text: str) -> datetime:
    with warnings.catch_warnings():
        # A zone's short name, such as CST, means several things. The time is kept without a zone.
        warnings.simplefilter("ignore", parser.UnknownTimezoneWarning)
        moment = parser.parse(text, default=datetime.min)
    if moment.year < 1970:
        raise ValueError(text)
    return moment
