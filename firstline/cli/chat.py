"""`firstline chat`"""

import asyncio
import json
import uuid
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .bot import ENDPOINTS
from .models import ModelOption, find_runnable_model
from .terminal import ask, note, printable, start_rasa

if TYPE_CHECKING:
    from firstline.desk import Message


def chat(
    explain: Annotated[bool, typer.Option("--explain", help="Show why the bot answers as it does.")] = False,
    model: ModelOption = None,
) -> None:
    """Talk to the bot in the terminal."""
    archive = find_runnable_model(model)
    note(f"Loading {archive}")
    start_rasa()
    asyncio.run(_talk(archive, explain))


async def _talk(archive: Path, explain: bool) -> None:
    from firstline.components.loading import load_bot
    from firstline.components.rasa_bot import RasaBot
    from firstline.desk import Desk, Gateway, Incoming, Origin, Refusal
    from firstline.desk.conversations import TERMINAL
    from firstline.desk.messages import messages_after

    desk, agent = Desk(), await load_bot(archive, ENDPOINTS)
    gateway = Gateway(desk, RasaBot(lambda: agent))
    gateway.start(serves_all=False)
    origin, seen = Origin(TERMINAL, uuid.uuid4().hex, "direct"), 0
    payloads: dict[str, str] = {}
    note("Write as a customer would. /new starts another chat, and /stop ends this.")
    for text in _typed_lines():
        if text == "/new":
            origin, payloads = replace(origin, place=uuid.uuid4().hex), {}
            print("-- A new chat starts.")
            continue
        try:
            # Enter alone only looks for an operator's replies.
            if text:
                await gateway.ask(Incoming(origin, payloads.get(text, text)))
        except Refusal as refusal:
            print(f"-- {refusal}")
            continue
        if messages := await desk.database.read(messages_after, origin.conversation, seen):
            seen, payloads = messages[-1].id, _show(messages)
        for why in (message.why for message in messages if explain and message.why):
            print(f"why: {printable(json.dumps(why, indent=2, ensure_ascii=False))}")
    await desk.stop()


def _typed_lines() -> Iterator[str]:
    while True:
        try:
            text = ask("you: ")
        except EOFError:
            print()
            return
        if text == "/stop":
            return
        yield text


def _show(messages: list["Message"]) -> dict[str, str]:
    """Print the messages, and return the payloads of their buttons by the number to type."""
    payloads: dict[str, str] = {}
    for message in (message for message in messages if message.role != "customer"):
        speaker = printable(message.author or "bot")
        for content in filter(None, (message.text, *map(message.extra.get, ("image", "attachment")))):
            print(f"{speaker}: {printable(str(content))}")
        for button in message.buttons:
            number = str(len(payloads) + 1)
            payloads[number] = button.payload
            print(f"     {number}. {printable(button.title)}")
        match message.extra.get("custom"):
            case {"handoff": {"reason": reason}}:
                print(
                    f"-- Handoff to a person: {reason}. Enter shows their replies. /new starts another chat."
                )
            case custom if custom and message.role == "bot":
                print(f"bot: {json.dumps(custom)}")
    return payloads
