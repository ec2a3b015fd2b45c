"""What the Telegram and Slack channels share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from sanic import response
from sanic.response import HTTPResponse

from firstline.desk import Gateway, Refusal
from firstline.messengers import Messenger

from .channel import DeskChannel, Settings

Service = TypeVar("Service", bound=Messenger)

MAX_EVENT_BYTES = 2_000_000
"""The edit of a message of Slack's greatest length holds it four times, at six bytes a character."""


class MessengerChannel(DeskChannel[Settings], Generic[Settings, Service]):
    messenger_type: Callable[[Settings, Gateway], Service]
    messenger: Service

    async def open(self) -> None:
        self.messenger = self.messenger_type(self.settings, self.gateway)
        await self.messenger.open()

    def start(self) -> None:
        self.messenger.start()

    async def close(self) -> None:
        await self.messenger.close()

    async def acknowledge(self, take: Callable[[], Awaitable[None]]) -> HTTPResponse:
        if not self.messenger.is_connected:
            raise Refusal(503, f"{self.messenger.service} has not been reached yet.", {"Retry-After": "5"})
        # Sanic cancels a request whose sender gives up, and a slow picture would never get through.
        await asyncio.shield(take())
        return response.text("")
