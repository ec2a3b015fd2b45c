"""Train a new bot on a set's transcripts, serve it, and let a scorer play the set's customers against it.

Runs on Linux and macOS. The encoders come from the Hugging Face cache; nothing else is cached.
"""

import argparse
import json
import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

FIRSTLINE = [sys.executable, "-m", "firstline.cli"]


def train(bot: Path) -> dict[str, float]:
    start = time.monotonic()
    process = subprocess.Popen([*FIRSTLINE, "train"], cwd=bot, stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("Training failed.")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {"seconds": round(time.monotonic() - start, 1), "peak_gb": round(peak_bytes / 1e9, 2)}


@contextmanager
def serving(bot: Path) -> Iterator[str]:
    command = [*FIRSTLINE, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=bot, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout and re.search(r"http://[\d.]+:\d+", server.stdout.readline())
            if not address:
                sys.exit("The server did not start.")
            yield f"{address[0]}/webhooks/rest/webhook"
        finally:
            server.terminate()


def score(scorer: Path, folder: Path, url: str, options: list[str]) -> Any:
    output = subprocess.check_output([sys.executable, scorer, folder, url, *options], text=True)
    *shown, figures = output.splitlines()
    sys.stderr.writelines(f"{line}\n" for line in shown)
    return json.loads(figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="SET_FOLDER", type=Path, help="holds cases.jsonl and labels.jsonl")
    parser.add_argument("--transcripts", type=Path, help="default: SET_FOLDER/transcripts.jsonl")
    parser.add_argument("--scorer", type=Path, help="default: SET_FOLDER/../../tools/customers.py")
    parser.add_argument("--show", action="store_true", help="print the chats that end badly")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    scorer = arguments.scorer or folder.parent.parent / "tools" / "customers.py"
    transcripts = (arguments.transcripts or folder / "transcripts.jsonl").resolve()
    for path in (transcripts, scorer):
        if not path.is_file():
            parser.error(f"{path} does not exist")
    show = ["--show"] if arguments.show else []

    with TemporaryDirectory() as scratch:
        bot = Path(scratch, "bot")
        os.environ["FIRSTLINE_CACHE"] = str(Path(scratch, "cache"))
        os.environ["FIRSTLINE_API_TOKEN"] = secrets.token_hex(16)
        subprocess.run([*FIRSTLINE, "init", bot], check=True, stdout=subprocess.DEVNULL)
        subprocess.run([*FIRSTLINE, "import", transcripts], cwd=bot, check=True, stdout=sys.stderr)
        training = train(bot)
        with serving(bot) as url:
            normal = score(scorer, folder, url, show)
            terse = score(scorer, folder, url, ["--terse", *show])
    for name, figures in (("train", training), ("chats", normal), ("terse", terse)):
        print(f"{name}: {json.dumps(figures)}")


if __name__ == "__main__":
    main()
