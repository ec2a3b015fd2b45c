"""Finding what a decision is about, in a model that may have been mined since."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..dialogue.model import Record
from ..mining.scenario import Aside, Reply, Scenario, Step, wording_id
from .decisions import VERBS, ReplyEntry, ScenarioEntry

SAME_SCENARIO = 0.3
"""The share of the smaller one's transcripts. It is low, since a needless handoff costs little."""


@dataclass(eq=False)
class Place:
    """Where in a model a reply stands."""

    reply: Reply
    uses: int
    scenario: Scenario | None = None
    """None for a request for details, which all scenarios share."""
    step: Step | None = None
    aside: Aside | None = None
    local_wordings: Sequence[str] = ()

    @cached_property
    def id(self) -> str:
        return wording_id(self.reply.text)

    @cached_property
    def wordings(self) -> frozenset[str]:
        return frozenset([self.id, *self.reply.variants, *map(wording_id, self.local_wordings)])

    @property
    def takes_slots(self) -> bool:
        return bool(self.step or self.aside)


def places_in(record: Record) -> Iterator[Place]:
    for scenario in record.scenarios:
        local: dict[str, list[str]] = defaultdict(list)
        for target in scenario.targets():
            local[target.step] += [target.reply] if target.reply else []
        for step in scenario.steps.values():
            yield Place(step.reply, step.count, scenario, step, local_wordings=local[step.id])
            for reply in (step.prelude.reply, step.prelude.question) if step.prelude else ():
                if reply.text != step.reply.text:
                    yield Place(reply, len(reply.variants), scenario)
        yield from (Place(a.reply, len(a.questions), scenario, aside=a) for a in scenario.asides)
    yield from (Place(request, len(request.variants)) for request in record.requests.values())


def _overlap(first: set[str], second: Iterable[str]) -> float:
    other = set(second)
    return len(first & other) / max(1, min(len(first), len(other)))


def matching_places(entry: ReplyEntry, places: Sequence[Place]) -> list[Place]:
    """By wording; failing that, by the other wordings. A block follows every piece of a step that split."""
    wording, variants = wording_id(entry.wording), set(entry.variants)
    found = [place for place in places if wording in place.wordings]
    if variants and (entry.verb == "block" or not found):
        found += [p for p in places if p not in found and _overlap(variants, p.reply.variants) > 0.5]
    return found


def prevailing(place: Place, entries: Sequence[ReplyEntry]) -> ReplyEntry:
    """A block; else the decision on this very wording; else an edit before an approval."""
    return min(
        entries, key=lambda e: (e.verb != "block", wording_id(e.wording) != place.id, VERBS.index(e.verb))
    )


def matching_scenarios(entry: ScenarioEntry, scenarios: Sequence[Scenario]) -> list[Scenario]:
    # Transcripts that have since been deleted count neither way.
    kept = set(entry.transcripts) & {id_ for scenario in scenarios for id_ in scenario.transcripts}
    by_transcripts = [s for s in scenarios if _overlap(kept, s.transcripts) >= SAME_SCENARIO]
    return by_transcripts or [s for s in scenarios if wording_id(s.title) == wording_id(entry.title)]
