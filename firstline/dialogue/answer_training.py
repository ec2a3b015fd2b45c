"""Fitting the reading of answers to a bot's own chats, and choosing when it is sure enough."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy.special import softmax

from ..language import stated_answer
from ..mining.chats import Chat
from ..mining.samples import lot
from ..mining.scenario import Aside, Branch, Scenario, Step
from .answers import PRIOR_WEIGHTS, AnswerCalibration, Reading
from .choice import Choice, Tally, Weights, fit_weights
from .knowledge import Knowledge

MAX_SAMPLES = 1200
THREADS = 3
PRIOR_SPREAD = 1.5
AGENT_SLIP = 0.02
STRANGER_EVERY = 4
# Transcripts hold nothing that the bot does not know, so such cases are made up, at these rates.
UNKNOWN_BRANCH, UNKNOWN_QUESTION, UNRELATED, LATE_ANSWER = 0.03, 0.08, 0.03, 0.05
DOUBT = (2.0, 5.0)
"""Bounds on one less the branch bar, in error rates. Few held-out errors make a rough estimate."""
ASIDE_BARS = (0.5, 0.9)
SAME_SIDE_ANSWER = 0.65
BRANCH_SHARE = 0.3
"""Of the errors allowed; side answers and the mined graph itself take the rest."""
ASIDE_LENIENCY = 8
"""The wrong side answer is still true and leaves the chat where it was, unlike the wrong branch."""

Sample = tuple[Scenario, Step, Branch | Aside, str]


def _samples(knowledge: Knowledge) -> Iterator[Sample]:
    for scenario in knowledge.scenarios.values():
        for step in scenario.steps.values():
            for branch in step.branches:
                # That advice worked is read elsewhere, and a bare yes or no needs no reading.
                if len(branch.examples) > 1 and not (step.kind == "advise" and branch.answer == "yes"):
                    texts = [
                        text for text in branch.examples if knowledge.language.without(text, "yes", "no")
                    ]
                    yield from ((scenario, step, branch, text) for text in texts)
        for aside in scenario.asides:
            for text, step_id in aside.questions.items():
                # With its only question left out, an aside would be unlike any that a customer meets.
                if step_id in scenario.steps and len(aside.questions) > 1:
                    yield scenario, scenario.steps[step_id], aside, text


def _choices(knowledge: Knowledge, sample: Sample, stranger: Sample | None) -> list[Choice]:
    """The sample as it happened, then its made-up variants."""
    scenario, step, truth, text = sample
    previous = max(
        (before for before in scenario.steps.values() if any(t.step == step.id for t in before.targets())),
        key=lambda before: before.count,
        default=None,
    )
    reading = Reading(knowledge, scenario, step, knowledge.example(text), previous, held_out=True)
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
    if stranger is None:
        return choices
    following = isinstance(truth, Branch) and scenario.steps.get(truth.targets[0].step)
    if following and step.kind == following.kind == "ask" and len(reading.message.stems) > 1:
        features = Reading(knowledge, scenario, following, reading.message, step, held_out=True).options()[1]
        choices.append(Choice(features, len(features) - 1, LATE_ANSWER * STRANGER_EVERY))
    other_step, other_text = stranger[1], stranger[3]
    is_topical = len(knowledge.example(other_text).stems) > 1 and not stated_answer(
        knowledge.language, other_text
    )
    if stranger[0] is not scenario and other_step.id not in scenario.steps and is_topical:
        features = Reading(knowledge, scenario, step, knowledge.example(other_text), previous).options()[1]
        choices.append(Choice(features, len(features) - 1, UNRELATED * STRANGER_EVERY))
    return choices


def _chance_of_truth(choice: Choice, weights: Weights) -> float:
    return float(softmax(choice.features @ weights)[choice.chosen])


def mean_answers(chats: Sequence[Chat]) -> float:
    """How many answers the bot must read in a chat, and so how many chances it has to go wrong."""
    return max(1.0, sum(len(chat.turns) - 1 for chat in chats) / max(1, len(chats)))


def train_answers(knowledge: Knowledge, answers_per_chat: float) -> Callable[[float], AnswerCalibration]:
    """For any error rate: the weights, and the confidences that keep misread chats within it."""
    # By lot, so that the next training asks the entailment model much the same, and finds it in the cache.
    samples = sorted(_samples(knowledge), key=lambda sample: lot(sample[3]))[:MAX_SAMPLES]
    strangers = [None if lot(s[3]) % STRANGER_EVERY else samples[at - 1] for at, s in enumerate(samples)]
    # The entailment model takes most of the time, and runs beside Python.
    with ThreadPoolExecutor(THREADS, "answers") as pool:
        grouped = list(zip(samples, pool.map(partial(_choices, knowledge), samples, strangers), strict=True))
    weights = fit_weights(
        [choice for _, choices in grouped for choice in choices], PRIOR_WEIGHTS, PRIOR_SPREAD
    )
    # Agents slip too. An answer that cannot have meant what they took it for says nothing about the bot.
    grouped = [pair for pair in grouped if _chance_of_truth(pair[1][0], weights) > AGENT_SLIP]
    weights = fit_weights(
        [choice for _, choices in grouped for choice in choices], PRIOR_WEIGHTS, PRIOR_SPREAD
    )
    branches, asides = Tally(), Tally()
    for (scenario, _, truth, _), (real, *_) in grouped:
        chances = softmax(real.features @ weights)[:-1]
        best = int(chances.argmax())
        if (index := best - (len(chances) - len(scenario.asides))) < 0:
            branches.add(chances[best], best != real.chosen)
        elif not isinstance(truth, Aside):
            asides.add(chances[best], True)
        else:
            given, due = knowledge.vectors_of([scenario.asides[index].reply.text, truth.reply.text])
            asides.add(chances[best], given @ due < SAME_SIDE_ANSWER)

    def at(error_rate: float) -> AnswerCalibration:
        highest, lowest = (max(0.5, 1 - doubt * error_rate) for doubt in DOUBT)
        return AnswerCalibration(
            weights=weights.tolist(),
            branch_bar=np.clip(
                branches.bar_for_average(BRANCH_SHARE * error_rate / answers_per_chat),
                lowest,
                highest,
            ),
            aside_bar=np.clip(asides.bar_for_each(ASIDE_LENIENCY * error_rate), *ASIDE_BARS),
        )

    return at
