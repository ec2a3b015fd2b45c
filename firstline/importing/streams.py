"""Cutting a messenger's endless history into chats."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from .chats import Chat, Entry
from .findings import Findings
from .times import seconds

SILENCE_SECONDS = 12 * 3600


def sittings(stream: Chat) -> Iterator[Chat]:
    """Cuts at each long silence, except before a late answer from someone known as an agent."""
    entries: list[Entry] = []
    last = 0.0
    for entry in stream.entries:
        now = seconds(datetime.fromisoformat(entry.time)) if entry.time else last
        if entries and now - last > SILENCE_SECONDS and entry.side != "agent":
            yield replace(stream, entries=entries)
            entries = []
        entries.append(entry)
        last = now
    yield replace(stream, entries=entries)


def chats_of(stream: Chat, findings: Findings) -> Iterator[Chat]:
    """Once the agents are known: a chat for each customer's turn at the desk."""
    for sitting in sittings(stream):
        parts: list[list[Entry]] = [[]]
        customer = None
        for entry in sitting.entries:
            if entry.side in (None, "customer") and entry.text:
                if customer not in (None, entry.person):
                    parts.append([])
                customer = entry.person
            parts[-1].append(entry)
        someone_waits = False
        for part in parts:
            answered = any(entry.side == "agent" for entry in part)
            if answered and someone_waits:
                findings.left_out["chats outside threads in which several customers wrote at once"] += 1
            else:
                yield replace(stream, entries=part)
            someone_waits = not answered
