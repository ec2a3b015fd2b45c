"""Grouping side questions and their answers."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

import numpy as np
from sklearn.preprocessing import normalize

from ..encoders import Encoder
from ..language import Language, asking_sentence, asks, only_asks
from .merging import Floats, Indices, membership, merge_clusters, nearest_pairs
from .samples import spread_sample
from .scenario import Aside, content_id
from .visits import Visit, is_repeated
from .wording import Wordings
from .words import word_vectors

# Shares of the similarity of two side answers.
MEANING, WORDS, QUESTION = 0.5, 0.3, 0.2
BARS = (0.9, 0.68)


def _explanation(language: Language, text: str) -> str:
    """The side answer without the question that an agent may repeat after it."""
    return text.removesuffix(asking_sentence(language, text) or "").strip() or text


def _group(language: Language, encoder: Encoder, visits: Sequence[Visit]) -> list[list[Visit]]:
    # Side answers at one step all have the same neighbours, so the graph cannot tell them apart.
    explanations = [_explanation(language, visit.turn.text) for visit in visits]
    replies, words = encoder.encode(explanations, persist=True), word_vectors(language, explanations)
    questions = encoder.encode([visit.turn.trigger for visit in visits], persist=True)

    def score_pairs(labels: Indices) -> tuple[Indices, Indices, Floats]:
        members = membership(labels)
        parts = ((MEANING, replies), (WORDS, words), (QUESTION, questions))
        return nearest_pairs(np.hstack([share**0.5 * normalize(members @ part) for share, part in parts]))

    groups = defaultdict(list)
    wordings = np.unique([visit.turn.text for visit in visits], return_inverse=True)[1]
    for visit, label in zip(visits, merge_clusters(wordings, score_pairs, BARS), strict=True):
        groups[label].append(visit)
    return list(groups.values())


def find_asides(
    language: Language, encoder: Encoder, visits: Sequence[Visit], now: datetime | None
) -> list[Aside]:
    """The side answers that recur."""
    # A question in return is no answer, and the bot could not follow up on it.
    visits = [visit for visit in visits if not only_asks(visit.turn.text)]
    asides = []
    for group in filter(is_repeated, _group(language, encoder, visits) if visits else []):
        reply = Wordings(language, encoder, group, now).reply()
        asked = [visit for visit in group if asks(language, visit.turn.trigger)] or group
        asked_at = {visit.turn.trigger: visit.previous for visit in asked}
        questions = {text: asked_at[text] for text in spread_sample(asked_at)}
        if questions:
            asides.append(Aside(id=content_id("a", reply.text), reply=reply, questions=questions))
    return asides
