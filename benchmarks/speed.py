"""Time the demo bot beside Rasa's own starter bot: training, start-up, memory and messages over REST.

Runs on Linux. The encoders come from the Hugging Face cache; nothing else is cached.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

FIRSTLINE = [sys.executable, "-m", "firstline.cli"]
RASA = [sys.executable, "-m", "rasa"]
CASES = Path(__file__).parent / "helpdesk" / "cases.jsonl"
START_LIMIT = 300


def messages() -> Iterator[tuple[str, str]]:
    """Senders and their texts, which neither bot was trained on."""
    for case in map(json.loads, CASES.read_text(encoding="utf-8").splitlines()):
        yield from ((case["id"], turn["say"]) for turn in case["turns"])


def send(port: int, sender: str, text: str) -> bytes:
    body = json.dumps({"sender": sender, "message": text}).encode()
    headers = {"Authorization": f"Bearer {os.environ['FIRSTLINE_API_TOKEN']}"}
    request = urllib.request.Request(f"http://127.0.0.1:{port}/webhooks/rest/webhook", body, headers)
    with urllib.request.urlopen(request, timeout=START_LIMIT) as response:
        return bytes(response.read())


def wait_for_an_answer(port: int) -> None:
    for _ in range(20 * START_LIMIT):
        try:
            if json.loads(send(port, "first", "hello")):
                return
        except OSError:
            pass
        time.sleep(0.05)
    sys.exit("The server did not start.")


def measure(bot: Path, train: list[str], serve: list[str]) -> dict[str, float]:
    start = time.monotonic()
    subprocess.run(train, cwd=bot, check=True, capture_output=True)
    figures = {"train, s": time.monotonic() - start}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start, quiet = time.monotonic(), subprocess.DEVNULL
    with subprocess.Popen([*serve, "--port", str(port)], cwd=bot, stdout=quiet, stderr=quiet) as server:
        try:
            wait_for_an_answer(port)
            figures["start to first answer, s"] = time.monotonic() - start
            seconds = []
            for sender, text in messages():
                start = time.monotonic()
                send(port, sender, text)
                seconds.append(time.monotonic() - start)
            figures["median message, ms"] = 1000 * median(seconds)
            status = Path(f"/proc/{server.pid}/status").read_text()
            figures["memory when serving, MB"] = int(status.partition("VmRSS:")[2].split()[0]) / 1000
        finally:
            server.terminate()
    return figures


def main() -> None:
    with TemporaryDirectory() as scratch:
        os.environ["FIRSTLINE_CACHE"] = str(Path(scratch, "cache"))
        os.environ["FIRSTLINE_API_TOKEN"] = secrets.token_hex(16)
        os.environ["RASA_TELEMETRY_ENABLED"] = "false"
        ours, theirs = Path(scratch, "ours"), Path(scratch, "theirs")
        subprocess.run([*FIRSTLINE, "init", ours, "--demo"], check=True, capture_output=True)
        shutil.copytree(str(distribution("rasa").locate_file("rasa/cli/initial_project")), theirs)
        firstline = measure(ours, [*FIRSTLINE, "train"], [*FIRSTLINE, "serve"])
        stock = measure(theirs, [*RASA, "train"], [*RASA, "run", "-i", "127.0.0.1"])
    print("| Measure | Firstline | Starter bot | Ratio |\n|---|---|---|---|")
    for name, value in firstline.items():
        print(f"| {name} | {value:.1f} | {stock[name]:.1f} | {stock[name] / value:.2f} |")


if __name__ == "__main__":
    main()
