"""PostgreSQL cannot hold the NUL character, so there it becomes U+FFFD, the replacement character."""

import re
from typing import Any

# Each escape is matched whole, so that an escaped backslash followed by `u0000` is left alone.
_ESCAPE = re.compile(r"\\(?:u0000|.)")


def without_nul(value: Any) -> Any:
    """Return a text, or a statement's parameters, with no NUL."""
    if isinstance(value, str):
        return value.replace("\0", "\ufffd")
    if isinstance(value, list):
        return [without_nul(item) for item in value]
    return tuple(map(without_nul, value)) if isinstance(value, tuple) else value


def json_without_nul(text: str) -> str:
    """Return JSON text with each escaped NUL replaced.

    PostgreSQL would store one, but then fail on every query that looks inside that value.
    """
    if r"\u0000" not in text:
        return text
    return _ESCAPE.sub(lambda escape: r"\ufffd" if escape[0] == r"\u0000" else escape[0], text)
