"""The words that exports use for roles, for yes and no, and for ratings."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from firstline.transcripts import Outcome

from .chats import Side
from .findings import BadRecord

_SIDE_WORDS: dict[Side, str] = {
    "customer": "customer user enduser client visitor contact lead guest requester caller member buyer human "
    "shopper consumer cust inbound incoming in received kunde kundin cliente usuario клиент пользователь",
    "agent": "agent assistant operator support supportagent admin staff rep representative advisor adviser "
    "teammate team employee helpdesk technician csr liveagent humanagent customersupport customerservice "
    "outbound outgoing out sent gpt model ai mitarbeiter berater agente atendente conseiller оператор агент",
    "action": "action",
    "note": "note notes privatenote internalnote internalcomment privatecomment private internal whisper",
    "event": "system event activity log notification systemmessage developer tool function",
    "bot": "bot chatbot autoreply autoresponder automation automated trigger virtualagent aiagent "
    "template бот",
}
_SIDES = {word: side for side, words in _SIDE_WORDS.items() for word in words.split()}
_TRUTH = dict.fromkeys(["true", "t", "yes", "y", "1", "x", "wahr", "ja", "vrai", "oui", "истина", "да"], True)
_TRUTH |= dict.fromkeys(["false", "f", "no", "n", "0", "falsch", "nein", "faux", "non", "ложь", "нет"], False)
_OUTCOME_WORDS: dict[Outcome, str] = {
    "resolved": "resolved solved good goodwithcomment great excellent positive satisfied verysatisfied happy "
    "helpful thumbsup up yes true",
    "unresolved": "unresolved unsolved notresolved bad badwithcomment poor terrible negative dissatisfied "
    "verydissatisfied unsatisfied unhappy unhelpful nothelpful thumbsdown down no false",
}
_OUTCOMES = {word: outcome for outcome, words in _OUTCOME_WORDS.items() for word in words.split()}
_NOTHING = frozenset(["", "null", "none", "nan", "nat", "n/a", "na", "#n/a", "-", "\\n"])
_SCORE = re.compile(r"(-?\d{1,3}(?:[.,]\d+)?)(?: ?/ ?([1-9]\d{0,2})| ?stars?| ?%)?")


@lru_cache(maxsize=4096)
def squeezed(word: str) -> str:
    """One spelling for "Sender Type", "sender_type" and "senderType"."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", word).casefold())


def side_of(word: str) -> Side | None:
    return _SIDES.get(squeezed(word))


def is_nothing(value: str) -> bool:
    """Whether this is a database's or a spreadsheet's way of leaving a cell empty."""
    return value.lower() in _NOTHING


def whole_number(code: str) -> str:
    """Ids and codes that went through pandas come out as 3.0, 4.0."""
    return code[:-2] if code.endswith(".0") and code[:-2].lstrip("-").isdigit() else code


def truth(value: str, name: str, place: str) -> bool | None:
    if is_nothing(value):
        return None
    if (known := _TRUTH.get(whole_number(value.casefold()))) is None:
        raise BadRecord(place, f'"{name}" is {reprlib.repr(value)}. Use true or false.')
    return known


def rating_scale(ratings: Iterable[str]) -> int | None:
    """The best score of the scale that these ratings are on. Ones alone could be the best or the worst."""
    scores = sorted(_score(found) for text in ratings if (found := _SCORE.fullmatch(text)) and not found[2])
    if set(scores) <= {1}:
        return None
    # A stray 99 must not turn every five stars into a bad rating.
    high = max(scores[len(scores) * 9 // 10], 5 if scores[-1] > 1 else 1)
    return next((best for best in (1, 5, 10, 100) if high <= best), None)


def outcome_of(rating: str, best: int | None = 5) -> Outcome | None:
    """A middling rating tells nothing."""
    if not (found := _SCORE.fullmatch(rating)):
        return _OUTCOMES.get(squeezed(rating))
    if not (best := int(found[2]) if found[2] else best):
        return None
    share = _score(found) / best
    # On a scale of stars, 0 stands for no rating.
    if share > 1 or (best == 5 and share == 0):
        return None
    return "resolved" if share >= 0.8 else "unresolved" if share <= 0.4 else None


def _score(found: re.Match[str]) -> float:
    return float(found[1].replace(",", "."))
