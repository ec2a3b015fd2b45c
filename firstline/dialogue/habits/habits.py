"""The trained habits, and their files."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from pydantic import BaseModel
from scipy.special import softmax

from ...encoders import Encoder
from ...mining.merging import Floats
from ...transcripts import Message
from ..formats import parse_record
from .descent import Weights
from .exchanges import Exchange
from .finding import Habit
from .inputs import Reading, Vocabulary
from .network import run_network
from .recurrent import run_recurrent
from .telling import TellingWords

FORMAT = 1
RECORD, ARRAYS = "habits.json", "habits.npz"
RECURRENT = "recurrent_"


class UsualQuestion(BaseModel):
    """A side question that customers often ask at a step."""

    text: str
    aside: str


class HabitsRecord(BaseModel):
    format: int = FORMAT
    habits: list[Habit]
    features: list[str] = []
    message_features: list[str] = []
    telling: TellingWords = {}
    exchanges: list[Exchange]
    questions: dict[str, dict[str, UsualQuestion]] = {}
    """By scenario and step."""


@dataclass
class Habits:
    record: HabitsRecord
    centres: Floats
    """One row for each habit."""
    questions: Floats
    """One row for each exchange."""
    network: Weights
    recurrent: Weights
    """Empty if the stored model has only the other network."""

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.record.features, self.record.message_features)

    def read(self, encoder: Encoder, messages: Sequence[Message], moments: Collection[int]) -> Reading:
        vectors = encoder.encode([message.text * (message.role != "action") for message in messages])
        return Reading(self.record.habits, self.centres, self.record.telling, messages, vectors, moments)

    def chances(self, encoder: Encoder, messages: Sequence[Message]) -> Floats:
        """For each habit, the chance that an agent writes it after these redacted messages."""
        inputs = self.vocabulary.inputs([self.read(encoder, messages, [len(messages)])])
        scores = run_network(self.network, inputs)
        if self.recurrent:
            scores = (scores + run_recurrent(self.recurrent, inputs)) / 2
        return np.asarray(softmax(scores[0]))

    def nearest_exchange(self, question: Floats) -> tuple[Exchange, float] | None:
        if not self.record.exchanges:
            return None
        alike = self.questions @ question
        return self.record.exchanges[alike.argmax()], float(alike.max())

    def save(self, folder: Path) -> None:
        (folder / RECORD).write_text(self.record.json(), encoding="utf-8")
        recurrent = {RECURRENT + name: part for name, part in self.recurrent.items()}
        np.savez(folder / ARRAYS, centres=self.centres, questions=self.questions, **self.network, **recurrent)

    @classmethod
    def load(cls, folder: Path) -> "Habits | None":
        """None if the model has none."""
        if not (folder / RECORD).exists():
            return None
        record = parse_record(HabitsRecord, (folder / RECORD).read_bytes(), f"The model's {RECORD}")
        with np.load(folder / ARRAYS) as arrays:
            network = {name: arrays[name] for name in arrays if name.startswith("layer")}
            recurrent = {n.removeprefix(RECURRENT): arrays[n] for n in arrays if n.startswith(RECURRENT)}
            return cls(record, arrays["centres"], arrays["questions"], network, recurrent)
