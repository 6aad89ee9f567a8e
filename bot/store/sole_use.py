"""Before the bot takes a SQLite file: it must not be a lost database, nor another process's."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from bot.failure import Failure
from bot.store import partials
from bot.store.database import sqlite_file


@contextmanager
def sole_use(url: URL, backups: Path) -> Iterator[None]:
    file = sqlite_file(url)
    if file is None:
        yield
        return
    require_not_lost(file, backups)
    with closing(_lock(file)):
        yield


def require_not_lost(file: Path, backups: Path) -> None:
    if not file.is_file() or file.stat().st_size:
        return
    copies = [copy for copy in backups.glob("relance-*.db") if not copy.name.startswith("relance-replaced")]
    if newest := max(copies, key=lambda copy: copy.stat().st_mtime, default=None):
        raise Failure(
            f"The database {file} is empty (0 bytes) though it has backups: run `relance restore {newest}`,"
            " or delete the empty file to start afresh."
        )


def _lock(file: Path) -> sqlite3.Connection:
    """Lock a file beside the database, for as long as this process lives."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        return partials.lock(f"{file.resolve()}.lock")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            raise Failure(
                f"Another Relance process is already using {file}: stop it, or use PostgreSQL to run several."
            ) from None
        raise Failure(
            f"Cannot use the database at {file} ({getattr(error, 'strerror', None) or error}):"
            " make its folder writable, or set database_url to another place."
        ) from None
