"""One fix that agents like, one that works, and then a third that takes over.

Prints the share of new customers who get the right fix first: from transcripts alone, and after 150 served
chats and one default `learn`. Settings are the defaults, so exploration takes its share.
"""

import argparse
from dataclasses import replace
from random import Random

from figures import SEEDS, spread
from world import Noise, Problem, probe, read_problems, serve, transcripts

from firstline.dialogue import Model, Settings, train
from firstline.learning import learn, with_ranker

HABITS, BEFORE, AFTER = (0.82, 0.1, 0.08), (0.2, 0.9, 0.2), (0.2, 0.2, 0.9)
RELIABLE, THIRD = 1, 2
TRANSCRIPTS, OTHER_TRANSCRIPTS, SERVED, PROBES = 150, 30, 150, 100
SILENT = Noise(silent=0.15)
# The problem, how many fixes agents try, and how the served customers behave.
SHAPES = {
    "Fixes after the opening": (6, 1, SILENT),
    "Fixes after a question": (0, 1, SILENT),
    "Agents try a second fix": (7, 2, SILENT),
    "Half leave after each failure": (8, 1, replace(SILENT, gives_up=0.5)),
}
BYSTANDERS = slice(-2, None)


def share_first(model: Model, problem: Problem, fix: int, rng: Random) -> float:
    return sum(probe(model, problem, rng).fixes[:1] == [fix] for _ in range(PROBES)) / PROBES


def run(number: int, max_fixes: int, noise: Noise, rng: Random) -> tuple[float, float]:
    known = read_problems()
    problem, *others = (
        replace(p, habits=HABITS, chances=BEFORE) for p in [known[number], *known[BYSTANDERS]]
    )
    model = train(
        transcripts([problem] * TRANSCRIPTS + others * OTHER_TRANSCRIPTS, SILENT, max_fixes, rng), Settings()
    )
    from_transcripts = share_first(model, problem, RELIABLE, rng)
    reordering = learn(model, serve(model, [replace(problem, chances=AFTER)], SERVED, noise, rng, 0))
    learned = with_ranker(model, reordering.ranker) if reordering.is_better else model
    return from_transcripts, share_first(learned, problem, THIRD, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(SEEDS))
    seeds = parser.parse_args().seeds
    print("| Shape | The reliable fix first, % | The third fix first, % |\n|---|---|---|")
    for name, shape in SHAPES.items():
        before, after = zip(*(run(*shape, Random(seed)) for seed in seeds), strict=True)
        print(f"| {name} | {spread(before)} | {spread(after)} |", flush=True)


if __name__ == "__main__":
    main()
