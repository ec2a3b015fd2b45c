"""Skipping what the opening already answered or tried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import log
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from ..language import main_clauses, read_stance
from ..mining.scenario import Branch, Scenario, Step, Target
from .choice import Choice, Weights, fit_weights
from .knowledge import Knowledge
from .utterances import Utterance, closeness

PRIOR = {
    "skip": -4.5,
    "share_skipped": 0.5,
    "seen": 1.0,
    "echo": 3.0,
    "clause_closeness": 5.0,
    "like_skippers": 6.0,
}
PRIOR_WEIGHTS = np.array(list(PRIOR.values()))
PRIOR_SPREAD = 1.0
SURE = 0.9
MAX_SAMPLES = 1500
MAX_CLAUSES = 8
ON_TOPIC, CLEAR_CHOICE = 0.4, 0.15
TRIED_WORDS, TRIED_CLOSENESS = 0.6, 0.3


@dataclass(frozen=True)
class Shortcut:
    """Going past a question as though `step` had been answered with `branch`."""

    step: Step
    branch: Branch
    taken: Target | None
    """Set where agents were seen to do so."""


def shortcuts(scenario: Scenario, source: Branch, question: Step) -> Iterator[Shortcut]:
    """Past the question itself, and past later ones too where agents skipped that far."""
    has_others = any(target.step != question.id for target in source.targets)
    later = scenario.reachable_from(question.id) - {question.id} if has_others else set()
    taken = {target.step: target for target in source.targets if target.step in later & scenario.steps.keys()}
    for step in (step for step in scenario.steps.values() if step.kind == "ask"):
        if step is question or step.id in later:
            for branch in step.branches:
                if (target := taken.get(branch.targets[0].step)) or step is question:
                    yield Shortcut(step, branch, target)


class Evidence(NamedTuple):
    """What the most telling clause of an opening says for a shortcut."""

    echo: float
    closeness: float


def _clauses(knowledge: Knowledge, opening: str) -> list[str]:
    telling = [c for c in main_clauses(knowledge.language, opening) if knowledge.language.stems(c)]
    return telling[:MAX_CLAUSES] or [opening]


def _evidence(knowledge: Knowledge, scenario: Scenario, shortcut: Shortcut, opening: str) -> Evidence | None:
    """None where the opening speaks against the shortcut."""
    language, question = knowledge.language, knowledge.profile(scenario, shortcut.step).question
    answers = knowledge.examples(shortcut.branch.examples)
    is_yes_or_no = shortcut.branch.answer != "other"
    rivals = [text for b in shortcut.step.branches if b is not shortcut.branch for text in b.examples]
    found = []
    for said in Utterance.of_each(language, knowledge.encoder, _clauses(knowledge, opening)):
        stance, nearest = read_stance(language, question, said.text), closeness(said, answers)
        if is_yes_or_no:
            contradicts = (stance.negated or stance.opposed) != (shortcut.branch.answer == "no")
            if contradicts and stance.echo > ON_TOPIC:
                return None
        else:
            contradicts = closeness(said, knowledge.examples(rivals)) > nearest - CLEAR_CHOICE
        found.append((Evidence(stance.echo, nearest), contradicts))
    evidence, contradicts = max(found, key=lambda each: each[0].closeness + each[0].echo / 2)
    return None if contradicts else evidence


def _highest_echo(knowledge: Knowledge, scenario: Scenario, shortcut: Shortcut, opening: str) -> float:
    question = knowledge.profile(scenario, shortcut.step).question
    return max(
        read_stance(knowledge.language, question, clause).echo for clause in _clauses(knowledge, opening)
    )


def _contrast(
    knowledge: Knowledge, shortcut: Shortcut, asked: Target, opening: Utterance, held_out: bool = False
) -> float | None:
    """How much more the opening is like those on which agents took the shortcut. None if there are none."""
    without = opening.text if held_out else None
    if not (skippers := knowledge.examples(shortcut.taken.openings if shortcut.taken else [], without)):
        return None
    askers = knowledge.examples(asked.openings, without)
    return closeness(opening, skippers) - closeness(opening, askers) if askers else 0.0


def _features(shortcut: Shortcut, asked: Target, contrast: float | None, evidence: Evidence) -> list[float]:
    share = (shortcut.taken.count if shortcut.taken else 0) / asked.count
    return [1, log(share + 0.1), contrast is not None, evidence.echo, evidence.closeness - 0.3, contrast or 0]


def sure_shortcut(
    knowledge: Knowledge, weights: Weights, scenario: Scenario, source: Branch, asked: Target, opening: str
) -> Shortcut | None:
    """The way past `asked` that an agent would take, if that is nearly sure."""
    message = cache(lambda: knowledge.message(opening))

    def chance(shortcut: Shortcut) -> float:
        """Or 0, as soon as the most that is still possible falls short. Encoding the clauses comes last."""
        contrast = _contrast(knowledge, shortcut, asked, message()) if shortcut.taken else None

        def given(evidence: Evidence | None) -> float:
            return float(expit(weights @ _features(shortcut, asked, contrast, evidence))) if evidence else 0.0

        if given(Evidence(echo=1.0, closeness=1.0)) < SURE:
            return 0.0
        if given(Evidence(_highest_echo(knowledge, scenario, shortcut, opening), closeness=1.0)) < SURE:
            return 0.0
        return given(_evidence(knowledge, scenario, shortcut, opening))

    chances = [(each, chance(each)) for each in shortcuts(scenario, source, scenario.steps[asked.step])]
    likeliest, highest = max(chances, key=lambda each: each[1], default=(None, 0.0))
    return likeliest if highest >= SURE else None


def _decisions(scenario: Scenario) -> Iterator[tuple[Scenario, Shortcut, Target, str, bool]]:
    for source in [scenario.entry, *(branch for step in scenario.steps.values() for branch in step.branches)]:
        for asked in source.targets:
            question = scenario.steps.get(asked.step)
            if question and question.kind == "ask" and not question.optional:
                for shortcut in shortcuts(scenario, source, question):
                    yield from ((scenario, shortcut, asked, text, False) for text in asked.openings)
                    skippers: Sequence[str] = shortcut.taken.openings if shortcut.taken else []
                    yield from ((scenario, shortcut, asked, text, True) for text in skippers)


def train_skips(knowledge: Knowledge) -> Weights:
    """Learn on what evidence in an opening this team's agents skip a question."""
    decisions = [decision for scenario in knowledge.scenarios.values() for decision in _decisions(scenario)]
    decisions = Random(0).sample(decisions, min(len(decisions), MAX_SAMPLES))
    openings = dict.fromkeys(decision[3] for decision in decisions)
    knowledge.encoder.encode([c for text in openings for c in _clauses(knowledge, text)], persist=True)
    choices = []
    for scenario, shortcut, asked, text, skipped in decisions:
        if evidence := _evidence(knowledge, scenario, shortcut, text):
            contrast = _contrast(knowledge, shortcut, asked, knowledge.example(text), held_out=True)
            features = _features(shortcut, asked, contrast, evidence)
            choices.append(Choice(np.array([np.zeros(len(PRIOR)), features]), int(skipped)))
    return fit_weights(choices, PRIOR_WEIGHTS, PRIOR_SPREAD)


def already_tried(knowledge: Knowledge, scenario: Scenario, fix: Step, opening: str) -> bool:
    """Whether the opening says, as in "I already signed out", that the customer did this."""
    language, profile = knowledge.language, knowledge.profile(scenario, fix)
    for clause in main_clauses(language, opening):
        if language.has(clause, "tried") and not language.has(clause, "negation"):
            deed = language.without(clause, "tried", "repetition")
            stems = set(language.stems(deed))
            named = sum(any(word.startswith(s[:4]) for word in profile.vocabulary) for s in stems)
            if named >= max(1, TRIED_WORDS * len(stems)) and _is_nearest_fix(knowledge, scenario, fix, deed):
                return True
    return False


def _is_nearest_fix(knowledge: Knowledge, scenario: Scenario, fix: Step, deed: str) -> bool:
    vector = knowledge.encoder.encode([deed])[0]
    fixes = [step for step in scenario.steps.values() if step.kind == "advise"]
    similarity = {step.id: float(knowledge.profile(scenario, step).centre @ vector) for step in fixes}
    return similarity[fix.id] >= max(TRIED_CLOSENESS, *similarity.values())
