"""Makes a chat's messages take turns. Rasa's own lock store polls once a second."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from rasa.constants import ENV_SANIC_WORKERS
from rasa.core.lock import TicketLock
from rasa.core.lock_store import LockStore
from rasa.utils.endpoints import EndpointConfig

from firstline.errors import FirstlineError


class AsyncioLockStore(LockStore):
    def __init__(self, endpoint_config: EndpointConfig | None = None) -> None:
        # Rasa assumes that any custom lock store works across processes.
        if (workers := os.environ.get(ENV_SANIC_WORKERS, "1")) != "1":
            raise FirstlineError(
                f"{ENV_SANIC_WORKERS} is {workers}, but AsyncioLockStore works within one process. "
                "Unset it, or name a shared lock store and tracker store in endpoints.yml."
            )
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def lock(
        self, conversation_id: str, lock_lifetime: float = 0, wait_time_in_seconds: float = 0
    ) -> AsyncIterator[TicketLock]:
        lock = self._locks.setdefault(conversation_id, asyncio.Lock())
        async with lock:
            yield self.create_lock(conversation_id)
