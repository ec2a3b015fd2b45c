"""Weighing every next move under every hypothesis of where the chat stands."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from ..language import Language, asking_sentence, asks, stated_answer, wants_yes_or_no
from ..mining.scenario import END, Aside, Branch, Reply, Scenario, Step
from ..transcripts import Outcome
from .answers import SIGN, Option, Reading, branches_of
from .following import Move, follow
from .model import Model, reply_id
from .offering import sentiment_of
from .state import ChatState
from .utterances import Utterance

MAX_HYPOTHESES, MIN_HYPOTHESIS = 4, 0.002
NEGLIGIBLE = 0.005
UNKNOWN_BRANCH_ODDS = 0.01
"""An answer that one scenario knows and another does not points to the first."""
SURPRISE_BAR = 0.98
UNCLEAR = "unclear"
ASKED_TWICE = 0.75
"""How much of the doubt about a side question goes when the customer asks it again."""


@dataclass
class Prospect:
    """One thing that the bot could do next, and the hypotheses that call for it."""

    move: Move | Aside | None
    support: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    answer: str | None = None

    @property
    def chance(self) -> float:
        return sum(self.support.values())


def suits_an_operator(reply: Reply) -> bool:
    """A person may claim a deed, but has no more use than the bot for another chat's names and codes."""
    return reply.can_be_sent or not {"personal", "mask", "secret"}.intersection(reply.concerns)


def likeliest(hypotheses: dict[str, float]) -> dict[str, float]:
    total = sum(hypotheses.values())
    ranked = sorted(hypotheses.items(), key=lambda item: -item[1])[:MAX_HYPOTHESES]
    return {
        scenario: round(weight / total, 4) for scenario, weight in ranked if weight >= MIN_HYPOTHESIS * total
    }


def _only(chances: list[tuple[Option, float]], answer: str) -> list[tuple[Option, float]]:
    kept = [(option, p) for option, p in chances if isinstance(option, Branch) and option.answer == answer]
    total = sum(chance for _, chance in kept)
    return [(option, chance / total) for option, chance in kept]


def _after_advice(
    model: Model, text: str, stated: int, chances: list[tuple[Option, float]]
) -> list[tuple[Option, float]]:
    """Only the customer's word makes advice a success, however often it worked before."""
    top, chance = max(chances, key=lambda item: item[1])
    if isinstance(top, Aside) and chance >= model.aside_bar:
        return chances
    by_statement: dict[int, Outcome] = {1: "resolved", -1: "unresolved"}
    result = model.results.read(text) or by_statement.get(stated)
    is_procedure = any(isinstance(option, Branch) and option.answer == "other" for option, _ in chances)
    if result == "unresolved":
        return [(max(_only(chances, "no"), key=lambda item: item[1])[0], 1.0)]
    if result == "resolved" and not (is_procedure and stated):
        return _only(chances, "yes")
    return [(None if isinstance(o, Branch) and o.answer == "yes" else o, chance) for o, chance in chances]


def _reports_result(language: Language, advice: Step, bare: int) -> bool:
    """A yes after advice may only mean "I will", and a no to "Have you tried?" means "not yet"."""
    question = asking_sentence(language, advice.reply.text)
    return bare < 0 if question is None else not language.has(question, "suggestion")


def _takes_any_answer(language: Language, question: Step, message: Utterance) -> bool:
    """An open question with one way on, such as "When did you buy it?"."""
    is_open = len(question.branches) <= 1 and not wants_yes_or_no(language, question.reply.text)
    return is_open and bool(message.stems) and not (question.is_yes_or_no or asks(language, message.text))


def _read(
    model: Model, scenario: Scenario, state: ChatState, message: Utterance, bare: int
) -> list[tuple[Option, float]]:
    step, previous = scenario.steps[state.step], scenario.steps.get(state.previous_step)
    language, branches = model.language, branches_of(step)
    carry_on = [branch for branch in branches if branch.answer == "other"]
    if (
        len(carry_on) == 1
        and step.kind != "ask"
        and (bare > 0 or language.only(message.text, "acknowledgement"))
    ):
        return [(carry_on[0], 1.0)]
    if bare and carry_on == branches and len(branches) == 1 and wants_yes_or_no(language, step.wordings[0]):
        return [(carry_on[0], 1.0)]
    if step.kind == "advise" and bare and not state.misses and not _reports_result(language, step, bare):
        return [(None, 1.0)]
    if step.kind == "ask" and _takes_any_answer(language, step, message):
        return [(next(iter(branches), Branch(answer="other", examples=[], targets=[])), 1.0)]
    if bare and (named := [branch for branch in branches if SIGN[branch.answer] == bare]):
        if step.kind == "advise":
            return [(max(named, key=lambda branch: branch.count), 1.0)]
        return [(branch, max(1, branch.count) / max(1, sum(b.count for b in named))) for branch in named]
    reading = Reading(model.knowledge, scenario, step, message, previous)
    chances = reading.chances(model.answer_weights, model.branch_bar)
    if step.kind == "advise":
        stated = stated_answer(language, message.text)
        is_promise = language.has(message.text, "wait", "not_yet")
        is_verdict = not is_promise and (state.misses or _reports_result(language, step, stated))
        return _after_advice(model, message.text, stated if is_verdict else 0, chances)
    return chances


class Beliefs:
    """The prospects, by the step, aside or handoff that each leads to."""

    def __init__(self, model: Model, state: ChatState, text: str) -> None:
        self._model, self._state = model, state
        self._asks_again = state.misses > 0 and asks(model.language, text)
        self._sentiment = sentiment_of(model.language, text)
        self._prospects: dict[str, Prospect] = {}
        self._replies: dict[str, float] = defaultdict(float)

    @classmethod
    def at_opening(cls, model: Model, state: ChatState) -> "Beliefs":
        beliefs = cls(model, state, state.opening)
        for scenario_id, weight in state.hypotheses.items():
            scenario = model.scenarios[scenario_id]
            beliefs._add(scenario, scenario.entry, weight)
        return beliefs

    @classmethod
    def after_answer(cls, model: Model, state: ChatState, text: str, bare: int) -> "Beliefs":
        """`bare` is 1 or -1 if the text is nothing but a yes or a no."""
        beliefs, message = cls(model, state, text), model.knowledge.message(text)
        scenarios = [model.scenarios[id_] for id_ in state.hypotheses]
        known = {b.answer for scenario in scenarios for b in scenario.steps[state.step].branches}
        for scenario in scenarios:
            for option, chance in _read(model, scenario, state, message, bare):
                if isinstance(option, Branch) and not option.targets and option.answer in known:
                    chance *= UNKNOWN_BRANCH_ODDS
                beliefs._add(scenario, option, chance * state.hypotheses[scenario.id])
        return beliefs

    def _add(self, scenario: Scenario, option: Option, chance: float) -> None:
        move: Move | Aside | None = option if not isinstance(option, Branch) else None
        key = option.id if isinstance(option, Aside) else UNCLEAR
        if isinstance(option, Aside):
            if suits_an_operator(option.reply):
                self._replies[reply_id(option.reply.text)] += chance
        elif option is not None and chance > 0:
            move = follow(self._model, scenario, option, self._state, chance >= NEGLIGIBLE, self._sentiment)
            key = move.step.id if move.step else move.handoff or END
            for candidate in move.candidates:
                if suits_an_operator(candidate.step.reply):
                    self._replies[reply_id(candidate.reply)] += chance * candidate.score
        prospect = self._prospects.setdefault(key, Prospect(move))
        if chance > max(prospect.support.values(), default=0):
            prospect.move, prospect.answer = move, option.answer if isinstance(option, Branch) else None
        prospect.support[scenario.id] += chance

    def _discount(self, move: Move | Aside | None) -> float:
        """How much of the chance that the message is unclear does not count against this move."""
        is_usual_here = isinstance(move, Aside) and self._state.step in move.questions.values()
        return ASKED_TWICE if is_usual_here and self._asks_again else 0.0

    def best(self) -> tuple[Prospect, float]:
        """The prospect of which the bot is surest, and how sure."""
        total = sum(prospect.chance for prospect in self._prospects.values())
        unclear = self._prospects[UNCLEAR].chance if UNCLEAR in self._prospects else 0.0
        confidences = (
            (prospect, prospect.chance / (total - self._discount(prospect.move) * unclear))
            for prospect in self._prospects.values()
        )
        return max(confidences, key=lambda each: each[1])

    def bar(self, prospect: Prospect) -> float:
        if isinstance(prospect.move, Aside):
            return self._model.aside_bar
        # An answer that no customer gave before is more likely misread, and confirming it is cheap.
        is_surprise = prospect.move is not None and prospect.move.handoff == "unknown_branch"
        return SURPRISE_BAR if is_surprise and not self._state.misses else self._model.branch_bar

    def ranking(self) -> tuple[tuple[str, float], ...]:
        return tuple(sorted(self._replies.items(), key=lambda item: -item[1]))

    def explain(self) -> dict[str, Any]:
        best, confidence = self.best()
        ranked = sorted(self._prospects.items(), key=lambda item: -item[1].chance)[:MAX_HYPOTHESES]
        trace: dict[str, Any] = {
            "hypotheses": self._state.hypotheses,
            "at_step": self._state.step,
            "answer": best.answer,
            "fit": {key: round(prospect.chance, 3) for key, prospect in ranked},
            "confidence": round(confidence, 3),
            "confidence_needed": round(self.bar(best), 3),
        }
        if isinstance(best.move, Move):
            trace["skipped"] = list(best.move.skipped)
            trace["candidates"] = [
                {
                    "step": candidate.step.id,
                    "frequency": round(candidate.frequency, 3),
                    "reliability": round(candidate.step.reliability, 3),
                    "efficiency": round(candidate.step.efficiency, 2),
                    "score": round(candidate.score, 3),
                }
                for candidate in best.move.candidates[:MAX_HYPOTHESES]
            ]
        return trace
