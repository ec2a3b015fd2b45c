"""How often a hand-written response goes to the right question.

A third of a set's intents become responses, each with a few questions from train_10.jsonl. Messages of
the other intents, and those out of scope, should get none.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

from playing import read_lines

from firstline.dialogue.candidates.written import Response, WrittenResponses
from firstline.encoders import load_encoder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="INTENTS_SET", type=Path)
    parser.add_argument("--messages", default="test.jsonl", help="the file of messages to answer")
    parser.add_argument("--questions", type=int, default=5, help="for each response")
    arguments = parser.parse_args()
    examples = defaultdict(list)
    for row in read_lines(arguments.folder / "train_10.jsonl"):
        examples[row["intent"]].append(row["text"])
    intents = Random(0).sample(sorted(filter(None, examples)), len(examples) // 3)
    responses = [Response(questions=examples[i][: arguments.questions], reply=i) for i in intents]
    encoder = load_encoder("minilm")
    source, seen = WrittenResponses(responses, encoder), {q for r in responses for q in r.questions}
    rows = [row for row in read_lines(arguments.folder / arguments.messages) if row["text"] not in seen]
    encoder.encode([row["text"] for row in rows], persist=True)
    sent = [(found[0], row["intent"]) for row in rows if (found := source.nearest(row["text"]))[2]]
    right = [reply == intent for reply, intent in sent]
    answerable = sum(row["intent"] in intents for row in rows)
    print(
        json.dumps(
            {"sent": len(sent), "right": round(mean(right), 3), "answered": round(sum(right) / answerable, 3)}
        )
    )


if __name__ == "__main__":
    main()
