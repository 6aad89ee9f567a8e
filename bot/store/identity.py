"""The random number that tells one bot's database from another's. Backups and moves carry it along.

It is kept outside the tables, so that a database of any schema can have one: in SQLite's `application_id`, or
in a comment on PostgreSQL. A database that no release since 0.4.0 has run on has none.
"""

import re
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

POSTGRES_QUERY = "SELECT obj_description(to_regclass('alembic_version'), 'pg_class')"
# SQLite's `user_version` in a backup, by which the bot knows one that was put in place by hand.
BACKUP_VERSION = 1


def new_number() -> int:
    """Return a number that fits SQLite's header, and is neither 0 nor `BACKUP_VERSION`."""
    return 2 + secrets.randbelow(2**31 - 2)


def from_comment(comment: str | None) -> int | None:
    """Return the identity that a PostgreSQL comment holds, or None."""
    found = re.search(r"Relance database (\d+)", comment or "")
    return int(found[1]) if found else None


def open_read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)


def from_file(file: Path) -> int | None:
    """Return the identity of a SQLite file, or None if it has none or cannot be read."""
    try:
        with closing(open_read_only(file)) as database:
            return database.execute("PRAGMA application_id").fetchone()[0] or None
    except sqlite3.Error:
        return None


async def from_connection(connection: AsyncConnection) -> int | None:
    """Return the identity of the connected database, or None if it has none."""
    if connection.dialect.name == "sqlite":
        return await connection.scalar(text("PRAGMA application_id")) or None
    return from_comment(await connection.scalar(text(POSTGRES_QUERY)))


def setting_statement(identity: int, *, is_sqlite: bool) -> str:
    """Return the SQL that gives a database this identity."""
    if is_sqlite:
        return f"PRAGMA application_id = {identity}"
    return f"COMMENT ON TABLE alembic_version IS 'Relance database {identity}'"
