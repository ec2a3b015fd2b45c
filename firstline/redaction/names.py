"""People's names, known by their place: in an answer, an introduction, a greeting or a signature.

A name with nothing around it to say that it is a person stays, because many brands are names.
"""

import re

from .detail import Kind
from .passage import Findings, Passage

_INITIALS = re.compile(
    r"(?:(?<!\S)[\^*~/]|(?<=[.!?] )[-–—]|(?<=[.!?])\^) ?([A-Z]{2,3}|(?<=\^)[^\W\d]{1,20})\s*$"
)
_DASH = re.compile(r"(?:\s|[.!?])[-–—~^*/]{1,2} ?$")
_LONGEST = 5


def _is_given(passage: Passage, index: int) -> bool:
    word, lexicon = passage.word(index), passage.lexicon
    return word in lexicon.given_names or (
        word in lexicon.wordlike_names and passage.spelled[index].istitle()
    )


def _name_end(passage: Passage, found: Findings, first: int, expected: bool) -> int:
    """The word after the name that starts here; `first` itself if none does."""
    lexicon = passage.lexicon
    end = first
    all_lower = first < len(passage.words) and passage.spelled[first].islower()
    for index in range(first, min(first + _LONGEST, len(passage.words))):
        word, spelled = passage.words[index], passage.spelled[index]
        if not word.isalpha() or not found.is_free(*passage.spans[index]):
            break
        if index > first:
            gap = passage.gap(index)
            if gap not in (" ", "  ", "-") and not (gap == ". " and len(passage.words[index - 1]) == 1):
                break
            if word in lexicon.words("detail_particle") or (
                len(word) == 1 and spelled not in ("I", "i", "a")
            ):
                end = index + 1 if passage.pause_before(index + 1) and end == index else end
                continue
        capital = spelled[0].isupper()
        closes = passage.pause_before(index + 1)
        follows_given = index > first and _is_given(passage, index - 1)
        if word in lexicon.function_words or word in lexicon.words("detail_not_name"):
            fits = follows_given and expected and closes and word in lexicon.surnames
        elif _is_given(passage, index) or (index > first and word in lexicon.surnames):
            fits = True
        elif lexicon.is_ordinary(word):
            wordlike = word in lexicon.wordlike_names or word in lexicon.surnames
            fits = expected and (wordlike or (index > first and spelled.istitle() and closes))
        else:
            fits = len(word) > 1 and (capital or expected or (follows_given and closes and all_lower))
        if not fits:
            break
        end = index + 1
    return end


def _add(passage: Passage, found: Findings, kind: Kind, first: int, after: int, sure: bool = True) -> None:
    if after > first:
        found.add(kind, passage.spans[first][0], passage.spans[after - 1][1], sure)


def _after_title(passage: Passage, index: int) -> int:
    titles = passage.lexicon.words("detail_title", "detail_profession")
    return index + 1 if passage.word(index) in titles else index


def _closes(passage: Passage, found: Findings, after: int) -> bool:
    return (
        passage.pause_before(after)
        or passage.word(after) in passage.lexicon.words("detail_after_name")
        or not found.is_free(*passage.spans[after])
    )


def _is_convincing(passage: Passage, first: int, after: int) -> bool:
    if after - first > 1:
        return after - first <= 3 or _is_given(passage, first)
    return passage.spelled[first][0].isupper()


def find_introduced(passage: Passage, found: Findings, speaker: Kind) -> None:
    """As in "My name is Ola", "Name: Ola", "I'm Ola", "Ola here"."""
    lexicon = passage.lexicon
    for label in passage.labels:
        if label.kind != "name" or not found.is_free(*passage.spans[label.first]):
            continue
        index, announced = label.after, False
        while index < label.after + 6 and passage.word(index) in lexicon.words("detail_link", "detail_is"):
            if _is_given(passage, index):
                break
            announced = announced or passage.word(index) in lexicon.words("detail_is")
            index += 1
        if any(map(passage.stop_before, range(label.after, index + 1))):
            continue
        announced = announced or passage.gap(index).strip() in (":", "-", "=")
        first = _after_title(passage, index)
        after = _name_end(passage, found, first, expected=announced)
        if after > first and (
            _is_given(passage, first)
            or (announced and (passage.spelled[first][0].isupper() or _closes(passage, found, after)))
        ):
            own = passage.word(label.first - 1) in lexicon.words("detail_my")
            _add(passage, found, speaker if own else "name", first, after)
    for _, index in passage.phrases("detail_introduction"):
        if passage.pause_before(index):
            continue
        first = _after_title(passage, index)
        after = _name_end(passage, found, first, expected=False)
        given = _is_given(passage, first)
        proper = after > first and passage.spelled[first].istitle()
        if (given or (proper and (speaker == "agent" or after - first > 1))) and _closes(
            passage, found, after
        ):
            _add(passage, found, speaker, first, after, sure=given)
    for here, _ in passage.phrases("detail_here"):
        for first in (here - 2, here - 1):
            opens = first >= 0 and (
                passage.pause_before(first) or passage.word(first - 1) in lexicon.words("greeting")
            )
            if opens and _is_given(passage, first) and _name_end(passage, found, first, False) == here:
                _add(passage, found, speaker, first, here)
    _find_after_greeting(passage, found, speaker)


def _find_after_greeting(passage: Passage, found: Findings, speaker: Kind) -> None:
    """A name that no list has, as in "Hi, it's Zuri Okonkwo" and "Hello, Zuri Okonkwo here"."""
    lexicon = passage.lexicon
    is_greeted = passage.word(0) in lexicon.words("greeting")
    if not is_greeted and lexicon.words("detail_here").isdisjoint(passage.words[:_LONGEST]):
        return
    start = (passage.phrase_at(0, "detail_salute") if is_greeted else None) or 0
    said = passage.phrase_at(start, "detail_it_is")
    first = said or start
    after = _name_end(passage, found, first, expected=bool(start and said))
    if after == first:
        return
    is_here = passage.word(after) in lexicon.words("detail_here") and not passage.pause_before(after)
    is_proper = all(word[0].isupper() for word in (passage.spelled[first], passage.spelled[after - 1]))
    is_full = after - first > 1 and not any(map(lexicon.is_ordinary, passage.words[first:after]))
    if start and said:
        is_name = (
            (is_proper or is_full) if is_here else is_proper and is_full and _closes(passage, found, after)
        )
    else:
        is_name = is_here and is_proper and is_full and bool(first)
    if is_name or (said and is_here and _is_given(passage, first)):
        _add(passage, found, speaker, first, after, sure=False)


def says_whose_name(passage: Passage) -> bool:
    """True of "Ola Berg is the name on the account"."""
    verbs = passage.lexicon.words("detail_is")
    return any(label.kind == "name" and passage.word(label.first - 2) in verbs for label in passage.labels)


def find_answered(passage: Passage, found: Findings, asked: bool) -> None:
    """A name that makes up a clause of its own. Unless it was asked for, it must be a full name."""
    lexicon = passage.lexicon
    lead_ins = lexicon.words("detail_lead_in", "detail_title", "detail_profession")
    for start in range(min(len(passage.words), 60)):
        if not passage.pause_before(start) and found.is_free(*passage.spans[start - 1]):
            continue
        first = start
        while first < start + 5 and passage.word(first) in lead_ins:
            first += 1
        after = _name_end(passage, found, first, expected=True)
        if after == first:
            continue
        known = _is_given(passage, first) or not lexicon.surnames.isdisjoint(passage.words[first:after])
        proper = all(word[0].isupper() for word in passage.spelled[first:after])
        whole = start == 0 and after == len(passage.words)
        if not asked and not (proper and known and after - first == 2 and passage.pause_before(after)):
            continue
        if not known and after - first == 1:
            has_better = not lexicon.given_names.isdisjoint(passage.words[:60])
            if has_better or not passage.pause_before(after):
                continue
        if not _closes(passage, found, after) and not (known and proper and after - first > 1):
            continue
        if all(map(lexicon.is_ordinary, passage.words[first:after])) and not (whole or proper and known):
            continue
        is_first = "name" not in found.kinds and (known or whole or proper or after - first > 1)
        if is_first or _is_given(passage, first):
            _add(passage, found, "name", first, after, asked and _is_convincing(passage, first, after))


def find_signed(passage: Passage, found: Findings, speaker: Kind) -> None:
    """As in "^JT", "- Mia" or "Regards, Mia" at the end of a message."""
    tail = max(0, len(passage.text) - 40)
    if speaker == "agent" and (initials := _INITIALS.search(passage.text, tail)):
        found.add("agent", *initials.span(1))
    count = len(passage.words)
    farewells = {after for _, after in passage.phrases("detail_sign_off")}
    for first in range(max(1, count - 8), count):
        if (
            not passage.spelled[first][0].isupper()
            and passage.words[first] not in passage.lexicon.given_names
        ):
            continue
        gap = passage.gap(first)
        signed_off = first in farewells or (
            "\n" in gap and passage.word(first - 1) in passage.lexicon.words("thanks")
        )
        if signed_off or (_is_given(passage, first) and ("\n" in gap or _DASH.search(gap[-5:]))):
            after = _name_end(passage, found, first, expected=False)
            if after == count or (signed_off and passage.pause_before(after)):
                _add(passage, found, speaker, first, after)


def find_addressed(passage: Passage, found: Findings, listener: Kind) -> None:
    """As in "Hi Mia", "Thanks, Mia!", "One moment, Mr. Berg"."""
    lexicon = passage.lexicon
    for _, index in passage.phrases("detail_salute"):
        first = _after_title(passage, index)
        if passage.stop_before(index):
            continue
        after = _name_end(passage, found, first, expected=False)
        if after == first:
            continue
        closes = passage.pause_before(after) or passage.word(after) in lexicon.function_words
        if passage.words[first] in lexicon.given_names:
            is_name = closes or after - first == 1
        else:
            # Customers also thank and greet companies, and answer "ok, Chrome".
            is_name = passage.pause_before(after) and (listener == "name" or _is_given(passage, first))
        if is_name:
            _add(passage, found, listener, first, after)
    for _, first in passage.phrases("detail_title"):
        is_title = passage.spelled[first - 1].istitle() or not lexicon.is_ordinary(passage.words[first - 1])
        if is_title and passage.gap(first) in (" ", ". ", "."):
            _add(passage, found, "name", first, _name_end(passage, found, first, expected=False))


def find_mentioned(passage: Passage, found: Findings) -> None:
    """A common given name that is set off by commas, or follows "my wife", or has a common surname."""
    lexicon = passage.lexicon
    if lexicon.given_names.isdisjoint(passage.words) and lexicon.wordlike_names.isdisjoint(passage.words):
        return
    cued = None
    for first in range(len(passage.words)):
        if not _is_given(passage, first) or (after := _name_end(passage, found, first, False)) == first:
            continue
        if cued is None:
            cued = {after for _, after in passage.phrases("detail_person")}
        plain = passage.words[first] in lexicon.given_names
        alone = after - first == 1
        opens, closes = passage.pause_before(first), passage.pause_before(after)
        is_cued = first in cued and not passage.stop_before(first)
        has_surname = not alone and passage.words[after - 1] in lexicon.surnames
        # A capital before it makes it part of a longer name, as in "San Francisco".
        stands_out = passage.spelled[first].istitle() and not passage.spelled[first - 1].istitle()
        is_set_off = alone and plain and closes and (opens or stands_out)
        if is_cued or has_surname or is_set_off:
            _add(passage, found, "name", first, after, sure=False)
