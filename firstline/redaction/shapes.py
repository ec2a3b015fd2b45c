"""Details known by their shape alone, in any language, and the shapes that are nobody's detail.

Every repetition is bounded or can start only at the edge of a word, so time grows with the text's length.
"""

import re
from collections.abc import Sequence

from .detail import Kind
from .passage import Findings, Passage

_LINK = re.compile(
    r"(?<![\w@.-])(?:https?://|www\.|(?:[a-z0-9-]{1,63}\.){1,5}[a-z]{2,12}(?=/[\w?#]))[^\s<>\"\[\]]+", re.I
)
_LINK_PARAMETER = re.compile(r"[?&#;]([\w.-]{1,40})=([^&#;]+)")
_TOKEN = re.compile(r"[^\W_]{8,}")
_UUID = re.compile(r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b", re.I)
_EMAIL = re.compile(
    r"(?<![\w.+%-])\w[\w.+%'-]{0,200}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,6}\.[^\W\d_]{2,24}(?!\w)"
)
_NEAR_EMAIL = re.compile(
    r"(?<![\w.+%-])\w[\w.+%-]{0,63}(?: dot \w{1,30}){0,3}(?:"
    r"(?: ?@ ?|@@| ?[(\[]at[)\]] ?)[a-z][\w-]{1,40}(?:[.,]{1,2}| \. ?|\. | dot | ?[(\[]dot[)\]] ?| )"
    r"(?:com|net|org|edu|co\.uk)"
    r"| at [a-z][\w-]{1,40} dot [a-z]{2,6}"
    r"|@[a-z][\w-]{1,40}(?:\.\w{1,20}){0,3}"
    r")(?!\w)",
    re.I,
)
_HANDLE = re.compile(
    r"(?<![\w@.])@(?!(?:here|channel|everyone|\d{1,4}(?:[ap]m)?)\b)\w{2,40}(?:[.-]\w{1,40}){0,3}"
)
_CARD = re.compile(
    r"(?<![\w.-])(?:\d{13,19}|\d{4}([ .-]{1,3})(?:\d{6}\1\d{4,5}"
    r"|\d{4}\1\d{4}\1\d{1,4}(?P<tail>\1\d{3})?))(?!\w)"
)
_IBAN = re.compile(r"\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?\b")
_NATIONAL_ID = re.compile(r"(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])")
_PHONE = re.compile(
    r"(?<![\w+])(?<!\d[.-])(?:"
    r"\+\d{1,3}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,12}"
    r"|(?:[18][ .-]?)?\(\d{2,5}\)[ .-]{0,2}\d{3,4}(?:[ .-]{0,3}\d{3,4}|-\d\d-\d\d)"
    r"|(?:[18][ .-])?\d{3}(?:\) ?|[ .-])\d{3}(?:[ .-]\d{4}|[ -]\d\d[ -]\d\d)"
    r"|0\d(?:[ .]\d\d){4}"
    r"|0\d{1,4}[ /-](?:\d{3,4}[ -]\d{3,4}|\d{6,8})"
    r")(?!\w|[.-]\d)"
)
DATE = re.compile(
    r"(?<![\w./-])(?:\d{1,2}([./-])\d{1,2}\1(?:\d{4}|\d\d)|\d{4}([./-])\d\d?\2\d\d?)(?![\w/-]|\.\d)"
)
_HARMLESS = re.compile(
    r"[$€£¥₽] ?\d[\d,.]{0,20}"
    r"|(?<![\w.,-])(?:\d[\d,.]{0,20} ?[$€£¥₽%°]"
    r"|v?\d{1,5}(?:\.\d{1,5}){1,4}(?:[:/]\d{1,5})?(?![\w-])"
    r"|\d{1,3}(?:,\d{3}){1,4}\b|0x[0-9a-f]{1,16}\b|kb\d{6,7}\b|\d{3,4} ?x ?\d{3,4}\b|\d\d?[:/]\d\d\b)",
    re.I,
)
_DIGIT = re.compile(r"\d")
_LETTER_DIGIT_SWITCH = re.compile(r"(?<=\d)[^\W\d_]|(?<=[^\W\d_])\d")
_CASE_SWITCH = re.compile(r"[a-z][A-Z]")


def count_digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def has_digit(text: str) -> bool:
    return _DIGIT.search(text) is not None


def switches(text: str) -> int:
    """How often letters and digits take turns: once in "RTX3080", four times in "kefr44y0ej"."""
    return len(_LETTER_DIGIT_SWITCH.findall(text))


def passes_luhn(number: str) -> bool:
    digits = [int(digit) for digit in _DIGIT.findall(number)][::-1]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _is_token(text: str) -> bool:
    return switches(text) >= 3 or (len(text) >= 12 and len(_CASE_SWITCH.findall(text)) >= len(text) / 5)


def _is_personal_link(passage: Passage, link: str) -> bool:
    """Help articles have ids too, so an id counts only where the link says what it is for."""
    lexicon = passage.lexicon
    host, _, path = link.split("://", 1)[-1].replace("?", "/?", 1).partition("/")
    if "@" in link.replace("/@", "") or "%40" in link:
        return True
    private = lexicon.words("detail_private_link")
    for name, _ in _LINK_PARAMETER.findall(path):
        if not private.isdisjoint(re.split(r"[\W_]|id$", name.lower())):
            return True
    parts = re.split(r"[\W_]+", f"{host} {path}".lower())
    if not lexicon.words("detail_public_link").isdisjoint(parts):
        return False
    tokens = [token for token in _TOKEN.findall(path) if _is_token(token)]
    if _UUID.search(path) or any(len(token) >= 16 for token in tokens):
        return True
    segments = re.split(r"[/?#=&]", path.lower())
    start = next((i for i, segment in enumerate(segments) if segment.removesuffix("s") in private), None)
    if start is None:
        return bool(tokens) and not private.isdisjoint(parts)
    return bool(tokens) or any(count_digits(part) >= 3 or switches(part) >= 2 for part in segments[start:])


def find_links_and_emails(passage: Passage, found: Findings, asked: Sequence[Kind]) -> None:
    text = passage.text
    if "/" in text or "www." in text:
        for link in _LINK.finditer(text):
            value = link.group().rstrip(".,;:!?)'")
            if _is_personal_link(passage, value):
                found.add("code", link.start(), link.start() + len(value))
            found.keep(link.start(), link.start() + len(value))
    if "@" in text:
        for email in _EMAIL.finditer(text):
            found.add("email", *email.span())
    if "@" in text or "dot" in passage.words or "at)" in text or "at]" in text:
        for email in _NEAR_EMAIL.finditer(text):
            found.add("email", *email.span(), sure=False)
        for handle in _HANDLE.finditer(text):
            found.add("username", *handle.span(), sure="username" in asked)


def find_numbers(passage: Passage, found: Findings) -> None:
    text = passage.text
    for iban in _IBAN.finditer(text):
        if count_digits(iban.group()) >= 10:
            found.add("account", *iban.span())
    for uuid in _UUID.finditer(text):
        found.add("code", *uuid.span())
    for card in _CARD.finditer(text):
        # Three more digits are the end of a long number, or else the security code.
        if passes_luhn(card.group()) or (card["tail"] and passes_luhn(card.group()[:-3])):
            if not card.group().isdigit() or card.group()[0] in "23456":
                found.add("card", *card.span())
        elif card.group(1):
            found.add("card", *card.span(), sure=False)
    for number in _NATIONAL_ID.finditer(text):
        found.add("account", *number.span())
    for phone in _PHONE.finditer(text):
        found.add("phone", *phone.span())


def keep_harmless(passage: Passage, found: Findings) -> None:
    """Close dates, prices, versions, router addresses and error codes to the rules that guess."""
    for pattern in (DATE, _HARMLESS):
        for harmless in pattern.finditer(passage.text):
            found.keep(*harmless.span())
