"""A pytest plugin that keeps the suite quick without changing what any test does."""

import gc
import itertools
import json
from functools import partial

import pytest
from discord import app_commands
from pytest_asyncio import is_async_test
from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.util import LRUCache

from bot.store import database

# The cycle collector runs after this many new objects. Python's own 700 makes it a fifth of the suite's time.
_COLLECT_EVERY = 100_000
_TESTS_A_FULL_COLLECTION = 30
_async_tests_run = itertools.count(1)


def pytest_configure():
    gc.set_threshold(_COLLECT_EVERY)
    share_compiled_statements()
    for kind in (app_commands.Command, app_commands.Group):
        translate_once(kind)


def pytest_collection_finish():
    """Exempt the modules and the collected tests from cycle collection, as they last to the end."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """Collect a test's new objects as it ends, since asyncio logs a forgotten task's error only then."""
    try:
        return (yield)
    finally:
        if is_async_test(pyfuncitem):
            gc.collect(1 if next(_async_tests_run) % _TESTS_A_FULL_COLLECTION else 2)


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


def translate_once(kind):
    """Have commands of this class translated once, as discord.py asks 40,000 questions at each start."""
    translate, payloads = kind.get_translated_payload, {}

    async def cached(command, tree, translator):
        key = type(translator), command.qualified_name, json.dumps(command.to_dict(tree))
        if key not in payloads:
            payloads[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(payloads[key])

    kind.get_translated_payload = cached
