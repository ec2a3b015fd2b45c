"""Building one scenario's graph from the chats of its problem."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..encoders import Encoder
from ..language import Language, Question, asking_sentence, read_result, read_stance
from .asides import find_asides
from .branches import find_branches, make_branch
from .chats import Chat
from .measures import measure_paths, measure_step
from .preludes import fold_preludes
from .samples import spread_sample
from .scenario import END, PERSON, START, Aside, Branch, Kind, Prelude, Scenario, Step
from .titles import step_title
from .visits import Visit, is_repeated, walk_chats
from .wording import best_wording, score_wordings, without_reversed_check

MAX_OPENINGS = 200
MAX_WORDINGS = 20
REVERSED_SENSE_COST = 0.5
LOCAL_WORDING_MARGIN = 0.06
OPTIONAL_SHARE = 1 / 3


def _kind(language: Language, visits: Sequence[Visit]) -> Kind:
    half = len(visits) / 2
    if sum(visit.turn.is_deed(language) for visit in visits) >= half:
        return "act"
    solved = sum(visit.next == END and visit.chat.outcome == "resolved" for visit in visits)
    if sum(asking_sentence(language, visit.turn.text) is not None for visit in visits) > half:
        told_so = sum(
            visit.next == END and read_result(language, visit.answer) == "resolved" for visit in visits
        )
        return "advise" if told_so >= max(2, 0.15 * len(visits)) else "ask"
    judged = sum(read_result(language, visit.answer) is not None for visit in visits)
    return "advise" if solved or judged or sum(visit.next == END for visit in visits) > half else "explain"


@dataclass
class ScenarioBuilder:
    language: Language
    encoder: Encoder

    def build(self, chats: Sequence[Chat]) -> Scenario | None:
        """The scenario, as yet without an id or a title, or None if the chats share no step."""
        fold_preludes(self.language, self.encoder, chats)
        found = walk_chats(self.language, chats)
        visits = found.by_step()
        if not visits:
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
            asides=find_asides(self.language, self.encoder, found.asides),
            paths=measure_paths(found.walks),
        )
        _mark_optional(scenario)
        return scenario

    def _step(
        self, step_id: str, stays: list[Visit], in_order: set[tuple[str, str]]
    ) -> tuple[Step, dict[str, str]]:
        """The step, and its best wording after each step that leads to it."""
        visits = [visit for visit in stays if not visit.turn.is_prelude] or stays
        kind = _kind(self.language, visits)
        branches = find_branches(
            self.language, self.encoder, kind, stays, lambda a, b: (a, b) in in_order or (b, a) in in_order
        )
        scores = score_wordings(self.language, self.encoder, visits)
        if kind == "ask":
            reversed_wordings = self._reversed_wordings(visits, branches)
            scores = [
                score - REVERSED_SENSE_COST * (visit.turn.text in reversed_wordings)
                for visit, score in zip(visits, scores, strict=True)
            ]

        def wording(rows: Sequence[int], floor: float) -> str | None:
            text = best_wording([visits[row] for row in rows], [scores[row] for row in rows], floor)
            return without_reversed_check(self.language, text) if text and kind == "advise" else text

        rows_after = defaultdict(list)
        for row, visit in enumerate(visits):
            rows_after[visit.previous].append(row)
        reply = wording(range(len(visits)), float("-inf"))
        floor = max(scores) - LOCAL_WORDING_MARGIN
        failed = sum(branch.count for branch, _ in branches if branch.answer == "no")
        step = Step(
            id=step_id,
            kind=kind,
            title=step_title(self.language, reply, kind == "ask"),
            reply=reply,
            wordings=spread_sample((visit.turn.text for visit in visits), MAX_WORDINGS),
            count=len(stays),
            prelude=self._prelude(stays, reply),
            branches=[branch for branch, _ in branches],
            **measure_step(kind, stays, failed).dict(),
        )
        return step, {source: text for source, rows in rows_after.items() if (text := wording(rows, floor))}

    def _prelude(self, stays: list[Visit], question: str | None) -> Prelude | None:
        def wording(visits: list[Visit]) -> str | None:
            if not is_repeated(visits):
                return None
            return best_wording(visits, score_wordings(self.language, self.encoder, visits))

        reply = wording([visit for visit in stays if visit.turn.is_prelude])
        question = wording([visit.resumed for visit in stays if visit.resumed]) or question
        return Prelude(reply=reply, question=question) if reply and question else None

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
            onward = {next_one.step for next_one in step.targets()} - {PERSON, END}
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
