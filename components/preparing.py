"""Does a turn's heavy work in threads and in batches, so that Rasa finds it done."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.trackers import DialogueStateTracker

from firstline.dialogue import ChatState, Model

from .answers import LOADED_MODELS
from .classifier import FirstlineIntentClassifier
from .featurizer import UniversalSentenceEncoderFeaturizer
from .graph_runner import DirectRunner
from .intent_readers import has_other_readers, is_plain_answer, may_have_intent
from .names import STATE_SLOT
from .rehearsal import rehearse
from .served import Served

# Python runs one at a time. The other is there to go on while one waits for the entailment model.
_deciders = ThreadPoolExecutor(2, "decider")


async def prepare(
    agent: Agent, served: Served, tracker: DialogueStateTracker | None, message: UserMessage
) -> None:
    """Whatever fails here fails again inside Rasa, where it is dealt with."""
    runner, text = DirectRunner.of(agent), message.text or ""
    encoders = [featurizer.encoder for featurizer in runner.components(UniversalSentenceEncoderFeaturizer)]

    def needs_intent_after_deciding(model: Model, state: ChatState, is_read: bool) -> bool:
        decision = rehearse(served, model, state, text)
        return is_read or (
            not is_plain_answer(model, state, text, decision) and may_have_intent(runner, text)
        )

    with suppress(Exception):
        is_going_on = tracker is not None and runner.is_in_session(tracker)
        state = ChatState.from_json(tracker.get_slot(STATE_SLOT) if tracker and is_going_on else None)
        # Other stores keep whole chats, which a team may read.
        is_read = served.events is None or has_other_readers(agent, runner, tracker)
        if is_read:
            for encoder in encoders:
                encoder.line_up(text)
        if scenarios := LOADED_MODELS.get(agent.model_id):
            (model := scenarios.get()).knowledge.encoder.line_up(text)
            deciding = _deciders.submit(needs_intent_after_deciding, model, state, is_read)
            if not await asyncio.wrap_future(deciding):
                no_intent = {"name": None, "confidence": 0.0}
                message.parse_data = {"text": text, "intent": no_intent, "entities": []}
                return
        spellings = [classifier.spelling(text) for classifier in runner.components(FirstlineIntentClassifier)]
        for encoding in [encoder.prepare(one) for encoder in encoders for one in {text, *spellings}]:
            if not encoding.done():
                await asyncio.wrap_future(encoding)
