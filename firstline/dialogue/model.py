"""A trained dialogue model, and its files."""

import json
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from ..encoders import Encoder, load_encoder
from ..encoders.entailment import Entailment, load_entailment
from ..errors import FirstlineError
from ..language import Language
from ..mining.merging import Floats
from ..mining.outcomes import ResultReader
from ..mining.products import Products
from ..mining.scenario import Reply, Scenario, Step, content_id
from ..mining.slots import fill
from .answers import AnswerCalibration
from .candidates import Source
from .candidates.links import Links
from .candidates.team import load_team_sources
from .choice import Weights
from .describe import describe_scenario
from .formats import parse_record
from .habits import Habits
from .knowledge import Knowledge
from .learned import Ranker
from .lessons import Lessons
from .opening_space import OpeningSpace
from .openings import OpeningCalibration, OpeningReader
from .settings import Settings
from .state import ChatState, Decision

FORMAT = 1
RECORD, ARRAYS = "dialogue.json", "dialogue.npz"


class Record(BaseModel):
    """All of a model but its arrays."""

    format: int = FORMAT
    settings: dict[str, Any]
    language: dict[str, Any]
    encoder_fingerprint: str
    transcripts: int
    outcomes: dict[str, int]
    scenarios: list[Scenario]
    requests: dict[str, Reply]
    """How agents ask for each set of details."""
    products: list[str]
    split_openings: float
    """The share of chats in which the customer took several messages to state the problem."""
    openings: OpeningCalibration
    answers: AnswerCalibration
    skip_weights: list[float]

    def dumped(self) -> str:
        """What `json` gives, without the copy of every part that it makes first."""
        return json.dumps(self, default=vars)


def load_models(settings: Settings) -> tuple[Encoder, Entailment | None]:
    name = settings.entailment_name
    return load_encoder(settings.encoder_name), load_entailment(name) if name else None


def reply_id(text: str) -> str:
    return content_id("r", text)


@dataclass
class Model:
    record: Record
    knowledge: Knowledge
    result_weights: Floats
    ranker: Ranker | None = None
    habits: Habits | None = None
    team_sources: tuple[Source, ...] = ()
    """Read from the bot's folder at each start, and never saved."""
    lessons: Lessons = field(default_factory=Lessons)
    """From review.yml, and never saved either."""

    def __post_init__(self) -> None:
        self.id = content_id("m", self.record.dumped())
        self.settings = Settings(**self.record.settings)
        self.language, self.scenarios = self.knowledge.language, self.knowledge.scenarios
        self.products = Products(frozenset(self.record.products))
        self.results = ResultReader(self.language, self.knowledge.encoder, self.result_weights)
        self.answer_weights: Weights = np.array(self.record.answers.weights)
        self.skip_weights: Weights = np.array(self.record.skip_weights)
        self.branch_bar, self.aside_bar = self.record.answers.branch_bar, self.record.answers.aside_bar
        self.outlooks: dict[str, dict[str, dict[frozenset[str], float]]] = {}
        """The chance of resolving by scenario, step and fixes tried, kept once it is worked out."""

    @cached_property
    def openings(self) -> OpeningReader:
        return OpeningReader(self.knowledge, self.record.openings)

    @cached_property
    def _replies(self) -> dict[str, str]:
        texts: list[str | None] = [request.text for request in self.record.requests.values()]
        for scenario in self.scenarios.values():
            texts += [reply.text for reply in scenario.replies()]
            texts += [target.reply for target in scenario.targets()]
            texts += [text for s in scenario.steps.values() if s.binding for text in s.binding.texts()]
        return self.language.phrases | {reply_id(text): text for text in texts if text}

    @cached_property
    def aside_replies(self) -> set[str]:
        return {reply_id(a.reply.text) for scenario in self.scenarios.values() for a in scenario.asides}

    @cached_property
    def opening_space(self) -> OpeningSpace:
        return OpeningSpace(self.knowledge)

    @cached_property
    def aside_ids(self) -> set[str]:
        return {aside.id for scenario in self.scenarios.values() for aside in scenario.asides}

    @cached_property
    def links(self) -> Links:
        return Links(self.knowledge, self.record.requests.values(), self.habits)

    @cached_property
    def slot_shares(self) -> dict[str, float]:
        """For each detail, the share of chats whose scenario collects it."""
        counts: Counter[str] = Counter()
        for scenario in self.scenarios.values():
            counts.update({slot: len(scenario.transcripts) for group in scenario.frame for slot in group})
        return {slot: count / self.record.transcripts for slot, count in counts.items()}

    def reply_text(self, reply: str) -> str:
        """A mined reply or one of the bot's own phrases, with its slots unfilled."""
        return self._replies[reply]

    def text(self, reply: str, decision: Decision) -> str:
        if reply in decision.values and reply not in self.language.phrases:
            return decision.values[reply]  # From a source of the team's.
        if reply in self.language.phrases:
            return fill(self.reply_text(reply), decision.values)
        return fill(self.reply_text(reply), decision.state.spoken_details | decision.values)

    def texts(self, decision: Decision) -> list[str]:
        """The messages to send."""
        return [self.text(reply, decision) for reply in decision.replies]

    def pending_step(self, state: ChatState) -> Step:
        return self.scenarios[next(iter(state.hypotheses))].steps[state.step]

    def warm(self, texts: list[str]) -> None:
        """Encode many messages at once, ahead of deciding on each."""
        self.knowledge.encoder.encode(texts)

    def describe_scenarios(self) -> list[dict[str, Any]]:
        return [describe_scenario(scenario) for scenario in self.scenarios.values()]

    def summary(self) -> dict[str, int | float | str]:
        record, scenarios = self.record, self.scenarios.values()
        steps = {step.id: step for scenario in scenarios for step in scenario.steps.values()}.values()
        summary: dict[str, int | float | str] = {
            "Transcripts": record.transcripts,
            "In a scenario": sum(len(scenario.transcripts) for scenario in scenarios),
            "Outcomes": ", ".join(f"{count} {outcome}" for outcome, count in record.outcomes.items()),
            "Scenarios": len(scenarios),
            "Steps": len(steps),
            "Steps left to a person": sum(not (step.can_be_sent or step.binding) for step in steps),
            "Details collected": ", ".join(self.slot_shares) or "none",
            "Asides": sum(len(scenario.asides) for scenario in scenarios),
            "Asks again below a confidence of": f"{self.branch_bar:.0%}",
        }
        held_out = {
            "Held-out openings recognised": record.openings.known_kept,
            "Left-out problems handed off": record.openings.new_caught,
        }
        return summary | {label: f"{share:.0%}" for label, share in held_out.items() if share is not None}

    def save(self, folder: Path) -> None:
        (folder / RECORD).write_text(self.record.dumped(), encoding="utf-8")
        np.savez(folder / ARRAYS, vectors=self.knowledge.vectors, result_weights=self.result_weights)
        if self.habits:
            self.habits.save(folder)

    @classmethod
    def load(cls, folder: Path, bot: Path = Path()) -> "Model":
        """With the sources of candidates that the team keeps in the folder `bot`."""
        record = parse_record(Record, (folder / RECORD).read_bytes(), "The model")
        settings = Settings(**record.settings)
        encoder, entailment = load_models(settings)
        with np.load(folder / ARRAYS) as arrays:
            vectors, result_weights = arrays["vectors"], arrays["result_weights"]
        if encoder.fingerprint != record.encoder_fingerprint:
            raise FirstlineError(
                f"The encoder {settings.encoder_name!r} has changed since training. Run `firstline train`."
            )
        scenarios = {scenario.id: scenario for scenario in record.scenarios}
        language = Language.from_json(record.language)
        return cls(
            record,
            Knowledge(language, encoder, entailment, scenarios, vectors),
            result_weights,
            habits=Habits.load(folder),
            team_sources=load_team_sources(bot, language, encoder),
        )
