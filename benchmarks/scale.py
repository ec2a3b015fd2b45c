"""Time `firstline train` on few and on many transcripts, and again after 1% more.

The transcripts are the demo's or those given, reworded at random until no two messages are the same. A first
training has the converted encoders and nothing else cached. Runs on Linux and macOS.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from chats import FIRSTLINE, train

from firstline.cli.bot import MODELS, TRANSCRIPTS
from firstline.cli.models import load_mined
from firstline.encoders import load_encoder
from firstline.encoders.cache import cache_folder
from firstline.language import normalise
from firstline.transcripts import Transcript, add_transcripts, read_transcripts

DEMO = Path(__file__).parent.parent / TRANSCRIPTS / "helpdesk.jsonl"
RASA = [sys.executable, "-m", "rasa"]
MORE = 0.01
FILLERS = ("well", "so", "just", "actually", "now", "then", "um", "hmm", "oh", "please", "really", "also")
TYPO_SHARE, MIN_TYPO_LETTERS = 0.5, 5


def vary(words: list[str], random: Random) -> None:
    """Mistype a long word, which makes the vocabulary grow as real chats do, or slip in a filler."""
    long = [at for at, word in enumerate(words) if word.isalpha() and len(word) >= MIN_TYPO_LETTERS]
    if long and random.random() < TYPO_SHARE:
        word = words[at := random.choice(long)]
        letter = random.randrange(1, len(word))
        words[at] = word[:letter] + random.choice(ascii_lowercase) + word[letter + 1 :]
    else:
        words.insert(random.randint(1, max(1, len(words) - 1)), random.choice(FILLERS))


def distinct_transcripts(sources: Sequence[Transcript]) -> Iterator[Transcript]:
    """No two messages have the same words, even without their capitals and punctuation."""
    random, seen = Random(0), set[str]()

    def reworded(text: str) -> str:
        words = text.split()
        vary(words, random)
        while (key := normalise(" ".join(words))) in seen:
            vary(words, random)
        seen.add(key)
        return " ".join(words)

    for number in count():
        source = random.choice(sources)
        messages = tuple(replace(message, text=reworded(message.text)) for message in source.messages)
        yield Transcript(f"{random.getrandbits(32):08x}-{number}", messages, source.outcome)


def new_bot(bot: Path, transcripts: Sequence[Transcript], converted: Path) -> Path:
    """A bot with a cache of its own, which later trainings use."""
    subprocess.run([*FIRSTLINE, "init", bot], check=True, stdout=subprocess.DEVNULL)
    add_transcripts(transcripts, bot / TRANSCRIPTS)
    os.environ["FIRSTLINE_CACHE"] = str(bot / "cache")
    shutil.copytree(converted, bot / "cache" / converted.name)
    return bot


def timed(label: str, bot: Path, program: Sequence[str]) -> tuple[dict[str, float], str]:
    """The cost of training, and the id of the model, which is a hash of its scenarios and calibration."""
    cost = train(bot, program)
    model = load_mined(max((bot / MODELS).glob("*.tar.gz"), key=os.path.getmtime))
    mined = {name: model.summary()[name] for name in ("Transcripts", "In a scenario", "Scenarios", "Steps")}
    print(f"{label}: {json.dumps(cost | mined)}", flush=True)
    return cost, model.id


def ratio(slower: dict[str, float], faster: dict[str, float]) -> str:
    clock, cpu = (slower[unit] / faster[unit] for unit in ("seconds", "cpu_seconds"))
    return f"{clock:.1f}x ({cpu:.1f}x in CPU time)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", type=Path, nargs="?", default=DEMO, help="a transcripts file, or a set's folder with one"
    )
    parser.add_argument("--rasa", action="store_true", help="time `rasa train` instead")
    parser.add_argument("--sizes", type=int, nargs="+", default=[2000, 20_000], metavar="TRANSCRIPTS")
    arguments = parser.parse_args()
    source, program = arguments.source, RASA if arguments.rasa else FIRSTLINE
    sources = read_transcripts(source / "transcripts.jsonl" if source.is_dir() else source)
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    for name in ("use", "minilm"):
        load_encoder(name)
    converted = cache_folder("models")
    firsts = {}
    for size in sorted(arguments.sizes):
        transcripts = list(islice(distinct_transcripts(sources), size + round(MORE * size)))
        with TemporaryDirectory() as scratch:
            bot = new_bot(Path(scratch, "bot"), transcripts[:size], converted)
            firsts[size] = timed("first", bot, program)[0]
            add_transcripts(transcripts[size:], bot / TRANSCRIPTS)
            again, model = timed("after 1% more", bot, program)
            print(f"{size:,}: retraining is {ratio(firsts[size], again)} as fast", flush=True)
            if size == (smallest := min(firsts)):
                cold = new_bot(Path(scratch, "cold"), transcripts, converted)
                if timed("the same from cold", cold, program)[1] != model:
                    sys.exit("Retraining gave another model than training from cold.")
            else:
                print(f"{size:,} take {ratio(firsts[size], firsts[smallest])} the time of {smallest:,}")


if __name__ == "__main__":
    main()
