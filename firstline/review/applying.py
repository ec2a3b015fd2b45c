"""A mined model with the team's decisions applied."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from ..dialogue import Model
from ..dialogue.knowledge import example_texts
from ..dialogue.model import Record
from ..mining.scenario import Scenario, Step, wording_id
from ..mining.slots import slots_in
from ..mining.titles import step_title
from ..mining.wording import WARNED
from .binding import Binder
from .concerns import NEED_ACTION, NEVER_APPROVED, TextJudge, gaps, in_plain_words
from .decisions import MODE_SECTIONS, Decisions, Mode, ReplyEntry
from .file import read_decisions
from .lessons import LessonBinder
from .matching import Place, matching_places, matching_scenarios, places_in, prevailing


@dataclass(frozen=True)
class Reviewed:
    model: Model
    notes: list[str]
    """The decisions that had no effect, and why."""
    places: dict[Place, Place]
    """For each reply as it was mined, what became of it, whatever its scenario's mode."""
    decisions: Decisions
    scenarios: dict[str, Scenario]
    """As they would run if they were on."""
    modes: dict[str, Mode]
    """Each scenario's own, beside the whole bot's in `decisions`."""
    judge: TextJudge
    idle_lessons: dict[str, str] = field(default_factory=dict)
    """By id, why a lesson has no effect."""


def with_decisions(mined: Model, folder: Path = Path()) -> Model:
    """The model that the bot in this folder answers with. `mined` stays as it is."""
    return Reviewer(mined).apply(read_decisions(folder)).model


class Reviewer:
    def __init__(self, mined: Model) -> None:
        self.mined = mined
        self.places = list(places_in(mined.record))
        self.judge = TextJudge(mined)

    def apply(self, decisions: Decisions) -> Reviewed:
        modes, unmatched = self._modes(decisions)
        if decisions == Decisions(mode=decisions.mode):
            unchanged = {place: place for place in self.places}
            return Reviewed(self.mined, [], unchanged, decisions, self.mined.scenarios, modes, self.judge)
        record = Record.parse_raw(self.mined.record.json())
        places = dict(zip(self.places, places_in(record), strict=True))
        notes = self._decide_replies(decisions, places)
        for scenario in record.scenarios:
            for step in scenario.steps.values():
                self._follow_reply(scenario, step)
        notes += Binder(places, self.judge).bind(decisions.actions)
        decided = {scenario.id: scenario for scenario in record.scenarios}
        record.scenarios = [_in_mode(scenario, modes[scenario.id]) for scenario in record.scenarios]
        notes = list(dict.fromkeys(notes + unmatched))
        model = self._model_of(record)
        model.lessons, idle = LessonBinder(model, self.places, self.judge).bind(decisions.lessons)
        notes += [f"Lessons without effect: {len(idle)}. `firstline teach --list` says why."] if idle else []
        return Reviewed(model, notes, places, decisions, decided, modes, self.judge, idle)

    def _modes(self, decisions: Decisions) -> tuple[dict[str, Mode], list[str]]:
        modes: dict[str, Mode] = dict.fromkeys(self.mined.scenarios, "on")
        notes = []
        for mode, section in MODE_SECTIONS.items():
            for entry in getattr(decisions, section):
                scenarios = matching_scenarios(entry, self.mined.record.scenarios)
                modes |= {scenario.id: mode for scenario in scenarios}
                kind = "switched-off" if mode == "off" else "suggest-only"
                notes += [] if scenarios else [f"The {kind} {entry.title!r} matches no scenario."]
        return modes, notes

    def objection(self, entry: ReplyEntry, place: Place) -> str | None:
        """Why this decision cannot hold for this mined reply."""
        if entry.verb == "block":
            return None
        if slots_in(entry.text) and not place.takes_slots:
            return "it is sent before any detail is known, so it cannot have slots."
        if entry.then == "handoff" and not place.step:
            return "only a step can be followed by a handoff."
        if entry.rewords and wording_id(entry.text) != place.id:
            return None
        concerns = set(place.reply.concerns) | gaps(entry.text)
        if wording_id(entry.text) != place.id:
            concerns |= self.judge.concerns(entry.text)
        if barred := concerns & NEVER_APPROVED:
            fix = "Reword it, or bind an action to it" if barred & NEED_ACTION else "Reword it"
            return f"it {in_plain_words(barred)}. {fix}."
        return None

    def _decide_replies(self, decisions: Decisions, places: dict[Place, Place]) -> list[str]:
        notes, entries = [], defaultdict(list)
        for entry in decisions.replies:
            found = matching_places(entry, self.places)
            notes += [] if found else [f"`{entry.verb}` of {entry.wording!r} matches no reply."]
            for place in found:
                entries[place].append(entry)
        for mined, place in places.items():
            if decisions.approved_only and place.reply.status == "live":
                place.reply.status = "held"
            if mined not in entries:
                continue
            entry = prevailing(mined, entries[mined])
            if objection := self.objection(entry, mined):
                notes.append(f"`{entry.verb}` of {entry.wording!r} has no effect: {objection}")
                place.reply.status = "held"
            else:
                _carry_out(entry, place)
            if entry.verb == "block":
                overruled = (other for other in entries[mined] if other.verb != "block")
                notes += [
                    f"`{e.verb}` of {e.wording!r} loses to `block` of {entry.wording!r}." for e in overruled
                ]
        return notes

    def _follow_reply(self, scenario: Scenario, step: Step) -> None:
        """A decision on a step holds for its title, and for its wording after a prelude."""
        mined = self.mined.scenarios[scenario.id].steps[step.id].reply
        if step.reply.text != mined.text:
            step.title = step_title(self.mined.language, step.reply.text, step.kind == "ask")
        if step.prelude and step.reply != mined:
            question = step.prelude.question
            if question.text == mined.text or question.status == "live" or step.reply.status == "blocked":
                step.prelude.question = step.reply

    def _model_of(self, record: Record) -> Model:
        known = self.mined.knowledge
        old, texts = set(example_texts(self.mined.record.scenarios)), example_texts(record.scenarios)
        rows = [known.vectors_of([text]) if text in old else known.encoder.encode([text]) for text in texts]
        scenarios = {scenario.id: scenario for scenario in record.scenarios}
        knowledge = replace(known, scenarios=scenarios, vectors=np.vstack(rows))
        model = replace(self.mined, record=record, knowledge=knowledge)
        # Steps keep their ids, so chats that are under way go on.
        model.id = self.mined.id
        return model


def _in_mode(scenario: Scenario, mode: Mode) -> Scenario:
    """Operators are still offered a held reply, and never a blocked one."""
    if mode == "on":
        return scenario
    scenario = scenario.copy(update={"is_on": False}, deep=True)
    for reply in scenario.replies():
        reply.status = "blocked" if mode == "off" or reply.status == "blocked" else "held"
    for step in scenario.steps.values():
        step.binding = None
    return scenario


def _carry_out(entry: ReplyEntry, place: Place) -> None:
    reply = place.reply
    if entry.verb == "block":
        reply.status = "blocked"
        return
    if place.step:
        # New words do not do the deed, and going on to "Anything else?" would imply it.
        usual = "handoff" if NEED_ACTION.intersection(reply.concerns) else "continue"
        place.step.hands_off = (entry.then or usual) == "handoff"
    reply.text, reply.status = entry.text, "approved"
    reply.concerns = sorted(WARNED.intersection(reply.concerns))
