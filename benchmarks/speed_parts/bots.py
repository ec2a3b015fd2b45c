"""The two bots: writing, training and serving them."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import yaml
from chats import FIRSTLINE, WEBHOOK

RASA = [sys.executable, "-m", "rasa"]
REST_CHANNEL = "firstline.components.rest.RestChannel"
START_SECONDS = 300
NO_LIMIT = 1_000_000


def run(folder: Path, command: Sequence[str | Path], typed: str = "") -> float:
    """The seconds that it took."""
    start = time.monotonic()
    result = subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")
    return time.monotonic() - start


def authorization() -> dict[str, str]:
    return {"Authorization": f"Bearer {os.environ['FIRSTLINE_API_TOKEN']}"}


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    start_seconds: float

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@dataclass(frozen=True)
class Bot:
    folder: Path
    program: list[str]

    @classmethod
    def demo(cls, folder: Path) -> "Bot":
        if not folder.exists():
            run(folder.parent, [*FIRSTLINE, "init", folder, "--demo"])
        return cls(folder, FIRSTLINE)

    @classmethod
    def starter(cls, folder: Path) -> "Bot":
        """What `rasa init` writes."""
        if not folder.exists():
            shutil.copytree(str(distribution("rasa").locate_file("rasa/cli/initial_project")), folder)
        return cls(folder, RASA)

    def train(self) -> float:
        return run(self.folder, [*self.program, "train"])

    def trained(self) -> "Bot":
        if not any(self.folder.glob("models/*.tar.gz")):
            self.train()
        return self

    def copy(self, folder: Path, channels: Mapping[str, Any] | None = None) -> "Bot":
        """With no served chats, and no limit on how fast one customer may write."""
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(self.folder, folder, ignore=shutil.ignore_patterns("firstline.db*"))
        if self.program == FIRSTLINE:
            rest = {REST_CHANNEL: {"messages_per_minute": NO_LIMIT}}
            (folder / "credentials.yml").write_text(yaml.safe_dump(rest | dict(channels or {})))
        return Bot(folder, self.program)

    @contextmanager
    def serving(self) -> Iterator[Server]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        serve = ["serve"] if self.program == FIRSTLINE else ["run", "-i", "127.0.0.1"]
        command, url = [*self.program, *serve, "--port", str(port)], f"http://127.0.0.1:{port}"
        log, start = self.folder / "server.log", time.monotonic()
        with (
            log.open("w") as output,
            subprocess.Popen(command, cwd=self.folder, stdout=output, stderr=output) as process,
        ):
            try:
                while not _answers(url):
                    if process.poll() is not None or time.monotonic() - start > START_SECONDS:
                        sys.exit(f"The server did not start:\n{log.read_text()}")
                    time.sleep(0.05)
                yield Server(url, process.pid, time.monotonic() - start)
            finally:
                process.terminate()


def _answers(url: str) -> bool:
    body = json.dumps({"sender": "first", "message": "hello"}).encode()
    request = urllib.request.Request(url + WEBHOOK, body, authorization())
    with suppress(OSError), urllib.request.urlopen(request, timeout=START_SECONDS) as response:
        return bool(json.load(response))
    return False
