"""Watching the database under a running bot, which must stop as soon as its writes would be lost."""

import asyncio
import itertools
import logging
import os
import sqlite3
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from sqlalchemy import text, update

from bot.store import counters, partial_files
from bot.store.backup import new_backup_path
from bot.store.backup_folder import DatabaseRecord, write_record
from bot.store.database import Database, DatabaseGone, database_trouble, describe_database, sqlite_file
from bot.store.failure import Failure
from bot.store.sqlite_copies import copy_from_connection
from bot.store.startup_checks import read_counters
from bot.store.tables import Guild

_SECONDS_BETWEEN_RECORDS = 5
_USER_VERSION = slice(60, 64)

_log = logging.getLogger(__name__)


def _file_id(path: Path) -> tuple[int, int] | None:
    """Return the device and inode of a file, or None if it does not exist."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_dev, found.st_ino


class _OpenFile:
    """The SQLite file as the bot opened it, whatever its path now leads to."""

    def __init__(self, path: Path) -> None:
        self._path, self._log = path, Path(f"{path.resolve()}-wal")
        # While a connection is open, SQLite keeps the same write-ahead log.
        self._connection = sqlite3.connect(path, isolation_level=None, timeout=20)
        self._connection.execute("PRAGMA journal_mode=WAL")
        self._run_number = self._connection.execute("PRAGMA user_version").fetchone()[0].to_bytes(4)
        # Closed last: closing any handle on a file drops the locks that SQLite holds on it.
        self._bytes = path.open("rb", buffering=0)
        self._id, self._log_id, self._on_disk = _file_id(path), _file_id(self._log), self._number_on_disk()

    def _number_on_disk(self) -> bytes:
        """Return the `user_version` in the file's header, read without SQLite."""
        self._bytes.seek(0)
        return self._bytes.read(_USER_VERSION.stop)[_USER_VERSION]

    @property
    def is_elsewhere(self) -> bool:
        """Whether the path no longer leads to this file, which was deleted, moved or replaced."""
        return _file_id(self._path) != self._id

    @property
    def is_overwritten(self) -> bool:
        """Whether another database was copied into this very file."""
        # This run's number reaches the file at the first checkpoint.
        if (number := self._number_on_disk()) == self._run_number:
            self._on_disk = number
        return number != self._on_disk

    @property
    def has_lost_its_log(self) -> bool:
        """Whether the write-ahead log was deleted or replaced."""
        return _file_id(self._log) != self._log_id

    @property
    def is_in_place(self) -> bool:
        """Whether the file and its log are still those that the bot opened."""
        return not (self.is_elsewhere or self.is_overwritten or self.has_lost_its_log)

    def rescue(self, target: Path) -> bool:
        """Copy the database while it is still open, and return whether that worked."""
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with partial_files.writing_atomically(target) as partial:
                copy_from_connection(self._connection, partial)
        except partial_files.FILE_ERRORS:
            return False
        return True

    def remove_log(self, *, keep_as: Path | None) -> None:
        """Delete or rename the write-ahead log, which SQLite would apply to the new file, and so ruin it."""
        if not self.has_lost_its_log:
            with suppress(OSError):
                self._log.replace(keep_as) if keep_as else self._log.unlink()
                Path(f"{os.fspath(self._log).removesuffix('-wal')}-shm").unlink()

    def close(self) -> None:
        self._connection.close()
        self._bytes.close()


class Watchdog:
    """Checks every second that the database is still the bot's own, and keeps its record up to date."""

    def __init__(self, database: Database, backups: Path, record: DatabaseRecord) -> None:
        self._database, self._backups, self._record = database, backups, record
        self._place = describe_database(database.url)
        path = sqlite_file(database.url)
        self._file = _OpenFile(path) if path else None
        self._has_warned = False
        # Why the bot must stop, once it must.
        self.failure: Failure | None = None
        database.check_commits_with(self._check_file)

    def _check_file(self) -> None:
        """Raise `DatabaseGone` if the SQLite file was deleted or replaced, or if the bot must stop anyway."""
        file = self._file
        if self.failure is None and file and not file.is_in_place:
            self.failure = Failure(self._abandon_file(file))
        if self.failure:
            raise DatabaseGone(self._place)

    def _abandon_file(self, file: _OpenFile) -> str:
        """Save what can be saved, and return what to tell the host."""
        if not (file.is_elsewhere or file.is_overwritten):
            return f"{self._place}-wal was deleted while the bot ran, so it has stopped: start it again."
        stopped = f"The database {self._place} was deleted or replaced while the bot ran, so it has stopped"
        rescued = new_backup_path(self._database.url, self._backups, "rescued")
        if not file.is_overwritten and file.rescue(rescued):
            file.remove_log(keep_as=None)
            return f"{stopped}. All that it held is saved: to go on with it, run `relance restore {rescued}`."
        # If the file was only moved, its log holds its latest rolls.
        file.remove_log(keep_as=None if file.is_overwritten else Path(f"{self._place}-wal.old"))
        return f"{stopped}: start it again on the file now there, or restore a copy from {self._backups}."

    async def run(self) -> None:
        """Watch the database, and return once the bot must stop."""
        for second in itertools.count(1):
            await asyncio.sleep(1)
            try:
                self._check_file()
                if second % _SECONDS_BETWEEN_RECORDS == 0:
                    await self.update_record()
                elif not self._file:
                    # `restore` and `move` know that a database is in use by its connections.
                    async with self._database.read() as session:
                        await session.execute(text("SELECT 1"))
            except Exception as error:
                _log.log(
                    logging.DEBUG if database_trouble(error) else logging.WARNING,
                    "No counters read: %r",
                    error,
                )
            if self.failure:
                return

    async def update_record(self, *, is_final: bool = False) -> None:
        """Write the database's counters to its record. If they have gone back, the bot must stop."""
        async with self._database.read() as session:
            now = await read_counters(await session.connection(), with_servers_left=False)
        earlier = {name: value for name, value in self._record.counters.items() if name in now}
        if counters.went_back(earlier, now):
            self.failure = Failure(
                f"The database {self._place} went back in time while the bot ran, so it has stopped: start it"
                " again, and it goes on from there."
            )
        elif now != self._record.counters or is_final:
            record = self._record.model_copy(update={"counters": now, "is_final": is_final})
            try:
                await asyncio.to_thread(write_record, self._database.url, self._backups, record)
                self._record = record
            except partial_files.FILE_ERRORS as error:
                if not self._has_warned:
                    _log.warning("Cannot write in %s (%s): check backup_dir.", self._backups, error)
                self._has_warned = True

    async def skip_in_unknown_servers(self, guild_ids: Collection[int]) -> None:
        """After a restore, skip numbers in the logs of the bot's servers that no copy or record knew of."""
        if margin := self._record.margin_for_unknown_servers:
            # Those that were known have skipped that many already.
            unknown = update(Guild).where(Guild.id.in_(guild_ids), Guild.last_number < margin)
            async with self._database.write() as session:
                await session.execute(unknown.values(last_number=Guild.last_number + margin))
            self._record.margin_for_unknown_servers = 0

    async def close(self) -> bool:
        """Note the last counters, and close the database. Return False if it must be left open.

        Closing writes the log into the file, which must not happen to a file that was copied over ours.
        """
        with suppress(Exception):
            self._check_file()
            await self.update_record(is_final=True)
        if self._file and self._file.is_overwritten:
            return False
        await self._database.close()
        if self._file:
            self._file.close()
        return True
