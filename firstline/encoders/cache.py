"""The user's cache folder, and the vectors kept in it between training runs."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from firstline.errors import FirstlineError

Vectors = NDArray[np.float32]

FORMAT_VERSION = 1
LOCK_WAIT_SECONDS = 60
KEYS_AT_ONCE = 10_000
MAX_ROWS = 1_500_000
"""Past this many in a file, the oldest go."""
STALE_SECONDS = 30 * 24 * 3600


def cache_folder(name: str) -> Path:
    """A subfolder of the user's cache, created if need be."""
    folder = Path(os.environ.get("FIRSTLINE_CACHE") or user_cache_path("firstline")).expanduser() / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable_cache(folder, error) from error
    return folder


def unwritable_cache(folder: Path, error: OSError) -> FirstlineError:
    return FirstlineError(
        f"Cannot write to the cache folder {folder}: {error.strerror}. "
        "Set FIRSTLINE_CACHE to a writable folder with 1 GB free."
    )


def _remove_stale(folder: Path) -> None:
    """Each version of Firstline and each language file has a file of its own, and they would pile up."""
    for file in folder.glob("*.sqlite"):
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - STALE_SECONDS:
                file.unlink()


class VectorStore:
    """One encoder's vectors on disk, keyed by a hash of the text. The text itself is never stored."""

    def __init__(self, fingerprint: str) -> None:
        self._path = cache_folder("vectors") / f"{fingerprint}.v{FORMAT_VERSION}.sqlite"
        if not self._path.exists():
            _remove_stale(self._path.parent)

    def read(self, keys: Iterable[bytes]) -> dict[bytes, Vectors]:
        if not (ordered := sorted(keys)):
            return {}
        found = {}
        with self._transaction() as database:
            for start in range(0, len(ordered), KEYS_AT_ONCE):
                some = ordered[start : start + KEYS_AT_ONCE]
                # By way of the row ids, the file is read from front to back.
                places = f"SELECT rowid FROM vectors WHERE key IN ({','.join('?' * len(some))})"
                rows = database.execute(f"SELECT key, vector FROM vectors WHERE rowid IN ({places})", some)
                found.update({key: np.frombuffer(vector, np.float32) for key, vector in rows})
        return found

    def write(self, vectors: Mapping[bytes, Vectors]) -> None:
        if not vectors:
            return
        with self._transaction() as database:
            rows = ((key, vector.tobytes()) for key, vector in vectors.items())
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
            database.execute(
                "DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?", [MAX_ROWS]
            )

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=LOCK_WAIT_SECONDS)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
                yield database
        except sqlite3.Error as error:
            raise FirstlineError(
                f"Cannot use the vector cache {self._path}: {error}. Delete that file, which only saves "
                "time, or set FIRSTLINE_CACHE to another folder."
            ) from error
