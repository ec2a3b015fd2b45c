"""The screen's concerns in plain words, and those that an approval cannot lift."""

from collections.abc import Iterable
from functools import cached_property

from ..dialogue import Model
from ..mining.reading import LEEWAY_IN_TALK
from ..mining.slots import SLOT, slots_in
from ..screening import Screen, split_units
from .decisions import has_mask

PLAIN_WORDS = {
    "secret": "asks for a password, a code or another secret",
    "deed": "says or promises that something is done, which the bot does not do",
    "lookup": "reports a look-up or a check, which the bot does not make",
    "offer": "makes an offer or a ruling",
    "personal": "may hold one customer's or agent's name, number or code",
    "mask": "holds a mask or a placeholder",
    "perishable": "may go out of date, as prices and dates do",
    "doubtful": "could not be judged by the screen",
    "destructive": "may erase data, so a warning goes first",
    "hold": "only asks the customer to wait",
    "bound": "may make sense only in the chat that it came from",
}
NEED_ACTION = {"deed", "lookup"}
NEVER_APPROVED = NEED_ACTION | {"secret", "mask"}


def in_plain_words(concerns: Iterable[str]) -> str:
    found = set(concerns)
    return "; it ".join(words for concern, words in PLAIN_WORDS.items() if concern in found)


class TextJudge:
    """Screens a text from review.yml, which need not be the one that was screened in training."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._known: dict[str, set[str]] = {}

    @cached_property
    def screen(self) -> Screen:
        """Making one takes half a second, so all that screens texts for a model shares this."""
        return Screen(self._model.language, self._model.knowledge.encoder)

    def concerns(self, text: str) -> set[str]:
        if text not in self._known:
            found = self.screen.judge(split_units(SLOT.sub("it", text)), LEEWAY_IN_TALK)
            self._known[text] = {concern for concern in found if concern} | gaps(text)
        return self._known[text]


def gaps(text: str) -> set[str]:
    """The screen names only a sentence's gravest concern, which may hide a mask."""
    return {"mask"} if has_mask(text) or set(SLOT.findall(text)) - set(slots_in(text)) else set()
