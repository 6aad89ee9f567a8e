"""Connections and transactions.

On SQLite one connection does all the writing, under BEGIN IMMEDIATE: with the defaults, concurrent updates
vanish without an error. Readers have their own connections, so a burst of writes never delays them.
"""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError, TimeoutError
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine

from bot.queues import Queues
from bot.store import nul_characters
from bot.store.failure import Failure
from bot.store.locations import file_named, with_quoted_password
from bot.store.prepared import flush, to_json
from bot.store.sqlite_connections import READERS, Readers, Writer
from bot.store.sqlite_driver import LOCK_WAIT_SECONDS, Driver, ManualCommitDriver, connect

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_ASYNCPG_OPTIONS = {
    *("ssl", "host", "port", "user", "password", "passfile", "target_session_attrs"),
    "prepared_statement_cache_size",
}
# The first with RETURNING.
_OLDEST_SQLITE = (3, 35)
_HARMLESS_OPTIONS = {"application_name", "channel_binding", "connect_timeout"}


class UnreadableUrl(Failure):
    """The text is the address of no database that Relance can use."""


class DatabaseGone(Exception):
    """The SQLite file was deleted or replaced, so what is written to it would be lost."""


def parse_url(text: str) -> URL:
    """Return the SQLAlchemy URL for a `database_url` setting, or raise `UnreadableUrl`."""
    try:
        url = make_url(with_quoted_password(text))
        url = url.set(drivername=_DRIVERS[url.drivername.partition("+")[0]])
    except (ArgumentError, KeyError, ValueError):
        raise UnreadableUrl(
            "Set database_url to sqlite:///path/to/relance.db or postgresql://user:password@host/name."
        ) from None
    if url.get_backend_name() != "sqlite":
        # Hosts hand out libpq's URLs, and asyncpg has another name for this option.
        options = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        # Out of the options, which the backup tools get on their command line.
        password = options.pop("password", None)
        return url.set(query=options, password=str(password) if password else None)
    if url.database in (None, "", ":memory:"):
        raise UnreadableUrl("Give database_url a file, as in sqlite:///relance.db: Relance must not forget.")
    return url.set(database=str(file_named(text)))


def sqlite_file(url: URL) -> Path | None:
    """Return the file of a SQLite database, or None for PostgreSQL."""
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def describe_database(url: URL) -> str:
    """Return the database's path or URL for a message, without its password."""
    return str(sqlite_file(url) or url.set(query={}).render_as_string(hide_password=True))


def database_trouble(error: BaseException) -> str | None:
    """Return "full", "busy", "damaged" or "down" for an error that the host must mend, or else None."""
    if isinstance(error, TimeoutError):
        return "busy"
    if isinstance(error, DatabaseGone):
        return "down"
    # asyncpg's connection errors come unwrapped.
    if isinstance(error, OSError) and type(error).__module__ in ("builtins", "socket"):
        return "down"
    cause = getattr(error, "orig", error)
    name = str(getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", ""))
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "53100")):
        return "full"
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01")):
        return "busy"
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")):
        return "damaged"
    return (
        "down" if getattr(error, "connection_invalidated", False) or name.startswith(("08", "57P")) else None
    )


def sqlite_engine(url: URL, *, size: int, begin: str | None, pragmas: tuple[str, ...]) -> AsyncEngine:
    """Return a SQLite engine of `size` connections, which starts each transaction with `begin`.

    With no `begin`, it is for `sqlite_connections`, which begins and ends transactions itself.
    """
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise Failure(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Relance needs 3.35 or later: install it"
            " with `uv tool install --managed-python`, or use PostgreSQL."
        )
    engine = create_async_engine(
        url,
        pool_size=size,
        max_overflow=0,
        json_serializer=to_json,
        hide_parameters=True,
        async_creator=partial(connect, str(url.database), Driver if begin else ManualCommitDriver),
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if begin:
        event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def postgres_engine(url: URL, **options: Any) -> AsyncEngine:
    """Return a PostgreSQL engine. Fail if the URL has an option that asyncpg cannot honour."""
    # libpq's other options mean nothing to asyncpg; `pg_dump` still gets them.
    known = {key: value for key, value in url.query.items() if key in _ASYNCPG_OPTIONS}
    for key in url.query.keys() - known.keys() - _HARMLESS_OPTIONS:
        raise Failure(f"database_url has the option `{key}`, which Relance cannot honour: remove it.")
    try:
        engine = create_async_engine(
            url.set(query=known),
            pool_pre_ping=True,
            json_serializer=lambda value: nul_characters.json_without_nul(to_json(value)),
            hide_parameters=True,
            connect_args={"server_settings": {"lock_timeout": f"{LOCK_WAIT_SECONDS}s"}},
            **options,
        )
    except ModuleNotFoundError:
        raise Failure("PostgreSQL needs its driver: reinstall Relance with the `postgres` extra.") from None

    @event.listens_for(engine.sync_engine, "before_cursor_execute", retval=True)
    def replace_nul(
        _connection: object, _cursor: object, sql: str, values: Any, *_: object
    ) -> tuple[str, Any]:
        return sql, nul_characters.without_nul(values)

    return engine


class Database:
    """One database's connections, from which read and write transactions are taken."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self._sqlite: tuple[Writer, Readers] | None = None
        self._servers = Queues()
        if sqlite_file(url):
            durable = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
            # The writer waits for a lock between tries, not inside SQLite.
            pragmas = (*durable, "temp_store=MEMORY", "busy_timeout=0", "cache_size=-1024")
            self.writer = sqlite_engine(url, size=1, begin=None, pragmas=pragmas)
            self.reader = sqlite_engine(
                url, size=READERS + 1, begin=None, pragmas=("query_only=ON", "cache_size=-512")
            )
            self._sqlite = Writer(self.writer), Readers(self.reader)
        else:
            self.writer = postgres_engine(url, pool_timeout=120)
            self.reader = postgres_engine(url, isolation_level="REPEATABLE READ")

    def write(self, guild_id: int | None = None) -> AbstractAsyncContextManager[AsyncSession]:
        """Open a write transaction, which commits on the way out.

        Never nest it, and never await Discord inside it.
        """
        return self._sqlite[0].transaction() if self._sqlite else self._postgres_write(guild_id)

    @asynccontextmanager
    async def _postgres_write(self, guild_id: int | None) -> AsyncIterator[AsyncSession]:
        """Open a write transaction on PostgreSQL, once the server's earlier ones are done."""
        # A server's writes go one at a time anyway: those that wait must not take every connection.
        async with self._servers.of(guild_id), AsyncSession(self.writer, expire_on_commit=False) as session:
            yield session
            await flush(session)
            await session.commit()

    def read(self) -> AbstractAsyncContextManager[AsyncSession]:
        """Open a transaction that only reads, and waits for no writer."""
        return self._sqlite[1].transaction() if self._sqlite else AsyncSession(self.reader, autoflush=False)

    def check_commits_with(self, check: Callable[[], None]) -> None:
        """On SQLite, call `check` around each commit. What it raises fails that commit's transactions."""
        if self._sqlite:
            self._sqlite[0].check = check

    async def wipe_deleted_data(self) -> None:
        """Wipe what was deleted from SQLite's write-ahead log. On PostgreSQL, do nothing."""
        if self._sqlite:
            await self._sqlite[0].wipe_deleted_data()

    async def close(self) -> None:
        """Wait for the transactions under way, and close every connection."""
        for connections in reversed(self._sqlite or ()):
            await connections.close()
        await self.reader.dispose()
        await self.writer.dispose()
