"""The one way in for all channels: store a message, then have it answered."""

import asyncio
import logging
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from sqlalchemy import select
from sqlalchemy.engine import Connection

from . import turns
from .bot import Answer, Bot, Turn
from .conversations import Conversation, standing
from .database import Unavailable
from .desk import Desk
from .intake import Incoming, store
from .limits import MAX_ID_CHARACTERS, Refusal, check_length
from .messages import Message, messages_after
from .tables import conversations
from .turns import Work

logger = logging.getLogger(__name__)

OWNING_SECONDS = 5
"""A process that has not shown a sign of life for this long loses its conversations to another."""
SWEEP_SECONDS = 1
MAX_BURST_SECONDS = 10
ANSWER_SECONDS = 55
UNAVAILABLE = "The message was not stored, as the database is not available. Send it again later."


@runtime_checkable
class Expectant(Protocol):
    """A bot that can start on a text while the desk is still storing it."""

    def expect(self, text: str) -> None:
        """It must have no effect but speed: the text may be refused, changed or meant for the team."""


@dataclass
class Hold:
    """This process's hold on a conversation."""

    owner: str
    taken_for: int
    """The id of the message that it began with."""
    answers: asyncio.Future[list[Message] | None] = field(default_factory=asyncio.Future)
    """To that message, once they are stored. None if it was not dealt with at the first try."""
    pause_until: float = 0
    """The wait for the rest of a burst, on the monotonic clock."""


class Gateway:
    def __init__(self, desk: Desk, bot: Bot) -> None:
        self.desk, self._bot = desk, bot
        self._expect = bot.expect if isinstance(bot, Expectant) else None
        self._holds: dict[str, Hold] = {}

    def start(self, serves_all: bool = True) -> None:
        """A terminal looks after its own conversation only."""
        self.desk.tasks.repeat(self._renew_holds, SWEEP_SECONDS)
        if serves_all:
            self.desk.start()
            self.desk.tasks.repeat(self._sweep, SWEEP_SECONDS)

    async def receive(self, incoming: Incoming, burst_seconds: float = 0) -> Message:
        """Once this returns, the message is stored and may be acknowledged. It raises `Refusal`."""
        return await self._receive(incoming, burst_seconds, flush=True)

    async def _receive(self, incoming: Incoming, burst_seconds: float, flush: bool) -> Message:
        check_length(incoming.text)
        if len(incoming.key or "") > MAX_ID_CHARACTERS:
            raise Refusal(400, f"A message's id may have at most {MAX_ID_CHARACTERS} characters.")
        if self._expect and incoming.text and not burst_seconds:
            self._expect(incoming.text.strip())
        # Sanic cancels a handler whose client leaves, which must not part a message from its answer.
        return await asyncio.shield(self._store(incoming, burst_seconds, flush))

    async def _store(self, incoming: Incoming, burst_seconds: float, flush: bool) -> Message:
        try:
            message, work = await self.desk.change(incoming.origin, _accept, incoming, flush=flush)
        except Unavailable as error:
            logger.error("%s", error)
            raise Refusal(503, UNAVAILABLE, {"Retry-After": "5"}) from error
        if work:
            self._take_up(work)
        self.expect_more(incoming.origin.conversation, burst_seconds if message.kind == "text" else 0)
        return message

    def expect_more(self, conversation: str, seconds: float) -> None:
        """Hold the answer to what is waiting, as when the customer is still typing."""
        if hold := self._holds.get(conversation):
            hold.pause_until = time.monotonic() + seconds

    async def ask(self, incoming: Incoming) -> list[Message]:
        """Like `receive`, and it waits for what answers this message, even if it is a repeat."""
        conversation, deadline = incoming.origin.conversation, time.monotonic() + ANSWER_SECONDS
        # The answer is the acknowledgement, and its flush takes the message along.
        message = await self._receive(incoming, burst_seconds=0, flush=False)
        if (answers := await self._answers_at_hand(conversation, message.id)) is not None:
            return answers
        with self.desk.changes.watching(conversation) as watch:
            while (left := deadline - time.monotonic()) > 0:
                with suppress(Unavailable):
                    answers = await self.desk.database.read(_answers_to, conversation, message.id)
                    if answers is not None:
                        return answers
                await watch.wait(min(left, SWEEP_SECONDS))
        raise Refusal(504, "The message is stored, but its answer is late. Fetch it later.")

    async def _answers_at_hand(self, conversation: str, message_id: int) -> list[Message] | None:
        """Straight from their commit, if this process makes it soon."""
        hold = self._holds.get(conversation)
        if hold is None or hold.taken_for != message_id:
            return None
        await asyncio.wait([hold.answers], timeout=OWNING_SECONDS)
        return hold.answers.result() if hold.answers.done() else None

    def _take_up(self, work: Work) -> None:
        self._holds[work.row.id] = hold = Hold(work.row.owner, work.said[-1].id)
        self.desk.tasks.start(self._work_off(work, hold))

    async def _work_off(self, first: Work, hold: Hold) -> None:
        """After an error the ownership runs out, and a sweep takes the conversation up again."""
        conversation = first.row.id
        work: Work | None = first
        try:
            while work:
                if work.is_for_bot and await _sit_out(hold):
                    work, _ = await self.desk.change(conversation, _finish, hold.owner, None, None)
                if work:
                    answer = await self._answer(work) if work.is_for_bot else None
                    is_first = work is first
                    work, stored = await self.desk.change(conversation, _finish, hold.owner, work, answer)
                    if not hold.answers.done():
                        hold.answers.set_result(stored if is_first else None)
        except Refusal:
            logger.info("A conversation was removed while it was being answered.")
        finally:
            if self._holds.get(conversation) is hold:
                del self._holds[conversation]

    async def _answer(self, work: Work) -> Answer:
        is_acting = False

        async def may_act() -> bool:
            nonlocal is_acting
            is_acting = is_acting or await self.desk.database.write(turns.note_action, work)
            return is_acting

        row, last = work.row, work.said[-1]
        turn = Turn(
            row.id,
            row.channel,
            row.customer,
            work.text,
            is_typed=last.kind != "button" and row.delivery != "direct",
            metadata=last.extra.get("metadata"),
            memory=row.memory,
            model=None if work.chat.status == "closed" else work.chat.model,
            may_act=may_act,
        )
        try:
            return await self._bot.answer(turn)
        except Exception:
            logger.exception("The bot failed on a message, so the chat is handed off.")
            return Answer([Message("bot", self.desk.office.phrase("handoff"))], None, "internal_error")

    async def _renew_holds(self) -> None:
        if self._holds:
            await self.desk.database.write(_renew, dict(self._holds))

    async def _sweep(self) -> None:
        """Take over the conversations that a dead process left."""
        for conversation in await self.desk.database.read(_orphans):
            if conversation not in self._holds:
                with suppress(Refusal):
                    if work := await self.desk.change(conversation, _own):
                        self._take_up(work)


def _accept(conversation: Conversation, incoming: Incoming) -> tuple[Message, Work | None]:
    message, is_new = store(conversation, incoming)
    return message, _own(conversation) if is_new else None


def _own(conversation: Conversation) -> Work | None:
    """Work for this process, unless the conversation is in other hands, which will get to it."""
    if conversation.row.owner and conversation.row.owned_until > conversation.now:
        return None
    return _go_on(conversation, uuid.uuid4().hex)


def _go_on(conversation: Conversation, owner: str) -> Work | None:
    work = turns.next_work(conversation)
    conversation.row.set(owner=work and owner, owned_until=work and conversation.now + OWNING_SECONDS)
    return work


def _finish(
    conversation: Conversation, owner: str, work: Work | None, answer: Answer | None
) -> tuple[Work | None, list[Message] | None]:
    """The next work, and what answers this one if it is now dealt with."""
    if conversation.row.owner != owner:
        return None, None
    if work:
        turns.finish(conversation, work, answer)
    return _go_on(conversation, owner), conversation.added if conversation.answering else None


def _renew(connection: Connection, holds: dict[str, Hold]) -> None:
    # Past locked rows, so that it cannot deadlock. A row in use is about to be renewed.
    ours = conversations.c.id.in_(holds) & conversations.c.owner.in_([h.owner for h in holds.values()])
    free = select(conversations.c.id).where(ours).with_for_update(skip_locked=True).correlate(None)
    renewed = {"owned_until": time.time() + OWNING_SECONDS}
    connection.execute(conversations.update().where(conversations.c.id.in_(free)), renewed)


async def _sit_out(hold: Hold) -> bool:
    """Whether there was a wait, in which more may have come."""
    deadline, waited = time.monotonic() + MAX_BURST_SECONDS, False
    while (left := min(hold.pause_until, deadline) - time.monotonic()) > 0:
        waited = True
        # In short steps, since a button's press ends the wait early.
        await asyncio.sleep(min(left, 0.1))
    return waited


def _orphans(connection: Connection) -> list[str]:
    return list(
        connection.scalars(select(conversations.c.id).where(conversations.c.owned_until < time.time()))
    )


def _answers_to(connection: Connection, conversation: str, message_id: int) -> list[Message] | None:
    if standing(connection, conversation).handled_to < message_id:
        return None
    return [m for m in messages_after(connection, conversation, message_id) if m.answers == message_id]
