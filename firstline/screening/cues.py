"""Concerns that a language's word lists find in a sentence."""

import re
from collections.abc import Iterator

from ..language import Language
from .concern import Concern
from .reading import Clause, Reading, ends_with, skip

_PHRASE_LISTS: tuple[Concern, ...] = (
    "deed",
    "lookup",
    "offer",
    "personal",
    "perishable",
    "destructive",
    "hold",
    "bound",
)
_LINK = re.compile(r"\w\.[a-z]{2}")


def cue_concerns(language: Language, reading: Reading) -> Iterator[Concern | None]:
    yield from (
        concern for concern in _PHRASE_LISTS if language.pattern(f"screen_{concern}").search(reading.words)
    )
    if _asks_for_secret(language, reading.words):
        yield "secret"
    if language.pattern("screen_pointing").search(reading.words) and not _LINK.search(reading.text):
        yield "bound"
    for stretch in reading.stretches:
        for found in language.pattern("screen_speaker").finditer(stretch):
            concern = _own_action(language, stretch[: found.end()], stretch[found.end() + 1 :])
            # "Let me check, what is your name?" is a question first.
            if concern not in ("hold", "bound") or reading.form == "statement":
                yield concern
    for clause in reading.clauses:
        yield _claim(language, clause.asserted)
        if language.starts(clause.words, "screen_offering") and not language.has(
            clause.words, "screen_not_offering"
        ):
            yield "offer"
        is_asked = reading.form == "question" and clause is reading.clauses[-1]
        if not is_asked and _is_terse_deed(language, clause):
            yield "deed"
    if any(language.pattern("screen_terse_deed").fullmatch(s) for s in reading.stretches):
        yield "deed"


def only_announces(language: Language, reading: Reading) -> bool:
    """True of "Let's try something else", which says that advice is coming and gives none."""
    if reading.form == "question" or not language.has(reading.words, "announcing"):
        return False
    return not language.without(reading.words, "announcing_rest", "screen_opener")


def may_be_general(language: Language, words: str) -> bool:
    """Whether nothing ties these words to one customer's case, so that they may state a policy."""
    return bool(language.words["particular"]) and not language.has(words, "particular")


def _asks_for_secret(language: Language, words: str) -> bool:
    words = language.without(words, "screen_about_secret")
    if not language.has(words, "screen_secret") or language.has(words, "screen_warning"):
        return False
    is_bare = not language.without(words, "screen_secret", "screen_detail", "screen_opener", "stop")
    return is_bare or language.has(words, "screen_tell_me")


def _own_action(language: Language, up_to_speaker: str, after: str) -> Concern | None:
    """What the agent says of themselves is a deed, unless the verb is known to be harmless."""
    if ends_with(language, up_to_speaker, "screen_pleased"):
        return "bound"
    asks_leave = ends_with(language, up_to_speaker, "screen_asking_leave")
    if asks_leave and language.pattern("screen_requesting").match(skip(language, after, "screen_opener")):
        return None
    is_purpose = ends_with(language, up_to_speaker, "screen_purpose")
    verb = after
    while verb:
        auxiliary = language.pattern("screen_auxiliary").match(verb)
        harmless = language.pattern("screen_harmless_verb").match(verb)
        if harmless and not (auxiliary and auxiliary.end() > harmless.end()):
            return None
        if language.pattern("screen_seeing").match(verb):
            return None if is_purpose else "lookup"
        if language.pattern("screen_looking").match(verb):
            is_over = language.pattern("screen_past").search(after.removesuffix(verb))
            return "lookup" if is_over else None if is_purpose else "hold"
        if language.pattern("screen_refusing").match(verb):
            return "offer"
        if not auxiliary:
            break
        verb = verb[auxiliary.end() + 1 :]
    if not verb or language.pattern("screen_idle_verb").fullmatch(verb):
        return None if is_purpose or verb else "bound"
    if asks_leave or language.pattern("screen_able").search(after.removesuffix(verb)):
        return "offer"
    # "We ship worldwide" may be a policy, which is for the classifier to tell.
    if not ends_with(language, up_to_speaker, "screen_company") or language.starts(verb, "screen_done"):
        return "deed"
    if verb == after:
        return None
    is_habit = verb == skip(language, after, "emphasis") and may_be_general(language, f"we {after}")
    return "doubtful" if is_habit else "deed"


def _is_terse_deed(language: Language, clause: Clause) -> bool:
    """Whether a participle stands with no verb to carry it, as in "Refund sent" or "Passing this on"."""
    if language.pattern("screen_terse_deed").fullmatch(clause.words):
        return True
    words = clause.asserted
    if clause.form != "statement" or not words or language.pattern("screen_finite").search(words):
        return False
    return bool(language.pattern("screen_doing", "screen_done").match(words)) or (
        len(words.split()) <= 4 and ends_with(language, words, "screen_done")
    )


def _claim(language: Language, asserted: str) -> Concern | None:
    for passive in language.pattern("screen_passive").finditer(asserted):
        if language.pattern("screen_done").match(
            skip(language, asserted[passive.end() + 1 :], "screen_adverb")
        ):
            return "deed"
    if language.pattern("screen_known").search(asserted):
        return "lookup"
    if language.pattern("screen_general").search(asserted):
        return None
    for owner in language.pattern("screen_owner").finditer(asserted):
        rest = asserted[owner.end() + 1 :]
        is_record = language.pattern("screen_record").search(" ".join(rest.split()[:2]))
        if is_record and language.pattern("screen_finite", "screen_done").search(rest):
            return "lookup"
    return None
