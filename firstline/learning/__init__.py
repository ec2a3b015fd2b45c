"""Learning, from how served chats end, which fix to offer first."""

from .chats import CandidateRating, ServedChat, ServedTurn
from .learner import Reordering, learn
from .ordering import with_ranker
from .ranker import LearnedRanker
from .store import load_model, recover_ranker, save_ranker

__all__ = [
    "CandidateRating",
    "LearnedRanker",
    "Reordering",
    "ServedChat",
    "ServedTurn",
    "learn",
    "load_model",
    "recover_ranker",
    "save_ranker",
    "with_ranker",
]
