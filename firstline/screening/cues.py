"""Concerns that a language's word lists find in a sentence."""

import re
from collections.abc import Iterator

from ..language import Language, normalise
from .concern import Concern
from .reading import Reading, skip

_PHRASE_LISTS: tuple[Concern, ...] = ("deed", "lookup", "offer", "personal", "perishable", "hold")
_CAPITALISED = r"([^\W\d_]{2,20})"
_ADDRESSED = re.compile(rf"^{_CAPITALISED}, |, {_CAPITALISED}[.!?]*$")
_TOKEN = re.compile(r"\w+(?:['’-]\w+)*")


def cue_concerns(language: Language, reading: Reading) -> Iterator[Concern | None]:
    def has(*kinds: str) -> bool:
        return bool(language.pattern(*kinds).search(reading.words))

    yield from (concern for concern in _PHRASE_LISTS if has(f"screen_{concern}"))
    if has("screen_destructive"):
        yield "destructive"
    if has("screen_secret"):
        yield _secret(language, reading)
    for found in language.pattern("screen_speaker").finditer(reading.words):
        yield _own_action(language, reading.words[: found.start()], found[0], reading.words[found.end() + 1 :])
    for clause in reading.clauses:
        yield _claim(language, clause.asserted)
        if clause.form == "statement" and language.pattern("screen_terse_deed").fullmatch(clause.words):
            yield "deed"
    if language.pattern("screen_terse_deed").fullmatch(skip(language, reading.words, "screen_opener")):
        yield "deed"


def _secret(language: Language, reading: Reading) -> Concern | None:
    """Whether a sentence that names a secret asks to be told it."""
    words = language.pattern("screen_about_secret").sub("", reading.words)
    if not language.pattern("screen_secret").search(words):
        return None
    if language.pattern("screen_warning").search(words):
        return None
    if language.pattern("screen_tell_me").search(words):
        return "secret"
    is_bare = not language.without(words, "screen_secret", "screen_detail", "screen_opener", "stop")
    return "secret" if is_bare else None


def _own_action(language: Language, before: str, speaker: str, after: str) -> Concern | None:
    """What the agent says of themselves is a deed, unless the verb is known to be harmless."""
    lead_in = " ".join([*before.split()[-3:], speaker])
    asks_leave = any(f.end() == len(lead_in) for f in language.pattern("screen_asking_leave").finditer(lead_in))
    has_purpose = any(f.end() == len(lead_in) for f in language.pattern("screen_purpose").finditer(lead_in))
    if asks_leave and language.pattern("screen_requesting").match(after):
        return None
    start = 0
    while not language.pattern("screen_harmless_verb").match(after, start):
        if language.pattern("screen_seeing").match(after, start):
            return None if has_purpose else "lookup"
        if language.pattern("screen_looking").match(after, start):
            return None if has_purpose else "hold"
        if language.pattern("screen_refusing").match(after, start):
            return "offer"
        if not (auxiliary := language.pattern("screen_auxiliary").match(after, start)):
            break
        start = auxiliary.end() + 1
    else:
        return None
    if start >= len(after):
        return "bound"
    if asks_leave or language.pattern("screen_able").search(after[:start]):
        return "offer"
    # "We ship worldwide" may be a policy, which is for the classifier to tell.
    is_habit = language.pattern("screen_company").fullmatch(speaker) and not start
    return None if is_habit and not language.pattern("screen_done").match(after) else "deed"


def _claim(language: Language, asserted: str) -> Concern | None:
    if not asserted:
        return None
    for passive in language.pattern("screen_passive").finditer(asserted):
        if language.pattern("screen_done").match(skip(language, asserted[passive.end() + 1 :], "screen_adverb")):
            return "deed"
    words = asserted.split()
    if language.pattern("screen_doing").match(asserted) or (
        language.pattern("screen_done").match(asserted)
        or (len(words) <= 3 and language.pattern("screen_done").fullmatch(words[-1]))
    ):
        is_subject = language.pattern("screen_finite").search(asserted)
        if not is_subject:
            return "deed"
    if language.pattern("screen_known").search(asserted):
        return "lookup"
    if language.pattern("screen_general").search(asserted):
        return None
    for owner in language.pattern("screen_owner").finditer(asserted):
        if language.pattern("screen_record").search(" ".join(asserted[owner.end() :].split()[:2])):
            return "lookup"
    return None


def names_someone(language: Language, vocabulary: frozenset[str], text: str) -> bool:
    """Whether the text holds a known first name, or a capitalised stranger where a name would stand."""

    def is_name(word: str) -> bool:
        return word.istitle() and normalise(word) not in vocabulary

    if text.count(",") <= 2 and any(is_name(a or b) for a, b in _ADDRESSED.findall(text)):
        return True
    tokens = _TOKEN.findall(text)
    for index, token in enumerate(tokens):
        if index and is_name(token):
            before = normalise(" ".join(tokens[max(0, index - 4) : index]))
            if any(f.end() == len(before) for f in language.pattern("screen_before_name").finditer(before)):
                return True
    return language.has(re.sub(r"['’]s\b", "", text), "screen_first_name")


def issues_code(language: Language, reading: Reading) -> bool:
    """Whether a code, password or reference is named and a value that is no plain word follows it."""
    tokens = _TOKEN.findall(reading.text)
    for index, token in enumerate(tokens):
        is_value = len(token) >= 4 and (any(map(str.isdigit, token)) or token.isupper())
        if is_value and not token.isalpha() or is_value and len(token) >= 5:
            before = normalise(" ".join(tokens[max(0, index - 5) : index]))
            if language.pattern("screen_issued").search(before) and not language.has(before, "screen_public"):
                return True
    return False
