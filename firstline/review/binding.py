"""Tying the actions in review.yml to the steps of a model."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..mining.binding import Binding, Sequel
from ..mining.scenario import wording_id
from ..mining.slots import fill, slots_in
from .concerns import TextJudge, gaps, in_plain_words
from .decisions import WORDING, ActionEntry, ResultEntry
from .matching import Place

NEVER_UNLOCKED = {"secret", "mask"}


def _wording_for(place: Place, wordings: Sequence[str]) -> str | None:
    """A stray wording in a harmless step is no reason to run an action there."""
    own = (wording for wording in wordings if wording_id(wording) == place.id)
    other = (w for w in wordings if wording_id(w) in place.wordings and place.reply.status == "held")
    return next(own, None) or next(other, None)


class Binder:
    """Runs after the decisions on replies. A bound step stays held: only a result says anything."""

    def __init__(self, places: dict[Place, Place], judge: TextJudge) -> None:
        self._steps = {mined: now for mined, now in places.items() if mined.step}
        self._judge = judge
        self._bound: dict[Place, list[tuple[ActionEntry, str]]] = defaultdict(list)
        self._notes: list[str] = []

    def bind(self, entries: Sequence[ActionEntry]) -> list[str]:
        """Returns what could not be bound, and why."""
        for entry in entries:
            found = {p: wording for p in self._steps if (wording := _wording_for(p, entry.wordings))}
            self._notes += [] if found else [f"{entry.action} is bound to no step: no wording of it matches."]
            for mined, wording in found.items():
                self._bound[mined].append((entry, wording))
        for mined, ((entry, wording), *rivals) in self._bound.items():
            step = self._steps[mined].step
            assert step
            if step.reply.status == "blocked":
                self._notes.append(f"{entry.action} does not run for {wording!r}: that reply is blocked.")
                continue
            step.reply.status, step.prelude, step.hands_off = "held", None, False
            if objection := next(self._objections(mined, entry, wording, bool(rivals)), None):
                self._notes.append(f"{entry.action} does not run for {wording!r}: {objection}.")
                continue
            results = {str(name): self._sequel(mined, entry, wording, r) for name, r in entry.results.items()}
            step.binding = Binding(results=results, **entry.dict(exclude={"results", "wordings"}))
            # A handoff's summary lists titles, and the agents' sentence would claim the deed there.
            step.title = entry.action
            said = (slot for text in step.binding.texts() for slot in slots_in(text or ""))
            step.needs = sorted({*step.needs, *said} - set(entry.fills) | set(entry.needs))
        return self._notes

    def _barred(self, mined: Place, wording: str) -> set[str]:
        is_own = wording_id(wording) == mined.id
        concerns = set(mined.reply.concerns) if is_own else self._judge.concerns(wording)
        return (concerns | gaps(wording)) & NEVER_UNLOCKED

    def _objections(self, mined: Place, entry: ActionEntry, wording: str, has_rival: bool) -> Iterator[str]:
        if has_rival:
            yield "the step is bound twice"
        repeats = any(f"{{{WORDING}}}" in (result.say or "") for result in entry.results.values())
        if repeats and (barred := self._barred(mined, wording)):
            yield f"`say` cannot repeat the wording, as it {in_plain_words(barred)}"

    def _sequel(self, mined: Place, entry: ActionEntry, wording: str, result: ResultEntry) -> Sequel:
        say = result.say and fill(result.say, {WORDING: wording})
        if result.step is None:
            return Sequel(say=say, then=result.then or "handoff")
        wanted = wording_id(result.step)
        here = [p for p in self._steps if p.scenario is mined.scenario and wanted in p.wordings]
        target = min(here, key=lambda place: place.id != wanted, default=None)
        step = target and self._steps[target].step
        if target and step and step.reply.status != "blocked":
            actions = {other.action for other, _ in self._bound.get(target, [])}
            is_sendable = step.can_be_sent and not actions
            if is_sendable or (actions and entry.action not in actions):
                return Sequel(say=say, then="continue", step=step.id)
            if not self._barred(target, result.step):
                return Sequel(say=say, then="continue", step=step.id, unlocked=result.step)
        self._notes.append(
            f"{entry.action} hands off in place of the step {result.step!r}: the scenario of {wording!r} "
            "has no such step, or it is blocked, holds a mask or asks for a secret."
        )
        return Sequel(say=say, then="handoff", step=step.id if step else None)
