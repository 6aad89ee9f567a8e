"""aiosqlite, without a trip to its thread for making and closing each cursor.

Neither touches the disk, and together they were more than half of a command's trips.
"""

import sqlite3

import aiosqlite
from aiosqlite.context import contextmanager

LOCK_WAIT_SECONDS = 20


class _Cursor(aiosqlite.Cursor):
    def __init__(self, connection: aiosqlite.Connection, raw: sqlite3.Cursor) -> None:
        super().__init__(connection, raw)
        self._raw = raw

    async def close(self) -> None:
        self._raw.close()


class _Connection(aiosqlite.Connection):
    def __init__(self, file: str) -> None:
        def open_file() -> sqlite3.Connection:
            # With no isolation level sqlite3 begins nothing by itself: the engine says how to begin.
            self._raw = sqlite3.connect(
                file, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            return self._raw

        super().__init__(open_file, iter_chunk_size=64)

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._raw.cursor())


async def connect(file: str) -> aiosqlite.Connection:
    return await _Connection(file)
