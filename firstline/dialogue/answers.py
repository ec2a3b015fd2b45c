"""Reading a customer's message at a step: as one of its branches, as a side question, or as neither."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from math import log
from statistics import fmean

import numpy as np
from pydantic import BaseModel
from scipy.special import softmax

from ..language import Language, asks, has_question_mark, only_asks, read_result, read_stance, sentences
from ..mining.scenario import Answer, Aside, Branch, Scenario, Step
from .choice import Weights
from .knowledge import Knowledge
from .utterances import QUESTION_KINDS, Utterance, closeness, own_words, same_side, shared_wording

Option = Branch | Aside | None
"""None stands for a message that the bot cannot place."""

SIGN: dict[Answer, int] = {"yes": 1, "no": -1, "other": 0}
UNSEEN_COUNT = 0.3
LATE = 0.15
UNRELATED = 0.25
"""A message less like the question and each of its answers than this says neither yes nor no."""
CHECKED, WORD_COST = 2, 0.01
DECISIVE, UNLIKELY = 0.5, 0.1
"""The entailment model is slow. It is not asked if one option leaves this share of the doubt that the bar
allows, or if all branches together are this unlikely."""
# Where a bot has few chats, these starting weights decide. Each feature is 0 for other kinds of option.
PRIOR = {
    "branch": 0.0,
    "branch_share": 0.5,
    "branch_unseen": 0.0,
    "branch_closeness": 3.0,
    "branch_closeness_same_sense": 3.0,
    "branch_wording": 3.0,
    "branch_relevance": 1.0,
    "branch_strange_words": -1.5,
    "branch_asks": -3.0,
    "branch_only_asks": -3.0,
    "branch_entailed": 0.3,
    "branch_states": 2.0,
    "branch_denies": 1.0,
    "branch_open": 0.0,
    "choice_closeness": 4.0,
    "choice_own_words": 3.0,
    "agrees_stated": 2.5,
    "agrees_lean": 0.6,
    "aside": -7.0,
    "aside_asks": 2.5,
    "aside_closeness": 9.0,
    "aside_wording": 2.0,
    "aside_reply": 4.0,
    "aside_asked_here": 2.5,
    "aside_usual_here": 3.0,
    "aside_same_kind": 1.5,
    "aside_familiar_words": 2.0,
    "aside_suits_step": 1.0,
    "aside_suits_vague_question": 3.0,
    "unclear": 1.0,
    "unclear_asks": 0.5,
    "unclear_answers_earlier": 8.0,
    # Stored models list their weights in this order, so a new feature goes last.
    "branch_same_duration": 2.0,
}
PRIOR_WEIGHTS = np.array(list(PRIOR.values()))
ENTAILED = list(PRIOR).index("branch_entailed")


class AnswerCalibration(BaseModel):
    weights: list[float]
    branch_bar: float
    """The confidence under which the bot asks again."""
    aside_bar: float


def branches_of(step: Step) -> list[Branch]:
    """The step's branches, and an empty one for a yes or a no that no transcript has."""
    expected: list[Answer] = ["yes", "no"] if step.is_yes_or_no else []
    seen = {branch.answer for branch in step.branches}
    return step.branches + [Branch(answer=a, examples=[], targets=[]) for a in expected if a not in seen]


def topic_of(language: Language, question: str) -> set[str]:
    """Its stems, without those that any side question may use."""
    return set(language.stems(language.without(question, "vague", "unsure", "request", *QUESTION_KINDS)))


@dataclass
class Reading:
    """One message at one step. With `held_out`, the message is an example that must not match itself."""

    knowledge: Knowledge
    scenario: Scenario
    step: Step
    message: Utterance
    previous: Step | None
    held_out: bool = False

    def __post_init__(self) -> None:
        language, text = self.knowledge.language, self.message.text
        self._profile = self.knowledge.profile(self.scenario, self.step)
        self._without = text if self.held_out else None
        # An answer may go on to wonder aloud; only a question mark or a leading question counts in full.
        leads = has_question_mark(text) or any(asks(language, first) for first in sentences(text)[:1])
        self._asks = 1.0 if leads else 0.4 * asks(language, text)
        self._only_asks = only_asks(text)
        self._topic = topic_of(language, text)
        # "How do I check that?" is about the step, and resembles no question that names its topic.
        self._vagueness = self._asks / (1 + len(self._topic))
        self._questions_here = sum(
            asked_at == self.step.id and question != self._without
            for aside in self.scenario.asides
            for question, asked_at in aside.questions.items()
        )
        self._relevance = float(self._profile.centre @ self.message.vector)
        self.stance = read_stance(language, self._profile.question, text)
        self._lean = 0.0 if self.stance.stated else self.stance.lean
        if self.step.kind == "advise":
            # Repeating the words of advice does not say that it worked.
            by_result = {"resolved": 2.5, "unresolved": -2.5, None: -1.5 * self.message.denies}
            self._lean = by_result[read_result(language, text)]

    def _checked(self, branch: Branch) -> list[str]:
        """Its examples that best test the message: short statements, near both it and the question."""
        examples = self.knowledge.examples(branch.examples, self._without) if branch.answer != "other" else []
        between = (self.message.vector + self._profile.centre) / 2

        def suitability(example: Utterance) -> tuple[bool, float]:
            fit = float(example.vector @ between) - WORD_COST * len(example.text.split())
            return len(example.stems) > 1, fit

        return [example.text for example in nlargest(CHECKED, examples, key=suitability)]

    def _entailed(self, branches: Sequence[Branch]) -> list[float]:
        """Whether the message bears out their examples, as "it stays cool" does "it isn't hot"."""
        entailment = self.knowledge.entailment
        if not entailment or self._only_asks or self.stance.stated or self.step.kind != "ask":
            return [0.0] * len(branches)
        checked = [self._checked(branch) for branch in branches]
        odds = iter(entailment.agreements(self.message.text, [text for texts in checked for text in texts]))
        return [fmean(next(odds) for _ in texts) if texts else 0.0 for texts in checked]

    def _branch(self, branch: Branch, step: Step, answers: int, strange: int) -> dict[str, float]:
        """The step has this many recorded answers, and the message this many stems that none of them has."""
        examples = self.knowledge.examples(branch.examples, self._without)
        same_sense = [example for example in examples if example.denies == self.message.denies]
        # Where yes and no do not tell two branches apart, only their examples can.
        alike = (b for b in step.branches if b is not branch and b.answer == branch.answer)
        rivals = self.knowledge.examples((text for b in alike for text in b.examples), self._without)
        # An answer that no transcript has would still repeat the question.
        nearest = closeness(self.message, examples, default=self._relevance)
        return {
            "branch": 1,
            "branch_share": log((len(examples) + UNSEEN_COUNT) / (answers + 1)),
            "branch_unseen": not examples,
            "branch_closeness": nearest,
            "branch_closeness_same_sense": closeness(self.message, same_sense, default=0.75 * nearest),
            "branch_wording": shared_wording(self.message, examples, default=0.4 * self._relevance),
            "branch_relevance": self._relevance,
            "branch_strange_words": strange / (len(self.message.stems) + 1),
            "branch_asks": self._asks,
            "branch_only_asks": self._only_asks,
            "branch_states": self.stance.stated != 0 and branch.answer != "other",
            "branch_denies": self.message.denies and branch.answer == "no",
            "branch_open": branch.answer == "other",
            "choice_closeness": nearest - closeness(self.message, rivals, nearest) if rivals else 0,
            "choice_own_words": own_words(self.message, examples, rivals) if rivals else 0,
            "agrees_stated": SIGN[branch.answer] * self.stance.stated,
            "agrees_lean": SIGN[branch.answer] * self._lean,
            "branch_same_duration": same_side(self.message, examples, self._profile.question.duration),
        }

    def _aside(self, aside: Aside) -> dict[str, float]:
        questions = self.knowledge.examples(aside.questions, self._without)
        reply = self.knowledge.example(aside.reply.text).vector
        familiar = self.knowledge.example(aside.reply.text).stems.union(*(q.stems for q in questions))
        here = sum(aside.questions[question.text] == self.step.id for question in questions)
        suits_step = float(reply @ self._profile.centre)
        fits_reply = float(reply @ self.message.vector)
        return {
            "aside": 1,
            "aside_asks": self._asks,
            "aside_closeness": closeness(self.message, questions, default=fits_reply),
            "aside_wording": shared_wording(self.message, questions),
            "aside_reply": fits_reply,
            "aside_asked_here": here > 0,
            "aside_usual_here": self._vagueness * here / max(1, self._questions_here),
            "aside_same_kind": sum(q.wants == self.message.wants for q in questions) / max(1, len(questions)),
            "aside_familiar_words": len(self._topic & familiar) / max(1, len(self._topic)),
            "aside_suits_step": suits_step,
            "aside_suits_vague_question": self._vagueness * suits_step,
        }

    @cached_property
    def _answers_earlier(self) -> float:
        """How much more the message is about the previous question, as the rest of a split answer is."""
        if self.previous is None or self.previous.kind != "ask" or self._asks:
            return 0.0

        def fit(step: Step) -> float:
            answers = self.knowledge.examples((t for b in step.branches for t in b.examples), self._without)
            relevance = float(self.knowledge.profile(self.scenario, step).centre @ self.message.vector)
            return (relevance + closeness(self.message, answers, default=relevance)) / 2

        return max(0.0, fit(self.previous) - fit(self.step)) * min(1.0, len(self.message.stems) / 2)

    @cached_property
    def _is_unrelated(self) -> bool:
        """Where all customers gave the same answer, its share alone would make any remark that answer."""
        answers = self.knowledge.examples((t for b in self.step.branches for t in b.examples), self._without)
        # A bare "I do" is somewhat like anything that starts with "I".
        nearest = closeness(self.message, [answer for answer in answers if answer.stems])
        return bool(self.message.stems) and max(self._relevance, nearest) < UNRELATED

    def _unchecked_options(self, step: Step) -> tuple[list[Option], Weights]:
        branches = branches_of(step)
        answers = self.knowledge.examples((text for b in step.branches for text in b.examples), self._without)
        strange = self.message.stems.difference(self._profile.vocabulary, *(a.stems for a in answers))
        rows = [self._branch(branch, step, len(answers), len(strange)) for branch in branches]
        rows += map(self._aside, self.scenario.asides)
        rows.append(
            {"unclear": 1, "unclear_asks": self._asks, "unclear_answers_earlier": self._answers_earlier}
        )
        features = np.array([[row.get(name, 0) for name in PRIOR] for row in rows], float)
        return [*branches, *self.scenario.asides, None], features

    def _check(self, options: Sequence[Option], features: Weights) -> None:
        """Fill in what the entailment model says of the branches, which come first."""
        branches = [option for option in options if isinstance(option, Branch)]
        features[: len(branches), ENTAILED] = self._entailed(branches)

    def options(self, step: Step | None = None) -> tuple[list[Option], Weights]:
        """The options and their features. Calibration passes the step with a branch taken away."""
        options, features = self._unchecked_options(step or self.step)
        self._check(options, features)
        return options, features

    def _denies_choice(self, branch: Branch) -> bool:
        """ "Not the front" is nearest to the examples of the very choice that it rejects."""
        is_choice = branch.answer == "other" and sum(b.answer == "other" for b in self.step.branches) > 1
        examples = self.knowledge.examples(branch.examples)
        return is_choice and self.message.denies and 2 * sum(e.denies for e in examples) < len(examples)

    def _is_ruled_out(self, option: Option) -> bool:
        """What the words settle, whatever the weights of a bot with few or untidy chats would say."""
        stated, sign = self.stance.stated, SIGN[option.answer] if isinstance(option, Branch) else 0
        if isinstance(option, Branch) and self._denies_choice(option):
            return True
        if not stated:
            # "I don't know" holds a negation, but whoever asks or wonders has said neither yes nor no.
            return self.step.kind == "ask" and sign != 0 and (self._asks == 1 or self._is_unrelated)
        if self._asks or not self.step.is_yes_or_no or self._answers_earlier > LATE:
            return False
        # Some recorded answers were to a reversed wording, which the bot never sends.
        is_plain = (
            self.stance.negated if stated < 0 else not (self.stance.negated_elsewhere or self.stance.opposed)
        )
        return option is None or (is_plain and self.step.kind == "ask" and sign == -stated)

    def chances(self, weights: Weights, bar: float) -> list[tuple[Option, float]]:
        """`bar` is the confidence that a branch needs. The bot never asks again without having checked."""
        options, features = self._unchecked_options(self.step)
        weights = np.pad(weights, (0, len(PRIOR) - len(weights)))  # An older model has fewer features.
        barred = np.where([self._is_ruled_out(option) for option in options], -np.inf, 0.0)
        chances = softmax(features @ weights + barred)
        of_branches = chances[[isinstance(option, Branch) for option in options]].sum()
        if 1 - chances.max() > DECISIVE * (1 - bar) and of_branches >= UNLIKELY:
            self._check(options, features)
            chances = softmax(features @ weights + barred)
        return list(zip(options, chances.tolist(), strict=True))
