"""Putting a checked backup in a database's place, with counters that go on from that database's."""

import os
import re
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import URL

from bot.store import counters, identity, partial_files, postgres_tools
from bot.store.backup_folder import DatabaseRecord, record_of, write_record
from bot.store.counters import Counters, CounterSkip
from bot.store.database import describe_database
from bot.store.exclusive_use import lock_database
from bot.store.failure import Failure
from bot.store.schema_revisions import require_known_revision
from bot.store.sqlite_copies import copy_and_verify, revision_if_intact
from bot.store.tables import Base

_IN_USE = "The database is in use: stop the bot, then restore."
# A newer release's tables are known by their links to ours.
_DROP_TABLES = """DO $$ DECLARE found regclass; BEGIN
FOR found IN
    WITH ours AS (SELECT to_regclass(name) AS id FROM unnest('{{{names}}}'::text[]) AS name)
    SELECT id FROM ours WHERE id IS NOT NULL
    UNION SELECT conrelid::regclass FROM pg_constraint WHERE confrelid IN (SELECT id FROM ours)
LOOP EXECUTE 'DROP TABLE ' || found || ' CASCADE'; END LOOP; END $$"""


@dataclass(frozen=True, slots=True)
class _Replaced:
    """What can still be read of the database that is being replaced."""

    identity: int | None = None
    counters: Counters = field(default_factory=dict)
    # Whether it is itself a backup that was put there by hand.
    is_backup: bool = False

    @property
    def was_played(self) -> bool:
        """Whether any server's log has an entry."""
        return any(value for name, value in self.counters.items() if name.isdecimal())


@dataclass(frozen=True, slots=True)
class Restore:
    """One restore. `is_forced` accepts another bot's backup, and `tell` is given a line for the host."""

    url: URL
    source: Path
    folder: Path
    is_forced: bool
    tell: Callable[[str], None]

    def _plan(self, copy_identity: int | None, replaced: _Replaced) -> CounterSkip:
        """Refuse another bot's backup, or return how far the backup's counters must move."""
        record = record_of(self.url, self.folder)
        own_identity = replaced.identity or record.identity
        known = counters.highest(record.counters, replaced.counters)
        was_played = _Replaced(counters=known).was_played
        if copy_identity and own_identity and copy_identity != own_identity:
            foreign = f"{self.source} is a copy of another database than {describe_database(self.url)}"
            if was_played and not self.is_forced:
                raise Failure(
                    f"{foreign}; nothing was changed: choose a copy in {self.folder}, or add --force to"
                    " replace this bot's data with another's."
                )
            self.tell(f"{foreign}.")
            return CounterSkip(known)
        is_latest = not (replaced.is_backup or counters.went_back(record.counters, replaced.counters))
        if replaced.was_played and is_latest:
            return CounterSkip(known, 0)
        return CounterSkip(known, record.counter_skip().margin) if was_played else CounterSkip(known)

    def _write_record(self, copy_identity: int | None, skip: CounterSkip, now: Counters) -> None:
        """Write the restored database's record, with the values that its counters must reach.

        An older schema lacks some tables, whose counters the bot moves once it has made them.
        """
        reached = counters.highest(skip.targets(), now)
        record = DatabaseRecord(place="", identity=copy_identity, counters=reached, is_final=True)
        record.margin_for_unknown_servers = skip.margin
        with suppress(*partial_files.FILE_ERRORS):
            write_record(self.url, self.folder, record)

    def on_sqlite(self, live: Path, kept: Path) -> Path | None:
        """Replace the `live` file with the backup. Return `kept`, which now holds the old one, or None."""
        if (revision := revision_if_intact(self.source)) is None:
            raise Failure(
                f"{self.source} is damaged or is not a Relance backup; nothing was changed: try another copy."
            )
        require_known_revision(revision, str(self.source))
        copy_identity = identity.from_file(self.source)
        with lock_database(live, _IN_USE):
            if existed := live.exists():
                _require_no_connection(live)
            skip = self._plan(copy_identity, _read_sqlite(live))
            with partial_files.writing_atomically(live) as incoming:
                copy_and_verify(self.source, incoming)
                now = _prepare_sqlite(incoming, skip)
                if existed:
                    _set_aside(live, kept)
                for ending in ("-wal", "-shm"):
                    Path(f"{live}{ending}").unlink(missing_ok=True)
            self._write_record(copy_identity, skip, now)
        return kept if existed else None

    def on_postgres(self, keep_replaced: Callable[[], Path]) -> Path:
        """Replace the tables with the backup's. Return the copy that `keep_replaced` made of the old ones."""
        source, only = str(self.source), ("--table=alembic_version", "--file=-")
        rows = postgres_tools.run_tool(None, "pg_restore", "--data-only", *only, source)
        if not (revision := re.search(r"FROM stdin;\n(\w+)\n", rows)):
            raise Failure(f"{source} is not a Relance backup; nothing was changed: try another copy.")
        require_known_revision(revision[1], source)
        schema = postgres_tools.run_tool(None, "pg_restore", "--schema-only", "--file=-", source)
        copy_identity = identity.from_comment(schema)
        _require_no_client(self.url)
        sure_at = time.monotonic() + postgres_tools.RECONNECT_SECONDS
        skip = self._plan(copy_identity, _read_postgres(self.url))
        self.folder.mkdir(parents=True, exist_ok=True)
        with partial_files.scratch_file(self.folder / "restore.sql") as script:
            options = ("--clean", "--if-exists", "--no-owner", f"--file={script}")
            postgres_tools.run_tool(None, "pg_restore", *options, source)
            after = [*skip.statements(is_sqlite=False)]
            after += counters.MARK_OUTBOX_RESTORED if re.search(r"CREATE TABLE \S*\boutbox ", schema) else ()
            with script.open("a", encoding="utf-8") as file:
                file.writelines(f"{statement};\n" for statement in ("RESET search_path", *after))
            # A bot whose server has just restarted is not connected yet.
            time.sleep(max(sure_at - time.monotonic(), 0))
            _require_no_client(self.url)
            kept = keep_replaced()
            # pg_restore drops only what the backup has, and a later schema's tables would block that.
            drop = _DROP_TABLES.format(names=",".join(("alembic_version", *Base.metadata.tables)))
            at_once = ("-Xq", "--single-transaction", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse")
            quietly = "--command=SET client_min_messages = error"
            postgres_tools.run_tool(
                self.url, "psql", *at_once, quietly, f"--command={drop}", f"--file={script}"
            )
        self._write_record(copy_identity, skip, _read_postgres(self.url).counters)
        return kept


def _read_sqlite(live: Path) -> _Replaced:
    """Return what can be read of the SQLite file that is being replaced."""
    try:
        with closing(identity.open_read_only(live)) as database:
            is_backup = database.execute("PRAGMA user_version").fetchone() == (identity.BACKUP_VERSION,)
            read = dict(database.execute(counters.counters_query(is_sqlite=True)))
        # A file that was cut short or written over may still give figures, but not true ones.
        return (
            _Replaced(identity.from_file(live), read, is_backup) if revision_if_intact(live) else _Replaced()
        )
    except (sqlite3.Error, UnicodeDecodeError):
        return _Replaced()


def _prepare_sqlite(incoming: Path, skip: CounterSkip) -> Counters:
    """Turn a copy of a backup into a database to run on, and return its counters."""
    with closing(sqlite3.connect(incoming)) as copy, copy:
        has_outbox = copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'outbox'").fetchone()
        for statement in (
            *skip.statements(is_sqlite=True),
            *(counters.MARK_OUTBOX_RESTORED if has_outbox else ()),
        ):
            copy.execute(statement)
        copy.execute("PRAGMA user_version = 0")
        return dict(copy.execute(counters.counters_query(is_sqlite=True)))


def _set_aside(live: Path, kept: Path) -> None:
    """Copy the live file and its log to `kept` as bytes, as they may be too damaged for SQLite to read."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    log = Path(f"{live}-wal")
    with ExitStack() as whole:
        for ending in ("", "-wal") if log.exists() and log.stat().st_size else ("",):
            partial = whole.enter_context(partial_files.writing_atomically(Path(f"{kept}{ending}")))
            shutil.copyfile(f"{live}{ending}", partial)
            with partial.open("r+b") as file:
                os.fsync(file.fileno())


def _require_no_connection(live: Path) -> None:
    """Fail if any process has the file open. One that uses `bot.api` does not hold the bot's lock."""
    with closing(sqlite3.connect(live, timeout=0)) as connection:
        try:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise Failure(_IN_USE) from None


def _read_postgres(url: URL) -> _Replaced:
    """Return the identity and the counters of a PostgreSQL database, which are blank if it is empty."""
    if not postgres_tools.run_query(url, "SELECT to_regclass('guilds')"):
        return _Replaced()
    rows = (
        line.split("|")
        for line in postgres_tools.run_query(url, counters.counters_query(is_sqlite=False)).splitlines()
    )
    comment = postgres_tools.run_query(url, identity.POSTGRES_QUERY)
    return _Replaced(identity.from_comment(comment), {name: int(value) for name, value in rows})


def _require_no_client(url: URL) -> None:
    """Fail if anything else is connected to the PostgreSQL database."""
    if int(postgres_tools.run_query(url, postgres_tools.OTHER_CLIENTS)):
        raise Failure("The database is in use: stop every process of the bot, then restore.")
