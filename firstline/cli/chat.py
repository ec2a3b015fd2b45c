"""`firstline chat`"""

import asyncio
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from .bot import ENDPOINTS
from .models import ModelOption, find_runnable_model
from .terminal import ask, note, printable, start_rasa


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
    from firstline.components.conversation import Conversation
    from firstline.components.loading import load_bot

    agent = await load_bot(archive, ENDPOINTS)
    conversation = Conversation.start(agent)
    payloads: dict[str, str] = {}
    note("Write as a customer would. /new starts another chat, and /stop ends this.")
    for text in _typed_lines():
        if text == "/new":
            conversation, payloads = Conversation.start(agent), {}
            print("-- A new chat starts.")
            continue
        messages = await conversation.say(payloads.get(text, text))
        payloads = _show(messages)
        if explain:
            print(f"why: {printable(json.dumps(await conversation.explain(), indent=2, ensure_ascii=False))}")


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


def _show(messages: list[dict[str, Any]]) -> dict[str, str]:
    """Print the messages, and return the payloads of their buttons by the number to type."""
    payloads: dict[str, str] = {}
    for message in messages:
        for key in ("text", "image", "attachment"):
            if key in message:
                print(f"bot: {printable(str(message[key]))}")
        for button in message.get("buttons", []):
            number = str(len(payloads) + 1)
            payloads[number] = button.get("payload", button["title"])
            print(f"     {number}. {printable(button['title'])}")
        match message.get("custom"):
            case {"handoff": {"reason": reason}}:
                print(f"-- Handoff to a person: {reason}. /new starts another chat.")
            case custom if custom:
                print(f"bot: {json.dumps(custom)}")
    return payloads
