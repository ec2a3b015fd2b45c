"""Time `firstline import`, redaction included, on the same generated chats in every format."""

import argparse
import csv
import json
import random
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from chats import FIRSTLINE
from playing import write_lines

from firstline.transcripts import read_folder

FIRST_NAMES = ["Mia", "Ola", "Ravi", "Chen", "Amara", "Jonas", "Lucia", "Tomas", "Noor", "Ivan"]
LAST_NAMES = ["Berg", "Okafor", "Silva", "Novak", "Haddad", "Lind", "Moreau", "Tanaka", "Reyes", "Walsh"]
AGENTS = ["Sam Hale", "Kit Ames", "Jo Varga"]
THINGS = ["lamp", "kettle", "blue jacket", "desk chair", "router", "pair of boots", "phone case"]
# Model-written. The customer starts, and the two take turns. Numbers keep the messages from repeating.
SCRIPT = [
    "Hello, the {thing} that I bought {n} days ago arrived damaged and I would like to send it back.",
    "I am sorry to hear that about the {thing}. Could you give me your full name and email address?",
    "It is {name}, and my address is {email}",
    "Thank you, {first}. What is the order number, and on which phone number can we reach you?",
    "Order {order}. You can call me on +1 202 555 01{n}.",
    "Please pack the {thing} in its box and print the label from https://example.com/returns/{n}",
    "Will you collect it from {n} Mill Road, Leeds, or do I have to take it to a post office?",
    "Take it to any post office within {n} days. The refund follows when the {thing} has reached us.",
    "Great, I will do that with the {thing} at {n} past nine tomorrow. Thanks for the help!",
    "You are welcome, {first}. Is there anything else that I can do about order {order}?",
]


@dataclass(frozen=True)
class Said:
    id: int
    chat: int
    by_agent: bool
    user: int
    name: str
    seconds: int
    text: str

    def time(self, layout: str = "%Y-%m-%dT%H:%M:%SZ") -> str:
        return datetime.fromtimestamp(self.seconds, timezone.utc).strftime(layout)

    def pick(self, customer: object, agent: object) -> object:
        return agent if self.by_agent else customer


Chats = list[list[Said]]


def generate(messages: int) -> Iterator[list[Said]]:
    rng = random.Random(0)
    for chat in range(1, messages // len(SCRIPT) + 1):
        first, last, agent = rng.choice(FIRST_NAMES), rng.choice(LAST_NAMES), rng.randrange(len(AGENTS))
        name, email = f"{first} {last}", f"{first}.{last}{chat}@example.com".lower()
        values = {"first": first, "name": name, "email": email, "order": rng.randrange(10**7, 10**8)}
        people = [(100 + chat, name), (1 + agent, AGENTS[agent])]
        values["thing"] = rng.choice(THINGS)
        texts = [line.format(n=rng.randrange(10, 60), **values) for line in SCRIPT]
        start = 1_700_000_000 + 900 * chat
        yield [
            Said(chat * 100 + turn, chat, turn % 2 == 1, *people[turn % 2], start + 41 * turn, text)
            for turn, text in enumerate(texts)
        ]


def write_csv(path: Path, rows: Iterable[list[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t" if path.suffix == ".tsv" else ",").writerows(rows)


def table(chats: Chats, layout: str) -> Iterator[list[object]]:
    yield ["conversation_id", "role", "author", "timestamp", "text"]
    for chat in chats:
        yield from ([m.chat, m.pick("customer", "agent"), m.name, m.time(layout), m.text] for m in chat)


def xlsx(path: Path, chats: Chats) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in table(chats, "%Y-%m-%d %H:%M:%S"):
        sheet.append(row)
    book.save(path)


def twcs(path: Path, chats: Chats) -> None:
    rows: list[list[object]] = [
        ["tweet_id", "author_id", "inbound", "created_at", "text", "in_response_to_tweet_id"]
    ]
    for m in (message for chat in chats for message in chat):
        sent, parent = m.time("%a %b %d %H:%M:%S +0000 %Y"), m.id - 1 if m.id % 100 else ""
        rows.append([m.id, m.pick(m.user, "Shop"), not m.by_agent, sent, f"@someone {m.text}", parent])
    write_csv(path, rows)


def own(chat: list[Said]) -> object:
    messages = [{"role": m.pick("customer", "agent"), "text": m.text, "author": m.name} for m in chat]
    return {"id": chat[0].chat, "messages": messages}


def assistant(chat: list[Said]) -> object:
    return {"messages": [{"role": m.pick("user", "assistant"), "content": m.text} for m in chat]}


def mail(message: Said) -> str:
    return (
        f"<div><p>{message.text}</p><p>Best regards,<br>{message.name}</p><blockquote>Hi</blockquote></div>"
    )


def zendesk(chat: list[Said]) -> object:
    comments = [
        {"id": m.id, "author_id": m.user, "public": True, "html_body": mail(m), "created_at": m.time()}
        for m in chat
    ]
    requester, assignee = ({"id": m.user, "name": m.name} for m in chat[:2])
    return {"id": chat[0].chat, "requester": requester, "assignee": assignee, "comments": comments}


def intercom(chat: list[Said]) -> object:
    source, *parts = (
        {
            "body": mail(m),
            "created_at": m.seconds,
            "author": {"type": m.pick("user", "admin"), "name": m.name},
        }
        for m in chat
    )
    return {"id": chat[0].chat, "source": source, "conversation_parts": {"conversation_parts": parts}}


def freshdesk(chat: list[Said]) -> object:
    replies = [
        {"id": m.id, "incoming": not m.by_agent, "body": mail(m), "created_at": m.time()} for m in chat
    ]
    return {"id": chat[0].chat, "description": mail(chat[0]), "responder_id": 1, "conversations": replies[1:]}


def chatwoot(chat: list[Said]) -> object:
    messages = [
        {
            "message_type": int(m.by_agent),
            "content": m.text,
            "created_at": m.seconds,
            "sender": {"name": m.name},
        }
        for m in chat
    ]
    return {"id": chat[0].chat, "inbox_id": 1, "messages": messages}


def rasa(chat: list[Said]) -> object:
    events = [{"event": m.pick("user", "bot"), "text": m.text, "timestamp": m.seconds} for m in chat]
    return {"sender_id": f"s{chat[0].chat}", "events": events}


def telegram(path: Path, chats: Chats) -> None:
    def history(chat: list[Said]) -> object:
        messages = [
            {"date_unixtime": str(m.seconds), "from": m.name, "from_id": f"user{m.user}", "text": m.text}
            for m in chat
        ]
        return {"id": chat[0].user, "type": "personal_chat", "messages": messages}

    write_lines(path, [{"chats": {"list": list(map(history, chats))}}])


def slack(path: Path, chats: Chats) -> None:
    days: dict[str, list[object]] = {}
    users = {}
    for chat in chats:
        for m in chat:
            users[m.user] = {"id": f"U{m.user}", "real_name": m.name}
            message = {"user": f"U{m.user}", "text": m.text, "ts": m.seconds, "thread_ts": chat[0].seconds}
            days.setdefault(m.time("%Y-%m-%d"), []).append(message)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("users.json", json.dumps(list(users.values())))
        for day, messages in days.items():
            archive.writestr(f"support/{day}.json", json.dumps(messages))


def a_chat_a_line(record: Callable[[list[Said]], object]) -> Callable[[Path, Chats], None]:
    return lambda path, chats: write_lines(path, map(record, chats))


WRITERS: dict[str, Callable[[Path, Chats], None]] = {
    "firstline.jsonl": a_chat_a_line(own),
    "messages.jsonl": a_chat_a_line(assistant),
    "table.csv": lambda path, chats: write_csv(path, table(chats, "%m/%d/%Y %I:%M:%S %p")),
    "table.tsv": lambda path, chats: write_csv(path, table(chats, "%b %d, %Y %H:%M:%S")),
    "table.xlsx": xlsx,
    "twcs.csv": twcs,
    "zendesk.json": a_chat_a_line(zendesk),
    "intercom.json": a_chat_a_line(intercom),
    "freshdesk.json": a_chat_a_line(freshdesk),
    "chatwoot.json": a_chat_a_line(chatwoot),
    "slack.zip": slack,
    "telegram.json": telegram,
    "rasa.json": a_chat_a_line(rasa),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--only", nargs="+", choices=WRITERS, default=list(WRITERS))
    arguments = parser.parse_args()
    chats = list(generate(arguments.messages))
    for name in arguments.only:
        with TemporaryDirectory() as folder:
            WRITERS[name](Path(folder, name), chats)
            subprocess.run([*FIRSTLINE, "init", "."], cwd=folder, check=True, stdout=subprocess.DEVNULL)
            start = time.monotonic()
            subprocess.run([*FIRSTLINE, "import", name], cwd=folder, check=True, stdout=subprocess.DEVNULL)
            seconds = round(time.monotonic() - start, 1)
            stored = sum(len(chat.messages) for chat in read_folder(Path(folder, "data", "transcripts")))
        print(json.dumps({"format": name, "messages_stored": stored, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main()
