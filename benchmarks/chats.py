"""Train a new bot on a set's transcripts, serve it, and let a scorer play the set's customers against it.

Runs on Linux and macOS. The encoders come from the Hugging Face cache; nothing else is cached.
"""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playing import set_parser, set_paths

FIRSTLINE = [sys.executable, "-m", "firstline.cli"]
WEBHOOK = "/webhooks/rest/webhook"


def new_bot(bot: Path, export: Path) -> None:
    subprocess.run([*FIRSTLINE, "init", bot], check=True, stdout=subprocess.DEVNULL)
    subprocess.run([*FIRSTLINE, "import", export], cwd=bot, check=True, stdout=sys.stderr)


def train(bot: Path, program: Sequence[str] = FIRSTLINE) -> dict[str, float]:
    start = time.monotonic()
    process = subprocess.Popen([*program, "train"], cwd=bot, stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("Training failed.")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {
        "seconds": round(time.monotonic() - start, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_gb": round(peak_bytes / 1e9, 2),
    }


@contextmanager
def serving(bot: Path) -> Iterator[str]:
    """Gives the server's address."""
    command = [*FIRSTLINE, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=bot, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout and re.search(r"http://[\d.]+:\d+", server.stdout.readline())
            if not address:
                sys.exit("The server did not start.")
            yield address[0]
        finally:
            server.terminate()


def score(scorer: Path, folder: Path, url: str, options: list[str]) -> Any:
    output = subprocess.check_output([sys.executable, scorer, folder, url + WEBHOOK, *options], text=True)
    *shown, figures = output.splitlines()
    sys.stderr.writelines(f"{line}\n" for line in shown)
    return json.loads(figures)


def main() -> None:
    parser = set_parser(__doc__)
    parser.add_argument("--show", action="store_true", help="print the chats that end badly")
    folder, transcripts, scorer = set_paths(parser)
    show = ["--show"] if parser.parse_args().show else []

    with TemporaryDirectory() as scratch:
        bot = Path(scratch, "bot")
        os.environ["FIRSTLINE_CACHE"] = str(Path(scratch, "cache"))
        os.environ["FIRSTLINE_API_TOKEN"] = secrets.token_hex(16)
        new_bot(bot, transcripts)
        training = train(bot)
        with serving(bot) as url:
            normal = score(scorer, folder, url, show)
            terse = score(scorer, folder, url, ["--terse", *show])
    for name, figures in (("train", training), ("chats", normal), ("terse", terse)):
        print(f"{name}: {json.dumps(figures)}")


if __name__ == "__main__":
    main()
