"""What the miner finds: scenarios, each a graph of steps."""

import hashlib
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

START = "start"
END = "end"
PERSON = "person"
"""Where agents did something that no other chat repeats."""

MIN_CHATS = 2
"""What only one chat holds is that chat's own business."""

Kind = Literal["ask", "advise", "explain", "act"]
Answer = Literal["yes", "no", "other"]
"""After advice, yes means that it worked and no that it did not."""


def content_id(prefix: str, text: str) -> str:
    return prefix + hashlib.sha256(text.encode()).hexdigest()[:10]


class Measures(BaseModel):
    reliability: float
    """The smoothed share of known outcomes that were resolved."""
    efficiency: float
    """Agent turns until the problem was resolved; fewer is better."""


class Target(BaseModel):
    """One thing that agents did next."""

    step: str
    count: int
    after: dict[str, int] = {}
    """The count by the step before the one that this leaves."""
    reply: str | None = None
    """The wording that suits this way in."""
    openings: list[str] = []
    """Some openings of the chats that went this way."""


class Branch(BaseModel):
    answer: Answer
    examples: list[str]
    targets: list[Target]

    @property
    def count(self) -> int:
        return sum(target.count for target in self.targets)


class Prelude(BaseModel):
    """The check whether a customer knows how to find the answer, which some agents make first."""

    reply: str
    question: str
    """The step's wording for a customer who does."""


class Step(Measures):
    id: str
    kind: Kind
    title: str
    reply: str | None
    """None where every wording is tied to its own chat."""
    wordings: list[str]
    count: int
    branches: list[Branch] = []
    optional: bool = False
    prelude: Prelude | None = None

    @property
    def can_be_sent(self) -> bool:
        return self.kind != "act" and self.reply is not None

    @property
    def is_yes_or_no(self) -> bool:
        return self.kind == "advise" or any(branch.answer != "other" for branch in self.branches)

    def targets(self) -> Iterator[Target]:
        return (target for branch in self.branches for target in branch.targets)


class Aside(BaseModel):
    id: str
    reply: str
    questions: dict[str, str]
    """Each question with the step at which it was asked."""


class Path(Measures):
    steps: list[str]
    frequency: float


class Scenario(BaseModel):
    id: str
    title: str
    transcripts: list[str]
    entry: Branch
    """Its examples are the openings."""
    steps: dict[str, Step]
    asides: list[Aside]
    paths: list[Path]

    def reachable_from(self, step_id: str) -> set[str]:
        found: set[str] = set()
        waiting = [step_id]
        while waiting:
            if step := self.steps.get(waiting.pop()):
                new = {target.step for target in step.targets()} - found
                found |= new
                waiting += new
        return found
