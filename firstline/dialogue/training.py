"""From transcripts to a calibrated model."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from threadpoolctl import threadpool_limits

from ..encoders import load_encoder
from ..encoders.entailment import load_entailment
from ..encoders.training import TrainingEncoder, TrainingEntailment
from ..errors import FirstlineError
from ..language import Language, load_language
from ..mining.frames import learn_requests
from ..mining.miner import mine
from ..mining.outcomes import ResultReader
from ..mining.problems import MIN_SCENARIO_CHATS
from ..mining.products import learn_products
from ..mining.reading import ChatReader
from ..transcripts import Transcript
from .answer_training import mean_answers, train_answers
from .habits import train_habits
from .knowledge import Knowledge, example_texts
from .model import Model, Record
from .openings import calibrate_openings
from .quick_replies import find_usual_questions
from .remembering import TrainingScreen, open_cache, redact_all
from .settings import Settings
from .skips import train_skips

MIN_TRANSCRIPTS = 10
ADD_MORE = "Add more with `firstline import FILE`."


def train(
    transcripts: Sequence[Transcript],
    settings: Settings,
    language_folder: Path | None = None,
    progress: Callable[[str], None] = lambda stage: None,
    kept_habits: Path | None = None,
) -> Model:
    language = load_language(settings.language_code, language_folder)
    encoder = load_encoder(settings.encoder_name)
    entailment = load_entailment(settings.entailment_name) if settings.entailment_name else None
    cache = open_cache(language, encoder)
    remembered = TrainingEntailment(entailment) if entailment else None
    # The last digits would otherwise depend on the number of cores, and with them the model's id.
    with language.remembering(), threadpool_limits(1, user_api="blas"):
        # In order of id, so that the order of files and lines cannot change the model.
        redacted = redact_all(sorted(transcripts, key=lambda t: t.id), language, cache)
        progress("Screening the agents' sentences")
        screen = TrainingScreen(language, encoder, cache)
        model = _learn(
            redacted, settings, language, TrainingEncoder(encoder), remembered, screen, progress, kept_habits
        )
    cache.save()
    if remembered:
        remembered.cache.save()
    # From here on the texts are customers' messages, of which nothing may reach the disk.
    knowledge = replace(model.knowledge, encoder=encoder, entailment=entailment)
    return replace(model, knowledge=knowledge)


def _learn(
    transcripts: Sequence[Transcript],
    settings: Settings,
    language: Language,
    encoder: TrainingEncoder,
    entailment: TrainingEntailment | None,
    screen: TrainingScreen,
    progress: Callable[[str], None],
    kept_habits: Path | None,
) -> Model:
    products = learn_products(language, transcripts)
    all_chats = ChatReader(language, products, screen).read(transcripts)
    chats = [chat for chat in all_chats if chat.turns]
    if len(chats) < MIN_TRANSCRIPTS:
        raise FirstlineError(
            f"Too few transcripts: {len(chats)} of {len(transcripts)} have a customer's problem and an "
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
    outcomes = Counter(chat.outcome or "unknown" for chat in chats)
    record = Record(
        settings=asdict(settings),
        language=language.to_json(),
        encoder_fingerprint=encoder.fingerprint,
        transcripts=len(transcripts),
        outcomes={outcome: outcomes[outcome] for outcome in ("resolved", "unresolved", "unknown")},
        scenarios=scenarios,
        requests=learn_requests(encoder, chats),
        products=sorted(products.words),
        split_openings=sum(chat.opening_messages > 1 for chat in chats) / len(chats),
        openings=calibrate_openings(knowledge)(settings.error_rate),
        answers=train_answers(knowledge, mean_answers(chats))(settings.error_rate),
        skip_weights=train_skips(knowledge).tolist(),
    )
    model = Model(record, knowledge, results.weights)
    progress("Learning what to suggest")
    model.habits = train_habits(
        language, encoder, screen, transcripts, all_chats, find_usual_questions(model), kept_habits
    )
    return model
