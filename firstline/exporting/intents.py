"""The intents of an export: one for each problem, answer and side question."""

from collections import defaultdict
from collections.abc import Iterable

from ..dialogue import Model
from ..language import asking_sentence, normalise, stated_answer
from ..mining.reading import without_details
from ..mining.scenario import Aside, Branch, Scenario, Step
from .texts import Names, as_example

BARE = {"yes": "affirm", "no": "deny"}
RESULT = {"yes": "it_worked", "no": "it_failed"}
SIGN = {"yes": 1, "no": -1}
COMMON = {"greet": "greeting", "thank": "thanks", "request_person": "person", "affirm": "yes", "deny": "no"}
"""Intents whose examples are a word list of the language."""
MIN_EXAMPLES = 2
"""Rasa warns of an intent with fewer."""


class Intents:
    """A text is an example of one intent at most, or a classifier would be taught both."""

    def __init__(self, model: Model) -> None:
        self._language = language = model.language
        self._names = Names(*COMMON, *RESULT.values())
        self._offered: dict[str, dict[str, str]] = defaultdict(dict)
        self._claims: dict[str, dict[str, int]] = defaultdict(dict)
        for intent, kind in COMMON.items():
            self._offer(intent, (words for words in language.words[kind] if not {"*", "."} & set(words)), 3)
        for answer, result in (("yes", "resolved"), ("no", "unresolved")):
            self._offer(RESULT[answer], language.examples[result], 1)
        for scenario in model.scenarios.values():
            self._offer_scenario(scenario)
        self.examples: dict[str, list[str]] = {}
        for intent, texts in self._offered.items():
            kept = [text for key, text in texts.items() if self._owner(key) == intent]
            # A problem that is always put in the same words is still a problem.
            if len(kept) >= (1 if intent.startswith("problem") else MIN_EXAMPLES):
                self.examples[intent] = kept

    def of_opening(self, scenario: Scenario) -> list[str]:
        return self.known(self._problem(scenario))

    def of_aside(self, aside: Aside) -> list[str]:
        return self.known(self._question(aside))

    def of_answer(self, step: Step, branch: Branch) -> list[str]:
        own = self._answer(step, branch)
        # After advice that asks nothing, a yes may only mean "I will".
        question = asking_sentence(self._language, step.reply.text)
        reports = question is not None and not self._language.has(question, "suggestion")
        is_plain = step.kind != "advise" or reports or (question is None and branch.answer == "no")
        if branch.answer == "other":
            takes_any = len(step.branches) == 1 and step.kind == "ask"
            return self.known(own, *(BARE.values() if takes_any else ()))
        return self.known(own, BARE[branch.answer]) if is_plain else self.known(own)

    def known(self, *intents: str) -> list[str]:
        return [intent for intent in intents if intent in self.examples]

    def _problem(self, scenario: Scenario) -> str:
        return self._names.of(scenario.id, "problem", scenario.title)

    def _question(self, aside: Aside) -> str:
        return self._names.of(aside.id, "question", next(iter(aside.questions), ""))

    def _answer(self, step: Step, branch: Branch) -> str:
        """Scenarios that share a step share its yes and its no."""
        if branch.answer == "other":
            which = tuple(branch.examples) if len(step.branches) > 1 else ()
            return self._names.of((step.id, which), "answer", step.title)
        if step.kind == "advise":
            return RESULT[branch.answer]
        return self._names.of((step.id, branch.answer), "answer", step.title, branch.answer)

    def _offer_scenario(self, scenario: Scenario) -> None:
        self._offer(self._problem(scenario), scenario.entry.examples, 2)
        for aside in scenario.asides:
            self._offer(self._question(aside), aside.questions)
        for step in (step for step in scenario.steps.values() if step.can_be_sent):
            for branch in step.branches:
                for text in branch.examples:
                    # "Yes, it is" fits any question, so it teaches the intent that all questions share.
                    is_stated = stated_answer(self._language, text) == SIGN.get(branch.answer)
                    shared = is_stated and step.kind != "advise"
                    self._offer(BARE[branch.answer] if shared else self._answer(step, branch), [text])

    def _offer(self, intent: str, texts: Iterable[str], priority: int = 0) -> None:
        for text in texts:
            example = as_example(without_details(self._language, text))
            if key := normalise(example):
                self._offered[intent].setdefault(key, example)
                self._claims[key][intent] = max(priority, self._claims[key].get(intent, 0))

    def _owner(self, key: str) -> str | None:
        claims = self._claims[key]
        strongest = [intent for intent, priority in claims.items() if priority == max(claims.values())]
        return strongest[0] if len(strongest) == 1 else None
