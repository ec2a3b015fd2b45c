"""Tables in which a message names the one that it answers, as in the twcs data set of support tweets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..chats import Chat, Entry
from ..findings import Findings
from ..options import Options

_ADDRESSEES = re.compile(r"^\.?(?:@\w+[\s,]+)+")
_PART_NUMBER = re.compile(r" \(?[1-4]/[2-4]\)?$")


@dataclass(frozen=True, slots=True)
class Post:
    parent: str
    entry: Entry


def chain_chats(posts: dict[str, Post], table: str, options: Options, findings: Findings) -> Iterator[Chat]:
    """Another customer who joins a chain starts a chat of their own."""
    replies: dict[str, list[str]] = defaultdict(list)
    starts: list[str] = []
    for identifier, post in posts.items():
        post.entry.text = _ADDRESSEES.sub("", post.entry.text)
        if post.entry.side == "agent":
            post.entry.text = _PART_NUMBER.sub("", post.entry.text)
        (replies[post.parent] if post.parent in posts else starts).append(identifier)
    accounts = {agent.casefold() for agent in options.agents}
    unreached = len(posts)
    # The list grows while it is walked.
    for start in starts:
        first = posts[start].entry
        customer = first.person if first.side == "customer" else None
        chain = [start]
        for identifier in chain:
            for reply in replies[identifier]:
                entry = posts[reply].entry
                (starts if entry.side == "customer" and entry.person != customer else chain).append(reply)
        unreached -= len(chain)
        entries = [posts[identifier].entry for identifier in chain]
        named = any(
            entry.person.casefold() in accounts or entry.role_word.casefold() in accounts for entry in entries
        )
        if accounts and not named and any(entry.side == "agent" for entry in entries):
            findings.left_out["chats of accounts not named by --agent"] += 1
        else:
            yield Chat(start, table, entries, shape="thread")
    if unreached:
        findings.left_out["messages that answer each other in a circle"] += unreached
