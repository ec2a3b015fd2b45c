"""From transcripts to the verdicts on those that were held out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, dropwhile

from ..dialogue import Model
from ..errors import FirstlineError
from ..redaction import redact
from ..screening import Screen
from ..transcripts import Transcript
from .folds import FOLDS, split
from .playing import Player, recalibrated, remembering
from .verdicts import Verdict

MIN_TRANSCRIPTS = 30
ERROR_RATES = (0.01, 0.02, 0.05, 0.1, 0.2)


@dataclass(frozen=True)
class Evaluation:
    model: Model
    """Trained on all the transcripts. It is shown, and never played against."""
    seed: int
    folds: int
    held_out: int
    by_error_rate: dict[float, list[Verdict]]

    @property
    def verdicts(self) -> list[Verdict]:
        return self.by_error_rate[self.model.settings.error_rate]


def _is_answered(transcript: Transcript) -> bool:
    roles = (message.role for message in transcript.messages)
    return "agent" in dropwhile(lambda role: role != "customer", roles)


def evaluate(
    transcripts: Sequence[Transcript],
    train: Callable[[Sequence[Transcript]], Model],
    seed: int = 0,
    progress: Callable[[str], None] = lambda stage: None,
) -> Evaluation:
    """`train` makes the bot, as the team has set it up, from some of the transcripts."""
    playable = {transcript.id for transcript in transcripts if _is_answered(transcript)}
    if len(playable) < MIN_TRANSCRIPTS:
        raise FirstlineError(
            f"Too few transcripts to evaluate: {len(playable)} of {len(transcripts)} have a customer's "
            f"message and an agent's reply, and it takes at least {MIN_TRANSCRIPTS}. "
            "Add more with `firstline import FILE`."
        )
    folds = split(transcripts, playable, seed)
    progress(f"Training on all {len(transcripts):,} transcripts, for the maps")
    whole = train(transcripts)
    current, screen = whole.settings.error_rate, Screen(whole.language, whole.knowledge.encoder)
    by_error_rate: dict[float, list[Verdict]] = {rate: [] for rate in sorted({*ERROR_RATES, current})}
    for number, fold in enumerate(folds, start=1):
        stage = f"Part {number} of {len(folds)}"
        progress(f"{stage}: training on {len(fold.training):,} transcripts")
        try:
            trained = train(fold.training)
        except FirstlineError as error:
            raise FirstlineError(f"With one chat in {FOLDS} held out, training fails. {error}") from error
        progress(f"{stage}: playing {len(fold.held_out):,} customers at {len(by_error_rate)} error rates")
        with remembering(trained) as model:
            player = Player(model, [redact(chat, model.language) for chat in fold.held_out], screen)
            others = recalibrated(model, sorted(by_error_rate.keys() - {current}), player.answers_per_chat)
            for each in chain([model], others):
                by_error_rate[each.settings.error_rate] += player.play(each)
    if not by_error_rate[current]:
        raise FirstlineError(
            "No held-out transcript has a customer's problem and an agent's reply to it. "
            "Add more with `firstline import FILE`."
        )
    return Evaluation(whole, seed, len(folds), sum(len(fold.held_out) for fold in folds), by_error_rate)
