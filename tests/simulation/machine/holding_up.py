"""Two ways to hold everybody up: slow work on the event loop, and a request made in a shared queue."""

import subprocess
import time
import tomllib
from contextvars import ContextVar
from unittest.mock import patch

from PIL import Image

from tests.simulation.machine import internals

_SLOW = ((time, "sleep"), (subprocess, "run"), (Image.Image, "save"))
# One value of a rule is read at once, and a file is not.
_SHORT = 200
# A member's turn at the database, which they hold just as long as the transaction.
_TRANSACTIONS = ("write", "read")
_held = ContextVar("held", default=())


def watch_slow_work(report):
    """Return the patches that `report` each call of a slow function, by its name."""

    def watch(owner, name, only_on_a_file):
        slow = getattr(owner, name)

        def watched(*args, **options):
            if not only_on_a_file or sum(len(arg) for arg in args if isinstance(arg, str | bytes)) > _SHORT:
                report(slow.__qualname__)
            return slow(*args, **options)

        return patch.object(owner, name, watched)

    always = [*_SLOW, *(place for slow in internals.SLOW for place in internals.holders_of(slow))]
    on_files = [place for slow in internals.SLOW_ON_A_FILE for place in internals.holders_of(slow)]
    return [
        *(watch(*place, False) for place in always),
        *(watch(*place, True) for place in (*on_files, (tomllib, "loads"))),
    ]


class _Turn:
    """One use of a queue that members share."""

    def __init__(self, key, lock):
        self.key, self._lock, self.is_on = key, lock, False

    def locked(self):
        # Nobody waits in a queue that is first asked whether it is free.
        self.key = None
        return self._lock.locked()

    async def __aenter__(self):
        await self._lock.acquire()
        self.is_on = True
        _held.set((*(turn for turn in _held.get() if turn.is_on), self))

    async def __aexit__(self, *_):
        self.is_on = False
        self._lock.release()


def watch_queues(is_private):
    """Return the patch that follows who holds each queue. `is_private` knows a member's or a channel's id."""
    plain = getattr(*internals.QUEUE_OF)

    def of(queues, key):
        parts = key if isinstance(key, tuple) else (key,)
        is_shared = parts[0] in _TRANSACTIONS or not any(map(is_private, parts))
        return _Turn(key, plain(queues, key)) if is_shared else plain(queues, key)

    return patch.object(*internals.QUEUE_OF, of)


def shared_queues_held():
    """Return the keys of the shared queues in which the present task has its turn."""
    return [turn.key for turn in _held.get() if turn.is_on and turn.key]
