"""The HTTP server behind `firstline serve`."""

import asyncio
import signal
import socket
from collections.abc import Callable, Sequence
from pathlib import Path

from rasa.core.agent import Agent
from rasa.core.channels.channel import InputChannel, register
from rasa.core.run import close_resources, create_http_input_channels
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from firstline.desk import Desk
from firstline.errors import FirstlineError
from firstline.web import console
from firstline.web.http import Route, add_routes

from .channel import DeskChannel, create_gateway, health, start_gateway, stop_gateway
from .failures import explain

MAX_BODY_BYTES = 200_000
"""A route that takes more reads its body as a stream, with a limit of its own."""


def load_channels(credentials: Path) -> list[InputChannel]:
    try:
        return create_http_input_channels(None, str(credentials))
    except Exception as error:
        raise FirstlineError(f"Cannot use {credentials}: {explain(error)}") from error


def create_app(agent: Agent, channels: Sequence[InputChannel], desk: Desk) -> Sanic:
    if desk.settings.notify.slack_channel and not any(
        isinstance(channel, DeskChannel) and channel.name() == "slack" for channel in channels
    ):
        raise FirstlineError(
            "`notify.slack_channel` in endpoints.yml needs the Slack channel in credentials.yml."
        )
    app = Sanic("firstline", configure_logging=False)
    app.config.update(MOTD=False, ACCESS_LOG=False, FALLBACK_ERROR_FORMAT="json")
    app.config.update(REQUEST_MAX_SIZE=MAX_BODY_BYTES)
    app.ctx.agent, app.ctx.desk = agent, desk
    app.add_route(health, "/healthz", methods=["GET", "HEAD"])
    register(list(channels), app, route="/webhooks/")
    site = Blueprint("firstline_site")
    routes = [route for c in channels if isinstance(c, DeskChannel) for route in c.site_routes()]
    has_home = any(route.path == "/" for route in routes)
    add_routes(site, routes if has_home else [*routes, Route("GET", "/", _to_console)])
    app.blueprint(site)
    console.mount(app)
    app.register_listener(create_gateway, "before_server_start")
    app.register_listener(start_gateway, "after_server_start")
    app.register_listener(stop_gateway, "after_server_stop")
    app.register_listener(close_resources, "after_server_stop")
    return app


async def _to_console(request: Request) -> HTTPResponse:
    return response.redirect(console.ROOT)


def describe(app: Sanic, url: str) -> list[str]:
    """A line for each thing that is served."""
    lines = []
    for channel in app.ctx.input_channels:
        base = f"{url}/webhooks/{channel.url_prefix()}"
        where = channel.describe(base) if isinstance(channel, DeskChannel) else f"{base}/webhook"
        lines.append(f"{channel.name()}: {where}")
    lines.append(f"console: {url}{console.ROOT}")
    if link := console.setup_link(app.ctx.desk, url):
        lines.append(f"set up the first account, once: {link}")
    return lines


async def run_app(app: Sanic, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    server = await app.create_server(
        sock=listener, return_asyncio_server=True, asyncio_server_kwargs={"start_serving": False}
    )
    assert server is not None
    await server.startup()
    await server.before_start()
    await server.start_serving()
    await server.after_start()
    on_ready()
    await stop.wait()
    await server.before_stop()
    await server.close()
    await server.after_stop()
