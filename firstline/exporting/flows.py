"""A scenario as a fixed flow: each answer to each step leads one way, and never back."""

from collections import Counter
from dataclasses import dataclass, field

from ..dialogue import ChatState, Model
from ..dialogue.answers import branches_of
from ..dialogue.following import follow
from ..mining.scenario import Aside, Branch, Reply, Scenario, Step
from ..mining.slots import slots_in
from ..redaction import PLACEHOLDER
from .intents import Intents


@dataclass(eq=False)
class Node:
    """Where an answer leads: to a step, or to the phrase that ends the chat."""

    step: Step | None = None
    phrase: str | None = None
    needs: tuple[str, ...] = ()
    ways: list[tuple[list[str], "Node"]] = field(default_factory=list)
    """Each way on, with the intents that take it."""
    asides: list[tuple[list[str], Aside | None]] = field(default_factory=list)
    """None stands for a side answer that cannot be sent."""


def is_exportable(reply: Reply) -> bool:
    return reply.can_be_sent and not PLACEHOLDER.search(reply.text)


class Flow:
    def __init__(self, model: Model, intents: Intents, scenario: Scenario) -> None:
        self._model, self._intents, self.scenario = model, intents, scenario
        self._frame = [slot for group in scenario.frame for slot in group if scenario.is_on]
        self.handoff = Node(phrase="handoff", needs=tuple(self._frame))
        self.nodes: dict[str, Node] = {}
        self.first = self._follow(scenario.entry, ())

    def _follow(self, branch: Branch, path: tuple[str, ...]) -> Node:
        """The bot's own choice. It takes no step twice and this goes depth first, so no cycle can form."""
        move = follow(self._model, self.scenario, branch, ChatState(steps=path), skip=False)
        if move.handoff:
            return self.handoff
        if (step := move.step) is None:
            is_solved = (
                bool(path) and self.scenario.steps[path[-1]].kind == "advise" and branch.answer == "yes"
            )
            return Node(phrase="resolved" if is_solved else "farewell")
        # Plain Rasa can neither check the product that a step is meant for nor do the deed that it claims.
        is_deed = step.binding is not None or (step.kind == "act" and not step.hands_off)
        if is_deed or step.products or not is_exportable(step.reply):
            return self.handoff
        if step.id not in self.nodes:
            needs = {*step.needs, *slots_in(step.reply.text), *(self._frame if step.hands_off else ())}
            in_order = dict.fromkeys([*(slot for slot in self._frame if slot in needs), *sorted(needs)])
            self.nodes[step.id] = node = Node(step, needs=tuple(in_order))
            if not step.hands_off:
                self._add_ways(node, step, (*path, step.id))
        return self.nodes[step.id]

    def _add_ways(self, node: Node, step: Step, path: tuple[str, ...]) -> None:
        branches = sorted(branches_of(step), key=lambda branch: -branch.count)
        answers = [self._intents.of_answer(step, branch) for branch in branches]
        asides = [aside for aside in self.scenario.asides if step.id in aside.questions.values()]
        questions = [self._intents.of_aside(aside) for aside in asides]
        uses = Counter(intent for intents in answers + questions for intent in intents)
        for branch, intents in zip(branches, answers, strict=True):
            # An intent that fits two branches cannot choose between them, and is left to the fallback.
            if own := [intent for intent in intents if uses[intent] == 1]:
                node.ways.append((own, self._follow(branch, path)))
        for aside, intents in zip(asides, questions, strict=True):
            if intents and uses[intents[0]] == 1:
                is_ready = is_exportable(aside.reply) and set(slots_in(aside.reply.text)) <= set(node.needs)
                node.asides.append((intents, aside if is_ready else None))
