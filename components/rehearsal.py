"""A turn's decision, made in a thread ahead of Rasa, which would make it on the event loop."""

import zlib
from dataclasses import replace

from firstline import dialogue
from firstline.dialogue import ChatState, Decision, Model

from .served import Served, served_turn


def rehearse(served: Served, model: Model, state: ChatState, text: str) -> Decision:
    """As though the message had no clear intent, which most have not. So the classifier is not waited for."""
    decision = _decide(model, state, served.turn.conversation, text, None)
    served.rehearsed = (model, state, text, decision)
    return decision


def decide(model: Model, state: ChatState, sender_id: str, text: str, intent: str | None) -> Decision:
    """The rehearsed decision if it was on just the same grounds, and otherwise a new one."""
    served = served_turn(sender_id)
    if served and served.rehearsed and intent is None:
        its_model, its_state, its_text, decision = served.rehearsed
        if its_model is model and (its_state, its_text) == (state, text):
            return decision
    return _decide(model, state, sender_id, text, intent)


def _decide(model: Model, state: ChatState, sender_id: str, text: str, intent: str | None) -> Decision:
    return dialogue.decide(model, replace(state, seed=zlib.crc32(ascii(sender_id).encode())), text, intent)
