"""A scenario from the operators' replies to a new problem, as lessons that hold until it is mined."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..dialogue import Model
from ..dialogue.lessons import Afterwards
from ..mining.builder import ScenarioBuilder
from ..mining.pieces import join_pieces
from ..mining.problems import MIN_SCENARIO_CHATS
from ..mining.reading import ChatReader
from ..mining.scenario import MIN_CHATS, Branch, Scenario, Step, content_id
from ..mining.slots import slots_in
from ..mining.steps import TurnTable, label_steps, refine_steps
from ..review.concerns import TextJudge, gaps
from ..review.decisions import LessonEntry
from ..review.names import ANCHORS
from ..transcripts import Transcript

MAX_CHATS, MAX_LESSONS, MAX_OPENINGS, MAX_ANSWERS = 40, 30, 20, 5
BY_KIND: dict[str, Afterwards] = {"ask": "question", "advise": "fix", "explain": "answer"}


@dataclass(frozen=True)
class Proposal:
    lessons: list[LessonEntry]
    """The opening's first, and each after the one that it follows."""
    depths: list[int]
    uses: list[int]
    """In how many of the chats an operator went on so."""
    chats: int

    @property
    def id(self) -> str:
        """Changes with what it would teach, so that nobody accepts what they have not seen."""
        return content_id("p", repr([(e.after, e.answer, e.say, e.then) for e in self.lessons]))


def _usual(scenario: Scenario, branch: Branch, taken: set[str]) -> tuple[Step, int] | None:
    """The step that several operators took here, if the bot may take it with no details and no action."""
    target = max(
        branch.targets, key=lambda target: (target.step in scenario.steps, target.count), default=None
    )
    step = scenario.steps.get(target.step) if target and target.count >= MIN_CHATS else None
    if not (target and step) or step.id in taken or step.kind not in BY_KIND:
        return None
    is_plain = not (step.needs or slots_in(step.reply.text) or gaps(step.reply.text))
    return (step, target.count) if step.can_be_sent and is_plain else None


def _walk(
    scenario: Scenario, before: Step | None, branch: Branch, taken: set[str], depth: int
) -> Iterator[tuple[LessonEntry, int, int]]:
    if (usual := _usual(scenario, branch, taken)) is None:
        return
    step, uses = usual
    examples = [text for text in branch.examples if text.strip()][: MAX_ANSWERS if before else MAX_OPENINGS]
    if not examples:
        return
    fields = {
        "after": before and before.reply.text,
        "customer": examples,
        "answer": None if branch.answer == "other" else branch.answer,
        "say": step.reply.text,
        "then": BY_KIND[step.kind],
        "until_mined": scenario.transcripts[:ANCHORS],
    }
    yield LessonEntry.parse_obj(fields), depth, uses
    taken.add(step.id)
    for onward in step.branches if step.kind != "explain" else ():
        if not (step.kind == "advise" and onward.answer == "yes"):
            yield from _walk(scenario, step, onward, taken, depth + 1)


def propose(model: Model, judge: TextJudge, transcripts: Sequence[Transcript]) -> Proposal | None:
    """`transcripts` are solved chats of different customers. None unless operators agree on how to begin."""
    language, encoder = model.language, model.knowledge.encoder
    if len(transcripts) < MIN_SCENARIO_CHATS:
        return None
    chats = ChatReader(language, model.products, judge.screen).read(transcripts[:MAX_CHATS])
    if len(chats := [chat for chat in chats if chat.turns]) < MIN_SCENARIO_CHATS:
        return None
    turns = TurnTable(language, encoder, chats)
    label_steps(turns)
    refine_steps(turns, [chats])
    join_pieces(language, encoder, chats)
    scenario = ScenarioBuilder(language, encoder, max(c.time for c in chats if c.time)).build(chats)
    found = list(_walk(scenario, None, scenario.entry, set(), 0))[:MAX_LESSONS] if scenario else []
    if not found:
        return None
    lessons, depths, uses = map(list, zip(*found, strict=True))
    return Proposal(lessons, depths, uses, len(chats))
