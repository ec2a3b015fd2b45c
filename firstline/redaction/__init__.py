"""Finding personal details in a message, and replacing them throughout a chat."""

from .asking import asked_details, offers_choice
from .chat import redact
from .detail import PLACEHOLDER, Detail, Kind, mask
from .finding import find_details

__all__ = [
    "PLACEHOLDER",
    "Detail",
    "Kind",
    "asked_details",
    "find_details",
    "mask",
    "offers_choice",
    "redact",
]
