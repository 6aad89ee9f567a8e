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
from bot.store.sqlite_driver import LaneDriver, run_here

READERS = 3
# Nobody is answered before the commit, so a group stays open only while others queue, and never for long.
GROUP_SECONDS = 0.1
_RETRY_SECONDS = 0.02


class _Lane:
    """A connection and its session, which are kept from one transaction to the next."""

    def __init__(self, engine: AsyncEngine, *, autoflush: bool) -> None:
        self._engine, self._autoflush = engine, autoflush
        self._connection: AsyncConnection | None = None
        self.driver: LaneDriver
        self.session: AsyncSession

    @property
    def is_open(self) -> bool:
        """A task that is cancelled in a statement takes its connection with it."""
        return self._connection is not None and not self._connection.invalidated

    @property
    def in_transaction(self) -> bool:
        return self.is_open and self.driver.raw.in_transaction

    async def open(self) -> None:
        await self.close()
        connection = await self._engine.connect()
        self.driver = cast(LaneDriver, (await connection.get_raw_connection()).driver_connection)
        self._connection = connection
        self._start_session()

    def _start_session(self) -> None:
        self.session = AsyncSession(
            self._connection, expire_on_commit=False, autoflush=self._autoflush, info={RAW: self.driver.raw}
        )

    def run(self, sql: str) -> None:
        run_here(self.driver.raw, sql)

    async def forget_rows(self) -> None:
        """A session that has only run prepared statements has nothing else to let go of."""
        session = self.session
        if session.is_active and self._connection and not self._connection.in_transaction():
            return session.sync_session.expunge_all()
        # First, so that a cancellation cannot leave the next transaction a half-closed session.
        self._start_session()
        await session.close()

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()


class Readers:
    def __init__(self, engine: AsyncEngine) -> None:
        self._idle = [_Lane(engine, autoflush=False) for _ in range(READERS)]
        self._free = asyncio.Semaphore(READERS)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncSession]:
        async with self._free:
            lane = self._idle.pop()
            try:
                if not lane.is_open:
                    await lane.open()
                lane.run("BEGIN")
                try:
                    yield lane.session
                finally:
                    await lane.forget_rows()
            finally:
                self._idle.append(lane)
                if lane.in_transaction:
                    lane.run("ROLLBACK")

    async def close(self) -> None:
        async with AsyncExitStack() as held:
            for _ in range(READERS):
                await held.enter_async_context(self._free)
            for lane in self._idle:
                await lane.close()


class _Group:
    def __init__(self) -> None:
        self.closes_at = time.monotonic() + GROUP_SECONDS
        self.ended = asyncio.Event()
        self.failure: Exception | None = None


class Writer:
    """Each transaction is a savepoint of its group's.

    None returns, or raises, before the group is committed.
    """

    def __init__(self, engine: AsyncEngine) -> None:
        self._lane = _Lane(engine, autoflush=True)
        self._turn = asyncio.Lock()
        self._queued = 0
        self._group: _Group | None = None
        self._commits: set[asyncio.Task[None]] = set()
        self.check: Callable[[], None] = lambda: None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncSession]:
        await self._take_turn()
        group = None
        try:
            group = self._group or await self._begin()
            self._lane.run("SAVEPOINT work")
            try:
                yield self._lane.session
                await flush(self._lane.session)
            finally:
                await self._lane.forget_rows()
            self._lane.run("RELEASE work")
        except BaseException as error:
            self._take_back(error)
            raise
        finally:
            self._pass_turn()
            # A refusal waits too: it may rest on what the others wrote.
            if group:
                await group.ended.wait()
                if group.failure and not isinstance(sys.exception(), asyncio.CancelledError):
                    raise group.failure

    async def _take_turn(self) -> None:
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
        if self._group and not (self._queued and time.monotonic() < self._group.closes_at):
            self._in_background(self._commit_and_release())
        else:
            self._turn.release()

    def _in_background(self, job: Coroutine[None, None, None]) -> None:
        """So that no one's cancellation leaves the others waiting."""
        self._commits.add(task := asyncio.create_task(job))
        task.add_done_callback(self._commits.discard)

    async def _begin(self) -> _Group:
        self.check()
        if not self._lane.is_open:
            await self._lane.open()
        deadline = time.monotonic() + sqlite_driver.LOCK_WAIT_SECONDS
        while True:
            try:
                self._lane.run("BEGIN IMMEDIATE")
            except DBAPIError as error:
                if "BUSY" not in getattr(error.orig, "sqlite_errorname", "") or time.monotonic() > deadline:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._group = _Group()
                return self._group

    def _take_back(self, error: BaseException) -> None:
        """SQLite itself rolls back the whole group on some errors, such as a full disk."""
        if self._group and self._lane.in_transaction:
            with suppress(DBAPIError):
                self._lane.run("ROLLBACK TO work")
                self._lane.run("RELEASE work")
                return
        self._end(error if isinstance(error, DBAPIError) else RuntimeError("its transaction was rolled back"))

    def _end(self, failure: Exception | None) -> None:
        if self._lane.in_transaction:
            with suppress(DBAPIError):
                self._lane.run("ROLLBACK")
        if group := self._group:
            self._group, group.failure = None, failure
            group.ended.set()

    async def _commit(self) -> None:
        try:
            if self._group:
                self.check()
                await self._lane.driver.commit_all()
                self.check()
        except Exception as error:
            self._end(error)
        else:
            self._end(None)

    async def _commit_and_release(self) -> None:
        try:
            await self._commit()
        finally:
            self._turn.release()

    async def _commit_in_turn(self) -> None:
        async with self._turn:
            await self._commit()

    async def scrub(self) -> None:
        """Empty the write-ahead file, which still holds the pages of what was deleted.

        A long reader, such as a backup, keeps it from that: it is tried for a while, between transactions.
        """
        deadline = time.monotonic() + sqlite_driver.LOCK_WAIT_SECONDS
        while time.monotonic() < deadline:
            async with self._turn:
                await self._commit()
                self.check()
                if not self._lane.is_open:
                    await self._lane.open()
                ((is_busy, _, _),) = await self._lane.driver.execute_fetchall(
                    "PRAGMA wal_checkpoint(TRUNCATE)"
                )
            if not is_busy:
                return
            await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        async with self._turn:
            await self._commit()
            await self._lane.close()
