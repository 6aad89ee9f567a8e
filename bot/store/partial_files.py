"""Files that take their name only once they are whole, and what a killed process leaves of them."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

FILE_ERRORS = (OSError, sqlite3.Error)
_ENDINGS = ("", "-wal", "-shm", "-journal", "-lock")


@contextmanager
def scratch_file(beside: Path) -> Iterator[Path]:
    """Give a private file to fill, which is removed afterwards."""
    remove_abandoned(beside.parent)
    partial = beside.with_name(f".{beside.name}.{secrets.randbelow(10**9)}.partial")
    try:
        with FileLock(f"{partial}-lock"):
            partial.touch(0o600)
            yield partial
    finally:
        _remove(partial)


@contextmanager
def writing_atomically(target: Path) -> Iterator[Path]:
    """Give a private file to fill, which replaces `target` if no error is raised."""
    with scratch_file(target) as partial:
        yield partial
        partial.replace(target)


def remove_abandoned(folder: Path) -> None:
    """Delete the partial files of this folder that no living process is writing."""
    for partial in {file.with_suffix(".partial") for file in folder.glob(".*.[0-9]*.partial*")}:
        with suppress(OSError):
            # Its writer holds this lock for as long as it lives.
            with FileLock(f"{partial}-lock", blocking=False):
                pass
            _remove(partial)


def _remove(partial: Path) -> None:
    """Delete a partial file, with its lock and the files that SQLite keeps beside it."""
    for ending in _ENDINGS:
        Path(f"{partial}{ending}").unlink(missing_ok=True)
