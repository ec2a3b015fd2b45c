"""From transcripts to a calibrated model."""

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from threadpoolctl import threadpool_limits

from ..encoders.training import NumberCache, TrainingEncoder, TrainingEntailment
from ..errors import FirstlineError
from ..language import load_language
from ..mining.chats import Chat
from ..mining.frames import learn_requests
from ..mining.miner import mine
from ..mining.outcomes import ResultReader
from ..mining.problems import MIN_SCENARIO_CHATS
from ..mining.reading import ChatReader
from ..transcripts import Transcript
from .answer_training import mean_answers, train_answers
from .habits import train_habits
from .knowledge import Knowledge, example_texts
from .model import Model, Record, load_models
from .notes import Notes
from .openings import calibrate_openings
from .quick_replies import find_usual_questions
from .remembering import TrainingScreen, maker_of
from .rereading import find_products, read_chats, redact_all
from .settings import Settings
from .skips import train_skips

MIN_TRANSCRIPTS = 10
MANY_TRANSCRIPTS = 5000
"""Habits read a sample, so past this many the vectors of all the texts are let go first."""
ADD_MORE = "Add more with `firstline import FILE`."


@contextmanager
def _without_collection() -> Iterator[None]:
    """A training makes millions of objects and hardly a cycle, and each search for one walks them all."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def train(
    transcripts: Sequence[Transcript],
    settings: Settings,
    language_folder: Path | None = None,
    progress: Callable[[str], None] = lambda stage: None,
    kept: Path | None = None,
    suggests: bool = True,
) -> Model:
    """`kept` is a folder of the bot's, for the next training. Without `suggests`, no habits are learned."""
    # The last digits would otherwise depend on the number of cores, and with them the model's id.
    with _without_collection(), threadpool_limits(1, user_api="blas"):
        language = load_language(settings.language_code, language_folder)
        encoder, entailment = load_models(settings)
        cache = NumberCache(maker := maker_of(language, encoder))
        notes = Notes(kept and kept / "notes", maker)
        remembered = TrainingEntailment(entailment) if entailment else None
        with language.remembering():
            # In order of id, so that the order of files and lines cannot change the model.
            redacted = redact_all(notes, language, sorted(transcripts, key=lambda t: t.id))
            progress("Screening the agents' sentences")
            screen = TrainingScreen(language, encoder, cache)
            reader = ChatReader(language, find_products(notes, language, redacted), screen)
            chats = read_chats(notes, reader, redacted)
            holding = TrainingEncoder(encoder)
            model = _learn(chats, settings, reader, holding, remembered, progress)
            questions = find_usual_questions(model) if suggests else {}
            # From here on the model's texts are customers' messages, of which nothing may reach the disk.
            model = replace(model, knowledge=replace(model.knowledge, encoder=encoder, entailment=entailment))
            if suggests:
                progress("Learning what to suggest")
                if len(chats) > MANY_TRANSCRIPTS:
                    holding = TrainingEncoder(encoder)
                folder = kept and kept / "habits"
                model.habits = train_habits(language, holding, screen, redacted, chats, questions, folder)
    cache.save()
    if remembered:
        remembered.cache.save()
    return model


def _learn(
    all_chats: Sequence[Chat],
    settings: Settings,
    reader: ChatReader,
    encoder: TrainingEncoder,
    entailment: TrainingEntailment | None,
    progress: Callable[[str], None],
) -> Model:
    language = reader.language
    chats = [chat for chat in all_chats if chat.turns]
    if len(chats) < MIN_TRANSCRIPTS:
        raise FirstlineError(
            f"Too few transcripts: {len(chats)} of {len(all_chats)} have a customer's problem and an "
            f"agent's reply to it, and training needs at least {MIN_TRANSCRIPTS}. {ADD_MORE}"
        )
    progress("Encoding the transcripts")
    encoder.encode_ahead(
        text for c in chats for turn in c.turns for text in (turn.trigger, turn.text, turn.answer)
    )
    results = ResultReader.train(language, encoder, chats)
    results.fill_in(chats)
    scenarios = mine(language, encoder, chats, progress)
    if not scenarios:
        raise FirstlineError(
            f"Too few transcripts on any one problem: among these {len(chats)}, none is dealt with in the "
            f"same way {MIN_SCENARIO_CHATS} times, so there is nothing safe to learn. {ADD_MORE}"
        )
    progress("Calibrating")
    vectors = encoder.encode(example_texts(scenarios), persist=True)
    knowledge = Knowledge(
        language, encoder, entailment, {scenario.id: scenario for scenario in scenarios}, vectors
    )
    # The first is mostly matrix work and the second the entailment model's, so they share the cores well.
    with ThreadPoolExecutor(1, "calibration") as pool:
        openings = pool.submit(calibrate_openings, knowledge)
        answers = train_answers(knowledge, mean_answers(chats))
        skip_weights = train_skips(knowledge)
    outcomes = Counter(chat.outcome or "unknown" for chat in chats)
    record = Record(
        settings=asdict(settings),
        language=language.to_json(),
        encoder_fingerprint=encoder.fingerprint,
        transcripts=len(all_chats),
        outcomes={outcome: outcomes[outcome] for outcome in ("resolved", "unresolved", "unknown")},
        scenarios=scenarios,
        requests=learn_requests(encoder, chats),
        products=sorted(reader.products.words),
        split_openings=sum(chat.opening_messages > 1 for chat in chats) / len(chats),
        openings=openings.result()(settings.error_rate),
        answers=answers(settings.error_rate),
        skip_weights=skip_weights.tolist(),
    )
    return Model(record, knowledge, results.weights)
