"""Rasa's REST protocol for a team's own servers, with a token, limits and honest status codes."""

import hmac
import json
import logging
import math
import os
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from rasa.core.channels.channel import InputChannel, UserMessage
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from firstline.errors import FirstlineError
from firstline.transcripts import well_formed

from .loading import why_not_ready
from .output import WholeReplyCollector

logger = logging.getLogger(__name__)

TOKEN_VARIABLE = "FIRSTLINE_API_TOKEN"
MAX_BODY_BYTES = 150_000
MAX_MESSAGE_CHARACTERS = 10_000
MAX_SENDER_CHARACTERS = 200
MAX_METADATA_CHARACTERS = 10_000
MAX_METADATA_DEPTH = 20
EXAMPLE = '{"sender": "customer-1", "message": "Hello"}'


class Refusal(Exception):
    def __init__(self, status: int, reason: str, headers: dict[str, str] | None = None) -> None:
        self.response = response.json({"error": reason}, status, headers)


class RateLimit:
    """Counts each sender's messages in the current minute, and forgets all senders when it ends."""

    def __init__(self, messages_per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = messages_per_minute
        self._clock = clock
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf

    def count(self, sender: str) -> None:
        now = self._clock()
        if now >= self._ends:
            self._counts.clear()
            self._ends = now + 60
        self._counts[sender] += 1
        if self._counts[sender] > self._limit:
            wait = math.ceil(self._ends - now)
            reason = f"This sender is over {self._limit} messages a minute. Try again in {wait} s."
            raise Refusal(429, reason, {"Retry-After": str(wait)})


class RestChannel(InputChannel):
    def __init__(self, token: str, messages_per_minute: int) -> None:
        self.is_on = bool(token)
        self._token = token
        self._rate_limit = RateLimit(messages_per_minute)

    @classmethod
    def name(cls) -> str:
        return "rest"

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "RestChannel":
        settings = dict(credentials or {})
        rate = settings.pop("messages_per_minute", 120)
        if settings or not isinstance(rate, int) or rate < 1:
            raise FirstlineError(
                f"credentials.yml gives the REST channel {credentials!r}. Its one setting is "
                "`messages_per_minute`, a whole number from 1 up."
            )
        return cls(os.environ.get(TOKEN_VARIABLE, "").strip(), rate)

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        async def receive(request: Request) -> HTTPResponse:
            try:
                messages = await self._handle(request, on_new_message)
            except Refusal as refusal:
                return refusal.response
            if request.args.get("stream", "").lower() == "true":
                lines = "".join(f"{json.dumps(message)}\n" for message in messages)
                return response.text(lines, content_type="text/event-stream")
            return response.json(messages)

        blueprint = Blueprint("firstline_rest")
        blueprint.add_route(health, "/", methods=["GET"])
        # Streaming lets a body be refused before Sanic has read up to 100 MB of it.
        blueprint.add_route(receive, "/webhook", methods=["POST"], stream=True)
        return blueprint

    async def _handle(
        self, request: Request, on_new_message: Callable[[UserMessage], Awaitable[Any]]
    ) -> list[dict[str, Any]]:
        self._check_token(request)
        sender, text, metadata = _parse(await _read_body(request))
        self._rate_limit.count(sender)
        if problem := why_not_ready(request.app.ctx.agent):
            raise Refusal(503, problem)
        collector = WholeReplyCollector()
        # All channels share Rasa's ids. The prefix keeps a sender out of another channel's chats.
        chat = f"{self.name()}:{sender}"
        try:
            await on_new_message(
                UserMessage(text, collector, chat, input_channel=self.name(), metadata=metadata)
            )
        except Exception as error:
            logger.exception("A REST message could not be handled.")
            raise Refusal(500, "The bot failed on this message. The server's log has the cause.") from error
        return [message | {"recipient_id": sender} for message in collector.messages]

    def _check_token(self, request: Request) -> None:
        if not self.is_on:
            raise Refusal(404, f"The REST channel is off. Set {TOKEN_VARIABLE} and restart the server.")
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        given, wanted = (text.strip().encode(errors="surrogateescape") for text in (token, self._token))
        if scheme.lower() != "bearer" or not hmac.compare_digest(given, wanted):
            reason = f"Send the server's {TOKEN_VARIABLE} in the header `Authorization: Bearer TOKEN`."
            raise Refusal(401, reason, {"WWW-Authenticate": "Bearer"})


async def health(request: Request) -> HTTPResponse:
    problem = why_not_ready(request.app.ctx.agent)
    return Refusal(503, problem).response if problem else response.json({"status": "ok"})


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    assert request.stream is not None
    async for chunk in request.stream:
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise Refusal(413, f"The body is over the limit of {MAX_BODY_BYTES:,} bytes.")
    return bytes(body)


def _parse(body: bytes) -> tuple[str, str, dict[str, Any] | None]:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise Refusal(400, f"The body is not valid JSON. Send {EXAMPLE}") from error
    if not isinstance(fields, dict):
        raise Refusal(400, f"The body must be a JSON object. Send {EXAMPLE}")
    sender, text, metadata = fields.get("sender"), fields.get("message"), fields.get("metadata")
    if type(sender) not in (str, int) or not 0 < len(str(sender)) <= MAX_SENDER_CHARACTERS:
        raise Refusal(400, f'"sender" must name the chat in 1 to {MAX_SENDER_CHARACTERS} characters.')
    if not isinstance(text, str):
        raise Refusal(400, f'"message" must be text. Send {EXAMPLE}')
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise Refusal(413, f'"message" is over the limit of {MAX_MESSAGE_CHARACTERS:,} characters.')
    if not isinstance(metadata, dict | None) or _is_deeper(metadata, MAX_METADATA_DEPTH):
        raise Refusal(400, f'"metadata" must be an object at most {MAX_METADATA_DEPTH} levels deep.')
    if len(json.dumps(metadata, ensure_ascii=False)) > MAX_METADATA_CHARACTERS:
        raise Refusal(413, f'"metadata" is over the limit of {MAX_METADATA_CHARACTERS:,} characters.')
    return well_formed(str(sender)), well_formed(text), metadata


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(child, levels - 1) for child in children)
