"""Before the bot takes a database: it must not be a lost one, nor a SQLite file of another process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from bot.store.backup_folder import newest_backup
from bot.store.database import describe_database, sqlite_file
from bot.store.failure import Failure


@contextmanager
def exclusive_use(url: URL, backups: Path) -> Iterator[None]:
    """Hold the lock of a SQLite database, and fail if its file is lost. On PostgreSQL, do nothing."""
    file = sqlite_file(url)
    if file is None:
        yield
        return
    in_use = f"Another Relance process is already using {file}: stop it, or use PostgreSQL to run several."
    with lock_database(file, in_use):
        require_file_not_lost(url, backups)
        yield


def require_file_not_lost(url: URL, backups: Path) -> None:
    """Fail if a SQLite file is missing or empty, though it has backups."""
    file = sqlite_file(url)
    if file and not file.exists():
        require_no_backup(url, backups, "is missing")
    elif file and file.is_file() and not file.stat().st_size:
        require_no_backup(url, backups, "is empty (0 bytes)")


def require_no_backup(url: URL, backups: Path, state: str = "is empty") -> None:
    """Refuse to start afresh where there are backups: within a week, empty copies would replace them."""
    if newest := newest_backup(backups):
        is_same_kind = (newest.suffix == ".db") == bool(sqlite_file(url))
        fix = (
            f"run `relance restore {newest}`"
            if is_same_kind
            else "set database_url back to the database that they are from, and run `relance move`"
        )
        raise Failure(
            f"The database {describe_database(url)} {state} though it has backups: {fix}. To start afresh"
            f" instead, move {backups} away, or set backup_dir to another folder."
        )


@contextmanager
def lock_database(file: Path, in_use: str) -> Iterator[None]:
    """Hold a lock on a file beside the database, or else fail with the message `in_use`."""
    lock = FileLock(f"{file.resolve()}.lock")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise Failure(in_use) from None
    except OSError as error:
        raise Failure(
            f"Cannot use the database at {file} ({error.strerror or error}):"
            " make its folder writable, or set database_url to another place."
        ) from None
    try:
        yield
    finally:
        lock.release()
