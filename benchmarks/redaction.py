"""Recall of redaction on the ABCD shop chats: python benchmarks/redaction.py DATA/shop/transcripts.jsonl

The action lines record what agents typed into their tools, which gives true values without labelling.
They are removed before redaction, so the rules never see them. Add --misses to list what was left.
"""

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from firstline.language import load_language
from firstline.redaction import redact
from firstline.transcripts import Transcript, read_transcripts

RECORDED = {
    "name": r"pulled up for ([A-Z][a-z]+) ([A-Z][a-z]+)\.",
    "account": r"pulled up for ([A-Z0-9]{10})\.",
    "phone": r"\(\d{3}\) \d{3}-(\d{4})",
    "address": r"Details of (\d+ \w+) .*, [A-Z]{2} (\d{5}) have",
    "PIN or security answer": r"Details of (\d{6}|[A-Z][a-z]+) have",
}
# The data set's generator gives these a fixed form, so they can be told in the messages themselves.
SHAPED = {
    "email": r"(\S+@\w+\.com)",
    "username": r"\b([a-z]{2,}\d{2,})\b(?!@)",
    "order or phone, ten digits": r"\b(\d{10})\b",
    "zip": r"\b(\d{5})\b",
    "promo code": r"(?i:code)\b.*\b([A-Z0-9]{5})\b",
    "issued password": r"(?i:password)\b.*\b((?=[a-z]*\d)[a-z0-9]{10,11})\b",
}


def true_values(chat: Transcript) -> Iterator[tuple[str, tuple[str, ...]]]:
    for message in chat.messages:
        for kind, pattern in (RECORDED if message.role == "action" else SHAPED).items():
            for found in re.finditer(pattern, message.text):
                yield kind, found.groups()


def holds(chat: Transcript, parts: tuple[str, ...]) -> list[str]:
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, parts))})(?!\w)", re.I)
    return [message.text for message in chat.messages if pattern.search(message.text)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("transcripts", type=Path)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    language = load_language("en")
    total: Counter[str] = Counter()
    gone: Counter[str] = Counter()
    seconds, messages = 0.0, 0
    for chat in read_transcripts(arguments.transcripts):
        spoken = replace(chat, messages=tuple(m for m in chat.messages if m.role != "action"))
        start = time.process_time()
        redacted = redact(spoken, language)
        seconds += time.process_time() - start
        messages += len(spoken.messages)
        for kind, parts in sorted(set(true_values(chat))):
            if holds(spoken, parts):
                left = holds(redacted, parts)
                total[kind] += 1
                gone[kind] += not left
                if left and arguments.misses:
                    print(f"{chat.id} {kind} {parts}: {left[0]}")
    for kind, count in sorted(total.items()):
        print(f"{kind}: {gone[kind]} of {count} ({gone[kind] / count:.1%})")
    print(f"{seconds / messages * 100_000:.1f} CPU seconds for 100,000 messages")


if __name__ == "__main__":
    main()
