"""Running aiosqlite's calls on the event loop, in place of its threads."""

from contextlib import contextmanager
from unittest.mock import patch


def run_for(future, job):
    """Run the job at once. Its caller still yields, as it would for a thread."""
    try:
        settle, outcome = future.set_result, job()
    except Exception as error:
        settle, outcome = future.set_exception, error
    future.get_loop().call_soon(lambda: future.done() or settle(outcome))
    return future


class _NoThread:
    def __init__(self, **_):
        self.start = lambda: None


@contextmanager
def inline_sqlite(on_trip=lambda: None):
    """Give no thread to the connections that are opened within. `on_trip` precedes each call to SQLite."""

    class Inline:
        def put_nowait(self, item):
            future, job = item
            on_trip()
            run_for(future, job) if future else job()

    with patch("aiosqlite.core.Thread", _NoThread), patch("aiosqlite.core.SimpleQueue", Inline):
        yield
