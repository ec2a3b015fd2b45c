"""Chats that neither bot was trained on, played over REST."""

import asyncio
import json
import time
import uuid
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random

import aiohttp
from chats import WEBHOOK
from scale import FILLERS

from .bots import Server, authorization

CASES = Path(__file__).parent.parent / "helpdesk" / "cases.jsonl"
TRIES_A_FILLER = 10


def cases(count: int) -> Iterator[list[str]]:
    """The texts of the demo's test customers, round and round."""
    lines = CASES.read_text(encoding="utf-8").splitlines()
    return islice(cycle([[turn["say"] for turn in json.loads(line)["turns"]] for line in lines]), count)


class Unseen:
    """Slips a filler into a text that has been sent before, so that no cache knows it."""

    def __init__(self) -> None:
        self._random, self._seen = Random(0), set[str]()

    def __call__(self, text: str) -> str:
        original, tries = text.split(), 0
        while text in self._seen:
            words, tries = original.copy(), tries + 1
            for _ in range(1 + tries // TRIES_A_FILLER):
                words.insert(self._random.randint(1, len(words)), self._random.choice(FILLERS))
            text = " ".join(words)
        self._seen.add(text)
        return text


class HandedOff(Exception):
    """Later messages of the chat would not reach the bot."""


class Customers:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session, self._unseen = session, Unseen()

    async def say(self, sender: str, text: str, seconds: list[float]) -> None:
        """Adds the wait for the answer to `seconds`."""
        body, start = {"sender": sender, "message": self._unseen(text)}, time.perf_counter()
        async with self._session.post(WEBHOOK, json=body) as response:
            replies = await response.json()
        seconds.append(time.perf_counter() - start)
        if any("handoff" in reply.get("custom", {}) for reply in replies):
            raise HandedOff(text)

    async def play(self, chats: Iterable[list[str]], at_once: int = 1) -> list[float]:
        """The seconds that each message took. A chat ends at a handoff."""
        waiting = iter(chats)
        seconds: list[float] = []

        async def one_after_another() -> None:
            for texts in waiting:
                sender = uuid.uuid4().hex
                try:
                    for text in texts:
                        await self.say(sender, text, seconds)
                except HandedOff:
                    continue

        await asyncio.gather(*(one_after_another() for _ in range(at_once)))
        return seconds


@asynccontextmanager
async def customers_of(server: Server) -> AsyncIterator[Customers]:
    async with aiohttp.ClientSession(server.url, headers=authorization(), raise_for_status=True) as session:
        yield Customers(session)
