"""Files that take their name only once they are whole, and what a killed process leaves of them."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

FILE_ERRORS = (OSError, sqlite3.Error)
_ENDINGS = ("", "-wal", "-shm", "-journal", "-lock")


def lock(file: Path | str, seconds: float = 0) -> sqlite3.Connection:
    """Take SQLite's own lock on a file: it works on every system, and dies with the process."""
    held = sqlite3.connect(file, timeout=seconds, isolation_level=None)
    try:
        held.execute("PRAGMA journal_mode=OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        held.close()
        raise
    return held


@contextmanager
def scratch(beside: Path) -> Iterator[Path]:
    """Give a private file to fill, which is removed afterwards."""
    remove_abandoned(beside.parent)
    partial = beside.with_name(f".{beside.name}.{secrets.randbelow(10**9)}.partial")
    try:
        with closing(lock(f"{partial}-lock")):
            partial.touch(0o600)
            yield partial
    finally:
        _remove(partial)


@contextmanager
def making(target: Path) -> Iterator[Path]:
    """Give a private file to fill, which replaces `target` if no error is raised."""
    with scratch(target) as partial:
        yield partial
        partial.replace(target)


def remove_abandoned(folder: Path) -> None:
    """Delete the partial files of this folder that no living process is writing."""
    for partial in {file.with_suffix(".partial") for file in folder.glob(".*.[0-9]*.partial*")}:
        with suppress(sqlite3.Error, OSError):
            lock(f"{partial}-lock").close()
            _remove(partial)


def _remove(partial: Path) -> None:
    for ending in _ENDINGS:
        Path(f"{partial}{ending}").unlink(missing_ok=True)
