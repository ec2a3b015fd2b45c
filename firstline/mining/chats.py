"""A transcript as the miner sees it: an opening, then agent turns with the customer's words around them."""

from dataclasses import dataclass, field
from itertools import groupby

from ..language import Language, asking_sentence, asks, normalise, read_result, strip_courtesy
from ..transcripts import Outcome, Transcript


@dataclass
class Turn:
    """The agent's consecutive messages, without their courtesies."""

    messages: list[str]
    trigger: str
    """What the customer said just before."""
    answer: str = ""
    """What the customer said next."""
    after_action: bool = False
    """A back-end system was used since the last turn."""
    step: int = -1
    """The cluster of turns that do the same thing."""
    is_prelude: bool = False
    """The turn only asks whether the customer knows how to answer its step."""

    @property
    def text(self) -> str:
        return " ".join(self.messages)

    def is_deed(self, language: Language) -> bool:
        """Whether the turn reports or promises something that takes more than words."""
        return self.after_action or language.has(self.text, "deed")


@dataclass
class Chat:
    id: str
    opening: str
    turns: list[Turn] = field(default_factory=list)
    outcome: Outcome | None = None
    own_words: frozenset[str] = frozenset()
    """Words of the customer and of the author fields, which may be personal."""


def _is_closing(language: Language, said: str, previous: Turn, is_last: bool) -> bool:
    result = read_result(language, previous.answer)
    if result == "unresolved" or asks(language, previous.answer):
        return False
    satisfied = result == "resolved" or language.has(previous.answer, "thanks")
    if language.has(said, "deed"):
        return False
    if language.has(said, "closing"):
        return satisfied or asking_sentence(language, previous.text) is None
    gave_advice = asking_sentence(language, previous.text) is None
    return is_last and satisfied and gave_advice


def read_chat(language: Language, transcript: Transcript) -> Chat:
    own = " ".join(f"{m.author or ''} {m.text * (m.role != 'agent')}" for m in transcript.messages)
    chat = Chat(transcript.id, "", outcome=transcript.outcome, own_words=frozenset(normalise(own).split()))
    runs = [
        (is_customer, list(run))
        for is_customer, run in groupby(transcript.messages, lambda message: message.role == "customer")
    ]
    acted = False
    for position, (is_customer, run) in enumerate(runs):
        if is_customer:
            said = " ".join(m.text for m in run if not language.only(m.text, "greeting", "wait"))
            if chat.turns:
                chat.turns[-1].answer = f"{chat.turns[-1].answer} {said}".strip()
            else:
                chat.opening = f"{chat.opening} {said}".strip()
            continue
        acted = acted or any(message.role == "action" for message in run)
        written = [message.text for message in run if message.role == "agent"]
        messages = [kept for text in written if (kept := strip_courtesy(language, text))]
        if not messages or not chat.opening:
            continue
        if chat.turns and _is_closing(language, " ".join(written), chat.turns[-1], position == len(runs) - 1):
            continue
        chat.turns.append(
            Turn(messages, chat.turns[-1].answer if chat.turns else chat.opening, after_action=acted)
        )
        acted = False
    return chat
