"""Making names, and keeping people's text from being read as Rasa's syntax."""

import re
import unicodedata
from collections.abc import Hashable

from ..mining.slots import COLLECTABLE

NAME_WORDS, NAME_LENGTH = 4, 40
LITERALS = {"{": "open_brace", "}": "close_brace", "$": "dollar", "\\": "backslash"}
"""Slots that hold one character each. Rasa's responses have no escape that works beside a slot."""
_SYNTAX = re.compile(rf"(?P<slot>\{{(?:{'|'.join(COLLECTABLE)})\}})|[{{}}]|\$(?=[{{}}$\\])|\\(?=[uU])")
_ENTITY = re.compile(r"\](?=[(\[{])")
WORD_JOINER = "\u2060"


class Names:
    """Gives each thing a readable name that nothing else has."""

    def __init__(self, *reserved: str) -> None:
        self._taken = set(reserved)
        self._given: dict[Hashable, str] = {}

    def of(self, thing: Hashable, prefix: str, title: str, suffix: str = "") -> str:
        if thing not in self._given:
            words = "_".join(re.findall(r"[^\W_]+", title.lower())[:NAME_WORDS])[:NAME_LENGTH]
            name = stem = "_".join(filter(None, [prefix, words, suffix]))
            number = 1
            while name in self._taken:
                number += 1
                name = f"{stem}_{number}"
            self._taken.add(name)
            self._given[thing] = name
        return self._given[thing]


def _without_controls(text: str) -> str:
    return "".join(c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))


def as_example(text: str) -> str:
    """One line that is neither a command, as "/greet" is, nor an annotation, as "[x](y)" is."""
    return _ENTITY.sub("] ", " ".join(_without_controls(text).split())).lstrip("/ ")


def as_response(text: str) -> str:
    """A template that Rasa fills to this very text, with the customer's details in its slots."""
    template = _SYNTAX.sub(
        lambda found: found["slot"] or f"{{{LITERALS[found[0]]}}}", _without_controls(text)
    )
    # Rasa leaves every slot unfilled if the result holds "0[".
    return template.replace("0[", f"0{WORD_JOINER}[") if "{" in template else template
