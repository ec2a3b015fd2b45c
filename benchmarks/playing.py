"""A set's test customers, played against a bot in this process by the set's own scorer."""

import json
import runpy
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from firstline.dialogue import ChatState, Model, decide
from firstline.transcripts import Transcript, read_transcripts

Bot = Callable[[str, str], list[dict[str, Any]]]
"""From a sender and a message to replies, as over REST."""


def read_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def write_lines(path: Path, records: Iterable[object]) -> None:
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records), encoding="utf-8")


def set_parser(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("folder", metavar="SET_FOLDER", type=Path, help="holds cases.jsonl and labels.jsonl")
    parser.add_argument("--transcripts", type=Path, help="default: SET_FOLDER/transcripts.jsonl")
    parser.add_argument("--scorer", type=Path, help="default: SET_FOLDER/../../tools/customers.py")
    return parser


def set_paths(parser: ArgumentParser) -> tuple[Path, Path, Path]:
    """The set's folder, its transcripts and its scorer."""
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    scorer = arguments.scorer or folder.parent.parent / "tools" / "customers.py"
    transcripts = (arguments.transcripts or folder / "transcripts.jsonl").resolve()
    for path in (transcripts, scorer):
        if not path.is_file():
            parser.error(f"{path} does not exist")
    return folder, transcripts, scorer


def read_set(parser: ArgumentParser) -> tuple[list[Transcript], Callable[[Bot], dict[str, float]]]:
    """The transcripts, and a function that scores a bot."""
    folder, transcripts, scorer = set_paths(parser)
    score = runpy.run_path(str(scorer))["score"]

    def play(bot: Bot) -> dict[str, float]:
        figures = score(folder, bot)
        return {ending: figures["typical"].get(ending, 0.0) for ending in ("resolved", "wrong")} | {
            "extra_questions": figures["extra_questions"],
            "new_problems_handed_off": figures["new_problem"].get("handed_off", 0.0),
        }

    return read_transcripts(transcripts), play


def bot_of(model: Model) -> Bot:
    states: dict[str, ChatState] = defaultdict(ChatState)

    def answer(sender: str, text: str) -> list[dict[str, Any]]:
        decision = decide(model, states[sender], text)
        states[sender] = decision.state
        replies: list[dict[str, Any]] = [{"text": reply} for reply in model.texts(decision)]
        return replies + [{"custom": {"handoff": {"reason": decision.handoff}}}] * bool(decision.handoff)

    return answer
