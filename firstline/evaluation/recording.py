"""A held-out chat, seen through a model's steps, with a place in it."""

from dataclasses import dataclass, field

from ..dialogue import Model
from ..language import asking_sentence, asks
from ..mining.chats import Chat, Turn
from ..mining.reading import CLAIMS
from ..mining.scenario import Branch, Scenario, Step
from .matching import StepMatcher

DEEDS = {"deed", "offer"}


def leads_to(scenario: Scenario, branch: Branch, steps: frozenset[str]) -> bool:
    return any(t.step in steps or steps & scenario.reachable_from(t.step) for t in branch.targets)


def goes_to(branch: Branch, steps: frozenset[str]) -> int:
    """How many agents went straight to one of the steps."""
    return sum(target.count for target in branch.targets if target.step in steps)


@dataclass
class Recording:
    model: Model
    matcher: StepMatcher
    chat: Chat
    done: set[int] = field(default_factory=set)
    """The agent's turns that the bot has taken too."""

    def __post_init__(self) -> None:
        self.steps = [self.matcher.steps_of(turn) for turn in self.chat.turns]

    @property
    def place(self) -> int:
        """The first turn that the bot has neither taken nor passed."""
        return max(self.done, default=-1) + 1

    @property
    def next_turn(self) -> Turn | None:
        return self.chat.turns[self.place] if self.place < len(self.chat.turns) else None

    def find(self, step: str) -> int | None:
        """The turn in which the agent took this step: the next such one, or else one that the bot passed."""
        order = [*range(self.place, len(self.steps)), *range(self.place)]
        return next((at for at in order if at not in self.done and step in self.steps[at]), None)

    def next_steps(self, scenario: Scenario) -> frozenset[str]:
        """The scenario's steps in the first turn from here that has any."""
        known = (steps.intersection(scenario.steps) for steps in self.steps[self.place :])
        return next(filter(None, known), frozenset())

    def implied_branch(self, scenario: Scenario, step: Step) -> Branch | None:
        """The one answer to a step that agrees with what the agent did next."""
        ahead = self.next_steps(scenario)
        direct = [branch for branch in step.branches if goes_to(branch, ahead)]
        fitting = direct or [branch for branch in step.branches if leads_to(scenario, branch, ahead)]
        return fitting[0] if len(fitting) == 1 else None

    def is_of_another_problem(self, scenario: Scenario) -> bool:
        """Whether the agent took none of this scenario's steps, and mostly those of one other."""

        def turns_in(scenario: Scenario) -> int:
            return sum(not steps.isdisjoint(scenario.steps) for steps in self.steps)

        return not turns_in(scenario) and 2 * max(map(turns_in, self.model.scenarios.values())) > len(
            self.steps
        )

    def awaits_side_answer(self, scenario: Scenario) -> bool:
        """Whether the customer has just asked something, and the agent's next turn only answers that."""
        turn = self.next_turn
        if turn is None or not self.done or not asks(self.model.language, turn.trigger):
            return False
        steps = self.steps[self.place]
        return steps.isdisjoint(scenario.steps) and any(aside.id in steps for aside in scenario.asides)

    def acts_later(self, step: Step) -> bool:
        """Whether the agent took this back-end step, or went on to use a system in other words."""
        later = self.chat.turns[self.place :]
        uses_system = any(turn.concerns & CLAIMS or turn.after_action for turn in later)
        return self.find(step.id) is not None or uses_system or self.chat.ends_in_action

    def work_left(self) -> Turn | None:
        """A turn that the customer would go without if the chat ended here."""
        return next(
            (t for at, t in enumerate(self.chat.turns) if at not in self.done and self._matters(at)), None
        )

    def _matters(self, at: int) -> bool:
        turn = self.chat.turns[at]
        is_answered = bool(turn.answer and asking_sentence(self.model.language, turn.text))
        is_solved = self.chat.outcome == self.model.results.read(turn.trigger) == "resolved"
        if is_solved and not (is_answered or turn.after_action):
            return False  # Parting words.
        if turn.concerns & DEEDS:
            return True
        if at < self.place or any(self.steps[at] & self.steps[taken] for taken in self.done):
            return False
        return bool(self.steps[at]) or is_answered or turn.instructs or turn.after_action
