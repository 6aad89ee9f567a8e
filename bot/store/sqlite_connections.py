"""SQLite's connections: one writer, whose queued transactions share a commit, and a few readers."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import cast

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, AsyncSession

from bot.store import sqlite_driver
from bot.store.prepared import RAW, flush
from bot.store.sqlite_driver import ManualCommitDriver, run_on_event_loop

READERS = 3
# Nobody is answered before the commit, so a group stays open only while others queue, and never for long.
GROUP_SECONDS = 0.1
_RETRY_SECONDS = 0.02


class _KeptConnection:
    """A connection and its session, which are kept from one transaction to the next."""

    def __init__(self, engine: AsyncEngine, *, autoflush: bool) -> None:
        self._engine, self._autoflush = engine, autoflush
        self._connection: AsyncConnection | None = None
        self.driver: ManualCommitDriver
        self.session: AsyncSession

    @property
    def is_open(self) -> bool:
        """Whether the connection can be used. A task that is cancelled in a statement takes it along."""
        return self._connection is not None and not self._connection.invalidated

    @property
    def in_transaction(self) -> bool:
        return self.is_open and self.driver.raw.in_transaction

    async def open(self) -> None:
        """Connect, in place of any earlier connection, and start a session."""
        await self.close()
        connection = await self._engine.connect()
        self.driver = cast(ManualCommitDriver, (await connection.get_raw_connection()).driver_connection)
        self._connection = connection
        self._start_session()

    def _start_session(self) -> None:
        """Give the connection a new, empty session."""
        self.session = AsyncSession(
            self._connection, expire_on_commit=False, autoflush=self._autoflush, info={RAW: self.driver.raw}
        )

    def run(self, sql: str) -> None:
        """Run a short statement, such as BEGIN, on the event loop."""
        run_on_event_loop(self.driver.raw, sql)

    async def forget_rows(self) -> None:
        """Empty the session of its rows, so that the next transaction reads them afresh."""
        session = self.session
        if session.is_active and self._connection and not self._connection.in_transaction():
            return session.sync_session.expunge_all()
        # The new session comes first, so that a cancellation cannot leave the next transaction a half-closed
        # one.
        self._start_session()
        await session.close()

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()


class Readers:
    """The connections that only read, each lent to one transaction at a time."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._idle = [_KeptConnection(engine, autoflush=False) for _ in range(READERS)]
        self._free = asyncio.Semaphore(READERS)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncSession]:
        """Open a read transaction, once a connection is free."""
        async with self._free:
            connection = self._idle.pop()
            try:
                if not connection.is_open:
                    await connection.open()
                connection.run("BEGIN")
                try:
                    yield connection.session
                finally:
                    # A reader's session has only its rows to forget, unless it has tried to write and failed.
                    connection.session.expunge_all()
                    if not connection.session.is_active:
                        await connection.forget_rows()
            finally:
                self._idle.append(connection)
                if connection.in_transaction:
                    connection.run("ROLLBACK")

    async def close(self) -> None:
        """Wait for the transactions under way, and close every connection."""
        async with AsyncExitStack() as held:
            for _ in range(READERS):
                await held.enter_async_context(self._free)
            for connection in self._idle:
                await connection.close()


class _CommitGroup:
    """The write transactions that share one commit."""

    def __init__(self) -> None:
        self.closes_at = time.monotonic() + GROUP_SECONDS
        self.ended = asyncio.Event()
        self.failure: Exception | None = None


class Writer:
    """The one connection that writes. Transactions that queue for it share a commit.

    Each is a savepoint of its group's transaction. None returns, or raises, before the group is committed.
    """

    def __init__(self, engine: AsyncEngine) -> None:
        self._connection = _KeptConnection(engine, autoflush=True)
        self._turn = asyncio.Lock()
        self._queued = 0
        self._group: _CommitGroup | None = None
        self._commits: set[asyncio.Task[None]] = set()
        self.check: Callable[[], None] = lambda: None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncSession]:
        """Open a write transaction when its turn comes. Leaving it waits for its group's commit."""
        await self._take_turn()
        group = None
        try:
            group = self._group or await self._begin_group()
            self._connection.run("SAVEPOINT work")
            try:
                yield self._connection.session
                await flush(self._connection.session)
            finally:
                await self._connection.forget_rows()
            self._connection.run("RELEASE work")
        except BaseException as error:
            self._roll_back_savepoint(error)
            raise
        finally:
            self._pass_turn()
            # A refusal waits too: it may rest on what the others wrote.
            if group:
                await group.ended.wait()
                if group.failure and not isinstance(sys.exception(), asyncio.CancelledError):
                    raise group.failure

    async def _take_turn(self) -> None:
        """Wait until the transactions ahead in the queue have finished with the connection."""
        self._queued += 1
        try:
            await self._turn.acquire()
        except asyncio.CancelledError:
            # A group may have been left open for this very transaction.
            self._in_background(self._commit_in_turn())
            raise
        finally:
            self._queued -= 1

    def _pass_turn(self) -> None:
        """Let the next transaction in. The group is committed first if nobody queues, or its time is up."""
        if self._group and not (self._queued and time.monotonic() < self._group.closes_at):
            self._in_background(self._commit_and_release())
        else:
            self._turn.release()

    def _in_background(self, job: Coroutine[None, None, None]) -> None:
        """Run a commit in a task that no caller can cancel, so that nobody is left waiting for it."""
        self._commits.add(task := asyncio.create_task(job))
        task.add_done_callback(self._commits.discard)

    async def _begin_group(self) -> _CommitGroup:
        """Begin a new group's transaction, trying for a while if another process holds the lock."""
        if not self._connection.is_open:
            # Opening a file that has gone would make an empty one.
            self.check()
            await self._connection.open()
        deadline = time.monotonic() + sqlite_driver.LOCK_WAIT_SECONDS
        while True:
            try:
                self._connection.run("BEGIN IMMEDIATE")
            except DBAPIError as error:
                if "BUSY" not in getattr(error.orig, "sqlite_errorname", "") or time.monotonic() > deadline:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._group = _CommitGroup()
                return self._group

    def _roll_back_savepoint(self, error: BaseException) -> None:
        """Roll back the failed transaction alone, or else fail its whole group.

        SQLite itself rolls back the whole group on some errors, such as a full disk.
        """
        if self._group and self._connection.in_transaction:
            with suppress(DBAPIError):
                self._connection.run("ROLLBACK TO work")
                self._connection.run("RELEASE work")
                return
        self._end_group(
            error if isinstance(error, DBAPIError) else RuntimeError("its transaction was rolled back")
        )

    def _end_group(self, failure: Exception | None) -> None:
        """Wake the group's transactions with this failure, or none. What is not committed is rolled back."""
        if self._connection.in_transaction:
            with suppress(DBAPIError):
                self._connection.run("ROLLBACK")
        if group := self._group:
            self._group, group.failure = None, failure
            group.ended.set()

    async def _commit(self) -> None:
        """Commit the open group, if there is one, and wake its transactions."""
        try:
            if self._group:
                self.check()
                await self._connection.driver.commit_all()
                self.check()
        except Exception as error:
            self._end_group(error)
        else:
            self._end_group(None)

    async def _commit_and_release(self) -> None:
        """Commit the open group, then let the next transaction in."""
        try:
            await self._commit()
        finally:
            self._turn.release()

    async def _commit_in_turn(self) -> None:
        """Queue for the connection, then commit the open group."""
        async with self._turn:
            await self._commit()

    async def wipe_deleted_data(self) -> None:
        """Empty the write-ahead file, which still holds the pages of what was deleted.

        A long reader, such as a backup, keeps it from that: it is tried for a while, between transactions.
        """
        deadline = time.monotonic() + sqlite_driver.LOCK_WAIT_SECONDS
        while time.monotonic() < deadline:
            async with self._turn:
                await self._commit()
                self.check()
                if not self._connection.is_open:
                    await self._connection.open()
                ((is_busy, _, _),) = await self._connection.driver.execute_fetchall(
                    "PRAGMA wal_checkpoint(TRUNCATE)"
                )
            if not is_busy:
                return
            await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        """Commit the open group, and close the connection."""
        async with self._turn:
            await self._commit()
            await self._connection.close()
