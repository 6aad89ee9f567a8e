"""Building and compiling each SQL statement once, as the tests run the same ones on the same few ids."""

from functools import partial, wraps

from sqlalchemy import BooleanClauseList, ClauseElement, ColumnElement, Select
from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.orm import QueryableAttribute
from sqlalchemy.util import LRUCache

from bot.store import database

_BUILDING_METHODS = {
    QueryableAttribute: ("operate",),
    ColumnElement: ("operate",),
    Select: ("where", "filter_by", "order_by", "limit"),
}


def share_compiled_statements():
    """Have all engines share one cache of compiled SQL, as each test opens engines of its own.

    The cache's keys hold the engine's dialect, so SQLite's dialects that write JSON alike are made equal.
    """
    SQLiteDialect_aiosqlite.__hash__ = lambda dialect: hash(dialect._json_serializer)
    SQLiteDialect_aiosqlite.__eq__ = lambda dialect, other: (
        type(other) is type(dialect) and other._json_serializer == dialect._json_serializer
    )
    shared = {"compiled_cache": LRUCache(3000)}
    database.create_async_engine = partial(create_async_engine, execution_options=shared)


def share_built_statements():
    """Have the same parts give the very same statement, which is safe as SQLAlchemy never changes one."""
    for kind, names in _BUILDING_METHODS.items():
        for name in names:
            setattr(kind, name, _remembering(getattr(kind, name)))
    for name in ("and_", "or_"):
        setattr(BooleanClauseList, name, staticmethod(_remembering(getattr(BooleanClauseList, name))))


def _remembering(build):
    built = LRUCache(5000)

    @wraps(build)
    def remembered(*parts, **options):
        try:
            key = *map(_key_of, parts), *options, *map(_key_of, options.values())
        except TypeError:
            return build(*parts, **options)
        if (found := built.get(key)) is None:
            # The parts are kept too, so that no other object takes their ids.
            found = built[key] = build(*parts, **options), parts, options
        return found[0]

    return remembered


def _key_of(part):
    """Return what tells a statement's part from any other, or raise `TypeError` for one that may change."""
    if isinstance(part, (ClauseElement, QueryableAttribute)) or callable(part):
        return id(part)
    if part is None or isinstance(part, (int, str)):
        return type(part), part
    if type(part) in (list, tuple):
        return type(part), *map(_key_of, part)
    raise TypeError
