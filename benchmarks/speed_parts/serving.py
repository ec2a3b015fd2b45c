"""A server's speed and memory, by what a REST client sees."""

import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

from firstline.cli.models import write_with_ranker
from firstline.rollout import Shelf

from .bots import Server
from .customers import Customers, cases, customers_of
from .table import Figures

AT_ONCE = 32
CHATS_ALONE, ROUNDS_ALONE = 400, 10
CHATS_AT_ONCE, ROUNDS_AT_ONCE = 1200, 3
# Messages 5 and 500 are both the second of these.
ONE_PROBLEM = (
    "The laptop won't let me sign in today",
    "Yes, there's a line about the account being locked",
    "that worked and I am in now, thanks a lot",
)
EARLY, LATE, SAMPLES = 5, 500, 20
MEMORY_AFTER = (2000, 5000, 10_000, 20_000)
SWAPS_SHOWN = (1, 3, 10, 20)


@dataclass
class _Timings:
    server: Server
    customers: Customers
    alone: list[float] = field(default_factory=list)
    together: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu_seconds: float = 0

    async def play_together(self, chats: Iterable[list[str]]) -> None:
        start, cpu_at_start = time.perf_counter(), self.server.cpu_seconds()
        self.together += await self.customers.play(chats, AT_ONCE)
        self.seconds += time.perf_counter() - start
        self.cpu_seconds += self.server.cpu_seconds() - cpu_at_start

    def figures(self) -> Figures:
        return {
            "Start to first answer, s": self.server.start_seconds,
            "Median message over REST, ms": 1000 * median(self.alone),
            "Its 99th percentile, ms": 1000 * quantiles(self.alone, n=100)[-1],
            f"Messages a second, {AT_ONCE} chats at once": len(self.together) / self.seconds,
            "Their 99th percentile, ms": 1000 * quantiles(self.together, n=100)[-1],
            "CPU time for each, ms": 1000 * self.cpu_seconds / len(self.together),
            "Memory after these, MB": self.server.megabytes(),
        }


async def time_messages(*servers: Server) -> list[Figures]:
    """The servers take turns with the same chats, since a machine's speed drifts from minute to minute."""
    async with AsyncExitStack() as stack:
        timed = [_Timings(one, await stack.enter_async_context(customers_of(one))) for one in servers]
        for chats in _rounds(CHATS_ALONE, ROUNDS_ALONE):
            for each in timed:
                each.alone += await each.customers.play(chats)
        for chats in _rounds(CHATS_AT_ONCE, ROUNDS_AT_ONCE):
            for each in timed:
                await each.play_together(chats)
    return [each.figures() for each in timed]


def _rounds(count: int, rounds: int) -> Iterator[list[list[str]]]:
    chats = cases(count)
    return (list(islice(chats, count // rounds)) for _ in range(rounds))


async def time_long_chat(server: Server) -> Figures:
    """New chats take turns with one that goes on past 500, so that both meet the same machine."""
    early, late, round_ = [], [], len(ONE_PROBLEM)
    async with customers_of(server) as customers:
        await _go_on(customers, "long", range(LATE - round_))
        for said in range(LATE - round_, LATE + (SAMPLES - 1) * round_, round_):
            early.append(await _go_on(customers, uuid.uuid4().hex, range(EARLY)))
            late.append(await _go_on(customers, "long", range(said, said + round_)))
    return {
        f"Message {EARLY} of a chat, ms": 1000 * median(early),
        f"Message {LATE}, ms": 1000 * median(late),
        f"Message {LATE} against message {EARLY}": median(late) / median(early),
    }


async def _go_on(customers: Customers, sender: str, places: range) -> float:
    """The seconds that the last message took."""
    seconds: list[float] = []
    for place in places:
        await customers.say(sender, ONE_PROBLEM[place % len(ONE_PROBLEM)], seconds)
    return seconds[-1]


async def follow_memory(server: Server) -> Figures:
    """The chats have one message each, and are left open."""
    figures, played = {"0": server.megabytes()}, 0
    async with customers_of(server) as customers:
        for count in MEMORY_AFTER:
            await customers.play((texts[:1] for texts in cases(count - played)), AT_ONCE)
            figures[f"{count:,}"], played = server.megabytes(), count
    return figures


async def follow_swaps(server: Server, models: Path) -> Figures:
    """Each new model gets chats that stay open, so the server keeps as many loaded as it ever will."""
    figures = {"0": server.megabytes()}
    async with customers_of(server) as customers:
        for count in range(1, SWAPS_SHOWN[-1] + 1):
            write_with_ranker(Shelf(models).latest(), None, draft := models / "draft")
            draft.replace(models / f"{count}.tar.gz")
            await customers.play(cases(10))
            if count in SWAPS_SHOWN:
                figures[str(count)] = server.megabytes()
    return figures
