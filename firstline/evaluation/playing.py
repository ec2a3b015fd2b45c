"""Replaying a fold's chats against its model, at several error rates."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from threadpoolctl import threadpool_limits

from ..dialogue import Model
from ..dialogue.answer_training import mean_answers, train_answers
from ..dialogue.openings import calibrate_openings
from ..encoders.training import TrainingEncoder, TrainingEntailment
from ..mining.reading import ChatReader
from ..mining.slots import PRODUCT
from ..redaction import PLACEHOLDER
from ..screening import Screen
from ..transcripts import Transcript
from .matching import StepMatcher
from .replay import Replay
from .verdicts import Verdict


@contextmanager
def remembering(model: Model) -> Iterator[Model]:
    """The model with training's caches, which are on disk. It must be given transcripts only."""
    known = model.knowledge
    entailment = TrainingEntailment(known.entailment) if known.entailment else None
    with model.language.remembering():
        yield replace(
            model, knowledge=replace(known, encoder=TrainingEncoder(known.encoder), entailment=entailment)
        )
    if entailment:
        entailment.cache.save()


def recalibrated(model: Model, error_rates: Iterable[float], answers_per_chat: float) -> Iterator[Model]:
    """The model as training would have left it at each error rate, which moves only its bars."""
    with threadpool_limits(1, user_api="blas"):
        openings = calibrate_openings(model.knowledge)
        answers = train_answers(model.knowledge, answers_per_chat)
    for rate in error_rates:
        settings = model.record.settings | {"error_rate": rate}
        changes = {"settings": settings, "openings": openings(rate), "answers": answers(rate)}
        yield replace(model, record=model.record.copy(update=changes))


class Player:
    """Holds redacted chats that a model has not seen."""

    def __init__(self, model: Model, transcripts: Sequence[Transcript], screen: Screen | None = None) -> None:
        screen = screen or Screen(model.language, model.knowledge.encoder)
        chats = ChatReader(model.language, model.products, screen).read(transcripts)
        self.chats = [chat for chat in chats if chat.turns]
        model.warm([text for c in self.chats for t in c.turns for text in (t.trigger, t.text, t.answer)])
        model.results.fill_in(self.chats)
        self.answers_per_chat = mean_answers(self.chats)
        self._matcher = StepMatcher(model)
        self._details = {
            chat.id: frozenset(
                [slot for request in chat.requests for slot in request.slots]
                + [found["kind"] for m in transcript.messages for found in PLACEHOLDER.finditer(m.text)]
                + [PRODUCT] * bool(chat.products)
            )
            for chat, transcript in zip(chats, transcripts, strict=True)
        }

    def play(self, model: Model) -> list[Verdict]:
        return [Replay(model, self._matcher, chat, self._details[chat.id]).run() for chat in self.chats]
