"""Time the demo bot beside the starter bot of `rasa init`, and each of Firstline's channels and commands.

Runs on Linux. The encoders come from the Hugging Face cache; nothing else is cached. A ratio above 1
is in Firstline's favour.
"""

import argparse
import asyncio
import os
import secrets
import subprocess
import sys
from collections.abc import Callable, Coroutine
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scale import DEMO, distinct_transcripts
from speed_parts.bots import Bot, Server
from speed_parts.channels import time_channels
from speed_parts.commands import time_commands
from speed_parts.serving import follow_memory, follow_swaps, time_long_chat, time_messages
from speed_parts.table import Figures, print_comparison, print_table

from firstline.transcripts import read_transcripts

DEFAULT_PARTS = ("training", "serving", "long_chat", "memory", "swaps", "channels", "commands", "console")
LONG_PARTS = ("scale", "intents")
SIZES = ((100, 10), (1000, 1000))
"""For the commands: transcripts, and served chats."""


class Parts:
    """Each public method is a part, and prints its table."""

    def __init__(self, folder: Path, data: Path | None) -> None:
        self._folder, self._data = folder, data
        self._ours, self._stock = Bot.demo(folder / "demo"), Bot.starter(folder / "starter")

    def training(self) -> None:
        ours, stock = ({"Training, s": bot.train()} for bot in (self._ours, self._stock))
        print_comparison(ours, stock)

    def serving(self) -> None:
        ours, stock = (
            bot.trained().copy(self._folder / f"served-{bot.folder.name}")
            for bot in (self._ours, self._stock)
        )
        with ours.serving() as our_server, stock.serving() as stock_server:
            print_comparison(*asyncio.run(time_messages(our_server, stock_server)))

    def long_chat(self) -> None:
        print_table(("Measure", "Firstline"), self._served(self._ours, time_long_chat).items())

    def memory(self) -> None:
        print_table(("Chats served", "Memory, MB"), self._served(self._ours, follow_memory).items())

    def swaps(self) -> None:
        figures = self._served(self._ours, partial(follow_swaps, models=self._folder / "served" / "models"))
        print_table(("Models swapped in", "Memory, MB"), figures.items())

    def channels(self) -> None:
        figures = time_channels(self._ours.trained(), self._folder / "served")
        print_table(("Channel", "Median time to the first reply, ms"), figures.items())

    def commands(self) -> None:
        transcripts = distinct_transcripts(read_transcripts(DEMO))
        small, large = (
            time_commands(self._folder / "commands", list(islice(transcripts, count)), chats)
            for count, chats in SIZES
        )
        heads = [f"{count:,} transcripts and {chats:,} chats, s" for count, chats in SIZES]
        print_table(("Command", *heads), ((name, small[name], large[name]) for name in small))

    def console(self) -> None:
        _run_script("console.py", self._ours.trained().folder)

    def scale(self) -> None:
        _run_script("scale.py")

    def intents(self) -> None:
        _run_script("intents.py", str(self._data), "--diet")

    def _served(self, bot: Bot, measure: Callable[[Server], Coroutine[Any, Any, Figures]]) -> Figures:
        with bot.trained().copy(self._folder / "served").serving() as server:
            return asyncio.run(measure(server))


def _run_script(name: str, *arguments: str | Path) -> None:
    print(f"\n{name}:", flush=True)
    subprocess.run([sys.executable, Path(__file__).with_name(name), *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    every = (*DEFAULT_PARTS, *LONG_PARTS)
    parser.add_argument("--parts", nargs="+", choices=(*every, "all"), default=DEFAULT_PARTS)
    parser.add_argument("--data", type=Path, help="for the part `intents`: the folder that holds intents/")
    parser.add_argument("--keep", type=Path, help="a folder in which the trained bots stay for the next run")
    arguments = parser.parse_args()
    chosen = [name for name in every if {name, "all"} & set(arguments.parts)]
    if "intents" in chosen and not arguments.data:
        parser.error("the part `intents` needs --data")
    if "training" in chosen and arguments.keep and any(arguments.keep.glob("*/models/*.tar.gz")):
        parser.error(f"the bots in {arguments.keep} are trained already, so leave out the part `training`")
    with TemporaryDirectory() as scratch:
        folder = (arguments.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        os.environ["FIRSTLINE_CACHE"] = str(folder / "cache")
        os.environ["FIRSTLINE_API_TOKEN"] = secrets.token_hex(16)
        os.environ["RASA_TELEMETRY_ENABLED"] = "false"
        parts = Parts(folder, arguments.data)
        for name in chosen:
            getattr(parts, name)()


if __name__ == "__main__":
    main()
