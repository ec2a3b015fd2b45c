"""Choosing the chats to hold out, so that no copy of one is left in training."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from scipy.sparse.csgraph import connected_components
from sklearn import config_context
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

from ..errors import FirstlineError
from ..transcripts import Transcript

FOLDS = 5
ENOUGH_CHATS = 300
"""No further fold is trained once this many are held out. Shares are then known to within six points."""
MAX_CANDIDATES = 2500
"""Only these are compared with all the others, which keeps the search for copies linear."""
COPY_DISTANCE = 0.1
SEARCH_MEGABYTES = 128


@dataclass(frozen=True)
class Fold:
    training: list[Transcript]
    held_out: list[Transcript]


def _families(transcripts: Sequence[Transcript]) -> list[int]:
    """A number for each chat, shared by those whose customers wrote nearly the same."""
    texts = [" ".join(m.text for m in chat.messages if m.role == "customer") for chat in transcripts]
    words = TfidfVectorizer(token_pattern=r"\w+|[^\w\s.,!?]|^", ngram_range=(1, 2)).fit_transform(texts)
    search = NearestNeighbors(radius=COPY_DISTANCE, metric="cosine").fit(words)
    with config_context(working_memory=SEARCH_MEGABYTES):
        copies = search.radius_neighbors_graph(words[:MAX_CANDIDATES])
    copies.resize(len(texts), len(texts))
    return list(connected_components(copies, directed=False)[1])


def split(transcripts: Sequence[Transcript], playable: set[str], seed: int) -> list[Fold]:
    """Each fold holds out a fifth of the chats whose ids are `playable`. The order of files plays no part."""
    shuffled = sorted(transcripts, key=lambda transcript: transcript.id)
    Random(seed).shuffle(shuffled)
    families = _families(shuffled)
    members = defaultdict(list)
    for family, transcript in zip(families[:MAX_CANDIDATES], shuffled, strict=False):
        if transcript.id in playable:
            members[family].append(transcript)
    if len(members) < FOLDS:
        raise FirstlineError(
            f"The transcripts are near copies of just {len(members)}, so none can be held out fairly. "
            "Add different ones with `firstline import FILE`."
        )
    parts: list[list[int]] = [[] for _ in range(FOLDS)]
    for family in sorted(members, key=lambda family: -len(members[family])):
        min(parts, key=lambda part: sum(len(members[member]) for member in part)).append(family)
    folds: list[Fold] = []
    for part in parts:
        if sum(len(fold.held_out) for fold in folds) < ENOUGH_CHATS:
            left_out = set(part)
            training = [t for family, t in zip(families, shuffled, strict=True) if family not in left_out]
            folds.append(Fold(training, [transcript for family in part for transcript in members[family]]))
    return folds
