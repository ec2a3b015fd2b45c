"""The mined scenarios with the vectors of their texts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..encoders import Encoder
from ..encoders.entailment import Entailment
from ..language import Language, Question
from ..mining.merging import Floats
from ..mining.scenario import Scenario, Step
from .utterances import Utterance


def example_texts(scenarios: Iterable[Scenario]) -> list[str]:
    def texts(scenario: Scenario) -> Iterator[str]:
        yield from scenario.entry.examples
        yield from (opening for target in scenario.entry.targets for opening in target.openings)
        for step in scenario.steps.values():
            yield from (opening for target in step.targets() for opening in target.openings)
            yield from step.wordings
            for branch in step.branches:
                yield from branch.examples
        for aside in scenario.asides:
            yield aside.reply.text
            yield from aside.questions

    return list(dict.fromkeys(text for scenario in scenarios for text in texts(scenario)))


@dataclass(frozen=True)
class StepProfile:
    question: Question
    centre: Floats
    vocabulary: frozenset[str]


@dataclass
class Knowledge:
    language: Language
    encoder: Encoder
    entailment: Entailment | None
    scenarios: dict[str, Scenario]
    vectors: Floats
    """One row for each of `example_texts`."""
    _examples: dict[str, Utterance] = field(init=False, default_factory=dict)
    _profiles: dict[tuple[str, str], StepProfile] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self._rows = {text: row for row, text in enumerate(example_texts(self.scenarios.values()))}

    def message(self, text: str) -> Utterance:
        return Utterance(self.language, text, self.encoder.encode([text])[0])

    def vectors_of(self, texts: Iterable[str]) -> Floats:
        return self.vectors[[self._rows[text] for text in texts]]

    def examples(self, texts: Iterable[str], without: str | None = None) -> Sequence[Utterance]:
        """Texts of the scenarios. Calibration leaves out the one that it is testing."""
        return [self.example(text) for text in texts if text != without]

    def example(self, text: str) -> Utterance:
        if text not in self._examples:
            self._examples[text] = Utterance(self.language, text, self.vectors[self._rows[text]])
        return self._examples[text]

    def profile(self, scenario: Scenario, step: Step) -> StepProfile:
        if (scenario.id, step.id) not in self._profiles:
            centre = self.vectors_of(step.wordings).mean(axis=0)
            self._profiles[scenario.id, step.id] = StepProfile(
                Question.of(self.language, step.wordings),
                centre / np.linalg.norm(centre),
                frozenset().union(*(wording.stems for wording in self.examples(step.wordings))),
            )
        return self._profiles[scenario.id, step.id]
