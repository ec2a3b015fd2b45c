"""Transactions on SQLite or PostgreSQL, run off the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import Connection, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.pool import QueuePool

from ..errors import FirstlineError
from .migrations import migrate

Result = TypeVar("Result")

READERS, POSTGRESQL_WRITERS = 4, 8
WAIT_SECONDS = 5
MAX_WRITES_A_COMMIT = 32
# A savepoint would otherwise spill the pages that it changes into a temporary file.
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY")


class Unavailable(FirstlineError):
    """The database cannot be reached, read or written just now."""


class _Write(NamedTuple):
    work: Callable[[Connection], Any]
    flush: bool
    done: Future[Any]


class Database:
    """`location` is a file, relative to `folder`, or a postgresql:// URL. Opening brings it up to date."""

    def __init__(self, location: str, folder: Path = Path()) -> None:
        self.file = None if "://" in location else (folder / location).resolve()
        writers = 1 if self.file else POSTGRESQL_WRITERS
        # An error would otherwise quote the statement's values, which are customers' messages.
        options = {"future": True, "hide_parameters": True, "pool_size": writers + READERS}
        self._engine = _sqlite(self.file, options) if self.file else _postgresql(location, options)
        self.name = str(self.file or repr(self._engine.url))
        self._writers = ThreadPoolExecutor(writers, "database-writer")
        self._waiting: deque[_Write] = deque()
        # SQLite's writer keeps its connection, and with it the pages and statements that it uses.
        self._writing: Connection | None = None
        self._readers = ThreadPoolExecutor(READERS, "database-reader")
        with self.transaction() as connection:
            migrate(connection, self.name)

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[Connection]:
        with self._reporting_outages(), self._engine.connect() as connection, self._begin(connection, writes):
            yield connection

    async def write(self, work: Callable[..., Result], *arguments: Any, flush: bool = True) -> Result:
        """Run `work(connection, *arguments)` and commit.

        Without `flush`, the commit outlasts a crash of the process, but a power cut only after the next one.
        """
        if not self.file:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._writers, self._run, True, work, arguments)
        done: Future[Result] = Future()
        self._waiting.append(_Write(lambda connection: work(connection, *arguments), flush, done))
        try:
            # The other tasks that are ready may have writes too.
            await asyncio.sleep(0)
        finally:
            self._writers.submit(self._commit_waiting)
        return await asyncio.wrap_future(done)

    async def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._run, False, work, arguments)

    def _run(self, writes: bool, work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        with self.transaction(writes) as connection:
            return work(connection, *arguments)

    @contextmanager
    def _reporting_outages(self) -> Iterator[None]:
        # An open connection would go on writing to a deleted file.
        if self.file and not self.file.exists():
            raise Unavailable(f"The database {self.name} is gone. Put it back, or restart to begin anew.")
        try:
            yield
        except DBAPIError as error:
            if _is_outage(error):
                raise Unavailable(f"Cannot use the database {self.name}: {error.orig}".strip()) from error
            raise

    @contextmanager
    def _begin(self, connection: Connection, writes: bool) -> Iterator[None]:
        with connection.begin():
            if self.file:
                # Without IMMEDIATE, a transaction that reads and then writes fails rather than waits.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield

    def _commit_waiting(self) -> None:
        """SQLite has one writer, so the writes that came meanwhile share a commit and its fsync."""
        taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), MAX_WRITES_A_COMMIT))]
        if not (writes := [write for write in taken if write.done.set_running_or_notify_cancel()]):
            return
        try:
            with self._reporting_outages():
                connection = self._writing = self._writing or self._engine.connect()
                flushing = "FULL" if any(write.flush for write in writes) else "NORMAL"
                connection.connection.execute(f"PRAGMA synchronous={flushing}")
                with self._begin(connection, writes=True):
                    reports = [_try(connection, write) for write in writes]
        except Exception as error:
            reports = [partial(write.done.set_exception, error) for write in writes]
        for report in reports:
            report()

    def erase_deleted(self) -> None:
        """SQLite's log holds copies of deleted rows until it is emptied."""
        if self.file:
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        if self._writing:
            self._writing.close()
        self._engine.dispose()


def _try(connection: Connection, write: _Write) -> Callable[[], None]:
    """Runs a write, undoes it alone if it fails, and gives what tells its caller after the commit."""
    driver = connection.connection
    driver.execute("SAVEPOINT write")
    try:
        report = partial(write.done.set_result, write.work(connection))
    except Exception as error:
        if _is_outage(error):
            raise
        driver.execute("ROLLBACK TO write")
        report = partial(write.done.set_exception, error)
    driver.execute("RELEASE write")
    return report


def _is_outage(error: Exception) -> bool:
    return isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError


def upsert(connection: Connection, table: Table) -> Any:
    """An INSERT that has the `on_conflict_do_*` methods."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)


def _sqlite(file: Path, options: dict[str, Any]) -> Any:
    if not file.exists():
        # It holds customers' messages and the signing secret.
        file.touch(0o600)
    arguments = {"check_same_thread": False, "isolation_level": None, "timeout": WAIT_SECONDS}
    url = make_url("sqlite://").set(database=str(file))
    engine = create_engine(url, poolclass=QueuePool, connect_args=arguments, **options)

    def prepare(connection: Any, _: Any) -> None:
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    event.listen(engine, "connect", prepare)
    return engine


def _postgresql(location: str, options: dict[str, Any]) -> Any:
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise FirstlineError(
            "`database` under `desk` in endpoints.yml must be a file name, such as firstline.db, or a URL "
            "such as postgresql://user:password@host/name."
        )
    arguments = {"connect_timeout": WAIT_SECONDS}
    return create_engine(url.set(drivername="postgresql"), connect_args=arguments, **options)
