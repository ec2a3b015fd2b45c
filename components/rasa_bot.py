"""A Rasa agent as the desk's bot."""

from collections.abc import Callable

from rasa.core.agent import Agent
from rasa.core.channels.channel import OutputChannel, UserMessage
from rasa.shared.constants import INTENT_MESSAGE_PREFIX
from rasa.shared.core.events import Restarted
from rasa.shared.core.trackers import DialogueStateTracker

from firstline.desk import Answer, Turn
from firstline.errors import FirstlineError
from firstline.review import CurrentModel

from .answers import LOADED_MODELS, from_latest_message, read_answer
from .loading import why_not_ready
from .preparing import prepare
from .served import Served, serving
from .slash_guard import WORD_JOINER

ELSEWHERE = "kept by another tracker store"


class RasaBot:
    def __init__(self, agent: Callable[[], Agent]) -> None:
        self._agent = agent
        self._turns_under_way = 0

    @property
    def scenarios(self) -> CurrentModel:
        return LOADED_MODELS[self._agent().model_id]

    def expect(self, text: str) -> None:
        """Starts the policy's encoder, if the cores are free. Otherwise batches serve better."""
        if not self._turns_under_way and (scenarios := LOADED_MODELS.get(self._agent().model_id)):
            scenarios.get().knowledge.encoder.prepare(text)

    async def answer(self, turn: Turn) -> Answer:
        self.expect(turn.text)

        self._turns_under_way += 1
        try:
            return await self._answer(turn)
        finally:
            self._turns_under_way -= 1

    async def _answer(self, turn: Turn) -> Answer:
        agent = self._agent()
        if problem := why_not_ready(agent):
            raise FirstlineError(problem)
        looks_like_command = turn.is_typed and turn.text.startswith(INTENT_MESSAGE_PREFIX)
        text = WORD_JOINER * looks_like_command + turn.text
        message = UserMessage(
            text, _Unsent(turn.channel), turn.conversation, input_channel=turn.channel, metadata=turn.metadata
        )
        with serving(turn) as served:
            await prepare(agent, served, await _stored_tracker(agent, served), message)
            await agent.handle_message(message)
            if served.events is None:
                tracker = await agent.tracker_store.get_or_create_tracker(turn.conversation)
                served.events, served.memory = list(tracker.events), ELSEWHERE
        if not (events := from_latest_message(served.events)):
            raise FirstlineError("The tracker store did not keep the turn.")
        return await read_answer(events, served.memory, agent.model_name)


async def _stored_tracker(agent: Agent, served: Served) -> DialogueStateTracker | None:
    """It also makes up for Rasa's own stores, which know nothing of a hand-back and hide their failures."""
    tracker = await agent.tracker_store.retrieve(served.turn.conversation)
    if served.events is None:
        if tracker is None and served.turn.model and served.memory:
            raise FirstlineError("The tracker store has lost a chat that is under way.")
        if tracker and served.memory is None:
            tracker.update(Restarted())
            await agent.tracker_store.save(tracker)
    return tracker


class _Unsent(OutputChannel):
    """Replies leave once they are stored. Rasa goes by the name to pick a channel's own responses."""

    def __init__(self, channel: str) -> None:
        self._channel = channel

    def name(self) -> str:  # type: ignore[override]
        return self._channel

    async def send_response(self, recipient_id: str, message: dict[str, object]) -> None:
        return None
