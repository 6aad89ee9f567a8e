"""Consistent copies of a live database, and putting one back."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.store import partial_files, postgres_tools
from bot.store.database import describe_database, sqlite_file
from bot.store.failure import Failure
from bot.store.restore import Restore
from bot.store.sqlite_copies import copy_and_verify

DAILY_KEPT = 7
_LONGEST_GAP = 86400


def _suffix(url: URL) -> str:
    """Return the file extension of this database's backups."""
    return ".db" if sqlite_file(url) else ".dump"


def new_backup_path(url: URL, folder: Path, label: str) -> Path:
    """Return a path in the folder for a new backup, named after the label and the present time."""
    return folder / f"relance-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{_suffix(url)}"


async def snapshot(url: URL, folder: Path, label: str) -> Path:
    """Back up the database to a new file in the folder, off the event loop, and return that file."""
    return await asyncio.to_thread(backup, url, new_backup_path(url, folder, label))


def daily_backup(url: URL, folder: Path, now: int) -> None:
    """Make today's backup if there is none yet, and delete the daily backups that are too old."""
    target = folder / f"relance-daily-{datetime.fromtimestamp(now, UTC):%Y%m%d}{_suffix(url)}"
    if not target.exists():
        backup(url, target)
    partial_files.remove_abandoned(folder)
    for old in _outdated_copies(folder, now):
        old.unlink(missing_ok=True)


def _outdated_copies(folder: Path, now: int) -> list[Path]:
    """Return the daily copies that seven later ones replace. One reading of the clock replaces none."""
    dated = {}
    # Of both kinds, as those made before a `move` must go in their turn too.
    for copy in (*folder.glob("relance-daily-*.db"), *folder.glob("relance-daily-*.dump")):
        with suppress(ValueError):
            dated[copy] = datetime.strptime(f"{copy.stem}Z", "relance-daily-%Y%m%d%z").timestamp()
    days = sorted({day for day in dated.values() if day <= now})
    if len(days) > 1 and days[-1] - days[-2] > _LONGEST_GAP:
        # The clock may have jumped: this copy counts once another follows it.
        days.pop()
    outdated = [copy for copy, day in dated.items() if day in days[:-DAILY_KEPT]]
    for copy in (copy for copy, day in dated.items() if day > now):
        # A copy from the future is as old as the day when it was found to be one.
        if copy.stat().st_mtime > now:
            os.utime(copy, (now, now))
        if sum(day > copy.stat().st_mtime for day in days) >= DAILY_KEPT:
            outdated.append(copy)
    return outdated


def backup(url: URL, target: Path) -> Path:
    """Copy the database to `target`, a new file or a folder to make one in, and return the file.

    The file appears only once it is whole and checked.
    """
    source = sqlite_file(url)
    if source and not source.is_file():
        raise Failure(f"There is no database at {source}: run the bot once, or check database_url.")
    if target.is_dir():
        target = new_backup_path(url, target, "manual")
    if target.exists():
        raise Failure(f"{target} exists already: choose another name.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with partial_files.writing_atomically(target) as partial:
            if source:
                copy_and_verify(source, partial)
            else:
                postgres_tools.run_tool(url, "pg_dump", "--format=custom", f"--file={partial}")
                postgres_tools.run_tool(None, "pg_restore", f"--file={os.devnull}", str(partial))
    except (OSError, sqlite3.Error) as error:
        raise Failure(
            f"Cannot copy {describe_database(url)} to {target} ({error}): free some space or choose another"
            " folder."
        ) from None
    return target


def restore(
    url: URL, source: Path, folder: Path, *, is_forced: bool = False, tell: Callable[[str], None] = print
) -> Path | None:
    """Check `source`, put it in place, and return where the replaced database is kept.

    Another bot's backup is refused unless `is_forced`, or unless nothing was played here.
    """
    if not (os.access(source, os.R_OK) and source.is_file()):
        raise Failure(f"There is no file at {source} that this user can read: give the path of a backup.")
    restoring, kept = Restore(url, source, folder, is_forced, tell), new_backup_path(url, folder, "replaced")
    try:
        if live := sqlite_file(url):
            return restoring.on_sqlite(live, kept)
        return restoring.on_postgres(lambda: backup(url, kept))
    except (OSError, sqlite3.Error) as error:
        raise Failure(
            f"Cannot restore to {describe_database(url)} ({error}), which is left as it was: check the"
            f" free space and the permissions there and in {folder}."
        ) from None
