"""An event loop whose time is virtual, and on which no thread runs: one seed gives one order of events."""

import asyncio
import selectors
from contextlib import contextmanager
from unittest.mock import Mock, patch


class _Skipping(selectors.SelectSelector):
    """It jumps to the next timer where a real selector would wait for it."""

    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "every task waits for another"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    is_in_thread = False

    def __init__(self):
        self._clock = _Skipping()
        super().__init__(self._clock)
        # After years, a float no longer holds nanoseconds.
        self._clock_resolution = 1e-6

    def time(self):
        return self._clock.now

    def skip(self, seconds):
        """Let time pass in which nothing runs."""
        self._clock.now += seconds

    def run_in_executor(self, _executor, job, *args):
        self.is_in_thread = True
        try:
            return _run_for(self.create_future(), lambda: job(*args))
        finally:
            self.is_in_thread = False


def _run_for(future, job):
    """Run the job at once. Its caller still yields, as it would for a thread."""
    try:
        settle, outcome = future.set_result, job()
    except Exception as error:
        settle, outcome = future.set_exception, error
    future.get_loop().call_soon(lambda: future.done() or settle(outcome))
    return future


@contextmanager
def without_threads(on_trip):
    """Keep aiosqlite and discord.py's heartbeat off their threads. `on_trip` precedes each call to SQLite."""

    class Inline:
        def put_nowait(self, item):
            future, job = item
            on_trip()
            _run_for(future, job) if future else job()

    class Heartbeat:
        latency = 0.0

        def __init__(self, **_):
            self.start = self.stop = self.tick = self.ack = lambda: None

        def get_payload(self):
            return {"op": 1, "d": None}

    with (
        patch("aiosqlite.core.Thread", Mock()),
        patch("aiosqlite.core.SimpleQueue", Inline),
        patch("discord.gateway.KeepAliveHandler", Heartbeat),
    ):
        yield
