"""Fitting the reading of answers to a bot's own chats, and choosing when it is sure enough."""

from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import softmax

from ..language import stated_answer
from ..mining.scenario import Aside, Branch, Scenario, Step
from .answers import PRIOR_WEIGHTS, Reading
from .choice import Choice, Weights, fit_weights, lowest_safe_confidence
from .knowledge import Knowledge

MAX_SAMPLES = 2500
PRIOR_SPREAD = 1.0
# Transcripts hold nothing that the bot does not know, so such cases are made up, at these rates.
UNKNOWN_BRANCH, UNKNOWN_QUESTION, UNRELATED = 0.05, 0.15, 0.05
LOWEST_BAR, HIGHEST_BAR = 0.6, 0.97

Sample = tuple[Scenario, Step, Branch | Aside, str]


def _samples(knowledge: Knowledge) -> Iterator[Sample]:
    for scenario in knowledge.scenarios.values():
        for step in scenario.steps.values():
            for branch in step.branches:
                # That advice worked is read elsewhere, and a bare yes or no needs no reading.
                if not (step.kind == "advise" and branch.answer == "yes"):
                    texts = [
                        text for text in branch.examples if knowledge.language.without(text, "yes", "no")
                    ]
                    yield from ((scenario, step, branch, text) for text in texts)
        for aside in scenario.asides:
            for text, step_id in aside.questions.items():
                if step_id in scenario.steps:
                    yield scenario, scenario.steps[step_id], aside, text


def _choices(knowledge: Knowledge, sample: Sample, stranger: Sample) -> list[Choice]:
    """The sample as it happened, then its made-up variants."""
    scenario, step, truth, text = sample
    reading = Reading(knowledge, scenario, step, knowledge.example(text), held_out=True)
    options, features = reading.options()
    chosen = next(index for index, option in enumerate(options) if option is truth)
    choices = [Choice(features, chosen)]
    if isinstance(truth, Aside):
        choices.append(Choice(np.delete(features, chosen, axis=0), len(options) - 2, UNKNOWN_QUESTION))
    elif others := [branch for branch in step.branches if branch is not truth]:
        options, features = reading.options(step.copy(update={"branches": others}))
        unseen = [
            i for i, o in enumerate(options) if isinstance(o, Branch) and o.answer == truth.answer != "other"
        ]
        choices.append(Choice(features, unseen[0] if unseen else len(options) - 1, UNKNOWN_BRANCH))
    other_step, other_text = stranger[1], stranger[3]
    is_topical = len(knowledge.example(other_text).stems) > 1 and not stated_answer(
        knowledge.language, other_text
    )
    if stranger[0] is not scenario and other_step.id not in scenario.steps and is_topical:
        features = Reading(knowledge, scenario, step, knowledge.example(other_text)).options()[1]
        choices.append(Choice(features, len(features) - 1, UNRELATED))
    return choices


def train_answers(knowledge: Knowledge, error_rate: float) -> tuple[Weights, float]:
    """The weights, and the confidence at which a reading is wrong no more often than `error_rate`."""
    random = Random(0)
    samples = list(_samples(knowledge))
    samples = random.sample(samples, min(len(samples), MAX_SAMPLES))
    grouped = [_choices(knowledge, sample, random.choice(samples)) for sample in samples]
    weights = fit_weights([choice for choices in grouped for choice in choices], PRIOR_WEIGHTS, PRIOR_SPREAD)
    confidences, errors = [], []
    for real, *_ in grouped:
        chances = softmax(real.features @ weights)[:-1]
        confidences.append(float(chances.max()))
        # A few hundred answers hold few errors, so the count is averaged with what the model expects.
        errors.append((float(chances.argmax() != real.chosen) + 1 - confidences[-1]) / 2)
    return weights, float(
        np.clip(lowest_safe_confidence(confidences, errors, error_rate), LOWEST_BAR, HIGHEST_BAR)
    )
