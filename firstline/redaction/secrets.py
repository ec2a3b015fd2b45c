"""Secrets that look harmless: a card's expiry date, and a password of plain words."""

import re
from collections.abc import Sequence

from .detail import Kind
from .passage import Findings, Label, Passage
from .values import SECRET

_EXPIRY = re.compile(
    r"(?P<code>\b\d{3,4},? )?(?<![\w./-])(?P<date>(?:0?[1-9]|1[0-2]) ?/ ?(?:20)?\d\d)(?![\w/])"
)
_QUOTED = re.compile(r"""(?<=["“'‘])[^"“”'‘’\n]{1,100}(?=["”'’])""")
_OF_CARD = frozenset(("card", "password"))
_LONGEST_PHRASE = 8
_LONGEST_OWNER = 5


def find_expiry_dates(passage: Passage, found: Findings, asked: Sequence[Kind]) -> None:
    if "/" not in passage.text:
        return
    is_named = any(label.kind in _OF_CARD for label in passage.labels) or "card" in found.kinds
    for expiry in _EXPIRY.finditer(passage.text):
        if not _OF_CARD.isdisjoint(asked) or (is_named and (expiry["code"] or passage.has("detail_expiry"))):
            found.add("card", *expiry.span("date"))


def _phrase_start(passage: Passage, label: Label) -> int | None:
    """The word after "password is", "password:" or "password for the wifi is"."""
    is_owned = passage.word(label.after) in passage.lexicon.words("detail_owned")
    for index in range(label.after, min(label.after + 2 + is_owned * _LONGEST_OWNER, len(passage.words))):
        if passage.stop_before(index):
            break
        gap = passage.gap(index)
        if ":" in gap or "=" in gap or passage.word(index - 1) in passage.lexicon.words("detail_is"):
            return index
    return None


def _describes(passage: Passage, first: int, after: int) -> bool:
    """True of "case sensitive" and "getting rejected"."""
    lexicon = passage.lexicon
    endings = tuple(lexicon.words("detail_describing_ending"))
    words = passage.words[first:after]
    telling = [
        word in lexicon.words("detail_describing", "detail_unit")
        or (len(word) > 4 and word.endswith(endings))
        for word in words
    ]
    return 2 * sum(telling) >= len(words) or (len(words) == 2 and all(map(lexicon.is_ordinary, words)))


def find_passphrases(passage: Passage, found: Findings) -> None:
    for label in passage.labels:
        if label.kind not in ("password", "secret_question"):
            continue
        first = _phrase_start(passage, label) if passage.phrase_at(label.first, "detail_passphrase") else None
        if first is None:
            continue
        start = passage.spans[first][0]
        if (quoted := _QUOTED.match(passage.text, start)) and " " in quoted.group():
            found.add("password", *quoted.span())
            continue
        # "Correct" opens a password only if several words follow.
        agrees = passage.words[first] in passage.lexicon.words("yes") - passage.lexicon.words("stop")
        after = first + agrees
        while (
            after < min(first + _LONGEST_PHRASE, len(passage.words))
            and (after == first or passage.gap(after) == " ")
            and passage.words[after] not in passage.lexicon.function_words
            and found.is_free(*passage.spans[after])
        ):
            after += 1
        if (
            after - first > 1 + 2 * agrees
            and passage.words[first].isalpha()
            and not _describes(passage, first, after)
        ):
            last = SECRET.match(passage.text, passage.spans[after - 1][0])
            found.add("password", start, last.end() if last else passage.spans[after - 1][1])
