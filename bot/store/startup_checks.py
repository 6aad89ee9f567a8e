"""What is checked of a database before anything is played on it."""

import logging
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import counters, identity, partial_files
from bot.store.backup_folder import DatabaseRecord, record_of, write_record
from bot.store.counters import Counters, CounterSkip
from bot.store.database import sqlite_file
from bot.store.exclusive_use import require_no_backup
from bot.store.host_connections import explaining_errors, read_only_transaction, schema_transaction
from bot.store.migrate import revision_of

_log = logging.getLogger(__name__)


async def require_not_emptied(url: URL, backups: Path) -> None:
    """Refuse a database that has backups but no tables."""
    if (file := sqlite_file(url)) and not file.exists():
        return
    with explaining_errors(url):
        async with read_only_transaction(url) as connection:
            if not await revision_of(connection):
                require_no_backup(url, backups)


async def read_counters(connection: AsyncConnection, *, with_servers_left: bool = True) -> Counters:
    """Return the database's counters.

    Without `with_servers_left`, those of servers that the bot left are not read.
    """
    query = counters.counters_query(
        is_sqlite=connection.dialect.name == "sqlite", with_servers_left=with_servers_left
    )
    return {name: int(value) for name, value in await connection.execute(text(query))}


async def begin_run(url: URL, backups: Path) -> DatabaseRecord:
    """Make a migrated database ready for the bot, and return its record as it now is.

    A backup that was put in place by hand gets what `relance restore` would have done to it.
    """
    is_sqlite = bool(sqlite_file(url))
    with explaining_errors(url):
        async with schema_transaction(url) as connection:
            record, own_identity = record_of(url, backups), await identity.from_connection(connection)
            if skip := await _skip_needed(connection, record, own_identity):
                _log.warning(
                    "The database is an earlier copy. Its ids and log numbers skip those given since."
                )
                for statement in (*skip.statements(is_sqlite=is_sqlite), *counters.MARK_OUTBOX_RESTORED):
                    await connection.execute(text(statement))
            if own_identity is None:
                own_identity = identity.new_number()
                await connection.execute(text(identity.setting_statement(own_identity, is_sqlite=is_sqlite)))
            if is_sqlite:
                # Each run has its own number, by which it notices that another file was copied over its own.
                await connection.execute(text(f"PRAGMA user_version = {identity.new_number()}"))
            now = await read_counters(connection, with_servers_left=False)
    margin = max(record.margin_for_unknown_servers, skip.margin if skip else 0)
    record = DatabaseRecord(
        place=record.place, identity=own_identity, counters=now, margin_for_unknown_servers=margin
    )
    with suppress(*partial_files.FILE_ERRORS):
        write_record(url, backups, record)
    return record


async def _skip_needed(
    connection: AsyncConnection, record: DatabaseRecord, own_identity: int | None
) -> CounterSkip | None:
    """Return how far to move the counters if the database is an earlier copy, or else None."""
    is_backup = (
        connection.dialect.name == "sqlite"
        and await connection.scalar(text("PRAGMA user_version")) == identity.BACKUP_VERSION
    )
    if not (is_backup or counters.went_back(record.counters, await read_counters(connection))):
        return None
    is_of_another = own_identity and record.identity and own_identity != record.identity
    return CounterSkip(record.counters) if is_of_another else record.counter_skip()
