"""A pytest plugin that keeps the suite quick without changing what any test does."""

import gc
import logging
from functools import lru_cache
from logging.handlers import BufferingHandler

import pytest
from pytest_asyncio import is_async_test

from bot.i18n import LANGUAGES, locale
from tests.support.shared_statements import share_built_statements
from tests.support.shared_work import share_between_starts

# What asyncio logged about a test after its end, when it was too late to fail it.
_late_errors = []


def pytest_configure():
    share_between_starts()
    share_built_statements()
    for words in map(locale, LANGUAGES):
        # The tests word the same sentences again and again, and the bot remembers only its latest.
        words._format = lru_cache(maxsize=20_000, typed=True)(words._format_uncached)


def pytest_collection_finish():
    """Exempt the modules and the collected tests from cycle collection, as they last to the end."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """Collect a test's new objects as it ends, since asyncio logs a forgotten task's error only then."""
    errors, _late_errors[:] = list(_late_errors), []
    assert not errors, f"An earlier test left a task that failed: {errors}"
    try:
        return (yield)
    finally:
        if is_async_test(pyfuncitem):
            gc.collect(1)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Collect a test's fixtures. What is left is in a cache, so no later collection need look at it."""
    try:
        return (yield)
    finally:
        logging.getLogger("asyncio").addHandler(logged := BufferingHandler(1000))
        gc.collect()
        logging.getLogger("asyncio").removeHandler(logged)
        _late_errors.extend(
            (item.nodeid, one.getMessage()) for one in logged.buffer if one.levelno >= logging.ERROR
        )
        gc.freeze()
