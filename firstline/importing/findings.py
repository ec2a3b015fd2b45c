"""What an import met on its way."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from firstline.errors import FirstlineError

PROBLEMS_SHOWN = 5


class BadRecord(FirstlineError):
    """A fault in one row or record, which leaves the rest of its file readable."""

    def __init__(self, place: str, fault: str) -> None:
        super().__init__(f"{place}: {fault}")


@dataclass
class Findings:
    skip_bad: bool = False
    chats_read: Counter[str] = field(default_factory=Counter)
    messages_read: Counter[str] = field(default_factory=Counter)
    agents: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    outcomes: Counter[str] = field(default_factory=Counter)
    redacted: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def problem(self, error: BadRecord) -> None:
        self.problems.append(str(error))
        if len(self.problems) == PROBLEMS_SHOWN:
            self.stop_at_problems()

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except BadRecord as error:
            self.problem(error)

    def stop_at_problems(self) -> None:
        if self.problems and not self.skip_bad:
            advice = "Nothing was added. Mend the export, or give --skip-bad to import the rest."
            raise FirstlineError("\n".join([*self.problems, advice]))
