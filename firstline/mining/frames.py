"""Learning which details a scenario needs, and how agents ask for them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import mean

from ..encoders import Encoder
from .chats import Chat
from .scenario import MIN_CHATS, Reply, wording_id
from .visits import Visit

NEEDED_SHARE = 0.25
"""Well under a half: agents do not ask for what the opening held, and asking costs little."""


def needs_of(visits: Sequence[Visit]) -> list[str]:
    """The details that agents mostly have before they take a step."""
    counts = Counter(slot for visit in visits for slot in visit.turn.collected)
    return sorted(slot for slot, count in counts.items() if count >= max(MIN_CHATS, len(visits) / 2))


def learn_frame(chats: Sequence[Chat]) -> list[list[str]]:
    """The details in the order of asking; those that agents ask for together stand together."""
    places: dict[str, dict[str, int]] = defaultdict(dict)
    for chat in chats:
        for place, request in enumerate(chat.requests):
            for slot in request.slots:
                places[slot].setdefault(chat.id, place)
    needed = [
        slot for slot in sorted(places) if len(places[slot]) >= max(MIN_CHATS, NEEDED_SHARE * len(chats))
    ]

    def are_together(first: str, second: str) -> bool:
        both = places[first].keys() & places[second].keys()
        return 2 * sum(places[first][chat] == places[second][chat] for chat in both) > len(both)

    frame: list[list[str]] = []
    for slot in sorted(needed, key=lambda slot: mean(places[slot].values())):
        if frame and all(are_together(slot, other) for other in frame[-1]):
            frame[-1].append(slot)
        else:
            frame.append([slot])
    return frame


def request_key(slots: Sequence[str]) -> str:
    return " ".join(sorted(slots))


def learn_requests(encoder: Encoder, chats: Sequence[Chat]) -> dict[str, Reply]:
    """For each set of details, the agents' most usual way to ask for it."""
    wordings: dict[str, list[str]] = defaultdict(list)
    for chat in chats:
        for request in dict.fromkeys(chat.requests):
            if request.wording:
                wordings[request_key(request.slots)].append(request.wording)
    requests = {}
    for key, texts in sorted(wordings.items()):
        if len(texts) > MIN_CHATS:
            vectors = encoder.encode(texts, persist=True)
            text = texts[int((vectors @ vectors.mean(axis=0)).argmax())]
            requests[key] = Reply(text=text, variants=sorted({wording_id(text) for text in texts}))
    return requests
