"""Single connections for start-up and the host's commands, with their errors worded for the host."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import URL, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.store.database import describe_database, postgres_engine, sqlite_engine, sqlite_file
from bot.store.failure import Failure

_MIGRATION_LOCK = 0x52454C41
_MEND = (
    "make it reachable and writable, run `relance restore` on a backup, or set database_url to another place"
)
_MEND_POSTGRES = "check that its server runs, and the host, name, user and password in database_url"
_GIVE_PASSWORD = (
    "its server wants a password, so put one in the URL, as in postgresql://user:password@host/name, or set"
    " PGPASSWORD wherever Relance runs"
)
_WRONG_PASSWORD = "28P01"


@contextmanager
def explaining_errors(url: URL, fix: str | None = None) -> Iterator[None]:
    """Turn a database's own errors into a `Failure` that tells the host what to do, such as `fix`."""
    try:
        yield
    except Exception as error:
        # asyncpg's connection errors reach here unwrapped.
        if not isinstance(error, OSError | DBAPIError | sqlite3.Error) and not hasattr(error, "sqlstate"):
            raise
        cause = getattr(error, "strerror", None) or str(getattr(error, "orig", error)).partition("\n")[0]
        cause = cause.rpartition("'>: ")[2] or "no answer"
        advice = fix or (_MEND if sqlite_file(url) else _MEND_POSTGRES)
        if getattr(getattr(error, "orig", error), "sqlstate", None) == _WRONG_PASSWORD:
            has_one = url.password or os.environ.get("PGPASSWORD")
            advice = "correct the password, in the URL or in PGPASSWORD" if has_one else _GIVE_PASSWORD
        raise Failure(f"Cannot use the database at {describe_database(url)} ({cause}): {advice}.") from None


@asynccontextmanager
async def _single_transaction(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    """Open one transaction on an engine, and dispose of the engine afterwards."""
    try:
        async with engine.begin() as connection:
            yield connection
    finally:
        await engine.dispose()


@asynccontextmanager
async def schema_transaction(url: URL) -> AsyncIterator[AsyncConnection]:
    """Open a transaction in which nobody else changes the schema. A SQLite file is made if need be."""
    if file := sqlite_file(url):
        _create_private_file(file)
        # With foreign keys on, Alembic's batch rebuild of a table would delete its children's rows.
        engine = sqlite_engine(url, size=1, begin="BEGIN IMMEDIATE", pragmas=("foreign_keys=OFF",))
    async with _single_transaction(engine if file else postgres_engine(url)) as connection:
        if not file:
            await connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        yield connection


def _create_private_file(file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    os.close(os.open(file, os.O_RDWR | os.O_CREAT, 0o600))


@asynccontextmanager
async def read_only_transaction(url: URL) -> AsyncIterator[AsyncConnection]:
    """Open an unchanging, read-only view of a database that exists, whatever its schema."""
    if sqlite_file(url):
        engine = sqlite_engine(url, size=1, begin="BEGIN", pragmas=("query_only=ON",))
    else:
        options = {"postgresql_readonly": True}
        engine = postgres_engine(url, isolation_level="REPEATABLE READ", execution_options=options)
    async with _single_transaction(engine) as connection:
        yield connection
