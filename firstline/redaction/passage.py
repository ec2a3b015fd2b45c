"""One message as words with their places, so that word lists can point at exact characters."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from ..language import normalise
from .detail import PLACEHOLDER, Detail, Kind
from .lexicon import Lexicon

_WORD = re.compile(r"\w+(?:['’`´]\w+)*")
_PAUSE = re.compile(r"[,;:.!?()\n/&|\"“”…–—。，？！]|\s-|-\s|[\u2600-\u27bf\U0001f300-\U0001faff]")
_FULL_STOP = re.compile(r"[.!?\n。？！]")
_KEPT, _MASKED = b"k", b"m"


class Label(NamedTuple):
    """Words that name a detail, such as "order number", from word `first` up to word `after`."""

    kind: str
    first: int
    after: int


class Passage:
    def __init__(self, lexicon: Lexicon, text: str) -> None:
        self.lexicon = lexicon
        self.text = text
        self.spelled: list[str] = _WORD.findall(text)
        if text.isascii() and "`" not in text:
            self.words = " ".join(self.spelled).lower().replace("'", "").split()
        else:
            self.words = [normalise(word).replace(" ", "") or "_" for word in self.spelled]

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return [found.span() for found in _WORD.finditer(self.text)]

    @cached_property
    def _plain(self) -> tuple[str, list[int]]:
        return " ".join(self.words), [0, *accumulate(len(word) + 1 for word in self.words)]

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def index_at(self, position: int) -> int:
        """The first word that starts at this character or later."""
        return bisect_left(self.spans, (position, 0))

    def gap(self, index: int) -> str:
        """What stands between this word and the one before it."""
        start = self.spans[index - 1][1] if index else 0
        return self.text[start : self.spans[index][0] if index < len(self.words) else None]

    def pause_before(self, index: int) -> bool:
        return not 0 < index < len(self.words) or bool(_PAUSE.search(self.gap(index)))

    def stop_before(self, index: int) -> bool:
        return not 0 < index < len(self.words) or bool(_FULL_STOP.search(self.gap(index)))

    def phrase_at(self, index: int, *lists: str) -> int | None:
        """The word after the longest listed phrase that starts here."""
        plain, offsets = self._plain
        found = self.lexicon.pattern(*lists).match(plain, offsets[index])
        return index + found.group().count(" ") + 1 if found else None

    def phrases(self, *lists: str) -> Iterator[tuple[int, int]]:
        """The first word of each listed phrase, and the word after it."""
        openers, stems = self.lexicon.openers(*lists)
        if not stems and openers.isdisjoint(self.words):
            return
        done = 0
        for index in [i for i, w in enumerate(self.words) if w in openers or (stems and w.startswith(stems))]:
            if index >= done and (after := self.phrase_at(index, *lists)):
                # "Check your email. Address changes take a day" names no email address.
                cut = next((i for i in range(index + 1, after) if self._splits_phrase(i)), None)
                if cut is not None:
                    after = cut
                    if not self.lexicon.pattern(*lists).fullmatch(" ".join(self.words[index:cut])):
                        continue
                done = after
                yield index, after

    def _splits_phrase(self, index: int) -> bool:
        gap = self.gap(index)
        return gap != " " and self.pause_before(index) and gap != "/"

    def has(self, *lists: str) -> bool:
        return next(self.phrases(*lists), None) is not None

    @cached_property
    def labels(self) -> list[Label]:
        labels: list[Label] = []
        for first, after in self.phrases(*self.lexicon.label_lists):
            phrase = " ".join(self.words[first:after])
            kind = self.lexicon.label_kind(phrase)
            follows_label = bool(labels) and labels[-1].after == first and labels[-1].kind != "public"
            if phrase in self.lexicon.words("detail_generic") and not self._unqualified(first, follows_label):
                kind = "public"
            labels.append(Label(kind, first, after))
        return labels

    def _unqualified(self, index: int, follows_label: bool) -> bool:
        """True of "your name", but not of "the printer name" or "the name of the file"."""
        if self.word(index + 1) in self.lexicon.words("detail_of"):
            return False
        known = self.lexicon.words("stop", "detail_function", "detail_qualifier", "detail_ask", "detail_give")
        return follows_label or self.pause_before(index) or self.word(index - 1) in known


class Findings:
    """The details of one passage. Characters that one rule has claimed are closed to later rules."""

    def __init__(self, passage: Passage) -> None:
        self.text = passage.text
        self.details: list[Detail] = []
        self._claimed = bytearray(len(self.text))
        self.kinds: set[str] = set()
        """The kinds of the details, and of any placeholders that the passage holds already."""
        if "[" in self.text:
            for found in PLACEHOLDER.finditer(self.text):
                self._claim(*found.span(), _MASKED)
                self.kinds.add(found["kind"])

    def is_free(self, start: int, end: int) -> bool:
        return self._claimed.count(0, start, end) == end - start

    def is_unmasked(self, start: int, end: int) -> bool:
        return self._claimed.find(_MASKED, start, end) < 0

    def _claim(self, start: int, end: int, how: bytes) -> None:
        self._claimed[start:end] = how * (end - start)

    def keep(self, start: int, end: int) -> None:
        """Leave these characters as they are, unless the chat shows elsewhere that they are private."""
        if self.is_unmasked(start, end):
            self._claim(start, end, _KEPT)

    def add(self, kind: Kind, start: int, end: int, sure: bool = True) -> None:
        if start < end and self.is_free(start, end):
            self._claim(start, end, _MASKED)
            self.kinds.add(kind)
            self.details.append(Detail(kind, self.text[start:end], start, end, sure))
