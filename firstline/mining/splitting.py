"""Splitting advice that reads alike but depends on what the customer said, as for Windows and for a Mac."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np

from ..encoders import Encoder
from ..language import Language, Question, asking_sentence, asks, read_stance
from .chats import Chat, Turn
from .samples import separation, spread_sample

MIN_GAP, MIN_DEVIATIONS = 0.06, 2.5


def _by_meaning(encoder: Encoder, turns: Sequence[Turn]) -> list[bool]:
    vectors = encoder.encode([turn.trigger for turn in turns], persist=True)
    main_axis = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)[0][:, 0]
    return list((main_axis > 0) == (main_axis[0] > 0))


def _by_yes_or_no(language: Language, questions: Sequence[Turn]) -> list[bool]:
    question = Question.of(language, [turn.text for turn in questions])
    return [read_stance(language, question, turn.answer).lean > 0 for turn in questions]


def _strength(encoder: Encoder, turns: Sequence[Turn], sides: Sequence[bool]) -> float:
    first, second = (
        spread_sample(turn.text for turn, side in zip(turns, sides, strict=True) if side == wanted)
        for wanted in (True, False)
    )
    found = separation(encoder, first, second)
    return found.deviations if found.gap > MIN_GAP else 0.0


def split_lookalikes(language: Language, encoder: Encoder, chats: Sequence[Chat]) -> None:
    """Give a new step to the turns of a step whose words follow the answer to the question before."""
    exchanges: dict[tuple[int, int], list[tuple[Turn, Turn]]] = defaultdict(list)
    for chat in chats:
        for question, turn in zip(chat.turns, chat.turns[1:], strict=False):
            is_statement = asking_sentence(language, turn.text) is None
            if is_statement and asking_sentence(language, question.text) and not asks(language, turn.trigger):
                exchanges[question.step, turn.step].append((question, turn))
    peers = defaultdict(list)
    for turn in (turn for chat in chats for turn in chat.turns):
        peers[turn.step].append(turn)
    unused = count(max(peers) + 1)
    for (_, step), pairs in exchanges.items():
        questions, turns = [question for question, _ in pairs], [turn for _, turn in pairs]
        if len(turns) < 4 or any(turn.step != step for turn in turns):
            continue
        divisions = [_by_yes_or_no(language, questions), _by_meaning(encoder, turns)]
        strength, sides = max((_strength(encoder, turns, sides), sides) for sides in divisions)
        if strength < MIN_DEVIATIONS:
            continue
        vectors = encoder.encode([turn.text for turn in turns], persist=True)
        leaving, staying = vectors[np.array(sides)].mean(axis=0), vectors[~np.array(sides)].mean(axis=0)
        direction = leaving / np.linalg.norm(leaving) - staying / np.linalg.norm(staying)
        everyone = encoder.encode([turn.text for turn in peers[step]], persist=True)
        new_step = next(unused)
        for turn, position in zip(peers[step], everyone @ direction, strict=True):
            if position > 0:
                turn.step = new_step
