"""Learning the words by which customers name products."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ..language import Language, normalise, sentences
from ..transcripts import Transcript
from .scenario import MIN_CHATS

MIN_PRODUCTS = 3
MAX_SHARE = 0.5
"""A word in more chats than this names the whole business, not one product of it."""
MAX_ANSWER_WORDS = 4
MIN_TEMPLATE_WORDS = 5
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Products:
    words: frozenset[str]

    def mentions(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each run of product words, such as a brand and an item, starts and ends."""
        for is_product, run in groupby(_WORD.finditer(text), lambda word: word[0].casefold() in self.words):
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
    """Agent sentences with a gap where they repeat a word of the customer, each with that word."""
    said: set[str] = set()
    for message in transcript.messages:
        if message.role == "customer":
            said.update(language.without(message.text, "stop", "filler", "negation").split())
        elif message.role == "agent":
            for sentence in sentences(message.text):
                words = normalise(sentence).split()
                for at in range(1, len(words) if len(words) >= MIN_TEMPLATE_WORDS else 0):
                    if words[at] in said and language.has(words[at - 1], "determiner"):
                        yield " ".join([*words[:at], "_", *words[at + 1 :]]), words[at]


def _repeated(words_of_chats: Iterable[Iterable[str]]) -> set[str]:
    chats = Counter(word for words in words_of_chats for word in set(words))
    return {word for word, count in chats.items() if count >= MIN_CHATS and not re.search(r"[\d_]", word)}


def learn_products(language: Language, transcripts: Sequence[Transcript]) -> Products:
    """Words that answer "which product?", and words that take turns in one place of an agent's sentence."""
    chats_using = Counter(
        word
        for transcript in transcripts
        for word in {
            w for m in transcript.messages if m.role == "customer" for w in normalise(m.text).split()
        }
    )
    common = {word for word, count in chats_using.items() if count > MAX_SHARE * len(transcripts)}
    fillers: dict[str, list[list[str]]] = defaultdict(list)
    for transcript in transcripts:
        for template, word in set(_echoes(language, transcript)):
            fillers[template].append([word])
    lists = [_repeated(_answers(language, transcript) for transcript in transcripts)]
    lists += map(_repeated, fillers.values())
    return Products(frozenset().union(*(w for w in lists if len(w) >= MIN_PRODUCTS and not w & common)))
