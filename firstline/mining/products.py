"""Learning the words by which customers name products."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from ..language import Language, normalise, sentences, strip_courtesy
from ..transcripts import Transcript
from .scenario import MIN_CHATS

MIN_PRODUCTS = 3
MAX_SHARE = 0.5
"""A word in more chats than this names the whole business, not one product of it."""
MAX_ANSWER_WORDS = 4
MIN_TEMPLATE_WORDS = 5
MAX_NOUN_WORDS = 2
MAX_MEETINGS = 0.1
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Products:
    words: frozenset[str]

    def mentions(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each run of product words, such as a brand and an item, starts and ends."""
        for is_product, run in groupby(
            _WORD.finditer(text if self.words else ""), lambda word: word[0].casefold() in self.words
        ):
            if is_product:
                first, *rest = run
                end = first.end()
                for word in rest:
                    if text[end : word.start()].strip():
                        break
                    end = word.end()
                yield first.start(), end

    def words_in(self, text: str) -> frozenset[str]:
        return self.words.intersection(normalise(text).split())


class Clues(NamedTuple):
    """What one transcript tells of products."""

    customer_words: str
    echoes: Sequence[Sequence[str]]
    answers: Sequence[str]


def _answers(language: Language, transcript: Transcript) -> Iterator[str]:
    """The words of short answers to "Which item is it?"."""
    spoken = [message for message in transcript.messages if message.role != "action"]
    for asked, answer in zip(spoken, spoken[1:], strict=False):
        if (
            asked.role == "agent"
            and answer.role == "customer"
            and language.has(asked.text, "product_question")
        ):
            words = language.without(
                answer.text, "stop", "filler", "acknowledgement", "product_filler"
            ).split()
            if len(words) <= MAX_ANSWER_WORDS and not language.has(answer.text, "negation", "unsure", "wait"):
                yield from words


def _echoes(language: Language, transcript: Transcript) -> Iterator[tuple[str, str]]:
    """Agent sentences with a gap where they repeat a noun of the customer's, each with that noun."""
    said: set[str] = set()
    for message in transcript.messages:
        if message.role == "customer":
            said.update(
                language.without(message.text, "stop", "filler", "negation", "product_filler").split()
            )
        elif message.role == "agent":
            for sentence in sentences(strip_courtesy(language, message.text)):
                words = normalise(sentence).split()
                for at in range(1, len(words) if len(words) >= MIN_TEMPLATE_WORDS else 0):
                    if words[at] in said and language.has(words[at - 1], "determiner"):
                        noun = list(takewhile(said.__contains__, words[at : at + MAX_NOUN_WORDS]))
                        yield " ".join([*words[:at], "_", *words[at + len(noun) :]]), " ".join(noun)


def _interchangeable(echoes: Sequence[set[tuple[str, str]]]) -> list[set[str]]:
    """Sets of nouns that take turns in the same sentences, and that seldom meet in one chat."""
    fillers: dict[str, set[str]] = defaultdict(set)
    for template, noun in set().union(*echoes):
        fillers[template].add(noun)
    families: list[set[str]] = []
    for nouns in (nouns for _, nouns in sorted(fillers.items()) if len(nouns) > 1):
        joined = nouns.union(*(family for family in families if family & nouns))
        families = [family for family in families if not family & nouns] + [joined]
    found = []
    family_of = {noun: number for number, family in enumerate(families) for noun in family}
    uses: list[dict[int, set[str]]] = [defaultdict(set) for _ in families]
    for at, chat in enumerate(echoes):
        for noun in {noun for _, noun in chat} & family_of.keys():
            uses[family_of[noun]][at].add(noun)
    for in_chats in (by_chat.values() for by_chat in uses):
        if sum(len(used) > 1 for used in in_chats) <= MAX_MEETINGS * len(in_chats):
            found.append(_repeated(in_chats))
    return found


def _repeated(words_of_chats: Iterable[Iterable[str]]) -> set[str]:
    chats = Counter(word for words in words_of_chats for word in set(words))
    return {word for word, count in chats.items() if count >= MIN_CHATS and not re.search(r"[\d_]", word)}


def find_clues(language: Language, transcript: Transcript) -> Clues:
    said = " ".join(normalise(message.text) for message in transcript.messages if message.role == "customer")
    return Clues(said, list(_echoes(language, transcript)), list(_answers(language, transcript)))


def learn_products(chats: Sequence[Clues]) -> Products:
    """Words that answer "which product?", and words that take turns in one place of an agent's sentence."""
    chats_using = Counter(word for chat in chats for word in set(chat.customer_words.split()))
    common = {word for word, count in chats_using.items() if count > MAX_SHARE * len(chats)}
    lists = _interchangeable([{(template, noun) for template, noun in chat.echoes} for chat in chats])
    lists.append(_repeated(chat.answers for chat in chats))
    words = [set(" ".join(nouns).split()) for nouns in lists if len(nouns) >= MIN_PRODUCTS]
    return Products(frozenset().union(*(found for found in words if not found & common)))
