"""Stopping discord.py from repeating a request that Discord may have carried out.

It repeats any request that gets a 5xx or a reset connection, and a webhook's post has no nonce.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

_is_single = ContextVar("is_single", default=False)


class _InDoubt(aiohttp.ClientError):
    """A failure in which Discord did not say whether it had carried out the request."""


@contextmanager
def single_try() -> Iterator[None]:
    """Make the requests inside raise `_InDoubt` where discord.py would send them again."""
    token = _is_single.set(True)
    try:
        yield
    finally:
        _is_single.reset(token)


def tracing() -> aiohttp.TraceConfig:
    """Return the `http_trace` that a client needs for `single_try` to work."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_on_answer)
    config.on_request_exception.append(_on_failure)
    return config


async def _on_answer(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
    if _is_single.get() and ended.response.status >= 500:
        ended.response.close()
        raise _InDoubt(ended.response.status)


async def _on_failure(_session: object, _context: object, ended: aiohttp.TraceRequestExceptionParams) -> None:
    if _is_single.get() and isinstance(ended.exception, OSError):
        raise _InDoubt(type(ended.exception).__name__)
