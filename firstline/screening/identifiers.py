"""Names and issued codes that redaction left in a sentence."""

import re

from ..language import Language, normalise
from .reading import ends_with

_TOKEN = re.compile(r"\w+(?:-\w+)*")
# A word set off by a comma at either end, unless more capitals make it a path through menus.
_SET_OFF = re.compile(r"^(\w+), (?![A-Z][a-z]+[,/ ]\s?[A-Z])|\b(?![A-Z][a-z])\w+, (\w+)[.!?]*$")
_AM = re.compile(r"['’]m\b")


class IdentifierFinder:
    def __init__(self, language: Language, vocabulary: frozenset[str]) -> None:
        self._language = language
        self._vocabulary = vocabulary
        given, wordlike = (
            set(map(normalise, language.words[kind]))
            for kind in ("detail_given_name", "detail_wordlike_name")
        )
        self._given_names = given - wordlike

    def finds(self, text: str) -> bool:
        tokens = _TOKEN.findall(_AM.sub(" am", text))
        return (
            not self._given_names.isdisjoint(map(normalise, tokens))
            or any(self._may_be_name(first or last) for first, last in _SET_OFF.findall(text))
            or any(self._is_identifier(tokens, index) for index in range(len(tokens)))
        )

    def _may_be_name(self, word: str) -> bool:
        return word.istitle() and word.isalpha() and normalise(word) not in self._vocabulary

    def _is_identifier(self, tokens: list[str], index: int) -> bool:
        token = tokens[index]
        if token.lower() in self._vocabulary and not token.isupper() and token.isalpha():
            return False
        language = self._language
        before = normalise(" ".join(tokens[max(0, index - 4) : index]))
        if self._may_be_name(token) and ends_with(language, before, "screen_before_name"):
            return True
        if len(token) >= 5 and token.isupper():
            is_issued = language.has(" ".join([before, *tokens[index : index + 3]]), "screen_issued")
        elif len(token) >= 3 and any(map(str.isdigit, token)):
            is_issued = language.has(before, "screen_issued")
        else:
            is_issued = ends_with(language, before, "screen_before_value")
        return is_issued and not language.has(before, "screen_public")
