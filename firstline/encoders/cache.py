"""The user's cache folder, and the vectors kept in it between training runs."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from firstline.errors import FirstlineError

Vectors = NDArray[np.float32]

FORMAT_VERSION = 1
LOCK_WAIT_SECONDS = 60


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


class VectorStore:
    """One encoder's vectors on disk, keyed by a hash of the text. The text itself is never stored."""

    def __init__(self, fingerprint: str) -> None:
        self._path = cache_folder("vectors") / f"{fingerprint}.v{FORMAT_VERSION}.sqlite"

    def read(self, keys: Iterable[bytes]) -> dict[bytes, Vectors]:
        found = {}
        with self._transaction() as database:
            for key in keys:
                if row := database.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchone():
                    found[key] = np.frombuffer(row[0], np.float32)
        return found

    def write(self, vectors: Mapping[bytes, Vectors]) -> None:
        with self._transaction() as database:
            rows = ((key, vector.tobytes()) for key, vector in vectors.items())
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)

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
