"""`firstline serve`"""

import asyncio
import os
import socket
from pathlib import Path
from typing import Annotated

import typer

from firstline.errors import FirstlineError

from .bot import CREDENTIALS, ENDPOINTS
from .models import ModelOption, find_runnable_model
from .terminal import DebugOption, note, start_rasa


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 5005,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    model: ModelOption = None,
    debug: DebugOption = False,
) -> None:
    """Serve the channels in credentials.yml, the widget and the console."""
    archive = find_runnable_model(model)
    with _listen(host, port) as listener:
        note(f"Loading {archive}")
        start_rasa(debug)
        from sanic.server import try_use_uvloop

        try_use_uvloop()
        asyncio.run(_run(archive, listener, follows=model is None))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise FirstlineError(
            f"Cannot listen on port {port} of {host}: {cause}. "
            "Stop the program that uses it, or choose another --port or --host."
        ) from error


async def _run(archive: Path, listener: socket.socket, follows: bool) -> None:
    from firstline.components.fleet import follow_models
    from firstline.components.loading import load_bot
    from firstline.components.server import create_app, describe, load_channels, run_app
    from firstline.desk import Desk

    channels, desk = load_channels(CREDENTIALS), Desk()
    app = create_app(await load_bot(archive, ENDPOINTS), channels, desk)
    if follows:
        follow_models(app)
    host, port = listener.getsockname()[:2]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    def announce() -> None:
        print("\n  ".join([f"Ready at {url}. Ctrl-C stops it.", *describe(app, url)]), flush=True)

    await run_app(app, listener, announce)
