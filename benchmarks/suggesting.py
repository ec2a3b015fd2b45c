"""Hold out a fifth of some transcripts, and compare each source's suggestions with what agents wrote next.

It needs no labels: a suggestion is right if it is close to the agent's message in meaning or in words, so
a right reply in quite other words counts as wrong.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from firstline.dialogue import Model, Settings, suggest, train
from firstline.dialogue.candidates.choosing import gather
from firstline.dialogue.candidates.mined import asides, scenario_steps
from firstline.dialogue.candidates.past import habits, nearest_exchange
from firstline.dialogue.suggesting import operators_moment
from firstline.evaluation.folds import split
from firstline.language import normalise
from firstline.transcripts import Transcript, read_transcripts

SAME_MEANING, SAME_WORDS = 0.75, 0.6
SOURCES = {"scenarios": (scenario_steps, asides), "habits": (habits,), "exchange": (nearest_exchange,)}
SURE = 0.5


def answers(transcript: Transcript) -> Iterator[tuple[Transcript, str]]:
    """The chat so far and the agent's message, wherever that follows the customer's."""
    speaker = None
    for position, message in enumerate(transcript.messages):
        if message.role == "agent" and speaker == "customer":
            yield replace(transcript, messages=transcript.messages[:position]), message.text
        speaker = speaker if message.role == "action" else message.role


def is_same(model: Model, *texts: str) -> bool:
    first, second = (set(normalise(text).split()) for text in texts)
    vectors = model.knowledge.encoder.encode(texts)
    return len(first & second) >= SAME_WORDS * len(first | second) or bool(
        vectors[0] @ vectors[1] >= SAME_MEANING
    )


def score(model: Model, held_out: Sequence[Transcript]) -> dict[str, Any]:
    ranked, where_lost, seconds = defaultdict(list), defaultdict(list), []
    for chat, written in (pair for t in held_out for pair in answers(t)):
        start = process_time()
        pooled = suggest(model, chat).replies
        seconds.append(process_time() - start)
        ranked["all"].append([is_same(model, text, written) for text, _ in pooled[:3]])
        moment = operators_moment(model, chat)[0]
        gathered = sorted(gather(moment), key=lambda pair: -pair[1].score)
        for name, sources in SOURCES.items():
            best = [candidate for source, candidate in gathered if source in sources and candidate.text][:3]
            ranked[name].append([is_same(model, candidate.text, written) for candidate in best])
            # What the source would tell a customer, if it might speak where the bot hands off or asks again.
            is_lost = moment.by_scenario.handoff or moment.by_scenario.trace["action"] == "re-ask"
            if is_lost and name != "scenarios" and best and best[0].score >= SURE:
                where_lost[name].append(ranked[name][-1][0])
    cuts = quantiles(seconds, n=20)
    return {
        "turns": len(seconds),
        "first_and_in_three": {
            name: [round(mean(any(row[:top]) for row in rows), 3) for top in (1, 3)]
            for name, rows in ranked.items()
        },
        "right_of_spoken": {name: [sum(hits), len(hits)] for name, hits in where_lost.items()},
        "median_and_p95_ms": [round(1000 * cut) for cut in (cuts[9], cuts[18])],
    }


def compare_retraining(training: Sequence[Transcript], held_out: Sequence[Transcript], more: float) -> None:
    with TemporaryDirectory() as kept:
        runs = {
            "first": (training[: round(len(training) / (1 + more))], Path(kept)),
            "retrained": (training, Path(kept)),
            "afresh": (training, None),
        }
        stage_starts: list[float] = []
        for name, (transcripts, folder) in runs.items():
            model = train(
                transcripts, Settings(), None, lambda _: stage_starts.append(process_time()), folder
            )
            seconds = round(process_time() - stage_starts[-1], 1)  # Habits are the last stage.
            shares = score(model, held_out)["first_and_in_three"]
            print(json.dumps({"run": name, "cpu_seconds": seconds, "habits": shares["habits"]}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("transcripts", type=Path)
    parser.add_argument("--chats", type=int, default=150, help="the most held-out chats to score")
    parser.add_argument(
        "--more", type=float, metavar="SHARE", help="compare retraining on so many more with a fresh training"
    )
    arguments = parser.parse_args()
    transcripts = read_transcripts(arguments.transcripts)
    fold = split(transcripts, {transcript.id for transcript in transcripts}, seed=0)[0]
    held_out = fold.held_out[: arguments.chats]
    if arguments.more:
        compare_retraining(fold.training, held_out, arguments.more)
    else:
        print(json.dumps(score(train(fold.training, Settings()), held_out)))


if __name__ == "__main__":
    main()
