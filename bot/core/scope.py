"""Queries that can reach only one table's rows. Use cases make every query here, and write no such filter.

A table is a campaign, or a server's own game. A campaign also reaches the server's voices, and nothing else
of it. A seat has no table of its own: it is reached through a scene or a character that was found here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TypeVar, overload

from sqlalchemy import (
    Column,
    ColumnElement,
    Delete,
    Select,
    SQLColumnExpression,
    Table,
    Update,
    and_,
    bindparam,
    delete,
    func,
    inspect,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.sql import visitors

from bot.store import prepared
from bot.store.prepared import Prepared, RowLoader
from bot.store.tables import Base, Character, Guild, Voice
from engine.errors import Refusal

_Row = TypeVar("_Row", bound=Base)
_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Scope:
    """One table's part of the database, in one session.

    Pass `by_key=True` where a query's other conditions find a few rows through an index, such as a list of
    ids. SQLite would otherwise prefer the index of servers, and read all of this table's rows.
    """

    session: AsyncSession
    guild_id: int
    server_id: int

    @overload
    def select(self, first: type[_Row], /, *, by_key: bool = False) -> Select[_Row]: ...
    @overload
    def select(self, first: SQLColumnExpression[_Value], /, *, by_key: bool = False) -> Select[_Value]: ...
    @overload
    def select(self, first: Any, /, *others: Any, by_key: bool = False) -> Select[*tuple[Any, ...]]: ...
    def select(self, first: Any, /, *others: Any, by_key: bool = False) -> Any:
        """Return a SELECT of these models or columns, over the first one's rows in this scope."""
        return _table_select((first, *others), by_key, self.guild_id, self.server_id)

    def count(self, model: type[Base]) -> Select[int]:
        """Return a SELECT that counts a model's rows in this scope."""
        return select(func.count()).select_from(model).where(self._server_filter(model, False))

    def update(self, model: type[Base], *, by_key: bool = False) -> Update:
        """Return an UPDATE of a model's rows in this scope."""
        return update(model).where(self._server_filter(model, by_key))

    def delete(self, model: type[Base], *, by_key: bool = False) -> Delete:
        """Return a DELETE of a model's rows in this scope."""
        return delete(model).where(self._server_filter(model, by_key))

    def _server_filter(self, selected: Any, by_key: bool) -> ColumnElement[bool]:
        """Return the condition that a row of the selected model or column is in this scope."""
        return _table_filter(selected, by_key, self.guild_id, self.server_id)

    async def find(self, model: type[_Row], key: int | None) -> _Row | None:
        """Return this table's row with that key, or None. Of a key in two parts, give the second."""
        if key is None:
            return None
        table_id = self.server_id if model is Voice else self.guild_id
        row = await prepared.get(self.session, model, (table_id, key) if _has_two_part_key(model) else key)
        if isinstance(row, Character) and row.is_voice:
            table_id = self.server_id
        return row if row is not None and getattr(row, "guild_id", None) == table_id else None

    def count_on_server(self, model: type[Base]) -> Select[int]:
        """Return a SELECT that counts a model's rows on the whole server, for a limit of the host's."""
        tables = select(Guild.id).where((Guild.id == self.server_id) | (Guild.server_id == self.server_id))
        return select(func.count()).select_from(model).where(_guild_column(model).in_(tables))

    async def load(self, model: type[_Row], key: int | None, missing: str) -> _Row:
        """Return the row that `find` finds, or refuse with the message whose key is `missing`."""
        if (row := await self.find(model, key)) is None:
            raise Refusal(missing)
        return row

    async def all(self, loader: RowLoader[_Row], **values: object) -> list[_Row]:
        """Return this table's rows that a loader made by `scoped_loader` finds."""
        return await loader.all(self.session, guild=self.guild_id, server=self.server_id, **values)

    async def first(self, loader: RowLoader[_Row], **values: object) -> _Row | None:
        """Return the first of this table's rows that a loader made by `scoped_loader` finds, or None."""
        return await loader.first(self.session, guild=self.guild_id, server=self.server_id, **values)

    async def rows(self, statement: Prepared, **values: object) -> list[Sequence[Any]]:
        """Run on this server a prepared statement that has `in_scope` among its conditions."""
        return await statement.rows(self.session, guild=self.guild_id, server=self.server_id, **values)


def in_scope(model: type[Base]) -> ColumnElement[bool]:
    """Return the table's filter for a statement that is prepared once, and then run by `Scope.rows`."""
    column = _guild_column(model)
    return _filter_of_campaign(column, column, bindparam("guild"), bindparam("server"))


# Building a statement takes as long as running it, and a table asks the same few again and again.
@lru_cache(maxsize=256)
def _table_select(selected: tuple[Any, ...], by_key: bool, table_id: int, server_id: int) -> Any:
    """Return a SELECT of these models or columns, over this table's rows of the first one."""
    return select(*selected).where(_table_filter(selected[0], by_key, table_id, server_id))


@lru_cache(maxsize=256)
def _table_filter(selected: Any, by_key: bool, table_id: int, server_id: int) -> ColumnElement[bool]:
    """Return the condition that a row of the selected model or column is this table's."""
    column = _guild_column(selected)
    compared = column + 0 if by_key else column
    if server_id == table_id:
        return compared == table_id
    return _filter_of_campaign(column, compared, table_id, server_id)


def _filter_of_campaign(
    column: ColumnElement[int], compared: ColumnElement[int], table_id: Any, server_id: Any
) -> ColumnElement[bool]:
    """Return the condition that a row is a campaign's, or a voice, which the whole server shares."""
    columns = column.expression.table.c
    if "voice_key" in columns:
        # The function keeps SQLite from choosing the index of voices.
        is_voice = func.length(columns.voice_key).is_not(None)
        return and_(compared.in_([table_id, server_id]), (column + 0 == table_id) | is_voice)
    # Prefixes and portraits are reached only through the characters that were found here.
    is_of_server = column.expression.shares_lineage(Voice.guild_id.expression)
    found: ColumnElement[bool] = compared == (server_id if is_of_server else table_id)
    return found


def scoped_loader(model: type[_Row], *conditions: ColumnElement[bool]) -> RowLoader[_Row]:
    """Return a prepared query for the rows that meet the conditions, to be run by `Scope.all` or `first`."""
    return RowLoader(model, in_scope(model), *conditions)


def _guild_column(selected: Any) -> ColumnElement[int]:
    """Return the column that names the server, in the table that a model or an expression reads."""
    if isinstance(selected, Table):
        selected = selected.c
    # A model's attribute knows its model, or the alias of it.
    owner = getattr(getattr(selected, "parent", None), "entity", selected)
    if hasattr(owner, "guild_id"):
        column: ColumnElement[int] = owner.guild_id
        return column
    table = next(part.table for part in visitors.iterate(selected) if isinstance(part, Column))
    return table.c.guild_id


@cache
def _has_two_part_key(model: type[Base]) -> bool:
    """Return whether a table's primary key is its server's id and then one more column."""
    return len(inspect(model).primary_key) > 1
