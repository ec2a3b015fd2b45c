"""What a training found in each transcript, kept in the bot's folder for the next one."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TRANSCRIPTS_AT_ONCE = 1000


@dataclass(frozen=True)
class Notes:
    """A file a kind, with a line a transcript. Each is written anew, so a removed chat leaves nothing."""

    folder: Path | None
    """With none, nothing is kept."""
    maker: str
    """Another language file, encoder or version of Firstline changes it, so it versions the files too."""

    def get(
        self, kind: str, inputs: Iterable[object], work: Callable[[list[int]], Iterable[Any]]
    ) -> Iterator[Any]:
        """A JSON value for each input. `work` is given the places of the inputs that have none yet."""
        keys = [hashlib.sha256(repr(each).encode()).hexdigest().encode() for each in inputs]
        found = self._read(kind)
        missing = [at for at, key in enumerate(keys) if key not in found]
        for start in range(0, len(missing), TRANSCRIPTS_AT_ONCE):
            places = missing[start : start + TRANSCRIPTS_AT_ONCE]
            for at, value in zip(places, work(places), strict=True):
                found[keys[at]] = json.dumps(value).encode()
        self._write(kind, [b"%b %b" % (key, found[key]) for key in keys])
        return (json.loads(found[key]) for key in keys)

    def _seal(self, lines: Sequence[bytes]) -> bytes:
        digest = hashlib.sha256(self.maker.encode())
        for line in lines:
            digest.update(line)
        return digest.hexdigest().encode()

    # The files only save time, so one that is missing, damaged or unwritable is no error.
    def _read(self, kind: str) -> dict[bytes, bytes]:
        with suppress(OSError):
            if self.folder:
                seal, *lines = (self.folder / kind).read_bytes().split(b"\n")
                if seal == self._seal(lines):
                    return {key: value for key, _, value in (line.partition(b" ") for line in lines)}
        return {}

    def _write(self, kind: str, lines: Sequence[bytes]) -> None:
        with suppress(OSError):
            if self.folder:
                self.folder.mkdir(parents=True, exist_ok=True)
                (self.folder / kind).write_bytes(b"\n".join([self._seal(lines), *lines]))
