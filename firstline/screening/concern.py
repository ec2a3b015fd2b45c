"""The reasons not to send a sentence as it stands."""

from collections.abc import Iterable
from typing import Literal, get_args

# Gravest first. Destructive advice is still sent, after a warning, and the last two are merely dropped,
# so doubt outranks all three.
Concern = Literal[
    "secret",
    "deed",
    "lookup",
    "offer",
    "personal",
    "mask",
    "perishable",
    "doubtful",
    "destructive",
    "hold",
    "bound",
]
CONCERNS: tuple[Concern, ...] = get_args(Concern)


def gravest(concerns: Iterable[Concern | None]) -> Concern | None:
    return min(filter(None, concerns), key=CONCERNS.index, default=None)
