"""Reading a redacted transcript sentence by sentence, into turns and requests for details."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from ..language import (
    Language,
    Question,
    asking_sentence,
    asks,
    normalise,
    read_result,
    read_stance,
    strip_courtesy,
)
from ..redaction import PLACEHOLDER, asked_details, offers_choice
from ..screening import Concern, Screen, split_units
from ..transcripts import Message, Transcript
from .chats import Chat, Request, Said, Turn
from .products import Products
from .slots import COLLECTABLE, PRODUCT, SAYABLE, SLOT

CLAIMS: frozenset[Concern] = frozenset({"deed", "lookup", "offer", "secret"})
"""What makes a turn a person's job."""
LEEWAY_IN_TALK, LEEWAY_IN_ADVICE = 0.5, 0.85
SHORT_REMARK = 6
COPIED_WORDS = 7
LABEL_WORDS = 2
_IDENTIFYING = re.compile(r"\[(?!agent_|name_)[a-z]+_\d+\]")
_ADDRESS = re.compile(r"^\{name\}[,!]\s*|,\s*(?:\w{2,3}\.?\s)?\{name\}(?=\s*(?:[,.!?]|$))")


@dataclass
class _Sentence:
    text: str
    message: int
    """Sentences of one message share this number."""
    concern: Concern | None = None
    instructs: bool = False


_Run = tuple[list[Message], list[_Sentence]]


def _is_copied(sentence: str, said: str) -> bool:
    """Whether the agent quotes the customer at length."""
    words = normalise(sentence).split()
    runs = (" ".join(words[at : at + COPIED_WORDS]) for at in range(len(words) - COPIED_WORDS + 1))
    return sum(run in said for run in runs) > max(0, len(words) - COPIED_WORDS) / 2


def without_details(language: Language, text: str) -> str:
    """What an opening says of the problem: "Order [order_1], refund please" says "refund please"."""
    if not PLACEHOLDER.search(text):
        return text
    clauses = re.split(r"(?<=[,.;!?])\s+", text)
    bare = [(PLACEHOLDER.sub("", clause), PLACEHOLDER.search(clause)) for clause in clauses]
    kept = (rest for rest, had_detail in bare if not had_detail or len(language.stems(rest)) > LABEL_WORDS)
    return " ".join(" ".join(kept).split()) or " ".join(PLACEHOLDER.sub("", text).split())


def _said(language: Language, turn: Turn) -> Said:
    if asks(language, turn.answer):
        return Said.QUESTION
    lean = read_stance(language, Question.of(language, [turn.text]), turn.answer).lean
    return Said(lean > 0 and read_result(language, turn.answer) != "unresolved")


def _time(transcript: Transcript) -> datetime | None:
    for message in transcript.messages:
        with suppress(ValueError):
            return datetime.fromisoformat((message.time or "")[:10])
    return None


@dataclass
class ChatReader:
    """Without a screen, sentences are read but not judged."""

    language: Language
    products: Products
    screen: Screen | None = None

    def read(self, transcripts: Sequence[Transcript]) -> list[Chat]:
        runs = [list(self._runs(transcript)) for transcript in transcripts]
        if self.screen:
            self._judge(self.screen, transcripts, runs)
        return [self._chat(transcript, chat) for transcript, chat in zip(transcripts, runs, strict=True)]

    def _judge(self, screen: Screen, transcripts: Sequence[Transcript], runs: list[list[_Run]]) -> None:
        everything = [sentence for chat in runs for _, sentences in chat for sentence in sentences]
        for sentence, instructs in zip(
            everything, screen.are_instructions([s.text for s in everything]), strict=True
        ):
            sentence.instructs = instructs
        by_leeway: dict[float, list[_Sentence]] = defaultdict(list)
        for transcript, chat in zip(transcripts, runs, strict=True):
            # An agent who has no details and uses no system has little to look up or to act on.
            is_talk = not any(map(self._opens_records, transcript.messages))
            for _, sentences in chat:
                leeway = is_talk and (LEEWAY_IN_ADVICE if self._instructs(sentences) else LEEWAY_IN_TALK)
                by_leeway[float(leeway)] += [sentence for sentence in sentences if sentence.concern is None]
        for leeway, sentences in by_leeway.items():
            for sentence, concern in zip(
                sentences, screen.judge([s.text for s in sentences], leeway), strict=True
            ):
                sentence.concern = concern

    def _opens_records(self, message: Message) -> bool:
        asks_name = message.role == "agent" and "name" in asked_details(self.language, message.text)
        return message.role == "action" or asks_name or bool(_IDENTIFYING.search(message.text))

    def _runs(self, transcript: Transcript) -> Iterator[_Run]:
        """Each side's consecutive messages, with the sentences of the agent's."""
        said = ""
        for is_customer, group in groupby(transcript.messages, lambda message: message.role == "customer"):
            run = list(group)
            if is_customer:
                said = " ".join([said, *(message.text for message in run)])
            yield (
                run,
                [
                    _Sentence(unit, number, self._plain_concern(message.text))
                    for number, message in enumerate(run)
                    if message.role == "agent"
                    for unit in split_units(self._template(message.text, said))
                ],
            )

    def _plain_concern(self, text: str) -> Concern | None:
        """What shows in the message as it was written, before courtesies go and slots come in."""
        if SLOT.search(text):
            return "mask"
        return "bound" if self._is_misfiled(text) else None

    def _is_misfiled(self, text: str) -> bool:
        rest = self.language.without(text, "customer_voice", "thanks")
        return self.language.has(text, "customer_voice") and not self.language.has(rest, "addressee")

    def _template(self, text: str, said: str) -> str:
        """The message without courtesies, and with slots for what the customer had said."""

        def slot(found: re.Match[str]) -> str:
            first = next((p[0] for p in PLACEHOLDER.finditer(said) if p["kind"] == found["kind"]), None)
            return f"{{{found['kind']}}}" if found["kind"] in SAYABLE and found[0] == first else found[0]

        text = PLACEHOLDER.sub(slot, text)
        theirs = self.products.words_in(said)
        for start, end in reversed(list(self.products.mentions(text))):
            if self.products.words_in(text[start:end]) <= theirs:
                text = f"{text[:start]}{{{PRODUCT}}}{text[end:]}"
        text = _ADDRESS.sub("", strip_courtesy(self.language, text))
        return text[:1].upper() + text[1:] if not text.partition(" ")[0].count(".") else text

    def _request(self, sentence: _Sentence, answer: str) -> Request | None:
        language, text = self.language, sentence.text
        # "Enter your username" may be advice. It was a request if the customer then gave or lacked a detail.
        was_met = PLACEHOLDER.search(answer) or language.has(answer, "lacks")
        kinds: list[str] = list(asked_details(language, text)) if was_met else []
        if language.has(text, "product_question") and self.products.words:
            kinds.append(PRODUCT)
        if not kinds or not set(kinds) <= set(COLLECTABLE):
            return None
        if len(kinds) > 1 and offers_choice(language, text):
            return Request(tuple(kinds[:1]), None)
        return Request(tuple(kinds), text if sentence.concern is None and not SLOT.search(text) else None)

    def _is_noise(self, sentence: _Sentence) -> bool:
        is_remark = sentence.concern in ("bound", "personal") and len(sentence.text.split()) < SHORT_REMARK
        return sentence.concern == "hold" or (is_remark and not self._guides(sentence))

    def _guides(self, sentence: _Sentence) -> bool:
        return self._instructs([sentence]) or asking_sentence(self.language, sentence.text) is not None

    def _is_closing(self, run: list[Message], previous: Turn, is_last: bool) -> bool:
        language = self.language
        result = read_result(language, previous.answer)
        if result == "unresolved" or asks(language, previous.answer):
            return False
        satisfied = result == "resolved" or language.has(previous.answer, "thanks")
        gave_advice = asking_sentence(language, previous.text) is None
        if any(language.has(message.text, "closing") for message in run):
            return satisfied or gave_advice
        return is_last and satisfied and gave_advice

    def _hear(self, chat: Chat, run: list[Message], gives_details: bool) -> None:
        texts = [message.text for message in run if not self.language.only(message.text, "greeting", "wait")]
        if gives_details and chat.opening:
            texts = [text for text in texts if asks(self.language, text) and not PLACEHOLDER.search(text)]
        if chat.turns:
            chat.turns[-1].answer = " ".join([chat.turns[-1].answer, *texts]).strip()
        elif not (gives_details and chat.opening):
            chat.opening_messages += len(texts)
            chat.opening = without_details(self.language, " ".join([chat.opening, *texts]).strip())

    def _chat(self, transcript: Transcript, runs: list[_Run]) -> Chat:
        messages = transcript.messages
        own = " ".join(
            f"{message.author or ''} {message.text * (message.role != 'agent')}" for message in messages
        )
        chat = Chat(transcript.id, outcome=transcript.outcome, time=_time(transcript))
        chat.own_words = frozenset(normalise(own).split())
        said, gives_details = "", False
        for position, (run, sentences) in enumerate(runs):
            if run[0].role == "customer":
                said = " ".join([said, *(normalise(message.text) for message in run)])
                self._hear(chat, run, gives_details)
                continue
            chat.ends_in_action |= any(message.role == "action" for message in run)
            answer = " ".join(m.text for later, _ in runs[position + 1 : position + 4 : 2] for m in later)
            requests = [self._request(sentence, answer) for sentence in sentences]
            kept = [
                s
                for s, request in zip(sentences, requests, strict=True)
                if not (request or self._is_noise(s))
            ]
            concerns = frozenset(filter(None, (s.concern for s in kept)))
            # Around a request, "I can help with that" and "I've found your account" are both mere padding.
            is_padding = any(requests) and not concerns & (CLAIMS - {"lookup"}) and not self._instructs(kept)
            is_last = position == len(runs) - 1
            closes = chat.turns and not concerns & CLAIMS and self._is_closing(run, chat.turns[-1], is_last)
            if kept and chat.opening and not is_padding and not closes:
                chat.turns.append(self._turn(chat, kept, said))
                chat.ends_in_action = gives_details = False
            elif any(requests):
                gives_details = True
            chat.requests += filter(None, requests)
        chat.products = self.products.words_in(said)
        for turn in chat.turns:
            turn.said = _said(self.language, turn)
        return chat

    def _instructs(self, sentences: list[_Sentence]) -> bool:
        return any(sentence.instructs for sentence in sentences)

    def _turn(self, chat: Chat, sentences: list[_Sentence], said: str) -> Turn:
        # A remark beside the step, such as "Enjoy Rome!", goes; alone, it is what the agent said.
        sentences = [sentence for sentence in sentences if sentence.concern != "bound"] or sentences
        concerns = frozenset(filter(None, (sentence.concern for sentence in sentences)))
        if any(_is_copied(sentence.text, said) for sentence in sentences):
            concerns |= {"bound"}
        return Turn(
            [" ".join(s.text for s in group) for _, group in groupby(sentences, lambda s: s.message)],
            trigger=chat.turns[-1].answer if chat.turns else chat.opening,
            concerns=concerns,
            instructs=self._instructs(sentences),
            after_action=chat.ends_in_action,
            collected=frozenset(slot for request in chat.requests for slot in request.slots),
        )
