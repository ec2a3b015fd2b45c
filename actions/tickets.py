"""A ticket system in one SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.interfaces import Action, Tracker

DATABASE = Path("tickets.db")
FIRST_NUMBER = 10001
SCHEMA = """
CREATE TABLE IF NOT EXISTS tickets (
    number INTEGER PRIMARY KEY,
    chat TEXT NOT NULL,
    email TEXT NOT NULL COLLATE NOCASE,
    problem TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'waiting for a technician',
    UNIQUE (chat, email, problem)
)
"""


@contextmanager
def database() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(DATABASE)) as connection, connection:
        connection.execute(SCHEMA)
        yield connection


class OpenTicket(Action):
    def name(self) -> str:
        return "action_open_ticket"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        ticket = (tracker.sender_id, tracker.get_slot("email"), tracker.get_slot("problem"))
        with database() as tickets:
            # A message that is delivered twice gets the same ticket.
            tickets.execute(
                "INSERT OR IGNORE INTO tickets (number, chat, email, problem) "
                "SELECT coalesce(max(number) + 1, ?), ?, ?, ? FROM tickets",
                (FIRST_NUMBER, *ticket),
            )
            query = "SELECT number FROM tickets WHERE chat = ? AND email = ? AND problem = ?"
            [number] = tickets.execute(query, ticket).fetchone()
        return [SlotSet("result", "opened"), SlotSet("ticket", number)]


class LookUpTicket(Action):
    def name(self) -> str:
        return "action_look_up_ticket"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        number = "".join(filter(str.isdigit, tracker.get_slot("ticket") or ""))
        with database() as tickets:
            # Numbers are easy to guess, so the address must match too.
            query = "SELECT status FROM tickets WHERE number = ? AND email = ?"
            found = tickets.execute(query, (number, tracker.get_slot("email"))).fetchone()
        if found is None:
            return [SlotSet("result", "not_found")]
        return [SlotSet("result", "found"), SlotSet("status", found[0])]
