"""Train on real shop chats, with and without their action lines, and play the test customers.

SET_FOLDER holds transcripts.jsonl, topics.jsonl and test.jsonl. Each test customer sends their recorded
messages in order, whatever the bot says, until it hands off.
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from playing import read_lines, write_lines
from sklearn.metrics import normalized_mutual_info_score

from firstline.dialogue import ChatState, Decision, Model, Settings, decide, train
from firstline.dialogue.collecting import COMMON_SHARE
from firstline.transcripts import Transcript, read_transcripts

USEFUL = ("step", "aside", "collect")
LEFT_OUT_FLOWS = 3
# Judged apart from the product's redaction: any address, long number or code, and the names in action lines.
IDENTIFIER = re.compile(r"\S+@\S+|\b(?=\w*\d)\w{5,}\b|\[\w+_\d+\]|\{\w+\}")
CUSTOMER = re.compile(r"Account has been pulled up for ([A-Z][a-z]+) ([A-Z][a-z]+)\.")


def play(model: Model, transcript: Transcript) -> Iterator[Decision]:
    state = ChatState()
    for message in transcript.messages:
        if message.role == "customer" and not state.handed_off:
            decision = decide(model, state, message.text)
            state = decision.state
            yield decision


def useful_steps(decisions: Sequence[Decision]) -> int:
    """Distinct steps, side answers and details asked for. Asking again for part of a request adds none."""
    asked: set[str] = set()
    steps = set()
    for decision in decisions:
        if decision.trace["action"] in USEFUL and not asked >= set(decision.trace.get("slots", ["none"])):
            steps.add(decision.replies[-1] + str(decision.trace.get("slots")))
            asked.update(decision.trace.get("slots", []))
    return len(steps)


def leaks(model: Model, transcript: Transcript, decisions: Sequence[Decision], names: set[str]) -> list[str]:
    own = " ".join(message.text for message in transcript.messages if message.role == "customer").casefold()
    said = " ".join(text for decision in decisions for text in model.texts(decision))
    found = IDENTIFIER.findall(said) + [word for word in re.findall(r"\w+", said.casefold()) if word in names]
    return [value for value in found if value.casefold().rstrip("?.") not in own]


def is_particular(model: Model, decision: Decision) -> bool:
    """A step of some scenario, or a request for a detail that few chats need."""
    if decision.trace["action"] == "collect":
        return any(model.slot_shares.get(slot, 0) < COMMON_SHARE for slot in decision.trace["slots"])
    return decision.trace["action"] in ("step", "aside")


def agreement_with_topics(model: Model, topics: dict[str, Any]) -> dict[str, float]:
    found = {id_: scenario.id for scenario in model.scenarios.values() for id_ in scenario.transcripts}
    truth = [row["topic"] for row in topics.values()]
    return {
        "scenarios": len(model.scenarios),
        "chats_in_a_scenario": len(found) / len(topics),
        "nmi_others_apart": normalized_mutual_info_score(truth, [found.get(id_, id_) for id_ in topics]),
        "nmi_others_as_one": normalized_mutual_info_score(truth, [found.get(id_, "") for id_ in topics]),
    }


def left_out_flows(transcripts: Sequence[Transcript], topics: dict[str, Any], seed: int) -> float:
    flows = Random(seed).sample(sorted({row["flow"] for row in topics.values()}), LEFT_OUT_FLOWS)
    model = train([t for t in transcripts if topics[t.id]["flow"] not in flows], Settings())
    chats = [list(play(model, t)) for t in transcripts if topics[t.id]["flow"] in flows]
    return mean(
        chat[-1].state.handed_off and not any(is_particular(model, d) for d in chat) for chat in chats
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="SET_FOLDER", type=Path)
    parser.add_argument("--draws", type=int, default=3, help="of three flows to leave out")
    parser.add_argument("--replies", type=Path, help="write every exchange to this file, for reading")
    arguments = parser.parse_args()
    recorded = read_transcripts(arguments.folder / "transcripts.jsonl")
    tests = read_transcripts(arguments.folder / "test.jsonl")
    topics = {row["id"]: row for row in read_lines(arguments.folder / "topics.jsonl")}
    lines = (message.text for transcript in recorded for message in transcript.messages)
    names = {name.casefold() for line in lines for pair in CUSTOMER.findall(line) for name in pair}
    spoken = [replace(t, messages=tuple(m for m in t.messages if m.role != "action")) for t in recorded]
    exchanges = []
    for label, transcripts in (("with action lines", recorded), ("without", spoken)):
        model = train(transcripts, Settings())
        chats = [(test, list(play(model, test))) for test in tests]
        figures = {
            "leaks": sum(len(leaks(model, test, decisions, names)) for test, decisions in chats),
            "two_useful_steps": mean(useful_steps(decisions) >= 2 for _, decisions in chats),
            **agreement_with_topics(model, topics),
        }
        rounded: dict[str, Any] = {name: round(value, 3) for name, value in figures.items()}
        draws = [round(left_out_flows(transcripts, topics, seed), 3) for seed in range(arguments.draws)]
        print(f"{label}: {json.dumps(rounded | {'left_out_handed_off': draws})}", flush=True)
        for test, decisions in chats:
            said = (message.text for message in test.messages if message.role == "customer")
            exchanges += [
                {
                    "set": label,
                    "chat": test.id,
                    "customer": text,
                    "bot": model.texts(d),
                    "did": d.trace["action"],
                }
                for text, d in zip(said, decisions, strict=False)
            ]
    if arguments.replies:
        write_lines(arguments.replies, exchanges)


if __name__ == "__main__":
    main()
