"""A bot's desk: its database and settings, and the work that goes on in the background."""

import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import select
from sqlalchemy.engine import Connection

from .changes import POLL_SECONDS, Changes
from .conversations import Conversation, Origin, locked
from .courier import Courier
from .database import Database
from .handoffs import WEBHOOK_NOTICES
from .limits import Refusal
from .messages import LAST_ID
from .office import Office
from .retention import TIDY_SECONDS, tidy
from .shared_values import signing_secret
from .tables import chats
from .tasks import Tasks
from .webhook import Webhook

Result = TypeVar("Result")


class Desk:
    def __init__(self, folder: Path = Path()) -> None:
        self.folder = folder.resolve()
        self.office = Office.load(folder)
        self.settings = self.office.settings
        self.database = Database(self.settings.database, folder)
        with self.database.transaction() as connection:
            self.secret = signing_secret(connection)
        self.process = uuid.uuid4().hex
        """This process's name among those that share the database."""
        self.tasks = Tasks()
        self.changes = Changes(self.database)
        self.courier = Courier(self.database, self.tasks)

    def start(self) -> None:
        if self.settings.notify.webhook_url:
            self.courier.carriers[WEBHOOK_NOTICES] = Webhook(self.settings.notify)
        self.tasks.repeat(self.courier.look)
        self.tasks.repeat(self.changes.poll, POLL_SECONDS)
        self.tasks.repeat(lambda: tidy(self.database, self.settings), TIDY_SECONDS)

    async def stop(self) -> None:
        await self.tasks.stop()
        self.database.close()

    async def change(
        self, which: str | Origin, work: Callable[..., Result], *arguments: Any, flush: bool = True
    ) -> Result:
        """Run `work(conversation, *arguments)` with the conversation locked, commit, and spread the news."""

        def run(connection: Connection) -> tuple[str, bool, Result]:
            with locked(connection, self.office, which) as conversation:
                result = work(conversation, *arguments)
            senders = ("bot", "operator", "event") if conversation.row.delivery == "push" else ("event",)
            return conversation.id, any(m.role in senders for m in conversation.added), result

        conversation, may_have_post, result = await self.database.write(run, flush=flush)
        self.changes.tell(conversation)
        if may_have_post:
            self.courier.wake()
        return result

    async def operate(self, chat_id: int, work: Callable[..., Result], *arguments: Any) -> Result:
        """Like `change`, for a chat on an operator's screen, which may have been closed in the meantime."""
        query = select(chats.c.conversation_id).where(chats.c.id == min(chat_id, LAST_ID))
        conversation_id = await self.database.read(lambda connection: connection.scalar(query))

        def on_this_chat(conversation: Conversation) -> Result:
            if conversation.row.chat_id != chat_id:
                raise Refusal(409, "This chat is closed, and the customer has started another.")
            return work(conversation, *arguments)

        return await self.change(conversation_id or "", on_this_chat)
