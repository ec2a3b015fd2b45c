"""How the two models of a split compare."""

from dataclasses import dataclass
from math import hypot

from scipy.stats import binomtest
from sqlalchemy import func, select
from sqlalchemy.engine import Connection

from ..desk.tables import chats
from .shelf import Split

MEASURES = {"resolved": "Confirmed resolved", "handed_off": "Handed off", "abandoned": "Abandoned"}


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float

    @classmethod
    def of_share(cls, count: int, total: int) -> "Interval":
        """Wilson's, which stays honest for few chats."""
        if not total:
            return cls(0, 0, 1)
        return cls(count / total, *map(float, binomtest(count, total).proportion_ci(method="wilson")))

    def minus(self, other: "Interval") -> "Interval":
        """Newcombe's interval for the difference of two shares."""
        value = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        return Interval(value, value - below, value + hypot(self.high - self.value, other.value - other.low))


@dataclass(frozen=True)
class Measure:
    label: str
    old: Interval
    new: Interval

    @property
    def difference(self) -> Interval:
        return self.new.minus(self.old)


@dataclass(frozen=True)
class Results:
    old_customers: int
    new_customers: int
    measures: list[Measure]

    @property
    def verdict(self) -> str:
        gain = self.measures[0].difference
        if self.old_customers and self.new_customers and (gain.low > 0 or gain.high < 0):
            return f"The new model resolves {'more' if gain.low > 0 else 'fewer'} chats."
        return "There is no clear difference in resolved chats yet."


def compare(connection: Connection, split: Split) -> Results:
    """Each customer counts once, by their first chat, so that none can tip the result."""
    is_drawn = (chats.c.started_at >= split.started_at) & chats.c.model.in_([split.old, split.new])
    firsts = select(func.min(chats.c.id)).where(is_drawn).group_by(chats.c.customer).correlate(None)
    query = select(chats.c.model, chats.c.ending, func.count()).where(chats.c.id.in_(firsts))
    rows = connection.execute(query.group_by(chats.c.model, chats.c.ending))
    counts = {(model, ending): count for model, ending, count in rows if ending}
    totals = {name: sum(n for key, n in counts.items() if key[0] == name) for name in (split.old, split.new)}
    measures = [
        Measure(label, *(Interval.of_share(counts.get((name, ending), 0), totals[name]) for name in totals))
        for ending, label in MEASURES.items()
    ]
    return Results(totals[split.old], totals[split.new], measures)
