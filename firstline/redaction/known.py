"""The values that one chat has given away, to be found again wherever they recur."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from .detail import PEOPLE, Detail, Kind, identity
from .lexicon import Lexicon
from .passage import Findings, Passage
from .shapes import has_digit

_LONGEST = 16
_MOST_COMPARED = 20


class Known:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._kinds: dict[str, tuple[Kind, bool]] = {}
        self._spellings: dict[tuple[str, ...], str] = {}
        self._lengths: dict[str, int] = {}
        self._owners: dict[str, str] = {}
        """For each part of a name, the full name."""

    def __bool__(self) -> bool:
        return bool(self._kinds)

    def learn(self, kind: Kind, value: str, sure: bool = True, recurs: bool = True) -> None:
        """A value keeps the kind of its first sure sighting. Learn full names before their parts."""
        key = identity(value)
        key = self._owners.get(key, key) if kind in PEOPLE else key
        if key not in self._kinds or (sure and not self._kinds[key][1]):
            self._kinds[key] = kind, sure
        if not recurs:
            return
        words = Passage(self._lexicon, value).words
        if kind in PEOPLE:
            particles = self._lexicon.words("detail_particle")
            for word in words:
                if len(word) > 1 and word not in particles and word not in self._lexicon.function_words:
                    self._owners.setdefault(word, key)
                    self._spell((word,), key)
                    self._spell((word + "s",), key)
            if len(words) > 1:
                self._spell(tuple(words), key)
                self._spell(("".join(words),), key)
        elif len(key) >= 4 and not all(map(self._lexicon.is_ordinary, words)):
            self._spell(tuple(words), key)
            self._spell(("".join(words),), key)

    def alias(self, author: Detail, names: Iterable[str]) -> None:
        """Let the id in an author field, and the names inside it, stand for that author."""
        key = identity(author.value)
        if has_digit(key) and len(key) >= 4:
            self._spell((key,), key)
        for name in names:
            self._owners.setdefault(name, key)
            self._spell((name,), key)

    def _spell(self, words: tuple[str, ...], key: str) -> None:
        if 0 < len(words) <= _LONGEST:
            self._spellings.setdefault(words, key)
            self._lengths[words[0]] = max(len(words), self._lengths.get(words[0], 0))

    def resolve(self, detail: Detail) -> tuple[Kind, str]:
        """The kind and key that this value has throughout the chat."""
        key = identity(detail.value)
        if detail.kind in PEOPLE:
            key = self._owners.get(key, key)
        return self._kinds[key][0], key

    def _misspelt(self, word: str) -> str | None:
        """The name that this word is a slip for."""
        if len(word) < 5 or word in self._owners or len(self._owners) > _MOST_COMPARED:
            return None
        near = [part for part in self._owners if part[0] == word[0] and abs(len(part) - len(word)) <= 2]
        if not near or self._lexicon.is_ordinary(word):
            return None
        return next((self._owners[part] for part in get_close_matches(word, near, 1, 0.82)), None)

    def recurrences(self, passage: Passage, found: Findings) -> Iterator[tuple[int, int, Kind, str]]:
        """Where known values stand outside the details and placeholders that the passage has."""
        done = 0
        for first, word in enumerate(passage.words):
            if first < done:
                continue
            key, after = None, first + 1
            if word in self._lengths:
                for after in range(min(first + self._lengths[word], len(passage.words)), first, -1):
                    if key := self._spellings.get(tuple(passage.words[first:after])):
                        break
                if key and after == first + 1 and not self._is_meant(passage, first):
                    continue
            elif len(word) >= 5 and self._owners and passage.spelled[first].istitle():
                key = self._misspelt(word)
            elif self._owner_inside(word) and found.is_unmasked(*passage.spans[first]):
                yield *passage.spans[first], self._kinds.get(word, ("username", True))[0], word
            if key:
                if self._kinds[key][0] in PEOPLE:
                    first -= first > done and self._joins_name(passage, found, first - 1, first)
                    after += self._joins_name(passage, found, after, after)
                start, end = passage.spans[first][0], passage.spans[after - 1][1]
                end -= 2 * passage.text.endswith(("'s", "’s"), start, end)
                if found.is_unmasked(start, end):
                    done = after
                    yield start, end, self._kinds[key][0], key

    def _owner_inside(self, word: str) -> bool:
        """Whether this is a username made of a known name, such as "oberg77"."""
        if len(word) < 6 or not word[-1].isdigit() or len(self._owners) > _MOST_COMPARED:
            return False
        return any(len(part) >= 4 and part in word for part in self._owners)

    def _joins_name(self, passage: Passage, found: Findings, index: int, gap: int) -> bool:
        """Whether this word is the other half of a name of which the chat has shown only one."""
        if index >= len(passage.words) or passage.gap(gap) != " " or not passage.spelled[index].istitle():
            return False
        word = passage.words[index]
        if word in self._lexicon.words("detail_not_name", "detail_title", "detail_profession"):
            return False
        fits = word in self._lexicon.wordlike_names or not self._lexicon.is_ordinary(word)
        opens_sentence = passage.stop_before(index) and not passage.pause_before(index + 2)
        return fits and not opens_sentence and found.is_free(*passage.spans[index])

    def _is_meant(self, passage: Passage, index: int) -> bool:
        """A customer called Will Price does not make every "will" and "price" a name."""
        word = passage.words[index]
        if has_digit(word) or not self._lexicon.is_ordinary(word):
            return True
        if passage.spelled[index].istitle() and not passage.stop_before(index):
            return True
        greeted = passage.word(index - 1) in self._lexicon.words("greeting", "thanks") - self._lexicon.words(
            "stop"
        )
        return passage.pause_before(index + 1) and (greeted or passage.pause_before(index))
