"""Tying "Do you know how to check the voltage?" to the question that it leads up to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, product

from sklearn.preprocessing import normalize

from ..encoders import Encoder
from ..language import Language, asking_sentence, asks
from .chats import Chat, Turn
from .scenario import MIN_CHATS

RELATED, REWORDED = 0.4, 0.65

Places = dict[int | None, set[int]]
"""The questions that agents ask outright after each step, or at the start."""


def _asks_know_how(language: Language, turn: Turn) -> bool:
    return asking_sentence(language, turn.text) is not None and language.has(turn.text, "know_how")


def _with_places(chat: Chat) -> list[tuple[int | None, Turn]]:
    """Each turn with the step before it."""
    return list(zip([None, *(turn.step for turn in chat.turns)], chat.turns, strict=False))


def _leading_steps(chats: Sequence[Chat], mixed: set[int], asked_after: Places) -> set[int]:
    """The mixed steps after which chats go on as they do after another question at the same place."""
    next_steps: dict[int, set[int]] = defaultdict(set)
    later_steps: dict[int, set[int]] = defaultdict(set)
    for chat in chats:
        steps = [turn.step for turn in chat.turns]
        for position, step in enumerate(steps):
            next_steps[step].update(steps[position + 1 : position + 2])
            if step in mixed:
                later_steps[step].update(steps[position + 1 :])
    return {
        step
        for questions in asked_after.values()
        for step, question in product(questions & mixed, questions - mixed)
        if (later_steps[step] - {step}) & (next_steps[question] | {question})
    }


def fold_preludes(language: Language, encoder: Encoder, chats: Sequence[Chat]) -> None:
    """Make each such turn, and the question as it is put afterwards, part of the question's own step."""
    placed = [_with_places(chat) for chat in chats]
    outright: dict[int, list[str]] = defaultdict(list)
    know_how: Counter[int] = Counter()
    asked_after: Places = defaultdict(set)
    for place, turn in chain.from_iterable(placed):
        if _asks_know_how(language, turn):
            know_how[turn.step] += 1
        elif asking_sentence(language, turn.text):
            outright[turn.step].append(turn.text)
            asked_after[place].add(turn.step)
    centres = {
        step: normalize(encoder.encode(texts, persist=True).mean(axis=0)[None])[0]
        for step, texts in outright.items()
        if len(texts) >= MIN_CHATS
    }
    asked_after = {place: steps & centres.keys() for place, steps in asked_after.items()}
    # In a step of mostly preludes, the rest are preludes in other words, or else the question itself.
    sizes = Counter(turn.step for chat in chats for turn in chat.turns)
    mixed = {step for step, count in know_how.items() if 2 * count >= sizes[step]}
    leading = (mixed - centres.keys()) | _leading_steps(chats, mixed, asked_after)

    def similarity(turn: Turn, step: int) -> float:
        return float(encoder.encode([turn.text], persist=True)[0] @ centres[step])

    for turns in placed:
        awaited = None
        for place, turn in turns:
            if _asks_know_how(language, turn) or turn.step in leading:
                # The question is one that other agents ask outright at the same place.
                questions = asked_after.get(place, set()) - leading
                nearest = max(((similarity(turn, step), step) for step in questions), default=None)
                if awaited is None and nearest and nearest[0] >= RELATED:
                    turn.step = awaited = nearest[1]
                    turn.is_prelude = True
            elif awaited is not None and not asks(language, turn.trigger):
                if asking_sentence(language, turn.text) and similarity(turn, awaited) >= REWORDED:
                    turn.step = awaited
                awaited = None
