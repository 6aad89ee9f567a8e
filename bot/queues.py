"""Taking turns, so that nobody's work holds up everybody's."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")


class Queues:
    """A first-come queue for each key, kept only while somebody is in it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def of(self, key: Hashable) -> asyncio.Lock:
        """Return the lock of the queue that has this key."""
        if (lock := self._locks.get(key)) is None:
            lock = self._locks[key] = asyncio.Lock()
        return lock

    @asynccontextmanager
    async def heavy(self, member: int | None) -> AsyncIterator[None]:
        """Hold the turn of one batch of a heavy job. One runs at a time, and each member queues only one."""
        async with self.of(("heavy", member)), self.of("heavy"):
            yield

    async def run_quick(self, member: int | None, job: Callable[[], T]) -> T:
        """Run a job of a few milliseconds in a thread, without waiting behind the heavy jobs."""
        async with self.of(("draw", member)), self.of("draw"):
            return await asyncio.to_thread(job)

    async def compute(
        self, member: int | None, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a heavy job that needs no database in a thread, when its turn comes among the heavy jobs."""
        async with self.heavy(member):
            return await asyncio.to_thread(job, *args, **kwargs)
