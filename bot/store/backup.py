"""Consistent copies of a live database, and putting one back."""

import asyncio
import os
import re
import sqlite3
import subprocess
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.failure import Failure
from bot.store import partials
from bot.store.database import describe, sqlite_file, trouble
from bot.store.revisions import check_known

DAILY_KEPT = 7
_LONGEST_GAP = 86400
# The time that a restore gives to each row of the outbox, by which the bot knows to delete nothing for it.
RESTORED_AT = 0
_MARK_RESTORED = f"UPDATE outbox SET at = {RESTORED_AT}, leased_until = 0"
_DROP_DELETIONS = "DELETE FROM outbox WHERE kind = 'stale'"
OTHER_CLIENTS = (
    "SELECT count(*) - 1 FROM pg_stat_activity"
    " WHERE datname = current_database() AND backend_type = 'client backend'"
)


def _suffix(url: URL) -> str:
    return ".db" if sqlite_file(url) else ".dump"


def _fresh_name(url: URL, folder: Path, label: str) -> Path:
    return folder / f"relance-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{_suffix(url)}"


async def snapshot(url: URL, folder: Path, label: str) -> Path:
    return await asyncio.to_thread(backup, url, _fresh_name(url, folder, label))


def daily_backup(url: URL, folder: Path, now: int) -> None:
    target = folder / f"relance-daily-{datetime.fromtimestamp(now, UTC):%Y%m%d}{_suffix(url)}"
    if not target.exists():
        backup(url, target)
    partials.remove_abandoned(folder)
    for old in _outdated(folder, _suffix(url), now):
        old.unlink(missing_ok=True)


def _outdated(folder: Path, suffix: str, now: int) -> list[Path]:
    """Return the daily copies that seven later ones replace. One reading of the clock replaces none."""
    dated = {}
    for copy in folder.glob(f"relance-daily-*{suffix}"):
        with suppress(ValueError):
            dated[datetime.strptime(f"{copy.stem}Z", "relance-daily-%Y%m%d%z").timestamp()] = copy
    days = sorted(day for day in dated if day <= now)
    if len(days) > 1 and days[-1] - days[-2] > _LONGEST_GAP:
        # The clock may have jumped: this copy counts once another follows it.
        days.pop()
    outdated = [dated[day] for day in days[:-DAILY_KEPT]]
    for copy in (copy for day, copy in dated.items() if day > now):
        # A copy from the future is as old as the day when it was found to be one.
        if copy.stat().st_mtime > now:
            os.utime(copy, (now, now))
        if sum(day > copy.stat().st_mtime for day in days) >= DAILY_KEPT:
            outdated.append(copy)
    return outdated


def backup(url: URL, target: Path) -> Path:
    """`target` is a new file, or a folder to make one in. It appears only once it is whole and checked."""
    source = sqlite_file(url)
    if source and not source.is_file():
        raise Failure(f"There is no database at {source}: run the bot once, or check database_url.")
    if target.is_dir():
        target = _fresh_name(url, target, "manual")
    if target.exists():
        raise Failure(f"{target} exists already: choose another name.")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with partials.making(target) as partial:
            if source:
                _copy_checked(source, partial)
            else:
                _postgres_tool(url, "pg_dump", "--format=custom", f"--file={partial}")
                _postgres_tool(None, "pg_restore", f"--file={os.devnull}", str(partial))
    except (OSError, sqlite3.Error) as error:
        raise Failure(
            f"Cannot copy {describe(url)} to {target} ({error}): free some space or choose another folder."
        ) from None
    return target


def _copy_checked(source: Path, target: Path) -> None:
    try:
        with closing(_read_only(source)) as original, closing(sqlite3.connect(target)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        if trouble(error) != "damaged":
            raise
    if sound_revision(target) is None:
        raise Failure(
            f"The database {source} is damaged or empty, so no copy was saved and the older ones are kept:"
            " stop the bot, and run `relance restore` on the newest."
        )


def _read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)


def restore(url: URL, source: Path, folder: Path) -> Path | None:
    """Check `source`, put it in place, and return where the replaced database is kept."""
    if not (os.access(source, os.R_OK) and source.is_file()):
        raise Failure(f"There is no file at {source} that this user can read: give the path of a backup.")
    live = sqlite_file(url)
    try:
        return _restore_sqlite(url, live, source, folder) if live else _restore_postgres(url, source, folder)
    except (OSError, sqlite3.Error) as error:
        raise Failure(
            f"Cannot restore to {describe(url)} ({error}): check its space and permissions."
        ) from None


def _restore_sqlite(url: URL, live: Path, source: Path, folder: Path) -> Path | None:
    _check_sqlite(source)
    kept = None
    if live.exists():
        _check_unused(live)
        # Copied as bytes: the database being replaced may be too damaged for SQLite to read.
        kept = _fresh_name(url, folder, "replaced")
        folder.mkdir(parents=True, exist_ok=True)
        for ending in ("", "-wal"):
            if Path(f"{live}{ending}").exists():
                Path(f"{kept}{ending}").touch(0o600)
                Path(f"{kept}{ending}").write_bytes(Path(f"{live}{ending}").read_bytes())
    live.parent.mkdir(parents=True, exist_ok=True)
    with partials.making(live) as incoming:
        _copy_checked(source, incoming)
        with closing(sqlite3.connect(incoming)) as copy, copy:
            if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'outbox'").fetchone():
                copy.execute(_MARK_RESTORED)
                copy.execute(_DROP_DELETIONS)
        for ending in ("-wal", "-shm"):
            Path(f"{live}{ending}").unlink(missing_ok=True)
    return kept


def sound_revision(file: Path) -> str | None:
    """Its schema's revision, or None unless it is a whole Relance database."""
    try:
        with closing(_read_only(file)) as copy:
            sound = copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            sound = sound and not copy.execute("PRAGMA foreign_key_check").fetchone()
            revision = copy.execute("SELECT version_num FROM alembic_version").fetchone()
    except (sqlite3.Error, UnicodeDecodeError):
        return None
    return revision[0] if sound and revision else None


def _check_sqlite(source: Path) -> None:
    revision = sound_revision(source)
    if revision is None:
        raise Failure(
            f"{source} is damaged or is not a Relance backup; nothing was changed: try another copy."
        )
    check_known(revision, str(source))


def _check_unused(live: Path) -> None:
    with closing(sqlite3.connect(live, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise Failure("The database is in use: stop the bot, then restore.") from None


def _restore_postgres(url: URL, source: Path, folder: Path) -> Path:
    rows = _postgres_tool(
        None, "pg_restore", "--data-only", "--table=alembic_version", "--file=-", str(source)
    )
    revision = re.search(r"FROM stdin;\n(\w+)\n", rows)
    if not revision:
        raise Failure(f"{source} is not a Relance backup; nothing was changed: try another copy.")
    check_known(revision[1], str(source))
    if int(_postgres_tool(url, "psql", "-XAtc", OTHER_CLIENTS)):
        raise Failure("The database is in use: stop every process of the bot, then restore.")
    kept = backup(url, _fresh_name(url, folder, "replaced"))
    _postgres_tool(
        url, "pg_restore", "--clean", "--if-exists", "--no-owner", "--single-transaction", str(source)
    )
    if _postgres_tool(url, "psql", "-XAtc", "SELECT to_regclass('outbox')").strip():
        _postgres_tool(url, "psql", "-XAtc", f"{_MARK_RESTORED}; {_DROP_DELETIONS}")
    return kept


def _postgres_tool(url: URL | None, tool: str, *arguments: str) -> str:
    environment = dict(os.environ)
    if url:
        # The password goes by the environment, where other users of the machine cannot list it.
        environment |= {"PGPASSWORD": url.password} if url.password else {}
        address = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        options = {"sslmode" if key == "ssl" else key: str(value) for key, value in url.query.items()}
        arguments = (f"--dbname={address.update_query_dict(options)}", *arguments)
    try:
        done = subprocess.run(
            [tool, *arguments], env=environment, capture_output=True, text=True, check=False
        )
    except FileNotFoundError:
        raise Failure(f"Backups of PostgreSQL need {tool}: install the PostgreSQL client programs.") from None
    if done.returncode:
        raise Failure(f"{tool} failed ({' '.join(done.stderr.split())[:300]}): mend that and try again.")
    return done.stdout
