"""Copying a database into an empty one, of either kind.

The target gets the source's own schema, so rows go across as they are; the bot upgrades an older one when it
starts. It is one transaction: a move that fails or is interrupted leaves the target empty.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from sqlalchemy import JSON, URL, MetaData, Table, Text, bindparam, cast, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import identity, nul_characters, partial_files
from bot.store.backup_folder import record_of, write_record
from bot.store.database import describe_database, sqlite_file
from bot.store.exclusive_use import exclusive_use
from bot.store.failure import Failure
from bot.store.host_connections import explaining_errors, read_only_transaction, schema_transaction
from bot.store.migrate import revision_of, table_names, upgrade
from bot.store.postgres_tools import OTHER_CLIENTS, RECONNECT_SECONDS
from bot.store.schema_revisions import require_known_revision

BATCH = 500
_MEND_SOURCE = "nothing was moved; `relance doctor` says what is wrong with it"
_MEND_TARGET = "nothing was moved; check the URL, and that this database exists, is writable and has room"

# Given "copying" or "verifying", the rows done, and the rows in all.
Progress = Callable[[str, int, int], None]
Rows = Sequence[Sequence[Any]]


async def move(source: URL, target: URL, backups: Path, progress: Progress) -> int:
    """Copy a database into an empty one, and return the number of rows. The target gets its backup folder."""
    if (file := sqlite_file(source)) and not file.is_file():
        raise Failure(f"There is no database at {file}: set database_url to the one that is to be moved.")
    if describe_database(source) == describe_database(target):
        raise Failure(
            "database_url names that database already: set it to the old one, move, and then change it."
        )
    with exclusive_use(source, backups), explaining_errors(source, _MEND_SOURCE):
        async with read_only_transaction(source) as old:
            revision = await _revision_to_move(old, source)
            sure_at = time.monotonic() + (0 if file else RECONNECT_SECONDS)
            with _removed_on_failure(sqlite_file(target)), explaining_errors(target, _MEND_TARGET):
                async with schema_transaction(target) as new:
                    if names := await table_names(new):
                        raise Failure(
                            f"{describe_database(target)} is not empty (it has the table `{min(names)}`),"
                            " and is left as it is: give the URL of a new database."
                        )
                    await upgrade(new, revision)
                    rows = await _Copy(source, old, new, progress).run()
                    if not sqlite_file(target):
                        await new.execute(text("ANALYZE"))
                    if number := await identity.from_connection(old):
                        await new.execute(text(identity.setting_statement(number, is_sqlite=_is_sqlite(new))))
                    # A bot whose server has just restarted is not connected yet.
                    await asyncio.sleep(sure_at - time.monotonic())
                    await _require_unused(old)
        with suppress(*partial_files.FILE_ERRORS):
            write_record(target, backups, record_of(source, backups))
    return rows


@contextmanager
def _removed_on_failure(file: Path | None) -> Iterator[None]:
    """Delete the file if the wrapped block fails, unless it existed before."""
    made = file if file and not file.exists() else None
    try:
        yield
    except BaseException:
        if made and made.is_file():
            made.unlink()
        raise


async def _revision_to_move(old: AsyncConnection, source: URL) -> str:
    """Return the source's schema revision. Fail if it is in use, empty, or from a newer release."""
    await _require_unused(old)
    if not (revision := await revision_of(old)):
        raise Failure(
            f"{describe_database(source)} holds no Relance data: set database_url to the one to be moved."
        )
    require_known_revision(revision, describe_database(source))
    return revision


async def _require_unused(old: AsyncConnection) -> None:
    """Fail if a bot is connected to the PostgreSQL source, as its later writes would be left behind."""
    if not _is_sqlite(old):
        await old.execute(text("SELECT pg_stat_clear_snapshot()"))
        if await old.scalar(text(OTHER_CLIENTS)):
            raise Failure("The database is in use: stop every process of the bot, then move it.")


def _is_sqlite(connection: AsyncConnection) -> bool:
    return connection.dialect.name == "sqlite"


def _fingerprint(rows: Rows) -> int:
    """Return a hash of the rows that ignores their order, as the two databases sort differently."""
    return sum(int.from_bytes(blake2b(repr(tuple(row)).encode(), digest_size=16).digest()) for row in rows)


def _without_nul(table: Table, rows: Rows) -> Rows:
    """Return the rows with each NUL character replaced, as PostgreSQL cannot hold one."""
    is_json = [isinstance(column.type, JSON) for column in table.columns]
    return [
        [
            nul_characters.json_without_nul(value)
            if holds_json and value
            else nul_characters.without_nul(value)
            for holds_json, value in zip(is_json, row, strict=True)
        ]
        for row in rows
    ]


class _Copy:
    """The copy of every table from the `old` connection to the `new` one."""

    def __init__(self, source: URL, old: AsyncConnection, new: AsyncConnection, progress: Progress) -> None:
        self._source, self._old, self._new, self._progress = source, old, new, progress

    async def run(self) -> int:
        """Copy and verify all the tables, and return the number of rows."""
        schema = MetaData()
        await self._new.run_sync(schema.reflect)
        tables = [table for table in schema.sorted_tables if table.name != "alembic_version"]
        with explaining_errors(self._source, _MEND_SOURCE):
            total = sum([await self._old.scalar(select(func.count()).select_from(t)) or 0 for t in tables])
        sent = await self._copy(tables, total)
        await self._verify(sent, total)
        for table in tables:
            await self._continue_ids(table)
        return total

    async def _copy(self, tables: Sequence[Table], total: int) -> dict[Table, int]:
        """Insert every row in the target, and return the fingerprint of what was sent to each table."""
        sent, done = dict.fromkeys(tables, 0), 0
        for table in tables:
            insert, names = table.insert().values(self._placeholders(table)), table.columns.keys()
            async for rows in self._read_source(table):
                await self._new.execute(insert, [dict(zip(names, row, strict=True)) for row in rows])
                sent[table] += _fingerprint(rows)
                self._progress("copying", done := done + len(rows), total)
        return sent

    async def _verify(self, sent: dict[Table, int], total: int) -> None:
        """Read the target back, and fail if a table's fingerprint differs from what was sent."""
        done = 0
        for table, fingerprint in sent.items():
            async for rows in _read_batches(self._new, table):
                fingerprint -= _fingerprint(rows)
                self._progress("verifying", done := done + len(rows), total)
            if fingerprint:
                raise Failure(f"The copy of `{table.name}` differs, so nothing was moved: please report it.")

    def _placeholders(self, table: Table) -> dict[str, Any]:
        """Return the values of a table's INSERT, by column. JSON goes across as the text that it is."""
        placeholders: dict[str, Any] = {}
        for column in table.columns:
            is_json = isinstance(column.type, JSON)
            value = bindparam(column.name, type_=Text() if is_json else column.type)
            placeholders[column.name] = cast(value, JSON) if is_json and not _is_sqlite(self._new) else value
        return placeholders

    async def _read_source(self, table: Table) -> AsyncIterator[Rows]:
        """Yield a table's rows from the source in batches, fit for the target."""
        with explaining_errors(self._source, _MEND_SOURCE):
            async for rows in _read_batches(self._old, table):
                yield rows if _is_sqlite(self._new) else _without_nul(table, rows)

    async def _continue_ids(self, table: Table) -> None:
        """Make a table's ids go on from the source's last, as posted buttons hold those of deleted rows."""
        if "id" not in table.columns:
            return
        name = {"name": table.name}
        if _is_sqlite(self._old):
            last = await self._old.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = :name"), name)
        else:
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')::regclass)"
            last = await self._old.scalar(text(query), name)
        if last and _is_sqlite(self._new):
            await self._new.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), name)
            await self._new.execute(
                text("INSERT INTO sqlite_sequence VALUES (:name, :n)"), name | {"n": last}
            )
        elif last:
            query = "SELECT setval(pg_get_serial_sequence(:name, 'id'), :n)"
            await self._new.execute(text(query), name | {"n": last})


async def _read_batches(connection: AsyncConnection, table: Table) -> AsyncIterator[Rows]:
    """Yield a table's rows in batches, with its JSON as text."""
    columns = [cast(column, Text) if isinstance(column.type, JSON) else column for column in table.columns]
    async with connection.stream(select(*columns).execution_options(yield_per=BATCH)) as result:
        async for rows in result.partitions():
            yield rows
