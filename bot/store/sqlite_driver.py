"""aiosqlite connections whose SQLite connection is at hand, for the statements that run on the event loop."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any

import aiosqlite
from aiosqlite.context import contextmanager
from sqlalchemy.exc import DBAPIError

LOCK_WAIT_SECONDS = 20


class Driver(aiosqlite.Connection):
    """An aiosqlite connection that keeps its sqlite3 connection in `raw`."""

    def __init__(self, file: str) -> None:
        def open_file() -> sqlite3.Connection:
            # With no isolation level sqlite3 begins nothing by itself: the engine says how to begin.
            self.raw = sqlite3.connect(
                file, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            return self.raw

        super().__init__(open_file, iter_chunk_size=64)


class _OneTripCursor(aiosqlite.Cursor):
    """A cursor that runs a statement and reads all its rows in one trip to aiosqlite's thread.

    SQLAlchemy makes four: to open a cursor, to execute, to fetch and to close. Each costs more than most
    statements do.
    """

    _rows: Sequence[sqlite3.Row] = ()

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> aiosqlite.Cursor:
        values: Any = parameters or ()
        self._rows = await self._execute(lambda: self._cursor.execute(sql, values).fetchall())  # type: ignore[no-untyped-call]
        return self

    async def fetchall(self) -> Iterable[sqlite3.Row]:
        rows, self._rows = self._rows, ()
        return rows

    async def fetchone(self) -> sqlite3.Row | None:
        raise NotImplementedError("Read in batches, as this connection cannot stream rows.")

    async def fetchmany(self, size: int | None = None) -> Iterable[sqlite3.Row]:
        raise NotImplementedError("Read in batches, as this connection cannot stream rows.")

    async def close(self) -> None:
        """Do nothing: a statement whose rows are all read holds nothing."""


class ManualCommitDriver(Driver):
    """A driver that ignores SQLAlchemy's commits and rollbacks, as several sessions share one transaction."""

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        """Return a cursor that reads all of a statement's rows at once."""
        return _OneTripCursor(self, self.raw.cursor())

    async def commit(self) -> None:
        """Do nothing: only `commit_all` commits."""
        pass

    async def rollback(self) -> None:
        """Do nothing: the connection's owner rolls back by itself."""
        pass

    async def commit_all(self) -> None:
        """Really commit the connection's transaction."""
        try:
            await super().commit()
        except sqlite3.Error as error:
            raise _as_sqlalchemy_error("COMMIT", error) from error


def _as_sqlalchemy_error(sql: str, error: sqlite3.Error) -> Exception:
    """Return a sqlite3 error as the exception that SQLAlchemy would have raised for it."""
    return DBAPIError.instance(sql, None, error, sqlite3.Error, hide_parameters=True)


def run_on_event_loop(raw: sqlite3.Connection, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
    """Run a statement on the event loop: only one that takes less time than a trip to the thread."""
    try:
        return raw.execute(sql, parameters).fetchall()
    except sqlite3.Error as error:
        raise _as_sqlalchemy_error(sql, error) from error


async def connect(file: str, kind: type[Driver] = Driver) -> aiosqlite.Connection:
    """Open a SQLite file with this class of driver."""
    return await kind(file)
