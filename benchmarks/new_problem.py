"""Leave one problem out of a set, let its recorded agents answer the handoffs, learn, and score.

The problem's recorded customers write to a running server. Where the bot takes one for a problem that it
knows, every other customer asks for a person, and the rest answer at random until the bot gives up.
The recorded agent then leads the recorded chat through the desk, and closes it as solved.
"""

import argparse
import asyncio
import json
import os
import secrets
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import requests
from chats import FIRSTLINE, WEBHOOK, new_bot, score, serving, train
from playing import read_lines, write_lines
from scipy import stats

from firstline.desk import Desk, operating
from firstline.desk.accounts import add_account
from firstline.desk.conversations import Conversation

ASKS_FOR_A_PERSON = "That is not my problem. Can I talk to a person?"
GOES_ALONG = ("no", "yes", "no", "no, that did not help")
PATIENCE = 12


def by_problem(folder: Path) -> dict[str, list[Any]]:
    """The transcripts, by the problem that most of their labelled steps belong to."""
    labels = {row["text"]: row["labels"] for row in read_lines(folder / "labels.jsonl")}
    found: dict[str, list[Any]] = {}
    for chat in read_lines(folder / "transcripts.jsonl"):
        steps = (step for message in chat["messages"] for step in labels.get(message["text"], ()))
        [(problem, _)] = Counter(step.partition("/")[0] for step in steps if "/" in step).most_common(1)
        found.setdefault(problem, []).append(chat)
    return found


def say(url: str, sender: str, text: str) -> list[Any]:
    headers = {"Authorization": f"Bearer {os.environ['FIRSTLINE_API_TOKEN']}"}
    response = requests.post(
        url + WEBHOOK, json={"sender": sender, "message": text}, headers=headers, timeout=60
    )
    response.raise_for_status()
    return list(response.json())


def reach_a_person(url: str, sender: str, opening: str, goes_along: bool, phrases: set[str]) -> str:
    """Returns how the bot took the opening."""
    text, taken_for = opening, "new"
    for turn in range(PATIENCE):
        replies = say(url, sender, text)
        if any("handoff" in reply.get("custom", {}) for reply in replies):
            return taken_for
        taken_for = taken_for if all(reply["text"] in phrases for reply in replies) else "known"
        if taken_for == "known":
            text = GOES_ALONG[(turn + len(opening)) % len(GOES_ALONG)] if goes_along else ASKS_FOR_A_PERSON
    say(url, sender, ASKS_FOR_A_PERSON)
    return taken_for


async def serve_chats(bot: Path, url: str, chats: list[Any]) -> Counter[str]:
    desk, tally = Desk(bot), Counter[str]()
    phrases = set(desk.office.language.phrases.values())
    with desk.database.transaction() as connection:
        operator = operating.Operator(add_account(connection, "agent", "Agent", False), "Agent")
    for number, chat in enumerate(chats):
        (opening, *rest), sender = chat["messages"], f"recorded-{number}"
        tally[reach_a_person(url, sender, opening["text"], number % 2 == 0, phrases)] += 1
        chat_id = await desk.change(f"rest:{sender}", _latest_chat)
        for message in rest:
            if message["role"] == "agent":
                await desk.operate(chat_id, operating.reply, operator, message["text"])
            else:
                say(url, sender, message["text"])
        await desk.operate(chat_id, operating.close, operator, "resolved")
    await desk.stop()
    return tally


def _latest_chat(conversation: Conversation) -> int:
    return int(conversation.chat.id)


def split_cases(folder: Path, problem: str, scratch: Path) -> tuple[Path, Path]:
    """Two sets for the scorer: the problem's test customers, and all the others."""
    cases = read_lines(folder / "cases.jsonl")
    own = [case for case in cases if str(case["turns"][0]["expect"]).startswith(f"{problem}/")]
    for name, part in (("own", own), ("others", [case for case in cases if case not in own])):
        (scratch / name).mkdir(exist_ok=True)
        shutil.copyfile(folder / "labels.jsonl", scratch / name / "labels.jsonl")
        write_lines(scratch / name / "cases.jsonl", part)
    return scratch / "own", scratch / "others"


def train_without(problem: str, folder: Path, scratch: Path) -> Path:
    bot, export = scratch / "bot", scratch / "export.jsonl"
    write_lines(
        export, (chat for name, chats in by_problem(folder).items() if name != problem for chat in chats)
    )
    new_bot(bot, export)
    train(bot)
    return bot


def measure(problem: str, folder: Path, scorer: Path, bot: Path) -> dict[str, float]:
    with serving(bot) as url:
        tally = asyncio.run(serve_chats(bot, url, by_problem(folder)[problem]))
        subprocess.run([*FIRSTLINE, "learn"], cwd=bot, check=True, stdout=sys.stderr)
    with serving(bot) as url:
        parts = split_cases(folder, problem, bot.parent)
        own, others = (score(scorer, part, url, []) for part in parts)
    sizes = [sum(case["kind"] == "typical" for case in read_lines(part / "cases.jsonl")) for part in parts]

    def of_all(ending: str) -> float:
        shares = [found["typical"].get(ending, 0) for found in (own, others)]
        return round(float(np.average(shares, weights=sizes)), 3)

    return {
        "chats served": tally.total(),
        "share taken for a known problem": round(tally["known"] / tally.total(), 3),
        "its customers resolved": own["typical"].get("resolved", 0),
        "its customers wrong": own["typical"].get("wrong", 0),
        "all problems resolved": of_all("resolved"),
        "all problems wrong": of_all("wrong"),
        "new problems handed off": others["new_problem"].get("handed_off", 0),
        "off-topic handed off": others["off_topic"].get("handed_off", 0),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="SET_FOLDER", type=Path)
    parser.add_argument("--problem", action="append", help="default: each in turn")
    parser.add_argument("--scorer", type=Path, help="default: SET_FOLDER/../../tools/customers.py")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    scorer = arguments.scorer or folder.parent.parent / "tools" / "customers.py"
    os.environ["FIRSTLINE_API_TOKEN"] = secrets.token_hex(16)
    runs = []
    for problem in arguments.problem or sorted(by_problem(folder)):
        with TemporaryDirectory() as scratch:
            runs.append(measure(problem, folder, scorer, train_without(problem, folder, Path(scratch))))
        print(f"{problem}: {json.dumps(runs[-1])}", flush=True)
    for name in runs[0] if len(runs) > 1 else ():
        values = [run[name] for run in runs]
        low, high = stats.ttest_1samp(values, 0).confidence_interval()
        print(f"{name}: {np.mean(values):.3f} ({low:.3f} to {high:.3f})")


if __name__ == "__main__":
    main()
