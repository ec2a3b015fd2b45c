"""Tying "Do you know how to check the voltage?" to the question that it leads up to."""

from collections import defaultdict
from collections.abc import Sequence

from sklearn.preprocessing import normalize

from ..encoders import Encoder
from ..language import Language, asking_sentence, asks
from .chats import Chat, Turn
from .scenario import MIN_CHATS

RELATED, REWORDED = 0.4, 0.65


def fold_preludes(language: Language, encoder: Encoder, chats: Sequence[Chat]) -> None:
    """Make each such turn, and the question as it is put afterwards, part of the question's own step."""
    turns_of: dict[int, list[Turn]] = defaultdict(list)
    for turn in (turn for chat in chats for turn in chat.turns):
        turns_of[turn.step].append(turn)

    def asks_know_how(turn: Turn) -> bool:
        return asking_sentence(language, turn.text) is not None and language.has(turn.text, "know_how")

    leading = {step for step, turns in turns_of.items() if 2 * sum(map(asks_know_how, turns)) >= len(turns)}
    centres = {
        step: normalize(encoder.encode([turn.text for turn in plain], persist=True).mean(axis=0)[None])[0]
        for step, turns in turns_of.items()
        if step not in leading
        if len(plain := [t for t in turns if asking_sentence(language, t.text) and not asks_know_how(t)])
        >= MIN_CHATS
    }
    # The question is one that other agents ask outright at the same place.
    asked_after: dict[int | None, set[int]] = defaultdict(set)
    places = [[None, *(turn.step for turn in chat.turns)] for chat in chats]
    for chat, before in zip(chats, places, strict=True):
        for place, turn in zip(before, chat.turns, strict=False):
            if turn.step in centres and not asks_know_how(turn):
                asked_after[place].add(turn.step)

    def similarity(turn: Turn, step: int) -> float:
        return float(encoder.encode([turn.text], persist=True)[0] @ centres[step])

    for chat, before in zip(chats, places, strict=True):
        awaited = None
        for place, turn in zip(before, chat.turns, strict=False):
            if asks_know_how(turn) or turn.step in leading:
                nearest = max(((similarity(turn, step), step) for step in asked_after[place]), default=None)
                if awaited is None and nearest and nearest[0] >= RELATED:
                    turn.step = awaited = nearest[1]
                    turn.is_prelude = True
            elif awaited is not None and not asks(language, turn.trigger):
                if asking_sentence(language, turn.text) and similarity(turn, awaited) >= REWORDED:
                    turn.step = awaited
                awaited = None
