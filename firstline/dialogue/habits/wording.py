"""The wording in which a group of agents' messages is suggested, with nothing left of any one chat."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from ...language import Language, has_question_mark, normalise, sentences
from ...mining.merging import Floats
from ...mining.scenario import MIN_CHATS
from ...mining.wording import AGREEMENT, MANY_CHATS
from .gaps import GAP, Token, has_digit, is_title, looks_like_a_value, tokens, with_gaps
from .lines import Line

CHOICES = 8
"""How many of the most typical wordings are compared by their gaps."""
GAP_COST = 0.1
OFTEN = 0.15


def chats_of(lines: Sequence[Line]) -> int:
    return len({line.place[0] for line in lines})


def word_uses(lines: Sequence[Line]) -> Counter[str]:
    """For each word, the number of chats in which an agent wrote it."""
    pairs = {(line.place[0], word) for line in lines for word in normalise(line.text).split()}
    return Counter(word for _, word in pairs)


def common_words(lines: Sequence[Line]) -> set[str]:
    """Words of several chats that are nobody's name: mostly in lower case, or mostly written unprompted."""
    uses = word_uses(lines)
    lower = {
        (line.place[0], word) for line in lines for word in re.findall(r"\w+", line.text) if word.islower()
    }
    unprompted = {
        (line.place[0], word)
        for line in lines
        for word in set(normalise(line.text).split()) - line.chat.own_words
    }
    counts = [Counter(word for _, word in pairs) for pairs in (lower, unprompted)]
    return {
        word for word, n in uses.items() if n > MIN_CHATS and any(2 * count[word] >= n for count in counts)
    }


def _swapped_words(frame: str, lines: Sequence[Line]) -> set[str]:
    """Words for which other chats have another in the very same sentence: "on the left", "on the right"."""
    words, same, swaps = frame.split(), 0, Counter[str]()
    for other, count in Counter(line.frame for line in lines).items():
        if len(others := other.split()) == len(words):
            differing = [word for word, theirs in zip(words, others, strict=True) if word != theirs]
            if len(differing) <= 1:
                same += count
                swaps.update(differing * count)
    return {word for word, count in swaps.items() if count >= OFTEN * same}


class Wording:
    """`lines` are those that the wording stands for, and `group` all that do the same thing."""

    def __init__(
        self,
        language: Language,
        lines: Sequence[Line],
        group: Sequence[Line],
        everywhere: Counter[str],
        common: set[str],
    ) -> None:
        self._language, self._lines, self._group, self._everywhere = language, lines, group, everywhere
        self._common = common
        self._chats, self._uses = chats_of(lines), word_uses(lines)
        self._is_looked_up = 3 * sum(line.is_looked_up for line in lines) >= len(lines)
        self._knows_records = 3 * sum(line.knows_records for line in lines) >= len(lines)
        self._group_uses = word_uses(group)
        self._by_frame: dict[str, list[Line]] = defaultdict(list)
        for line in lines:
            self._by_frame[line.frame].append(line)

    def best(self, vectors: Floats) -> str:
        """A template as agents send it. Failing that, the most typical wording, without its courtesies."""
        template = max(self._by_frame.values(), key=len)
        if chats_of(template) > MIN_CHATS:
            text = Counter(line.text for line in template).most_common(1)[0][0]
            line = next(line for line in template if line.text == text)
            is_usual = 2 * sum(other.text != other.bare for other in template) > len(template)
            return self._with_gaps(line, line.text if is_usual else line.bare)
        typical = vectors @ vectors.mean(axis=0)
        rows = typical.argsort(kind="stable")[-CHOICES:]
        texts = {self._with_gaps(self._lines[row], self._lines[row].bare): typical[row] for row in rows}
        return max(texts, key=lambda text: texts[text] - GAP_COST * text.count("{"))

    def _is_echo(self, word: str) -> bool:
        """Whether agents write it only after the few customers who do: "Enjoy Rome", "a gold member"."""
        prompted = sum(word in line.chat.own_words for line in self._group)
        return 2 * prompted <= len(self._group) and all(
            word in line.chat.own_words for line in self._group if word in normalise(line.text).split()
        )

    def _is_constant(self, token: Token, copies: Sequence[Line], is_stated: bool) -> bool:
        """Whether what looks like a value is the same for everyone, as the name of a setting is."""
        words = normalise(token[0]).split()
        if sum(token[0].lower() in copy.text.lower() for copy in copies) < AGREEMENT * len(copies):
            return False
        is_acronym = token[0].isupper() and not has_digit(token)
        if not (is_acronym or has_digit(token) or is_title(token) or self._common.issuperset(words)):
            return False
        if is_stated and self._knows_records:
            needed = max(MANY_CHATS, AGREEMENT * chats_of(self._group))
            return all(self._group_uses[word] >= needed for word in words)
        if is_acronym and all(self._everywhere[word] >= MANY_CHATS for word in words):
            return True
        return all(self._uses[word] >= max(MIN_CHATS, self._chats / 3) for word in words)

    def _with_gaps(self, line: Line, text: str) -> str:
        statements = " ".join(sentence for sentence in sentences(text) if not has_question_mark(sentence))
        stated = {token[0] for token in tokens(statements)}
        reported = stated if self._is_looked_up else set()
        swapped = _swapped_words(line.frame, self._group) if reported else set()

        def is_value(token: Token) -> bool:
            if looks_like_a_value(self._language, token):
                return not self._is_constant(token, self._by_frame[line.frame], token[0] in stated)
            before = "".join(token.string[: token.start()].split()[-1:])
            may_echo = token[0] in reported or self._language.has(before, "determiner")
            return bool(self._language.stems(token[0])) and any(
                (self._everywhere[word] < MIN_CHATS and (token[0] in reported or word in line.chat.own_words))
                or (word in swapped and token[0] in reported)
                or (
                    (may_echo or word not in self._common)
                    and word in line.chat.own_words
                    and self._is_echo(word)
                )
                for word in normalise(token[0]).split()
            )

        def ends_a_value(token: Token) -> bool:
            """As "certificate" does in "bring your Birth certificate"."""
            varies = self._uses[normalise(token[0])] < AGREEMENT * self._chats
            is_noun = token[0] in reported and bool(self._language.stems(token[0]))
            return varies and is_noun and token.string.endswith(f"{GAP} ", 0, token.start())

        return with_gaps(with_gaps(text, is_value), ends_a_value)
