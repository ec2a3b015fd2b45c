"""Which details an agent's message asks the customer to give."""

from collections.abc import Iterator
from itertools import pairwise

from ..language import Language, has_question_mark
from .detail import KINDS, Kind
from .lexicon import lexicon_of
from .passage import Label, Passage

_KIND_OF: dict[str, Kind] = {kind: kind for kind in KINDS} | {
    "birth": "password",
    "secret_question": "password",
}
# Words that may stand between a request and its first detail, and between two details.
_BETWEEN = ("detail_qualifier", "detail_determiner")
_REACH = 9


def _words_beside(passage: Passage, label: Label) -> frozenset[str]:
    of_card = ("detail_expiry",) if label.kind in ("card", "password") else ()
    return passage.lexicon.words(*_BETWEEN, *of_card)


def _only_between(passage: Passage, first: int, label: Label) -> bool:
    words = passage.words[first : label.first]
    return len(words) <= _REACH and _words_beside(passage, label).issuperset(words)


def _request_ends(passage: Passage) -> set[int]:
    """Where the object of each request starts: after "may I have", or after "send" said as a demand."""
    lexicon = passage.lexicon
    ends = {after for _, after in passage.phrases("detail_ask")}
    verbs = ("detail_give", "detail_type") if passage.has("detail_in_chat") else ("detail_give",)
    for first, after in passage.phrases(*verbs):
        start = first
        while first - start < 4 and not passage.pause_before(start):
            if passage.word(start - 1) not in lexicon.words("detail_polite"):
                break
            start -= 1
        if passage.pause_before(start) or passage.word(start - 1) in lexicon.words("detail_addressee"):
            ends.add(after)
    return ends


def _is_bare_request(passage: Passage, label: Label) -> bool:
    """True of "And your email?" and "Order number, please"."""
    start = label.first
    while not passage.stop_before(start) and passage.word(start - 1) in _words_beside(passage, label):
        start -= 1
        if label.first - start > _REACH:
            return False
    if not passage.stop_before(start) and not (start < label.first and passage.pause_before(start)):
        return False
    allowed = passage.lexicon.words(*_BETWEEN, "detail_expiry", *passage.lexicon.label_lists)
    end = label.after
    while not passage.stop_before(end):
        if passage.word(end) not in allowed or end - label.after > 2 * _REACH:
            return False
        end += 1
    pleads = not passage.lexicon.words("detail_please").isdisjoint(passage.words[start:end])
    return pleads or has_question_mark(passage.gap(end))


def _is_about_something_else(passage: Passage, label: Label) -> bool:
    """True of "your email provider", and of "type your password again", which is done elsewhere."""
    if passage.pause_before(label.after):
        return False
    return passage.phrase_at(label.after, "detail_not_asked") is not None


def _asked_labels(passage: Passage) -> Iterator[Label]:
    if not passage.labels:
        return
    ends = _request_ends(passage)
    previous: Label | None = None
    for label in passage.labels:
        starts = range(max(0, label.first - _REACH), label.first + 1)
        requested = any(start in ends and _only_between(passage, start, label) for start in starts)
        listed = previous is not None and _continues_list(passage, previous, label)
        if (requested or listed or _is_bare_request(passage, label)) and not _is_about_something_else(
            passage, label
        ):
            previous = label
            if label.kind != "public":
                yield label


def _continues_list(passage: Passage, previous: Label, label: Label) -> bool:
    between = range(previous.after, label.first + 1)
    if len(between) > _REACH or any(map(passage.stop_before, between)):
        return False
    if _only_between(passage, previous.after, label):
        return True
    # An item of another sort may come between: "your name, membership level and email".
    start = label.first
    while passage.word(start - 1) in passage.lexicon.words("detail_determiner"):
        start -= 1
    joined = passage.pause_before(start) or passage.word(start - 1) in passage.lexicon.words("detail_list")
    return joined and passage.lexicon.words("detail_clause").isdisjoint(passage.words[previous.after : start])


def asked_in(passage: Passage) -> tuple[Kind, ...]:
    kinds: list[Kind] = ["name"] if passage.has("detail_ask_name") else []
    return tuple(dict.fromkeys(kinds + [_KIND_OF[label.kind] for label in _asked_labels(passage)]))


def choice_in(passage: Passage) -> bool:
    alternative = passage.lexicon.words("alternative")
    labels = list(_asked_labels(passage))
    if len({_KIND_OF[label.kind] for label in labels}) < 2:
        return False
    if passage.has("detail_choice"):
        return True
    # In "your name and either your email or phone" the name is needed whatever else is given.
    joins = [passage.words[first.after : second.first] for first, second in pairwise(labels)]
    both = passage.lexicon.words("detail_list") - alternative
    return any(not alternative.isdisjoint(join) for join in joins) and all(map(both.isdisjoint, joins))


def asked_details(language: Language, agent_text: str) -> tuple[Kind, ...]:
    """What the message asks the customer to give, in order. To mention a detail is not to ask for it."""
    return asked_in(Passage(lexicon_of(language), agent_text))


def offers_choice(language: Language, agent_text: str) -> bool:
    """Whether the asked details are alternatives, as in "your full name or account ID"."""
    return choice_in(Passage(lexicon_of(language), agent_text))
