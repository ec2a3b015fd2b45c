"""Ids, numbers and secrets, known by the label beside them or by what was asked."""

import re
from collections.abc import Iterator, Sequence

from .addresses import LETTERED_POSTCODE
from .detail import KINDS, Kind
from .passage import Findings, Label, Passage
from .shapes import DATE, count_digits, has_digit, switches

_VALUE = re.compile(r"\w+(?:[-./]\w+)*")
_SPACED_NUMBER = re.compile(r"(?<![\w-])\d{1,5}(?:[ -]\d{2,4}){1,6}(?![\w-])")
_LETTERED_ID = re.compile(r"[A-Z]{1,3} ?\d{2,9}(?:[ -]\d{2,4}){0,4}(?: ?[A-D])?(?![\w-])", re.I)
SECRET = re.compile(r"[^\s\"“”\[\]]*[^\s\"“”\[\].,;:?')]")
_ZIP = re.compile(r"\d{4,6}(?:-\d{3,4})?")
_PHONE = re.compile(r"[\d .-]{7,20}")
_MEASURE = re.compile(r"\d+(?:-\d+)?-?([^\W\d]+)")
_PREFIXED = re.compile(r"([^\W\d]+)-?\d{4,}")
_CONSONANTS = re.compile(r"[b-df-hj-np-tv-xz]{5}|q[^u]")
_YEAR = re.compile(r"(?:19|20)\d\d")
_SPOKEN_DATE = re.compile(
    r"(?<!\w)(?:\d\d?\w{0,2}\.?(?: of)? [^\W\d]{3,10}|[^\W\d]{3,10}\.? \d\d?\w{0,2}),? (?:19|20)\d\d\b"
)
_REFERENCES: tuple[Kind, ...] = ("order", "ticket", "account", "code")
_SPACED: tuple[Kind, ...] = ("phone", "card", "account")
_LONGEST_LINK = 7


def _fit(kind: str, value: str) -> int:
    """How well a value with digits suits a kind: 0 not at all, 1 possibly, 2 typically."""
    digits = count_digits(value)
    is_number = bool(_PHONE.fullmatch(value)) or value.isdigit()
    if kind == "zip":
        return 2 if _ZIP.fullmatch(value) or LETTERED_POSTCODE.fullmatch(value) else 0
    if kind == "phone":
        return (2 if digits >= 9 else 1) if is_number and 7 <= digits <= 15 else 0
    if kind == "card":
        return int(is_number and (digits == 4 or 12 <= digits <= 19))
    if kind == "username":
        return (2 if value[0].isalpha() and not value.isupper() else 1) if len(value) >= 3 else 0
    if kind == "password":
        return (2 if is_number and digits <= 6 else 1) if len(value) >= 3 else 0
    if kind not in _REFERENCES or len(value) < 4 or (digits < 3 and "-" in value):
        return 0
    if kind in ("order", "ticket"):
        return 2 if digits >= len(value) / 2 else 1
    return 2 if is_number or value.isupper() else 1


def _is_measure(passage: Passage, value: str, end: int) -> bool:
    units = passage.lexicon.words("detail_unit")
    if suffix := _MEASURE.fullmatch(value):
        return suffix[1].lower() in units
    after = passage.index_at(end)
    return (
        value.isdigit()
        and len(value) < 7
        and passage.word(after) in units
        and not passage.pause_before(after)
    )


def _is_made_up(passage: Passage, value: str) -> bool:
    return not all(map(passage.lexicon.is_ordinary, re.split(r"[-./]", value.casefold())))


def _is_lettered_code(passage: Passage, value: str) -> bool:
    return len(value) >= 5 and value.isalpha() and value.isupper() and _is_made_up(passage, value)


def _value_starts(passage: Passage, label: Label) -> Iterator[tuple[int, bool]]:
    """Each word at which the label's value could start, and whether an "is" or a colon announces it."""
    announced = False
    for index in range(label.after, min(label.after + _LONGEST_LINK, len(passage.words))):
        gap = passage.gap(index)
        announced = announced or any(mark in gap for mark in ':=#"“')
        yield index, announced
        if passage.words[index] not in passage.lexicon.words("detail_link", "detail_is"):
            return
        announced = announced or passage.words[index] in passage.lexicon.words("detail_is")


def _labelled_end(passage: Passage, kind: str, index: int, announced: bool) -> int | None:
    """Where the value ends, if one of this kind starts at this word."""
    text, start = passage.text, passage.spans[index][0]
    special = LETTERED_POSTCODE if kind == "zip" else _SPACED_NUMBER if kind in _SPACED else None
    if special and (whole := special.match(text, start)) and _fit(kind, whole.group()):
        return whole.end()
    if kind == "account" and (lettered := _LETTERED_ID.match(text, start)):
        is_word = passage.words[index] in passage.lexicon.words("detail_link", "detail_is", "stop")
        if count_digits(lettered.group()) >= 6 and not is_word:
            return lettered.end()
    match = (SECRET if kind == "password" else _VALUE).match(text, start, start + 200)
    if match is None:
        return None
    value = match.group()
    if has_digit(value):
        if _is_measure(passage, value.rstrip("!"), match.end()):
            return None
        if kind in _REFERENCES and announced and len(value) == 3:
            return match.end()
        is_year = not announced and _YEAR.fullmatch(value) and kind in ("account", "card")
        return match.end() if _fit(kind, value) and not is_year else None
    if kind in _REFERENCES:
        return match.end() if _is_lettered_code(passage, value) and not text.isupper() else None
    if kind not in ("username", "password") or not announced or len(value) < 3:
        return None
    after = passage.index_at(match.end())
    if passage.words[index] in passage.lexicon.function_words or passage.stop_before(index):
        return None
    ends = passage.pause_before(after) or passage.word(after) in passage.lexicon.words("detail_list")
    if any(mark in passage.gap(index) for mark in ':="“') and passage.stop_before(after):
        return match.end()
    is_odd = not value[1:].islower() or not value.isalpha()
    return match.end() if _is_made_up(passage, value.rstrip("!")) and (ends or is_odd) else None


def _keep_public(passage: Passage, found: Findings, label: Label) -> None:
    for index, _ in _value_starts(passage, label):
        value = _VALUE.match(passage.text, passage.spans[index][0])
        if value is None or (passage.pause_before(index) and ":" not in passage.gap(index)):
            return
        if has_digit(value.group()) or (value.group().isupper() and len(value.group()) > 2):
            found.keep(*value.span())
            return


def find_birth_dates(passage: Passage, found: Findings, asked: Sequence[Kind]) -> None:
    """Agents use a date of birth as they use a security answer."""
    if "password" in asked or any(label.kind == "birth" for label in passage.labels):
        for pattern in (DATE, _SPOKEN_DATE):
            for date in pattern.finditer(passage.text):
                found.add("password", *date.span())


def find_labelled(passage: Passage, found: Findings) -> None:
    for label in passage.labels:
        if not found.is_free(*passage.spans[label.first]):
            continue
        if label.kind == "public":
            if passage.phrase_at(label.first, "detail_public"):
                _keep_public(passage, found, label)
            continue
        kind: Kind = next((kind for kind in KINDS if kind == label.kind), "password")
        for index, announced in _value_starts(passage, label):
            if not found.is_free(*passage.spans[index]):
                break
            abbreviated = passage.word(index - 1) in passage.lexicon.words("detail_abbreviation")
            if passage.stop_before(index) and not (announced or abbreviated or kind == "password"):
                break
            if end := _labelled_end(passage, kind, index, announced):
                found.add(kind, passage.spans[index][0], end)
                break


def _label_after(passage: Passage, labels: dict[int, Label], end: int) -> Kind | None:
    """The kind named in "34585 zip" or "BJNEQ is your new promo code"."""
    links = passage.lexicon.words("detail_is", "detail_determiner", "detail_qualifier")
    after = passage.index_at(end)
    for index in range(after, after + 5):
        if passage.pause_before(index):
            break
        if label := labels.get(index):
            said = index > after or passage.pause_before(label.after)
            return next((kind for kind in KINDS if kind == label.kind and said), None)
        if passage.words[index] not in links or passage.words[index] in passage.lexicon.words("detail_list"):
            break
    return None


def _is_random(value: str) -> bool:
    if not value.isalnum() or len(value) < 8:
        return False
    return switches(value) >= 3 or (len(value) >= 10 and switches(value) == 2 and not value.istitle())


def _is_issued(passage: Passage, kind: Kind, value: str) -> bool:
    """Whether an agent who has been speaking of a code or a password now gives one."""
    if kind == "code":
        mixed = len(value) >= 5 and value.isalnum() and value == value.upper() and has_digit(value)
        return mixed or _is_lettered_code(passage, value)
    return len(value) >= 8 and value.isalnum() and (switches(value) >= 2 or bool(_CONSONANTS.search(value)))


def _guess(passage: Passage, found: Findings, value: str, start: int) -> Kind | None:
    """The kind of a value that nothing labels and nobody asked for."""
    prefixed = _PREFIXED.fullmatch(value)
    if prefixed and prefixed[1].lower() in passage.lexicon.words("detail_ticket_prefix"):
        return "ticket"
    if prefixed and prefixed[1].lower() in passage.lexicon.words("detail_order_prefix"):
        return "order"
    numbered = passage.text[start - 1 : start] == "#" and value.isdigit() and len(value) >= 4
    if numbered or count_digits(value) >= 7 or _is_random(value):
        named = (kind for kind in _REFERENCES for label in passage.labels[:8] if label.kind == kind)
        return next(named, "code")
    return None


def _best_kinds(passage: Passage, value: str, kinds: Sequence[Kind], found: Findings) -> list[Kind]:
    """The kinds that suit the value best, those not yet given first."""
    if has_digit(value):
        fits = {kind: _fit(kind, value) for kind in kinds}
    else:
        lettered = _is_lettered_code(passage, value) and (len(value) >= 8 or "code" in kinds)
        lettered = lettered and (len(passage.words) <= 8 or bool(found.details))
        fits = {kind: int(lettered and kind in _REFERENCES) for kind in kinds}
    ranks = {kind: (fit, kind not in found.kinds) for kind, fit in fits.items() if fit}
    return [kind for kind, rank in ranks.items() if rank == max(ranks.values())]


def find_unlabelled(
    passage: Passage, found: Findings, asked: Sequence[Kind], earlier: Sequence[Kind], issued: Sequence[Kind]
) -> None:
    text = passage.text
    if spaced := [kind for kind in (*asked, *earlier) if kind in _SPACED]:
        for number in _SPACED_NUMBER.finditer(text):
            if count_digits(number.group()) >= 7 and (
                kinds := _best_kinds(passage, number[0], spaced, found)
            ):
                found.add(kinds[0], *number.span(), sure=len(kinds) == 1 and len(asked) == 1)
    if "zip" in asked or "address" in asked:
        for postcode in LETTERED_POSTCODE.finditer(text):
            found.add("zip", *postcode.span())
    labels = {label.first: label for label in passage.labels}
    for match in _VALUE.finditer(text):
        value, (start, end) = match.group(), match.span()
        if len(value) < 3 or (value.isalpha() and not value.isupper() and not issued):
            continue
        if not found.is_free(start, end) or _is_measure(passage, value, end):
            continue
        named = _label_after(passage, labels, end)
        if named and _best_kinds(passage, value, [named], found) and (len(value) > 4 or named in asked):
            found.add(named, start, end)
        elif kinds := _best_kinds(passage, value, asked, found) or _best_kinds(
            passage, value, earlier, found
        ):
            stands_out = len(value) > 4 or len(passage.words) <= 3
            if kinds[0] == "password" and (secret := SECRET.match(text, start, start + 200)):
                end = secret.end() if found.is_free(start, secret.end()) else end
            typical = _fit(kinds[0], value) == 2 or len(asked) == 1
            found.add(kinds[0], start, end, sure=len(kinds) == 1 and stands_out and typical)
        elif kind := next((kind for kind in issued if _is_issued(passage, kind, value)), None):
            found.add(kind, start, end)
        elif kind := _guess(passage, found, value, start):
            found.add(kind, start, end, sure=False)


def find_worded(passage: Passage, found: Findings, asked: Sequence[Kind]) -> None:
    """A username or a security answer that has no digit and is all that the message says."""
    kinds = [kind for kind in asked if kind in ("username", "password") and kind not in found.kinds]
    if not kinds or len(passage.words) > 12:
        return
    lexicon = passage.lexicon
    around = lexicon.words("detail_link", "detail_is", "detail_lead_in", *lexicon.label_lists)
    rest = [
        match
        for match in _VALUE.finditer(passage.text)
        if found.is_free(*match.span()) and passage.word(passage.index_at(match.start())) not in around
    ]
    made_up = [match for match in rest if len(match.group()) >= 3 and _is_made_up(passage, match.group())]
    if len(rest) == 1 and kinds == ["password"] and (len(passage.words) == 1 or rest[0].group().istitle()):
        made_up = [match for match in rest if match.group().casefold() not in lexicon.function_words]
    for match in made_up:
        index = passage.index_at(match.start())
        announced = passage.word(index - 1) in lexicon.words("detail_is") and not match.group().islower()
        if len(rest) == 1 or announced or (len(rest) == len(made_up) == 2 and match.group().istitle()):
            found.add(kinds[0], *match.span(), sure=len(kinds) == 1 and len(passage.words) == 1)
