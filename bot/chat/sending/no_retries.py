"""Stopping discord.py from repeating a request that Discord may have carried out.

It repeats any request that gets a 5xx or a reset connection, and a webhook's post has no nonce.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

_is_single_try = ContextVar("is_single", default=False)


class _OutcomeUnknown(aiohttp.ClientError):
    """A failure in which Discord did not say whether it had carried out the request."""


@contextmanager
def single_try() -> Iterator[None]:
    """Make the requests inside this block raise an error where discord.py would send them again."""
    token = _is_single_try.set(True)
    try:
        yield
    finally:
        _is_single_try.reset(token)


def single_try_trace() -> aiohttp.TraceConfig:
    """Return the `http_trace` that a client needs for `single_try` to work."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_on_answer)
    config.on_request_exception.append(_on_failure)
    return config


async def _on_answer(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
    """Inside `single_try`, raise on a server error before discord.py can retry the request."""
    if _is_single_try.get() and ended.response.status >= 500:
        ended.response.close()
        raise _OutcomeUnknown(ended.response.status)


async def _on_failure(_session: object, _context: object, ended: aiohttp.TraceRequestExceptionParams) -> None:
    """Inside `single_try`, replace a connection error with one that discord.py does not retry."""
    if _is_single_try.get() and isinstance(ended.exception, OSError):
        raise _OutcomeUnknown(type(ended.exception).__name__)
