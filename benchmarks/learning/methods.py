"""Every way to learn, in a world of 20 problems with noisy feedback and drift.

Each bot serves its own chats and runs `learn` after each round. Half-way, other fixes become the ones that
work for half of the problems. At the end the team rewords every fix, and nothing is learned after that.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from random import Random

from curves import draw_curves
from figures import SEEDS, spread
from world import Noise, Problem, best_possible, judge, read_problems, serve, transcripts

from firstline.dialogue import Model, Settings, train
from firstline.learning import ServedChat, learn, with_ranker
from firstline.review import Decisions, Reviewer

HABITS = (0.6, 0.2, 0.12, 0.08)
CHANCES = {False: (0.75, 0.4, 0.2, 0.1), True: (0.55, 0.22, 0.1, 0.05)}
"""By whether the problem has one cause. They are dealt to the fixes with no regard for agents' habits."""
NOISE = Noise(silent=0.15, vague=0.1, misreports=0.08, gives_up=0.2, rates=0.25)
TRANSCRIPTS_A_PROBLEM, AGENTS_FIXES = 60, 3
ROUNDS, DRIFT_AFTER, CHATS_A_ROUND = 6, 2, 500
JUDGED_A_PROBLEM = 5
COPYING, TRANSCRIPTS, BEST = "Copying agents", "Transcripts alone", "Best possible"
LEARNERS = {
    "q-learning": ("q-learning", "drrn"),
    "q-learning, per-action": ("q-learning", "per-action"),
    "reinforce": ("reinforce", "drrn"),
    "reinforce-learned": ("reinforce-learned", "drrn"),
    "evolution": ("evolution", "drrn"),
    "supervised": ("supervised", "drrn"),
}

Figures = tuple[float, float]
"""The share of chats resolved within two fixes, and the bot's turns a chat."""


@dataclass
class Run:
    curve: list[Figures] = field(default_factory=list)
    """Before any learning, then after each round."""
    reworded: Figures = (0, 0)
    gate: list[tuple[bool, float]] = field(default_factory=list)
    """For each new model, whether it was let through, and the turns a chat that it truly saves."""


def _dealt(problem: Problem, rng: Random) -> Problem:
    chances = CHANCES[problem.has_one_cause]
    return replace(problem, chances=rng.sample(chances, len(chances)))


def make_world(rng: Random) -> list[list[Problem]]:
    """The problems as they are at the start and in each round."""
    known = [replace(p, habits=HABITS, has_one_cause=n % 2 == 0) for n, p in enumerate(read_problems())]
    before = [_dealt(problem, rng) for problem in known]
    drifting = rng.sample(range(len(known)), len(known) // 2)
    after = [_dealt(problem, rng) if n in drifting else problem for n, problem in enumerate(before)]
    return [before] * (1 + DRIFT_AFTER) + [after] * (ROUNDS - DRIFT_AFTER)


def reworded(model: Model, problems: Sequence[Problem]) -> Model:
    """As by edits in review.yml."""
    replies = {step.reply.text for scenario in model.scenarios.values() for step in scenario.steps.values()}
    edits = [
        {"edit": reply, "to": problem.fixes[fix][1]}
        for reply in sorted(replies)
        for problem in problems
        if (fix := problem.fix_in(reply)) is not None
    ]
    return Reviewer(model).apply(Decisions.parse_obj({"replies": edits})).model


def without_learning(model: Model, world: Sequence[list[Problem]]) -> Run:
    first, last = (judge(model, problems, JUDGED_A_PROBLEM) for problems in (world[0], world[-1]))
    return Run([first if problems is world[0] else last for problems in world], last)


def with_learning(model: Model, world: Sequence[list[Problem]], method: str, network: str, seed: int) -> Run:
    rng, run = Random(seed), Run([judge(model, world[0], JUDGED_A_PROBLEM)])
    chats: list[ServedChat] = []
    for earlier, problems in zip(world, world[1:], strict=False):
        chats += serve(model, problems, CHATS_A_ROUND, NOISE, rng, len(chats))
        reordering = learn(model, chats, (), method, network, seed)
        figures = run.curve[-1] if problems is earlier else judge(model, problems, JUDGED_A_PROBLEM)
        if reordering.comparison:
            candidate = with_ranker(model, reordering.ranker)
            new = judge(candidate, problems, JUDGED_A_PROBLEM)
            run.gate.append((reordering.is_better, figures[1] - new[1]))
            model, figures = (candidate, new) if reordering.is_better else (model, figures)
        run.curve.append(figures)
    run.reworded = judge(reworded(model, world[-1]), world[-1], JUDGED_A_PROBLEM)
    return run


def run_seed(seed: int, learners: Sequence[str]) -> Iterator[tuple[str, Run]]:
    rng = Random(seed)
    world = make_world(rng)
    past = transcripts(world[0] * TRANSCRIPTS_A_PROBLEM, NOISE, AGENTS_FIXES, rng)
    model = train(past, Settings())
    by_frequency = asdict(
        Settings(reliability_weight=0, efficiency_weight=0, exploration=0, hand_off_below=0)
    )
    copying = replace(model, record=model.record.copy(update={"settings": by_frequency}))
    yield COPYING, without_learning(copying, world)
    yield TRANSCRIPTS, without_learning(model, world)
    for name in learners:
        yield name, with_learning(model, world, *LEARNERS[name], seed)
    yield BEST, Run([best_possible(problems) for problems in world], best_possible(world[-1]))


def print_tables(runs: dict[str, list[Run]]) -> None:
    def closed(figures: Sequence[Figures], measure: int) -> str:
        ends = zip(figures, runs[COPYING], runs[BEST], strict=True)
        gaps = [(own[measure], low.curve[-1][measure], top.curve[-1][measure]) for own, low, top in ends]
        return spread([(own - low) / (top - low) for own, low, top in gaps], digits=0)

    print("| | Within two fixes, % | Gap closed, % | Turns | Gap closed, % | Reworded: gaps closed, % |")
    print("|---|---|---|---|---|---|")
    for name, seeds in runs.items():
        last, edited = [run.curve[-1] for run in seeds], [run.reworded for run in seeds]
        within, turns = spread([f[0] for f in last]), spread([f[1] for f in last], 1, 2)
        both = f"{closed(edited, 0)}, {closed(edited, 1)}"
        print(f"| {name} | {within} | {closed(last, 0)} | {turns} | {closed(last, 1)} | {both} |")
    print(
        "\n| New models | Count | Truly better | Mean turns saved | Least | Most |\n|---|---|---|---|---|---|"
    )
    for label, passed in (("Let through", True), ("Refused", False)):
        gates = [gate for seeds in runs.values() for run in seeds for gate in run.gate]
        if saved := [turns for is_better, turns in gates if is_better == passed]:
            better, mean = sum(turns > 0 for turns in saved), sum(saved) / len(saved)
            print(f"| {label} | {len(saved)} | {better} | {mean:.3f} | {min(saved):.3f} | {max(saved):.3f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(SEEDS))
    parser.add_argument("--learners", nargs="+", choices=LEARNERS, default=LEARNERS)
    parser.add_argument("--plot", type=Path, help="where to write the learning curves, as an image")
    arguments = parser.parse_args()
    runs: dict[str, list[Run]] = {}
    for seed in arguments.seeds:
        for name, run in run_seed(seed, arguments.learners):
            print(f"seed {seed}, {name}:", json.dumps([round(f[0], 3) for f in run.curve]), flush=True)
            runs.setdefault(name, []).append(run)
    print_tables(runs)
    if arguments.plot:
        curves = {name: [run.curve for run in seeds] for name, seeds in runs.items()}
        draw_curves(curves, (COPYING, TRANSCRIPTS, BEST), CHATS_A_ROUND, DRIFT_AFTER, arguments.plot)


if __name__ == "__main__":
    main()
