"""The HTTP server behind `firstline serve`."""

import asyncio
import signal
import socket
from collections.abc import Callable, Sequence
from pathlib import Path

from rasa.core.agent import Agent
from rasa.core.channels.channel import InputChannel, register
from rasa.core.run import close_resources, create_http_input_channels
from sanic import Sanic

from firstline.errors import FirstlineError

from .failures import explain
from .rest import health


def load_channels(credentials: Path) -> list[InputChannel]:
    try:
        return create_http_input_channels(None, str(credentials))
    except Exception as error:
        raise FirstlineError(f"Cannot use {credentials}: {explain(error)}") from error


def create_app(agent: Agent, channels: Sequence[InputChannel]) -> Sanic:
    app = Sanic("firstline", configure_logging=False)
    app.config.update(MOTD=False, ACCESS_LOG=False, FALLBACK_ERROR_FORMAT="json")
    app.ctx.agent = agent
    app.add_route(health, "/healthz", methods=["GET", "HEAD"])
    register(list(channels), app, route="/webhooks/")
    app.register_listener(close_resources, "after_server_stop")
    return app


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
