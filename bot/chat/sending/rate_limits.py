"""Staying under Discord's limit of 50 requests a second, and recovering when it is passed."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar

import aiohttp

# Below the limit, so that members' own requests, which never wait here, find room.
_A_SECOND = 35
_AT_ONCE = 5
# However many requests members have just made, background work goes on after this long.
_LONGEST_PAUSE = 2.0

_is_background = ContextVar("is_background", default=False)


@contextmanager
def in_background() -> Iterator[None]:
    """Mark the work inside, and the tasks that it starts, as work that no member is waiting for."""
    token = _is_background.set(True)
    try:
        yield
    finally:
        _is_background.reset(token)


class Pace:
    """Counts the bot's requests, and holds background work back while they near the limit.

    `share` is this process's part of the limit, which Discord counts for the whole bot.
    """

    def __init__(self, share: float = 1.0) -> None:
        self._cost = 1 / (_A_SECOND * share)
        # When the requests counted so far would end, had they been evenly spaced.
        self._busy_until = 0.0
        self._queue = asyncio.Lock()
        self._is_lifted = False

    def count(self) -> None:
        now = asyncio.get_running_loop().time()
        self._busy_until = min(max(self._busy_until, now) + self._cost, now + _LONGEST_PAUSE + self._cost)

    def lift(self) -> None:
        """Stop holding anything back, as the bot is stopping."""
        self._is_lifted = True

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Around one message of background work. Take it before any lock that a member's command may need."""
        if not _is_background.get():
            yield
            return
        async with self._queue:
            ahead = self._busy_until - asyncio.get_running_loop().time() - _AT_ONCE * self._cost
            if ahead > 0 and not self._is_lifted:
                await asyncio.sleep(ahead)
            # Its requests are counted only once they are made, so one is set aside for it until then.
            self.count()
        # What it does from now on may hold locks, and so must not wait for another turn.
        token = _is_background.set(False)
        try:
            yield
        finally:
            _is_background.reset(token)
            self._busy_until -= self._cost


def trace_rate_limits(config: aiohttp.TraceConfig, pace: Pace, reopen: Callable[[], None]) -> None:
    """Count the requests that carry the bot's token, and call `reopen` when a global rate limit is over.

    On a global limit, discord.py holds every request back, and only the one that met the limit lets them go
    again. If that one is cancelled while it waits, as by a timeout, all the others would wait for ever.
    """

    async def on_start(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        if "Authorization" in request.headers:
            pace.count()

    async def on_answer(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.response.status == 429:
            with suppress(ValueError):  # Cloudflare's own 429 is not JSON.
                if (said := json.loads(await ended.response.text(encoding="utf-8"))).get("global"):
                    asyncio.get_running_loop().call_later(said["retry_after"], reopen)

    config.on_request_start.append(on_start)
    config.on_request_end.append(on_answer)
