"""A team's action in place of a back-end step. Mining finds none; review.yml adds them."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

Then = Literal["continue", "end", "handoff", "ask_again"]


class Sequel(BaseModel):
    """What follows one result of an action."""

    say: str | None
    then: Then
    step: str | None = None
    unlocked: str | None = None
    """The wording of `step`, if only this result lets the bot send it."""


class Binding(BaseModel):
    action: str
    needs: list[str]
    fills: list[str]
    timeout: float
    results: dict[str, Sequel]

    def texts(self) -> Iterator[str | None]:
        return (text for sequel in self.results.values() for text in (sequel.say, sequel.unlocked))
