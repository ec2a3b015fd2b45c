"""Building one scenario's graph from the chats of its problem."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from ..encoders import Encoder
from ..language import Language, Question, asking_sentence, read_result, read_stance
from .asides import find_asides
from .branches import find_branches, make_branch
from .chats import Chat
from .frames import learn_frame, needs_of
from .measures import measure_paths, measure_step
from .preludes import fold_preludes
from .samples import spread_sample
from .scenario import END, MIN_CHATS, PERSON, START, STRAY, Branch, Kind, Prelude, Reply, Scenario, Step
from .titles import step_title
from .visits import Visit, is_repeated, walk_chats
from .wording import Wordings, without_reversed_check

MAX_OPENINGS = 200
MAX_WORDINGS = 20
REVERSED_SENSE_COST = 0.5
JUDGED_SHARE = 0.15
"""A step is advice if customers say this often whether it worked."""
OPTIONAL_SHARE = 1 / 3


def _kind(language: Language, wordings: Wordings) -> Kind:
    visits = wordings.visits
    half = len(visits) / 2
    if wordings.is_back_end:
        return "act"
    results = [read_result(language, visit.answer) for visit in visits]
    is_judged = sum(map(bool, results)) >= JUDGED_SHARE * len(visits)
    suggests = sum(language.has(visit.turn.text, "suggestion") for visit in visits) > half
    instructs = sum(visit.turn.instructs for visit in visits) >= half
    # "Can you try another site?" is a test and not a fix, which shows in that no chat ends on it.
    has_worked = any(visit.next == END and visit.chat.outcome == "resolved" for visit in visits)
    if suggests and has_worked and (is_judged or instructs):
        return "advise"
    if sum(asking_sentence(language, visit.turn.text) is not None for visit in visits) > half:
        ended_so = sum(
            v.next == END and result == "resolved" for v, result in zip(visits, results, strict=True)
        )
        return "advise" if ended_so >= max(MIN_CHATS, JUDGED_SHARE * len(visits)) else "ask"
    return "advise" if instructs or is_judged else "explain"


def _products(kind: Kind, visits: Sequence[Visit]) -> list[list[str]]:
    """A fact about one product says nothing of another, and nor does a step that only one product gets."""
    named = {visit.chat.products for visit in visits}
    if not all(named) or (kind != "explain" and not frozenset.intersection(*named)):
        return []
    return sorted(map(sorted, named if not (shared := frozenset.intersection(*named)) else [shared]))


@dataclass
class ScenarioBuilder:
    language: Language
    encoder: Encoder
    now: datetime | None
    """The time of the latest transcript."""

    def build(self, chats: Sequence[Chat]) -> Scenario | None:
        """The scenario, as yet without an id or a title, or None if the chats share no step or frame."""
        fold_preludes(self.language, self.encoder, chats)
        found = walk_chats(self.language, chats)
        visits = found.by_step()
        frame = learn_frame(chats)
        if not found.walks or not (visits or frame):
            return None
        in_order = {
            (first.step, later.step)
            for walk in found.walks
            for i, first in enumerate(walk)
            for later in walk[i:]
        }
        steps, local_wordings = {}, {}
        for step_id, stays in visits.items():
            steps[step_id], local_wordings[step_id] = self._step(step_id, stays, in_order)
        entry = make_branch(
            "other",
            spread_sample((chat.opening for chat in chats), MAX_OPENINGS),
            [(START, walk[0].step, walk[0].chat) for walk in found.walks],
        )
        sources = [(START, entry)] + [
            (step.id, branch) for step in steps.values() for branch in step.branches
        ]
        for source, branch in sources:
            for target in branch.targets:
                target.reply = local_wordings.get(target.step, {}).get(source)
        scenario = Scenario(
            id="",
            title="",
            transcripts=[chat.id for chat in chats],
            entry=entry,
            steps=steps,
            asides=find_asides(self.language, self.encoder, found.asides, self.now),
            paths=measure_paths(found.walks),
            frame=frame,
        )
        _mark_optional(scenario)
        return scenario

    def _step(
        self, step_id: str, stays: list[Visit], in_order: set[tuple[str, str]]
    ) -> tuple[Step, dict[str, str]]:
        """The step, and its best wording after each step that leads to it."""
        visits = [visit for visit in stays if not visit.turn.is_prelude] or stays
        wordings = self._wordings(visits)
        kind = _kind(self.language, wordings)
        branches = find_branches(
            self.language, self.encoder, kind, stays, lambda a, b: (a, b) in in_order or (b, a) in in_order
        )
        reversed_wordings = self._reversed_wordings(visits, branches) if kind == "ask" else set()
        for row, visit in enumerate(visits):
            wordings.scores[row] -= REVERSED_SENSE_COST * (visit.turn.text in reversed_wordings)
        reply, local = wordings.reply(), wordings.by_previous_step()
        if kind == "advise":
            reply.text = without_reversed_check(self.language, reply.text)
            local = {source: without_reversed_check(self.language, text) for source, text in local.items()}
        failed = sum(branch.count for branch, _ in branches if branch.answer == "no")
        step = Step(
            id=step_id,
            kind=kind,
            title=step_title(self.language, reply.text, kind == "ask"),
            reply=reply,
            wordings=spread_sample((visit.turn.text for visit in visits), MAX_WORDINGS),
            count=len(stays),
            prelude=self._prelude(stays, reply),
            needs=needs_of(stays),
            products=_products(kind, stays),
            branches=[branch for branch, _ in branches],
            **measure_step(kind, stays, failed).dict(),
        )
        return step, local

    def _wordings(self, visits: Sequence[Visit]) -> Wordings:
        return Wordings(self.language, self.encoder, visits, self.now)

    def _prelude(self, stays: list[Visit], question: Reply) -> Prelude | None:
        preludes = [visit for visit in stays if visit.turn.is_prelude]
        # What an agent tells a customer who does not know how is an explanation, and not the question.
        resumed = [
            visit.resumed
            for visit in stays
            if visit.resumed and not self.language.has(visit.resumed.turn.trigger, "no", "negation")
        ]
        if not is_repeated(preludes):
            return None
        reworded = self._wordings(resumed).reply() if is_repeated(resumed) else question
        return Prelude(reply=self._wordings(preludes).reply(), question=reworded)

    def _reversed_wordings(self, visits: list[Visit], branches: list[tuple[Branch, list[Visit]]]) -> set[str]:
        """Wordings to which customers said yes where the branch is no, or the reverse."""
        question = Question.of(self.language, [visit.turn.text for visit in visits])
        agreement: dict[str, float] = defaultdict(float)
        for branch, followers in branches:
            sign = {"yes": 1, "no": -1, "other": 0}[branch.answer]
            for visit in followers:
                agreement[visit.turn.text] += sign * read_stance(self.language, question, visit.answer).lean
        return {text for text, total in agreement.items() if total < 0}


def _mark_optional(scenario: Scenario) -> None:
    """A step is optional if agents often go round it and it opens no way of its own."""
    for branch in (branch for step in scenario.steps.values() for branch in step.branches):
        for target in branch.targets:
            step = scenario.steps.get(target.step)
            if step is None or step.kind not in ("ask", "explain"):
                continue
            onward = {next_one.step for next_one in step.targets()} - {PERSON, STRAY, END}
            for bypass in branch.targets:
                other = scenario.steps.get(bypass.step)
                if (
                    other is not None
                    and other is not step
                    and (other.kind == "ask" or len(onward) == 1)
                    and step.id not in scenario.reachable_from(other.id)
                    and onward
                    and bypass.count >= OPTIONAL_SHARE * (bypass.count + step.count)
                    and onward <= scenario.reachable_from(bypass.step) | {bypass.step}
                ):
                    step.optional = True
