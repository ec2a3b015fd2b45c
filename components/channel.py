"""What Firstline's channels share: settings from credentials.yml, and the one gateway of the server."""

from typing import Any, Generic, TypeVar

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from firstline.desk import Desk, Gateway, Refusal, Unavailable
from firstline.desk.settings import Section, parse_section
from firstline.desk.shared_values import get_value
from firstline.web.http import Route, add_routes, refuse_as_json

from .loading import why_not_ready
from .rasa_bot import RasaBot

Settings = TypeVar("Settings", bound=Section)


class DeskChannel(InputChannel, Generic[Settings]):
    """It hands messages to the gateway rather than to Rasa, under `firstline serve` and `rasa run` alike."""

    settings_type: type[Settings]
    gateway: Gateway
    """Set by the time that `open` is called."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "DeskChannel[Settings]":
        where = f"The {cls.name()} channel in credentials.yml"
        return cls(parse_section(cls.settings_type, credentials, where))

    def routes(self) -> list[Route]:
        """Under /webhooks/<name>."""
        return []

    def site_routes(self) -> list[Route]:
        """At the root of `firstline serve`. `rasa run` has its own root, and leaves these out."""
        return []

    def describe(self, base_url: str) -> str:
        """For the line that the server prints about this channel."""
        return base_url

    async def open(self) -> None:
        """Before the first request: register carriers, and start loops with `gateway.desk.tasks`."""

    def start(self) -> None:
        """Once the bot can answer, which under `rasa run` is later than `open`: begin to fetch messages."""

    def stop(self) -> None:
        """Before the server waits for its open requests to end."""

    async def close(self) -> None:
        """After the desk has stopped."""

    def blueprint(self, on_new_message: Any) -> Blueprint:
        async def on_starting(app: Sanic, _: Any) -> None:
            await create_gateway(app)
            self.gateway = app.ctx.gateway
            await self.open()

        async def on_started(app: Sanic, _: Any) -> None:
            await start_gateway(app)
            self.start()

        async def on_stopping(app: Sanic, _: Any) -> None:
            self.stop()

        async def on_stopped(app: Sanic, _: Any) -> None:
            await stop_gateway(app)
            await self.close()

        blueprint = Blueprint(f"firstline_{self.name()}")
        add_routes(blueprint, self.routes())
        blueprint.listener("before_server_start")(on_starting)
        blueprint.listener("after_server_start")(on_started)
        blueprint.listener("before_server_stop")(on_stopping)
        blueprint.listener("after_server_stop")(on_stopped)
        return blueprint


async def create_gateway(app: Sanic, _: Any = None) -> None:
    """`firstline serve` brings its own desk and bot."""
    if not hasattr(app.ctx, "gateway"):
        bot = getattr(app.ctx, "bot", None) or RasaBot(lambda: app.ctx.agent)
        app.ctx.gateway = Gateway(getattr(app.ctx, "desk", None) or Desk(), bot)
        app.ctx.bot = bot
        app.config.PROXIES_COUNT = app.ctx.gateway.desk.settings.proxies or app.config.PROXIES_COUNT


async def start_gateway(app: Sanic, _: Any = None) -> None:
    """Later than `create_gateway`: `rasa run` loads its model in between, and waiting messages need it."""
    if not hasattr(app.ctx, "is_working"):
        app.ctx.is_working = True
        app.ctx.gateway.start()


async def stop_gateway(app: Sanic, _: Any = None) -> None:
    await app.ctx.gateway.desk.stop()


async def health(request: Request) -> HTTPResponse:
    problem = why_not_ready(request.app.ctx.agent)
    try:
        # As a write, since a database that is locked or read-only can answer nobody.
        await request.app.ctx.gateway.desk.database.write(get_value, "secret")
    except Unavailable:
        problem = "The database is not available."
    return refuse_as_json(request, Refusal(503, problem)) if problem else response.json({"status": "ok"})
