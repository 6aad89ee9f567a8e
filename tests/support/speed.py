"""A pytest plugin that keeps the suite quick without changing what any test does."""

import gc

import pytest
from pytest_asyncio import is_async_test

from tests.support.shared_statements import share_built_statements
from tests.support.shared_work import share_between_starts


def pytest_configure():
    share_between_starts()
    share_built_statements()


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
            gc.collect(1)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """Collect a test's fixtures. What is left is in a cache, so no later collection need look at it."""
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()
