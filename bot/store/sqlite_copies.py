"""Copying a SQLite database, and checking that a copy is whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.database import database_trouble
from bot.store.failure import Failure
from bot.store.identity import BACKUP_VERSION, open_read_only


def copy_from_connection(original: sqlite3.Connection, target: Path) -> None:
    """Copy a database into one file, which is marked as a backup."""
    with closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        copy.execute(f"PRAGMA user_version = {BACKUP_VERSION}")


def copy_and_verify(source: Path, target: Path) -> None:
    """Copy a SQLite file as a backup. Fail if the copy is not a whole Relance database."""
    is_damaged = False
    try:
        with closing(open_read_only(source)) as original:
            copy_from_connection(original, target)
    except sqlite3.Error as error:
        if not (is_damaged := database_trouble(error) == "damaged"):
            raise
    if is_damaged or revision_if_intact(target) is None:
        raise Failure(
            f"The database {source} is damaged or empty, so no copy was saved and the older ones are kept:"
            " stop the bot, and run `relance restore` on the newest."
        )


def revision_if_intact(file: Path) -> str | None:
    """Return the revision of a file's schema, or None unless it is a whole Relance database."""
    try:
        with closing(open_read_only(file)) as copy:
            sound = copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            sound = sound and not copy.execute("PRAGMA foreign_key_check").fetchone()
            revision = copy.execute("SELECT version_num FROM alembic_version").fetchone()
    except (sqlite3.Error, UnicodeDecodeError):
        return None
    return revision[0] if sound and revision else None
