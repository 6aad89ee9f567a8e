"""Statements that most commands run, compiled once.

On SQLite they run on the event loop, as each takes less time than a trip to aiosqlite's thread. So prepare
only what an index answers with a few rows.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Column, ColumnElement, Select, bindparam, insert, inspect, select, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Mapper, make_transient_to_detached
from sqlalchemy.sql.dml import UpdateBase

from bot.store.columns import PayloadColumn, SheetColumn, TurnsColumn, TypedJsonColumn
from bot.store.sqlite_driver import run_on_event_loop
from bot.store.tables import Base, Entry, Guild

R = TypeVar("R", bound=Base)
Convert = Callable[[Any], Any]

# In a session's `info`, its SQLite connection.
RAW = "raw"

to_json = json.JSONEncoder(separators=(",", ":")).encode
_SQLITE = sqlite.dialect(json_serializer=to_json)


@cache
def _result_converter(column: ColumnElement[Any]) -> Convert | None:
    """Return a column's converter, if it has one.

    Frozen values are cached by their stored text, which no other process can make stale.
    """
    read = column.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None)
    return (
        lru_cache(maxsize=128)(read)
        if read and isinstance(column.type, SheetColumn | PayloadColumn | TurnsColumn | TypedJsonColumn)
        else read
    )


class _Compiled(NamedTuple):
    """A statement's SQL for SQLite, with the names and the default values of its parameters."""

    sql: str
    names: Sequence[str]
    fixed: Sequence[object]
    # By their place, the few values that the driver does not take or give as they are.
    writers: dict[int, Convert]
    readers: dict[int, Convert]


def _convert_in_place(values: list[Any], converters: dict[int, Convert]) -> list[Any]:
    """Apply each converter to the value at its position, and return the same list."""
    for place, convert in converters.items():
        values[place] = convert(values[place])
    return values


class Prepared:
    """A statement that is compiled once, and run with different values."""

    def __init__(self, statement: Select[Any] | UpdateBase | Any) -> None:
        self._statement = statement

    @cached_property
    def _compiled(self) -> _Compiled:
        """The statement, compiled for SQLite at its first use."""
        compiled = self._statement.compile(dialect=_SQLITE)
        names = compiled.positiontup or ()
        binds = [compiled.binds[name] for name in names]
        writers = [bind.type.dialect_impl(_SQLITE).bind_processor(_SQLITE) for bind in binds]
        readers = [_result_converter(column) for column in self._statement.exported_columns]
        by_place = ({place: one for place, one in enumerate(side) if one} for side in (writers, readers))
        return _Compiled(str(compiled), names, [bind.value for bind in binds], *by_place)

    @cached_property
    def _tables(self) -> set[str]:
        """The words of its SQL, among which are its tables: one too many only costs a flush."""
        return set(re.findall(r"\w+", self._compiled.sql))

    async def rows(self, session: AsyncSession, **values: object) -> list[Sequence[Any]]:
        """Return the statement's rows. Like any query, it sees what the session has changed."""
        sync = session.sync_session
        changed = (*sync.new, *sync.dirty) if sync.autoflush else ()
        if sync.deleted or any(row.__tablename__ in self._tables for row in changed):
            await session.flush()
        return await self.run(session, values)

    async def run(self, session: AsyncSession, values: Mapping[str, object]) -> list[Sequence[Any]]:
        """Run the statement and return its rows, without first writing the session's pending changes."""
        if (raw := session.sync_session.info.get(RAW)) is None:
            result = await (await session.connection()).execute(self._statement, dict(values))
            return list(result) if result.returns_rows else []
        sql, names, fixed, writers, readers = self._compiled
        rows = run_on_event_loop(raw, sql, _convert_in_place(list(map(values.get, names, fixed)), writers))
        return [_convert_in_place(list(row), readers) for row in rows] if rows and readers else rows


class RowLoader(Generic[R]):
    """A table's rows that meet the conditions, as the session's own objects."""

    def __init__(self, table: type[R], *conditions: ColumnElement[bool], locks: bool = False) -> None:
        self._mapper: Mapper[R] = inspect(table)
        columns = [attribute.columns[0] for attribute in self._mapper.column_attrs if not attribute.deferred]
        self._names = [column.name for column in columns]
        self._key = [self._names.index(column.name) for column in self._mapper.primary_key]
        query = select(*columns).where(*conditions)
        self._prepared = Prepared(query.with_for_update() if locks else query)

    async def all(self, session: AsyncSession, **values: object) -> list[R]:
        """Return all the rows that match, with these values for the query's parameters."""
        return [self._to_object(session, row) for row in await self._prepared.rows(session, **values)]

    async def first(self, session: AsyncSession, **values: object) -> R | None:
        """Return the first row that matches, with these values for the query's parameters, or None."""
        rows = await self._prepared.rows(session, **values)
        return self._to_object(session, rows[0]) if rows else None

    def already_loaded(self, session: AsyncSession, key: tuple[object, ...]) -> R | None:
        """Return the row with this primary key if the session holds it already, without a query."""
        return session.sync_session.identity_map.get(self._mapper.identity_key_from_primary_key(key))

    def _to_object(self, session: AsyncSession, row: Sequence[Any]) -> R:
        """Return the session's object for a row of values, which is made if the session has none."""
        sync, values = session.sync_session, zip(self._names, row, strict=True)
        identity = self._mapper.identity_key_from_primary_key(tuple(map(row.__getitem__, self._key)))
        found: R | None = sync.identity_map.get(identity)
        if found is not None:
            # A column that its insert left to the database is not loaded yet.
            vars(found).update(dict(values) | vars(found))
            return found
        made = self._mapper.class_()
        # Written straight into the object, so that the session does not take them for changes.
        vars(made).update(values)
        make_transient_to_detached(made)
        sync.add(made)
        return made


@cache
def _loader_by_key(table: type[R]) -> tuple[RowLoader[R], list[str]]:
    """Return the loader of a table's row by its primary key, and the names of that key's columns."""
    columns = inspect(table).primary_key
    loader = RowLoader(table, *(column == bindparam(column.name) for column in columns))
    return loader, [column.name for column in columns]


async def get(session: AsyncSession, table: type[R], key: int | tuple[int, ...]) -> R | None:
    """Return the table's row with this primary key, or None."""
    loader, names = _loader_by_key(table)
    key = key if isinstance(key, tuple) else (key,)
    return loader.already_loaded(session, key) or await loader.first(
        session, **dict(zip(names, key, strict=True))
    )


def _constant_default(column: Column[Any]) -> object:
    """Return a column's default value, which must be a constant."""
    default = column.default
    if column.server_default is not None or not (default is None or default.is_scalar):
        raise TypeError(f"{column} has a default that a prepared insert cannot work out")
    return getattr(default, "arg", None)


@cache
def prepared_insert(table: type[Base], returning: str | None = None) -> Prepared:
    """Return the insert of every column but `returning`. One that gets no value takes its default."""
    columns = Base.metadata.tables[table.__tablename__].c
    statement = insert(columns[0].table).values(
        {c: bindparam(c.name, _constant_default(c), c.type) for c in columns if c.name != returning}
    )
    return Prepared(statement.returning(columns[returning]) if returning else statement)


_GUILDS = Base.metadata.tables["guilds"]
_BESIDES_THE_COUNT = set(_GUILDS.c.keys()) - {"last_number"}
_ENTRY_COLUMNS = frozenset(Base.metadata.tables["entries"].c.keys())
_COUNT_ENTRIES = Prepared(
    update(_GUILDS).where(_GUILDS.c.id == bindparam("guild")).values(last_number=bindparam("number"))
)


async def flush(session: AsyncSession) -> None:
    """Write a session's changes at the end of its transaction.

    New log entries and their count, all that a roll writes, need no unit of work.
    """
    sync = session.sync_session
    new, dirty = list(sync.new), list(sync.dirty)
    only_counts = all(type(row) is Guild and inspect(row).unmodified >= _BESIDES_THE_COUNT for row in dirty)
    if sync.deleted or not only_counts or any(type(row) is not Entry for row in new):
        return await session.flush()
    for entry in new:
        values = {name: value for name, value in vars(entry).items() if name in _ENTRY_COLUMNS}
        await prepared_insert(Entry).run(session, values)
    for guild in dirty:
        await _COUNT_ENTRIES.run(session, {"guild": guild.id, "number": guild.last_number})
    if RAW not in sync.info:
        sync.expunge_all()
    return None
