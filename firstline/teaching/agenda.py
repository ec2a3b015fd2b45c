"""What to teach next: recent handoffs, by problem and by the place where the bot stopped."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.cluster.hierarchy import fclusterdata
from sqlalchemy.engine import Connection

from ..desk.tables import chats
from ..dialogue import Model
from ..dialogue.candidates.taught import SIGNS
from ..language import normalise, stated_answer
from ..mining.titles import count_stems, scenario_title
from ..review import Reviewed
from ..review.names import ScenarioFinder
from .points import Point, last_said, points_of, where_it_stopped
from .proposing import Proposal, propose
from .served import IS_TEACHABLE, Served, latest_chats, marked, with_messages
from .transcribing import Sorter, Transcribed, transcribe

DAYS, MAX_HANDOFFS, MAX_PROBLEMS, MAX_PROPOSALS = 30, 300, 20, 5
NO_FAULT_OF_ITS_OWN = ("bot_off", "internal_error", "action_failed")
SAME_PROBLEM = 0.33
"""The mean similarity of the openings of two groups, from which they are one."""
EXAMPLES, MAX_COMPARED = 3, 80


@dataclass(frozen=True)
class Handoff:
    read: Transcribed
    point: Point
    scenario: str | None
    """None if the problem is not the bot's, whatever it took it for."""

    @property
    def answer(self) -> str | None:
        """The operator's first reply, redacted."""
        return next((turn.text for turn in self.read.chat.turns), None)


def _customers(handoffs: Sequence[Handoff]) -> int:
    return len({handoff.read.served.person for handoff in handoffs})


def _biggest(handoffs: Sequence[Handoff]) -> tuple[int, int]:
    return -_customers(handoffs), -len(handoffs)


@dataclass(frozen=True)
class Stop:
    after: str | None
    """The bot's last step. None at the opening."""
    handoffs: list[Handoff]
    """The newest first."""

    @property
    def customers(self) -> int:
        return _customers(self.handoffs)

    @property
    def reason(self) -> str:
        return str(Counter(each.read.served.chat.reason for each in self.handoffs).most_common(1)[0][0])

    @property
    def examples(self) -> list[Handoff]:
        """In different words, and with an operator's answer where there is one."""
        ranked = sorted(self.handoffs, key=lambda each: (not each.read.is_solved, each.answer is None))
        once = {normalise(each.point.said): each for each in reversed(ranked)}
        return [each for each in ranked if once[normalise(each.point.said)] is each][:EXAMPLES]


@dataclass
class Problem:
    title: str
    scenario: str | None
    stops: list[Stop]
    proposal: Proposal | None = None
    proposed_from: list[int] = field(default_factory=list)

    @property
    def handoffs(self) -> list[Handoff]:
        return [handoff for stop in self.stops for handoff in stop.handoffs]

    @property
    def customers(self) -> int:
        return _customers(self.handoffs)


@dataclass(frozen=True)
class Recent:
    served: list[Served]
    dismissed: set[int]


def _is_taught(model: Model, handoff: Handoff) -> bool:
    point = handoff.point
    turn = next(turn for turn in handoff.read.served.turns if turn.replies[-1].id == point.turn)
    answer = turn.trace.get("answer") or SIGNS.get(stated_answer(model.language, point.said))
    return model.lessons.find(model, point.state, point.said, answer) is not None


def _by_opening(model: Model, handoffs: list[Handoff]) -> list[list[Handoff]]:
    if len(handoffs) < 2:
        return [handoffs] if handoffs else []
    vectors = model.opening_space.whitened(
        model.knowledge.encoder.encode([h.read.chat.opening for h in handoffs])
    )
    labels = fclusterdata(vectors, 1 - SAME_PROBLEM, "distance", "cosine", method="average")
    return [[handoffs[at] for at in np.flatnonzero(labels == label)] for label in dict.fromkeys(labels)]


class Agenda:
    """Remembers what it has read of each chat, so that only news costs time."""

    def __init__(self, secret: bytes) -> None:
        self._secret, self._model, self._lock = secret, "", threading.Lock()
        self._read: dict[int, Transcribed] = {}
        self._proposals: dict[tuple[int, ...], Proposal | None] = {}

    def read(self, connection: Connection) -> Recent:
        is_recent = chats.c.last_at > time.time() - DAYS * 86400
        condition = IS_TEACHABLE & chats.c.reason.not_in(NO_FAULT_OF_ITS_OWN) & is_recent
        rows = latest_chats(connection, condition, MAX_HANDOFFS)
        # A new message changes its chat's row too.
        known = self._read
        found = {r.id: known[r.id].served for r in rows if r.id in known and known[r.id].served.chat == r}
        changed = with_messages(connection, [row for row in rows if row.id not in found])
        found |= {served.chat.id: served for served in changed}
        return Recent([found[row.id] for row in rows if row.id in found], marked(connection, "dismissed"))

    def problems(self, reviewed: Reviewed, recent: Recent) -> list[Problem]:
        """The biggest first, by different customers. What a lesson or a later training covers is left out."""
        model = reviewed.model
        with self._lock:
            if model.id != self._model:
                self._model, self._read, self._proposals = model.id, {}, {}
            self._read = {served.chat.id: self._transcribe(model, served) for served in recent.served}
            problems = self._group(model, self._handoffs(model))
            self._propose(reviewed, problems, recent.dismissed)
            return problems

    def _transcribe(self, model: Model, served: Served) -> Transcribed:
        known = self._read.get(served.chat.id)
        return known if known and known.served == served else transcribe(model, self._secret, served)

    def _handoffs(self, model: Model) -> list[Handoff]:
        learned = {id_ for scenario in model.scenarios.values() for id_ in scenario.transcripts}
        batch = [each for each in self._read.values() if each.whole.id not in learned and each.chat.opening]
        replies = (turn.text for each in batch if each.was_led for turn in each.chat.turns)
        model.warm([*(each.chat.opening for each in batch), *replies])
        sorter, finder = Sorter(model, batch[:MAX_COMPARED]), ScenarioFinder(model.record.scenarios)
        handoffs = []
        for each in batch:
            scenario = finder.find(each.served.chat.scenario)
            points = list(points_of(model, each.served, each.lines, scenario))
            if is_misled := sorter.was_misled(each, scenario):
                points = [point for point in points if point and point.is_opening]
            if point := where_it_stopped(model, points):
                found = None if is_misled else next(iter(point.state.hypotheses), scenario)
                handoffs.append(Handoff(each, point, found))
        return [handoff for handoff in handoffs if not _is_taught(model, handoff)]

    def _group(self, model: Model, handoffs: list[Handoff]) -> list[Problem]:
        by_scenario: dict[str | None, list[Handoff]] = defaultdict(list)
        for handoff in handoffs:
            by_scenario[handoff.scenario].append(handoff)
        groups = [*_by_opening(model, by_scenario.pop(None, [])), *by_scenario.values()]
        everywhere = count_stems(model.language, [handoff.read.chat.opening for handoff in handoffs])
        problems = []
        for group in sorted(groups, key=_biggest)[:MAX_PROBLEMS]:
            places: dict[str | None, list[Handoff]] = defaultdict(list)
            for handoff in group:
                places[last_said(model, handoff.point.state)].append(handoff)
            stops = [Stop(*place) for place in sorted(places.items(), key=lambda place: _biggest(place[1]))]
            scenario, openings = group[0].scenario, [handoff.read.chat.opening for handoff in group]
            title = (
                model.scenarios[scenario].title
                if scenario
                else scenario_title(model.language, openings, everywhere, len(handoffs))
            )
            problems.append(Problem(title, scenario, stops))
        return problems

    def _propose(self, reviewed: Reviewed, problems: list[Problem], dismissed: set[int]) -> None:
        known, self._proposals = self._proposals, {}
        for problem in [problem for problem in problems if not problem.scenario][:MAX_PROPOSALS]:
            opening = (each.read for each in problem.handoffs if each.point.is_opening)
            solved = [each for each in opening if each.is_solved and each.served.chat.id not in dismissed]
            # One chat of each customer, so that nobody can plant a scenario alone.
            theirs = {each.served.person: each.from_handoff for each in solved}
            key = tuple(each.served.chat.id for each in solved)
            if key not in known:
                known[key] = propose(reviewed.model, reviewed.judge, list(theirs.values()))
            problem.proposal = self._proposals[key] = known[key]
            problem.proposed_from = list(key)
