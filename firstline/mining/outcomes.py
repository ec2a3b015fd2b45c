"""Reading from a customer's words whether advice worked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from ..encoders import Encoder
from ..language import Language, asking_sentence, asks, read_result
from ..transcripts import Outcome
from .chats import Chat
from .merging import Floats
from .samples import spread_sample

RESULTS: tuple[Outcome | None, ...] = ("resolved", "unresolved", None)
CUES = ("negation", "unsolved", "solved", "not_yet", "thanks", "tried")
CUE_WEIGHT = 0.35
SURE = 0.6
MAX_OWN_EXAMPLES = 200


def _features(language: Language, encoder: Encoder, texts: Sequence[str], persist: bool = False) -> Floats:
    cues = np.array([[language.has(text, cue) for cue in CUES] for text in texts], np.float32)
    bias = np.ones(len(texts), np.float32)
    return np.column_stack([encoder.encode(texts, persist=persist), CUE_WEIGHT * cues, bias])


def _is_only_polite(language: Language, text: str) -> bool:
    return not language.without(text, "thanks", "goodbye", "acknowledgement", "filler", "wait", "greeting")


def closing_words(language: Language, chat: Chat) -> str:
    """The customer's words after the agent's last turn, unless they only answer a question."""
    last = chat.turns[-1]
    return (
        last.answer
        if asking_sentence(language, last.text) is None or read_result(language, last.answer)
        else ""
    )


@dataclass
class ResultReader:
    """The language's word lists decide where they can, and a classifier on its examples otherwise."""

    language: Language
    encoder: Encoder
    weights: Floats

    @classmethod
    def train(cls, language: Language, encoder: Encoder, chats: Sequence[Chat]) -> "ResultReader":
        closings = [(closing_words(language, chat), chat.outcome) for chat in chats]
        texts: list[str] = []
        labels: list[int] = []
        for label, result in enumerate(RESULTS):
            # An unresolved chat often closes on "ok, I'll wait", so only resolved ones vouch for theirs.
            own = [
                text
                for text, outcome in closings
                if result and not _is_only_polite(language, text)
                if (read_result(language, text) or (outcome == "resolved" and outcome)) == result
            ]
            examples = language.examples[result or "unknown"] + spread_sample(own, MAX_OWN_EXAMPLES)
            texts += examples
            labels += [label] * len(examples)
        classifier = LogisticRegression(C=15, class_weight="balanced", fit_intercept=False, max_iter=300)
        classifier.fit(_features(language, encoder, texts, persist=True), labels)
        return cls(language, encoder, classifier.coef_.astype(np.float32))

    def read(self, text: str) -> Outcome | None:
        if stated := read_result(self.language, text):
            return stated
        if _is_only_polite(self.language, text) or asks(self.language, text):
            return None
        chances = softmax(self.weights @ _features(self.language, self.encoder, [text])[0])
        result = RESULTS[int(chances.argmax())] if chances.max() >= SURE else None
        # A false success is the worse mistake, so it takes a glad word and no hint of trouble.
        is_glad = self.language.has(text, "relief", "thanks")
        is_doubtful = not is_glad or self.language.has(text, "negation", "trouble")
        return None if result == "resolved" and is_doubtful else result

    def fill_in(self, chats: Sequence[Chat]) -> None:
        """Give chats without an outcome the one that their closing words tell."""
        for chat in chats:
            chat.outcome = chat.outcome or self.read(closing_words(self.language, chat))
