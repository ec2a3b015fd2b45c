"""Street addresses, with the town and postcode that follow them."""

import re
from collections.abc import Sequence

from .detail import Kind
from .passage import Findings, Passage
from .shapes import has_digit

LETTERED_POSTCODE = re.compile(r"\b(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b", re.I)
_POSTCODE = re.compile(rf"\d{{4,6}}(?:-\d{{3,4}})?\b|{LETTERED_POSTCODE.pattern}", re.I)
_BRITISH_POSTCODE = re.compile(r"(?<![\w-])[A-Z]{1,2}\d[A-Z\d]? \d([ABD-HJLNP-UW-Z]{2})(?![\w-])")
_TOWN_AND_ZIP = re.compile(r"\b(?:[A-Z][a-z]{1,20} )?[A-Z][a-z]{1,20}, ?[A-Z]{2},? \d{5}(?:-\d{4})?\b")
_HOUSE_NUMBER = re.compile(r"\d{1,6}[^\W\d]?")
_ORDINAL = re.compile(r"\d{1,3}(?:st|nd|rd|th)")
_INSIDE = re.compile(r"[\s,.#/-]{1,6}")
_LONGEST_STREET = 4
_LONGEST_TOWN = 8


def _joined(passage: Passage, found: Findings, index: int) -> bool:
    """Whether this word could go on with an address."""
    if index >= len(passage.words):
        return False
    return bool(_INSIDE.fullmatch(passage.gap(index))) and found.is_free(*passage.spans[index])


def _is_place_word(passage: Passage, index: int, expected: bool) -> bool:
    word = passage.words[index]
    if not word.isalpha():
        return bool(_ORDINAL.fullmatch(word))
    if word in passage.lexicon.function_words or word in passage.lexicon.words("detail_unit"):
        return False
    return expected or passage.spelled[index][0].isupper() or not passage.lexicon.is_ordinary(word)


def _street_end(passage: Passage, found: Findings, number: int, expected: bool) -> int | None:
    """The word after "12 High Street" or "12 rue Pasteur"."""
    lexicon = passage.lexicon
    end = None
    for index in range(number + 1, number + 2 + _LONGEST_STREET):
        if not _joined(passage, found, index):
            break
        word = passage.words[index]
        if index == number + 1 and word in lexicon.words("detail_street_first"):
            return _name_end(passage, found, index + 1)
        is_proper = expected or (passage.spelled[index].istitle() and passage.spelled[index - 1].istitle())
        if index > number + 1 and (
            word in lexicon.words("detail_street")
            or (is_proper and word in lexicon.words("detail_wordlike_street"))
        ):
            end = index + 1
        elif end or not _is_place_word(passage, index, expected=True):
            break
    return end


def _name_end(passage: Passage, found: Findings, start: int) -> int | None:
    end = None
    for index in range(start, start + _LONGEST_STREET):
        if not _joined(passage, found, index) or (index > start and passage.pause_before(index)):
            break
        if _is_place_word(passage, index, expected=False):
            end = index + 1
        elif passage.words[index] not in passage.lexicon.words("detail_particle"):
            break
    return end


def _street_start(passage: Passage, number: int) -> int | None:
    """The first word of "Hauptstraße 12" or "calle Mayor 12"."""
    endings = tuple(passage.lexicon.words("detail_street_ending"))
    if passage.word(number - 1).endswith(endings):
        alone = passage.word(number - 1) in endings and not passage.pause_before(number - 1)
        return number - 1 - alone
    firsts = passage.lexicon.words("detail_street_first")
    return next(
        (i for i in range(number - 2, number - 2 - _LONGEST_STREET, -1) if passage.word(i) in firsts), None
    )


def _postcode_end(passage: Passage, found: Findings, start: int) -> int | None:
    """The character after the postcode, if only a flat, a town and a region come before it."""
    lexicon = passage.lexicon
    for index in range(start, start + _LONGEST_TOWN + 1):
        if not _joined(passage, found, index):
            break
        word = passage.words[index]
        in_flat = passage.word(index - 1) in lexicon.words("detail_flat") or "#" in passage.gap(index)
        if not in_flat and (postcode := _POSTCODE.match(passage.text, passage.spans[index][0])):
            if index == start and (town := _name_end(passage, found, index + 1)):
                return passage.spans[town - 1][1]
            return postcode.end()
        is_link = len(word) <= 2 or word in lexicon.words("detail_flat", "detail_zip")
        if not (in_flat or is_link or _is_place_word(passage, index, expected=True)):
            break
    return None


def _town_end(passage: Passage, found: Findings, start: int) -> int:
    """The character after the flat and town of an address that has no postcode."""
    flats = passage.lexicon.words("detail_flat")
    end = start
    while end < start + _LONGEST_TOWN and _joined(passage, found, end):
        in_flat = passage.word(end - 1) in flats or "#" in passage.gap(end)
        is_town = _is_place_word(passage, end, expected=False) and not passage.stop_before(end)
        if not (in_flat or is_town or passage.words[end] in flats):
            break
        end += 1
    return passage.spans[end - 1][1]


def _is_expected(passage: Passage, asked: Sequence[Kind]) -> bool:
    return "address" in asked or any(label.kind == "address" for label in passage.labels)


def _place_start(passage: Passage, found: Findings, street: int) -> int:
    """The first word of "Rose Cottage, Mill Lane", given its last."""
    first = street
    while first > max(0, street - _LONGEST_TOWN) and _joined(passage, found, first):
        before = first - 1
        if passage.stop_before(first) or not found.is_free(*passage.spans[before]):
            break
        is_cased_alike = passage.spelled[before][0].isupper() == passage.spelled[street][0].isupper()
        is_label = any(label.after == first for label in passage.labels)
        if is_label or not is_cased_alike or not _is_place_word(passage, before, expected=True):
            break
        first = before
    return first


def find_unnumbered(passage: Passage, found: Findings, asked: Sequence[Kind]) -> None:
    """A named house or a street with no number counts before a postcode, or where an address is due."""
    streets = passage.lexicon.words("detail_street", "detail_wordlike_street", "detail_house")
    if streets.isdisjoint(passage.words):
        return
    expected = _is_expected(passage, asked) or passage.has("detail_destination")
    for index, word in enumerate(passage.words):
        if word not in streets or not found.is_free(*passage.spans[index]) or passage.pause_before(index):
            continue
        if (first := _place_start(passage, found, index)) == index:
            continue
        start, end = passage.spans[first][0], _postcode_end(passage, found, index + 1)
        is_proper = expected and len(word) > 2 and passage.spelled[index].istitle()
        postcode = LETTERED_POSTCODE.search(passage.text, start, end) if end else None
        if postcode and word not in passage.lexicon.words("detail_street"):
            # "hard drive M2 1TB"
            postcode = None if postcode[0][-2:].lower() in passage.lexicon.words("detail_unit") else postcode
        if is_proper or postcode:
            found.add("address", start, end or _town_end(passage, found, index + 1), sure=bool(end))


def find_postcodes(passage: Passage, found: Findings) -> None:
    """A British postcode needs no label, unless it could be a size, as in "PS5 1TB"."""
    for postcode in _BRITISH_POSTCODE.finditer(passage.text):
        if postcode[1].lower() not in passage.lexicon.words("detail_unit"):
            found.add("zip", *postcode.span())


def find_addresses(passage: Passage, found: Findings, asked: Sequence[Kind]) -> None:
    expected = _is_expected(passage, asked)
    for number, word in enumerate(passage.words):
        if not _HOUSE_NUMBER.fullmatch(word) or not found.is_free(*passage.spans[number]):
            continue
        first, after = number, _street_end(passage, found, number, expected)
        if number >= 2 and passage.phrase_at(number - 2, "detail_post_box") == number:
            first, after = number - 2, number + 1
        elif after is None and (street := _street_start(passage, number)) is not None:
            first, after = street, number + 1
        if first >= 2 and passage.word(first - 2) in passage.lexicon.words("detail_flat"):
            first -= 2 * has_digit(passage.words[first - 1])
        start = passage.spans[first][0]
        if after is not None:
            found.add(
                "address", start, _postcode_end(passage, found, after) or _town_end(passage, found, after)
            )
        elif (named := _name_end(passage, found, number + 1)) and named > number + 1:
            end = _postcode_end(passage, found, named)
            region = passage.spelled[passage.index_at(end) - 2] if end else ""
            if end and (expected or (len(region) == 2 and region.isupper() and named > number + 2)):
                found.add("address", start, end)
            elif "address" in asked and not passage.pause_before(number + 1):
                found.add("address", start, _town_end(passage, found, named), sure=False)
    for town in _TOWN_AND_ZIP.finditer(passage.text):
        found.add("address", *town.span(), sure=False)
