"""Staying under Discord's limit of 50 requests a second, and recovering when it is passed."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp

# This is below the limit, so that members' own requests, which never wait here, find room.
_REQUESTS_A_SECOND = 35
# This many background requests may go out together before any is spaced out.
_BURST = 5
# However many requests members have just made, background work goes on after this long.
_LONGEST_PAUSE = 2.0
# A request that would have to wait more seconds than this fails at once, and the outbox tries it later.
LONGEST_WAIT = 30

_log = logging.getLogger(__name__)
_is_background = ContextVar("is_background", default=False)


@contextmanager
def in_background() -> Iterator[None]:
    """Mark the work inside, and the tasks that it starts, as work that no member is waiting for."""
    token = _is_background.set(True)
    try:
        yield
    finally:
        _is_background.reset(token)


class RequestPacer:
    """Counts the bot's requests, and holds background work back while they near the limit.

    `share` is this process's part of the limit, which Discord counts for the whole bot.
    """

    def __init__(self, share: float = 1.0) -> None:
        self._cost = 1 / (_REQUESTS_A_SECOND * share)
        # This is when the requests counted so far would end, had they been evenly spaced.
        self._busy_until = 0.0
        self._queue = asyncio.Lock()
        self._is_disabled = False

    def count_request(self) -> None:
        """Count one request towards the limit."""
        now = asyncio.get_running_loop().time()
        self._busy_until = min(max(self._busy_until, now) + self._cost, now + _LONGEST_PAUSE + self._cost)

    def disable(self) -> None:
        """Stop holding anything back, as the bot is stopping."""
        self._is_disabled = True

    @asynccontextmanager
    async def wait_turn(self) -> AsyncIterator[None]:
        """In background work, wait until there is room for the one message that is sent inside this block.

        For anything else it does not wait. Enter it before taking any lock that a member's command may need.
        """
        if not _is_background.get():
            yield
            return
        async with self._queue:
            ahead = self._busy_until - asyncio.get_running_loop().time() - _BURST * self._cost
            if ahead > 0 and not self._is_disabled:
                await asyncio.sleep(ahead)
            # Its requests are counted only once they are made, so one is set aside for it until then.
            self.count_request()
        # What it does from now on may hold locks, and so must not wait for another turn.
        token = _is_background.set(False)
        try:
            yield
        finally:
            _is_background.reset(token)
            self._busy_until -= self._cost


def trace_rate_limits(config: aiohttp.TraceConfig, pace: RequestPacer) -> None:
    """Count the requests that carry the bot's token, and hold them back during a global rate limit.

    discord.py would hold them back too, but only the request that met the limit would let them go again. If
    a timeout cancelled that one, all the others would wait for ever. So the wait is made here, by the clock,
    and discord.py is shown a server error in place of the limit, on which it simply tries again.
    """
    limited_until = 0.0

    async def on_start(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        """Hold a request back until any global limit is over, and count it."""
        if "Authorization" in request.headers:
            if (seconds_left := limited_until - asyncio.get_running_loop().time()) > 0:
                await asyncio.sleep(seconds_left)
            pace.count_request()

    async def on_answer(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        """Note a global limit that a response reports, and hide it from discord.py."""
        nonlocal limited_until
        seconds = await _global_limit_seconds(ended.response)
        if seconds is not None and seconds <= LONGEST_WAIT and "Authorization" in ended.headers:
            _log.warning("Discord's global rate limit holds every request back for %.2f s", seconds)
            limited_until = max(limited_until, asyncio.get_running_loop().time() + seconds)
            ended.response.status = HTTPStatus.BAD_GATEWAY

    config.on_request_start.append(on_start)
    config.on_request_end.append(on_answer)


async def _global_limit_seconds(response: aiohttp.ClientResponse) -> float | None:
    """Return how long the global rate limit that this response reports will last, or None for any other."""
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        with suppress(ValueError):  # Cloudflare's own 429 is not JSON.
            if (body := json.loads(await response.text(encoding="utf-8"))).get("global"):
                return float(body["retry_after"])
    return None
