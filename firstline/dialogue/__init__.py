"""Leading a chat through the mined scenarios."""

from .deciding import decide
from .model import Model
from .settings import Settings
from .state import ChatState, Decision, Reason, hand_off
from .suggesting import Suggestion, suggest
from .summary import summarise
from .training import train

__all__ = [
    "ChatState",
    "Decision",
    "Model",
    "Reason",
    "Settings",
    "Suggestion",
    "decide",
    "hand_off",
    "suggest",
    "summarise",
    "train",
]
