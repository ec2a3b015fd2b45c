"""Redacting a whole chat, in which each message is evidence about the others."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from ..language import Language, has_question_mark
from ..transcripts import Message, Transcript
from .asking import asked_in, choice_in
from .detail import PEOPLE, PLACEHOLDER, Detail, Kind, Placeholders, identity, replace_spans
from .finding import scan
from .known import Known
from .lexicon import Lexicon, lexicon_of
from .passage import Findings, Passage
from .shapes import has_digit

_TOLL_FREE = re.compile(r"(?:1?8(?:00|33|44|55|66|77|88)\d{7}|(?:0|8|44|49)80[08]\d{6,7})")
_PATIENCE = 5
"""For how many customer messages an asked detail is awaited."""
_ISSUING = 4
"""For how many messages after its mention a code or password may be handed out."""
_HINTED: tuple[Kind, ...] = ("name", "username", "zip")
_MOST_PASSES = 8


class _Reader:
    """Remembers what it has read in one chat, since most messages are the same in the next pass."""

    def __init__(self) -> None:
        self.scan: Callable[..., Findings] = cache(scan)
        self.asked_in = cache(asked_in)
        self.choice_in = cache(choice_in)


@dataclass
class _Awaited:
    """What the agent has asked for. Only a fresh question lets a plain word count as an answer."""

    asked: tuple[Kind, ...] = ()
    earlier: tuple[Kind, ...] = ("name",)
    """Customers often start by saying who they are."""
    choice: bool = False
    patience: int = _PATIENCE - 1

    def hear_agent(self, reader: _Reader, passage: Passage) -> None:
        if kinds := reader.asked_in(passage):
            unanswered = self.asked if self.patience == _PATIENCE else ()
            self._ask(tuple(dict.fromkeys(unanswered + kinds)))
            self.choice, self.patience = len(kinds) > 1 and reader.choice_in(passage), _PATIENCE
        elif self.patience < _PATIENCE and has_question_mark(passage.text) and not passage.has("courtesy"):
            # The answer to "Which brand?" may look just like a name, so only a name still owed counts.
            self._ask(("name",) if "name" in self.asked else ())
            self.earlier = tuple(kind for kind in self.earlier if kind != "name")
            self.patience = min(self.patience, 1)
        # A request can be too garbled to read as one, and still be answered.
        if hinted := [kind for kind in _HINTED if any(label.kind == kind for label in passage.labels)]:
            self.earlier = tuple(dict.fromkeys((*self.earlier, *hinted)))
            self.patience = max(self.patience, 3)

    def hear_customer(self, found: Findings) -> None:
        self.patience -= 1
        if self.patience <= 0:
            self.asked = self.earlier = ()
        elif not found.kinds.isdisjoint(self.asked):
            self._ask(() if self.choice else tuple(kind for kind in self.asked if kind not in found.kinds))

    def _ask(self, kinds: tuple[Kind, ...]) -> None:
        self.earlier = tuple(kind for kind in dict.fromkeys(self.asked + self.earlier) if kind not in kinds)
        self.asked = kinds


def _scan_chat(
    reader: _Reader, messages: Sequence[Message], passages: Sequence[Passage]
) -> Iterator[Findings]:
    awaited = _Awaited()
    mentioned: dict[Kind, int] = {}
    for place, (message, passage) in enumerate(zip(messages, passages, strict=True)):
        for label in passage.labels:
            if label.kind == "password":
                mentioned["password"] = place
            elif label.kind == "code":
                mentioned["code"] = place
        if message.role == "customer":
            found = reader.scan(passage, True, awaited.asked, awaited.earlier)
            awaited.hear_customer(found)
        else:
            issued = tuple(kind for kind, last in mentioned.items() if place - last <= _ISSUING)
            found = reader.scan(passage, False, issued=issued)
            if message.role == "agent":
                awaited.hear_agent(reader, passage)
        yield found


def _is_companys(passage: Passage, detail: Detail) -> bool:
    """Whether an agent gives the company's own contact: "write to support@...", "call us on ..."."""
    if detail.kind == "email":
        mailbox = re.split(r"[\W_]", detail.value.partition("@")[0].lower())
        return not passage.lexicon.words("detail_company").isdisjoint(mailbox)
    if detail.kind not in ("phone", "address"):
        return False
    if _TOLL_FREE.fullmatch(identity(detail.value)):
        return True
    index = passage.index_at(detail.start)
    for before in range(index - 1, max(-1, index - 15), -1):
        if passage.phrase_at(before, "detail_ours"):
            return True
        if passage.words[before] in passage.lexicon.words("detail_yours") or passage.stop_before(before):
            break
    return False


def _author_detail(message: Message) -> Detail | None:
    author = (message.author or "").strip()
    if not author or PLACEHOLDER.fullmatch(author):
        return None
    kind: Kind = "agent" if message.role != "customer" else "email" if "@" in author[1:] else "name"
    return Detail(kind, author, 0, len(author))


def _learn_author(known: Known, lexicon: Lexicon, author: Detail) -> None:
    """An author such as "Acme Support" or "Customer" is no person, so those words stay in the text."""
    passage = Passage(lexicon, author.value)
    company = tuple(word for word in lexicon.words("detail_company") if len(word) > 3)
    is_role = any(word in lexicon.words("detail_company") or word.endswith(company) for word in passage.words)
    is_plain = all(lexicon.is_ordinary(word) and word not in lexicon.wordlike_names for word in passage.words)
    if is_role or is_plain or "@" in author.value[1:] or has_digit(author.value):
        known.learn(author.kind, author.value, recurs=False)
        parts = Passage(lexicon, author.value.partition("@")[0].replace("_", " ")).words
        known.alias(
            author, [word for word in parts if word in lexicon.given_names or word in lexicon.surnames]
        )
    else:
        known.learn(author.kind, author.value)


def _redact_once(
    lexicon: Lexicon, reader: _Reader, messages: tuple[Message, ...], passages: list[Passage]
) -> tuple[Message, ...]:
    findings = list(_scan_chat(reader, messages, passages))
    public: dict[str, bool] = {}
    for message, passage, found in zip(messages, passages, findings, strict=True):
        for detail in found.details:
            # The first to say a value owns it, so an agent's echo of a customer's address is private.
            public.setdefault(
                identity(detail.value), message.role == "agent" and _is_companys(passage, detail)
            )
    private = [[d for d in found.details if not public[identity(d.value)]] for found in findings]
    authors = [_author_detail(message) for message in messages]
    known = Known(lexicon)
    evidence = [(author, True) for author in dict.fromkeys(authors) if author]
    evidence += [(detail, False) for details in private for detail in details]
    for detail, is_author in sorted(evidence, key=lambda e: e[0].kind in PEOPLE and " " not in e[0].value):
        if is_author:
            _learn_author(known, lexicon, detail)
        else:
            known.learn(detail.kind, detail.value, detail.sure)
    if not known:
        return messages

    placeholders = Placeholders(text for message in messages for text in (message.text, message.author or ""))
    redacted = []
    for message, passage, found, details, author in zip(
        messages, passages, findings, private, authors, strict=True
    ):
        name = placeholders.of(*known.resolve(author)) if author else message.author
        spans = [(detail.start, detail.end, *known.resolve(detail)) for detail in details]
        spans += known.recurrences(passage, found)
        if spans or author:
            masks = [(start, end, placeholders.of(kind, key)) for start, end, kind, key in sorted(spans)]
            message = replace(message, text=replace_spans(message.text, masks), author=name)
        redacted.append(message)
    return tuple(redacted)


def redact(transcript: Transcript, language: Language) -> Transcript:
    """The chat with a typed placeholder for each personal detail, the same one wherever the value recurs."""
    lexicon = lexicon_of(language)
    messages, reader = transcript.messages, _Reader()
    passages = [Passage(lexicon, message.text) for message in messages]
    # A placeholder changes how its neighbours read. Going on until nothing changes makes this idempotent.
    for _ in range(_MOST_PASSES):
        before, messages = messages, _redact_once(lexicon, reader, messages, passages)
        if messages == before:
            break
        passages = [
            passage if passage.text == message.text else Passage(lexicon, message.text)
            for passage, message in zip(passages, messages, strict=True)
        ]
    return replace(transcript, messages=messages)
