"""Choosing, among the agents' wordings of a step, the one that the bot sends."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..encoders import Encoder
from ..language import Language, asking_sentence, normalise
from .scenario import MIN_CHATS
from .visits import Visit

_TOKEN = re.compile(r"[\w@.+/:=#-]*\w")
_SENTENCE_START = re.compile(r"(?:^|[.?!]\s+|\n)\W*$")
_ADDRESSED = re.compile(r"(?:^|[.?!]\s+)(\w+),|, (\w+)[.?!]|[-^~]\s*(\w+)\s*$")
RARE_WORD_COST = 0.15


def _specifics(visit: Visit) -> set[str]:
    """Tokens that may belong to this chat alone: numbers, addresses, codes and names."""
    text = "\n".join(visit.turn.messages)
    addressed = {word for groups in _ADDRESSED.findall(text) for word in groups if word[:1].isupper()}
    found = set()
    for match in _TOKEN.finditer(text):
        token = match.group()
        capitalised = token[0].isupper() and not _SENTENCE_START.search(text[: match.start()][-8:])
        is_name = token in addressed or (capitalised and normalise(token) in visit.chat.own_words)
        if is_name or re.search(r"[\d@]", token):
            found.add(normalise(token))
    return found


def score_wordings(language: Language, encoder: Encoder, visits: Sequence[Visit]) -> list[float]:
    """How well each visit's wording stands for them all; -inf where it must not be repeated."""
    texts = [visit.turn.text for visit in visits]
    vectors = encoder.encode(texts, persist=True)
    words = [normalise(text) for text in texts]
    chats_using = Counter(stem for text in texts for stem in set(language.stems(text)))
    is_deed = [language.has(text, "deed") for text in texts]
    mostly_deed = 2 * sum(is_deed) >= len(visits)
    needed = max(MIN_CHATS, len(visits) / 3)
    specifics = [set(language.without(" ".join(_specifics(v)), "stop", "filler").split()) for v in visits]
    padded = [f" {text} " for text in words]
    is_shared = {
        word: sum(f" {word} " in text for text in padded) >= needed for word in set().union(*specifics)
    }
    scores = []
    for index, centrality in enumerate(vectors @ vectors.mean(axis=0)):
        stems = language.stems(texts[index])
        rare = sum(chats_using[stem] < MIN_CHATS for stem in stems) / max(1, len(stems))
        is_bound = not all(is_shared[word] for word in specifics[index]) or (
            is_deed[index] and not mostly_deed
        )
        scores.append(-np.inf if is_bound else float(centrality) - RARE_WORD_COST * rare)
    return scores


def best_wording(visits: Sequence[Visit], scores: Sequence[float], floor: float = -np.inf) -> str | None:
    best = int(np.argmax(scores))
    return "\n".join(visits[best].turn.messages) if scores[best] > floor else None


def without_reversed_check(language: Language, advice: str) -> str:
    """Drop a closing "Still broken?", so that a yes after advice always means that it worked."""
    question = asking_sentence(language, advice)
    if question and language.has(question, "unsolved", "negation") and advice.endswith(question):
        return advice.removesuffix(question).strip() or advice
    return advice
