"""Taking a customer's details from any message, in any order, with corrections."""

from dataclasses import dataclass, replace
from typing import cast

from ..language import stated_answer
from ..mining.slots import COLLECTABLE, PRODUCT
from ..redaction import Kind, find_details, mask
from .model import Model
from .state import ChatState

MAX_VALUE = 200


@dataclass(frozen=True)
class Heard:
    text: str
    """The message with placeholders, as the transcripts have it."""
    state: ChatState
    gave_details: bool


def hear(model: Model, state: ChatState, text: str) -> Heard:
    corrects = model.language.has(text, "correction")
    # "Oops, 77310" is about what was given last, and not about what the bot has gone on to ask for.
    expected = (*(state.latest_details if corrects else ()), *state.doubt[:1], *state.awaiting)
    kinds = [cast(Kind, slot) for slot in dict.fromkeys(expected) if slot != PRODUCT]
    # A yes may be spelled like a name, as the German "jo" is.
    found = [] if model.language.only(text, "yes", "no") else find_details(model.language, text, kinds)
    if corrects and state.latest_details and not all(detail.sure for detail in found):
        again = find_details(model.language, text, [kind for kind in kinds if kind in state.latest_details])
        found = again if again and all(detail.sure for detail in again) else found
    usable = [detail for detail in found if detail.kind in COLLECTABLE and len(detail.value) <= MAX_VALUE]
    given: dict[str, str] = {detail.kind: detail.value for detail in usable if detail.sure}
    if PRODUCT not in state.details or PRODUCT in state.awaiting or corrects:
        mentions = [text[start:end] for start, end in model.products.mentions(text)]
        given |= {PRODUCT: max(mentions, key=len)} if mentions else {}
    if state.doubt and stated_answer(model.language, text) > 0:
        given.setdefault(state.doubt[0], state.doubt[1])
    doubts = [(d.kind, d.value) for d in usable if not d.sure and d.kind in expected and d.kind not in given]
    state = replace(
        state,
        details=state.details | given,
        latest_details=tuple(given) or state.latest_details,
        doubt=doubts[0] if doubts and state.awaiting else (),
    )
    return Heard(mask(text, found), state, bool(given.keys() - {PRODUCT} or given.keys() & set(expected)))
