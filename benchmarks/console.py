"""Fill a database with made-up chats, serve it, and time every page of the console.

Give it a trained bot's folder. It works on a copy.
"""

import argparse
import random
import re
import shutil
import time
import urllib.request
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from chats import serving

from firstline.cli.models import load_mined
from firstline.desk import Database, accounts
from firstline.desk.tables import chats, conversations, messages, operators
from firstline.dialogue import REASON_LABELS, ChatState, Model, decide
from firstline.review import lasting_name
from firstline.transcripts import Transcript, read_folder

DAYS, RUNS, BATCH = 90, 9, 5000
OPEN = ["waiting"] * 300 + ["claimed"] * 100 + ["bot"] * 200
ENDINGS = {"resolved": 40, "abandoned": 20, "not_helped": 5, "handed_off": 35}
PLAYED = 2000
"""The latest chats hold the bot's real replies and its reasons, which the Teach page reads."""
CHANNELS = ("web", "web", "slack", "telegram", "rest")

Line = tuple[str, str, dict[str, Any] | None]
"""A message's role, its text and its `why`."""


def make_chat(rng: random.Random, number: int, count: int, team: list[int], problem: str) -> dict[str, Any]:
    """The latest chats are still open."""
    status = OPEN[count - number] if count - number < len(OPEN) else "closed"
    start = time.time() - (DAYS - 1) * 86_400 * (1 - number / count)
    [ending] = rng.choices(list(ENDINGS), list(ENDINGS.values()))
    is_handed_off = status in ("waiting", "claimed") or (status, ending) == ("closed", "handed_off")
    is_answered, channel = is_handed_off and status != "waiting", rng.choice(CHANNELS)
    return {
        "id": number,
        "conversation_id": f"{channel}:{number}",
        "channel": channel,
        "customer": f"{channel}:{number}",
        "status": status,
        "ending": "handed_off" if is_handed_off else ending if status == "closed" else None,
        "rating": rng.choice([None, None, True, False]) if status == "closed" else None,
        "started_at": start,
        "last_at": start if status == "closed" else time.time(),
        "summary": {"problems": [problem]},
        "reason": rng.choice(list(REASON_LABELS)) if is_handed_off else None,
        "priority": int(is_handed_off and rng.random() < 0.05),
        "asked_contact": False,
        "handed_off_at": start if is_handed_off else None,
        "first_reply_at": start + rng.expovariate(1 / 300) if is_answered else None,
        "operator_id": rng.choice(team) if is_answered else None,
        "verdict": rng.choice(["resolved", "unresolved"]) if is_answered and status == "closed" else None,
    }


def recorded(transcript: Transcript) -> Iterator[Line]:
    return (("customer" if m.role == "customer" else "bot", m.text, None) for m in transcript.messages)


def played(model: Model, transcript: Transcript, bots_turns: int) -> Iterator[Line]:
    """The bot answers the first messages, and the recorded agent the rest."""
    state = ChatState()
    for role, text, _ in recorded(transcript):
        is_bots = bots_turns > 0 and not state.handed_off
        if role == "customer":
            yield role, text, None
            if is_bots:
                decision = decide(model, state, text)
                state, bots_turns = decision.state, bots_turns - 1
                why = {"replies": list(decision.replies), "handoff": decision.handoff, "why": decision.trace}
                yield "bot", "\n".join(model.texts(decision)), why
        elif not is_bots:
            yield "operator", text, None


def make_messages(chat: dict[str, Any], lines: Iterable[Line]) -> Iterator[dict[str, Any]]:
    where = {"conversation_id": chat["conversation_id"], "chat_id": chat["id"], "time": chat["started_at"]}
    return (where | {"role": role, "kind": "text", "text": text, "why": why} for role, text, why in lines)


def make_conversation(chat: dict[str, Any]) -> dict[str, Any]:
    own = {"id": chat["conversation_id"], "chat_id": chat["id"], "updated_at": chat["started_at"]}
    idle = {"delivery": "pull", "address": {}, "handled_to": 2**31 - 1, "shown_to": 0}
    return (
        own | idle | {"channel": chat["channel"], "customer": chat["customer"], "name": f"No. {chat['id']}"}
    )


def fill(database: Database, transcripts: list[Transcript], model: Model, count: int) -> str:
    """Returns the token of an admin's session."""
    rng, stored = random.Random(0), 0
    scenarios = list(map(lasting_name, model.scenarios.values()))

    def messages_of(chat: dict[str, Any], transcript: Transcript) -> Iterator[dict[str, Any]]:
        is_played = chat["reason"] and chat["id"] > count - PLAYED
        lines = played(model, transcript, 1 + chat["id"] % 3) if is_played else recorded(transcript)
        return make_messages(chat, lines)

    with database.transaction() as connection:
        team = [accounts.add_account(connection, f"admin-{n}", f"Admin {n}", True) for n in range(5)]
        connection.execute(operators.update().values(password_hash=""))
        for first in range(1, count + 1, BATCH):
            texts = {n: rng.choice(transcripts) for n in range(first, min(first + BATCH, count + 1))}
            rows = [make_chat(rng, n, count, team, text.messages[0].text) for n, text in texts.items()]
            rows = [row | {"scenario": rng.choice(scenarios)} for row in rows]
            said = [message for row in rows for message in messages_of(row, texts[row["id"]])]
            connection.execute(conversations.insert(), list(map(make_conversation, rows)))
            connection.execute(chats.insert(), rows)
            connection.execute(messages.insert(), said)
            stored += len(said)
        print(f"{count:,} chats with {stored:,} messages over {DAYS} days, {len(OPEN)} of them open")
        return accounts.issue_token(connection, "session", team[0])


def time_pages(root: str, token: str, count: int) -> None:
    def fetch(path: str) -> tuple[float, str]:
        request = urllib.request.Request(root + path, headers={"Cookie": f"firstline_session={token}"})
        start = time.perf_counter()
        with urllib.request.urlopen(request) as response:
            page = response.read().decode()
        assert response.url == root + path, f"{path} led to {response.url}"
        return 1000 * (time.perf_counter() - start), page

    reply = re.findall(r'href="/console(/replies/\w+)"', fetch("/replies?status=live")[1])[0]
    paths = [
        *(f"?view={view}" for view in ("waiting", "mine", "others", "bot", "closed")),
        *("?q=printer", "?q=nowhere-to-be-found", f"/chats/{count}", f"/chats/{count}/suggestions"),
        *(f"/reports?days={days}" for days in (1, 7, 30, DAYS)),
        f"/reports?from={date.today() - timedelta(365)}&to={date.today()}",
        *("/scenarios", "/scenarios/scenario-1", "/scenarios/scenario-1/sources"),
        *("/replies?status=live", reply, "/teach", "/teach/lessons", "/models", "/team"),
    ]
    print("| Page | First, ms | Median, ms |\n|---|---|---|")
    for path in paths:
        times = [fetch(path)[0] for _ in range(RUNS)]
        print(f"| /console{path} | {times[0]:.0f} | {median(times):.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", type=Path)
    parser.add_argument("--chats", type=int, default=100_000)
    parser.add_argument("--database", default="firstline.db", help="The URL of an empty PostgreSQL database.")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        bot = Path(scratch, "bot")
        shutil.copytree(options.bot, bot, ignore=shutil.ignore_patterns("firstline.db*", ".*"))
        endpoints = yaml.safe_load((bot / "endpoints.yml").read_text())
        (bot / "endpoints.yml").write_text(
            yaml.safe_dump(endpoints | {"desk": {"database": options.database}})
        )
        database = Database(options.database, bot)
        mined = load_mined(max((bot / "models").glob("*.tar.gz")))
        token = fill(database, read_folder(bot / "data" / "transcripts"), mined, options.chats)
        database.close()
        with serving(bot) as url:
            time_pages(f"{url}/console", token, options.chats)


if __name__ == "__main__":
    main()
