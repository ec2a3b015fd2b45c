"""Gaps in a reply, where a value belongs to one chat and an operator must put in this chat's."""

import re
from collections.abc import Callable, Container, Iterator

from ...language import Language, normalise
from ...mining.slots import SAYABLE, SLOT
from ...redaction import PLACEHOLDER
from ...screening.shapes import shape_concerns

GAP = "{value}"
Token = re.Match[str]

_TOKEN = re.compile(
    r"\{\w+\}"
    r"|(?<=(?<!\w)['\"‘“])\w[^'\"’”\n{}]{0,40}(?=['\"’”](?!\w))"  # What stands in quotes is one token.
    r"|[$€£]?\w+(?:[-'’.,:/@]\w+)*"
)
_CHUNK = re.compile(r"\S+?(?=[.,!?]*(?:\s|$))")
_SENTENCE_START = re.compile(r"(?:^|[.?!:]\s+|\n)[^\w'\"‘“}]*$")
_TITLE = re.compile(r"\b[DMS][rst]s?\. $")
"""As in "Dr. Berg", where no sentence starts."""
_RUNS_ON = re.compile(r"[ '’]\w")
_LIST_NUMBER = re.compile(r"\d{1,2}[.)] ")
_RUN_OF_GAPS = re.compile(rf"{re.escape(GAP)}(?: {re.escape(GAP)})+")


def tokens(text: str) -> Iterator[Token]:
    return (token for token in _TOKEN.finditer(text) if not SLOT.fullmatch(token[0]))


def has_digit(token: Token) -> bool:
    return any(map(str.isdigit, token[0]))


def is_title(token: Token) -> bool:
    return bool(_TITLE.match(token.string[token.start() : token.end() + 2]))


def looks_like_a_value(language: Language, token: Token) -> bool:
    """A number, an address, something in quotes, or a word with a capital in mid-sentence."""
    before = token.string[max(0, token.start() - 8) : token.start()]
    follows_stop = _SENTENCE_START.search(before if token.start() <= len(before) else f"x{before}")
    starts_sentence = follows_stop and not _TITLE.search(before)
    if has_digit(token) or "@" in token[0]:
        return not (starts_sentence and _LIST_NUMBER.match(token.string, token.start()))
    is_capitalised = token[0][0].isupper() and not starts_sentence and bool(language.stems(token[0]))
    return is_capitalised or before.endswith(("'", '"', "‘", "“"))


def with_gaps(text: str, is_value: Callable[[Token], bool]) -> str:
    def replacement(token: Token) -> str:
        return GAP if not SLOT.fullmatch(token[0]) and is_value(token) else token[0]

    return _RUN_OF_GAPS.sub(GAP, _TOKEN.sub(replacement, text))


def without_values(language: Language, text: str, keeping: Container[str] = ()) -> str:
    """For a text with no other wordings to tell what varies. All numbers go, and names not in `keeping`."""

    def is_value(token: Token) -> bool:
        return looks_like_a_value(language, token) and (
            has_digit(token) or normalise(token[0]) not in keeping
        )

    return with_gaps(text, is_value)


def without_masks(text: str, own: dict[str, str]) -> str:
    """Placeholders and an export's masks become gaps. `own` has the customer's first of each kind."""

    def of_placeholder(found: re.Match[str]) -> str:
        kind = found["kind"]
        # A name that a sentence runs on from is spoken of, not to: "Dr. Berg is free". It may be anyone's.
        is_spoken_of = kind == "name" and _RUNS_ON.match(found.string, found.end())
        is_own = kind in SAYABLE and own.get(kind) == found[0] and not is_spoken_of
        return f"{{{kind}}}" if kind == "agent" or is_own else GAP

    text = SLOT.sub(GAP, text)
    if "mask" in shape_concerns(SLOT.sub("", text)):
        text = _CHUNK.sub(lambda chunk: GAP if "mask" in shape_concerns(chunk[0]) else chunk[0], text)
    return PLACEHOLDER.sub(of_placeholder, text)
