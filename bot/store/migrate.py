"""Bringing a database to this release's schema."""

import os
import sqlite3
from importlib.resources import files
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.failure import Failure
from bot.store.backup import snapshot
from bot.store.database import describe, postgres_engine, sqlite_engine, sqlite_file
from bot.store.revisions import check_known, known_revisions

_MIGRATION_LOCK = 0x52454C41


async def migrate(url: URL, backups: Path, *, only_check: bool = False) -> bool:
    """Returns whether the database now has this release's schema."""
    try:
        engine = _engine(url)
        try:
            return await _migrate(engine, url, backups, only_check)
        finally:
            await engine.dispose()
    except Failure:
        raise
    except Exception as error:
        # asyncpg's connection errors reach here unwrapped.
        if not isinstance(error, OSError | DBAPIError | sqlite3.Error) and not hasattr(error, "sqlstate"):
            raise
        cause = getattr(error, "strerror", None) or str(getattr(error, "orig", error)).partition("\n")[0]
        raise Failure(
            f"Cannot use the database at {describe(url)} ({cause}): make it reachable and writable,"
            " run `relance restore` on a backup, or set database_url to another place."
        ) from None


def _engine(url: URL) -> AsyncEngine:
    file = sqlite_file(url)
    if file is None:
        return postgres_engine(url)
    file.parent.mkdir(parents=True, exist_ok=True)
    os.close(os.open(file, os.O_RDWR | os.O_CREAT, 0o600))
    # With foreign keys on, Alembic's batch rebuild of a table would delete its children's rows.
    return sqlite_engine(url, size=1, begin="BEGIN IMMEDIATE", pragmas=("foreign_keys=OFF",))


async def _migrate(engine: AsyncEngine, url: URL, backups: Path, only_check: bool) -> bool:
    async with engine.begin() as connection:
        if not sqlite_file(url):
            await connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        current = await connection.run_sync(_revision)
        is_current = current == known_revisions()[-1]
        if is_current or only_check:
            return is_current
        if current:
            check_known(current, describe(url))
            await snapshot(url, backups, f"before-{current}")
        await connection.run_sync(_upgrade)
        if sqlite_file(url) and (await connection.execute(text("PRAGMA foreign_key_check"))).first():
            raise Failure("The upgrade would break links in the database and was undone: please report it.")
    return True


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _upgrade(connection: Connection) -> None:
    # Imported here: an ordinary start should not pay Alembic's time and memory.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
