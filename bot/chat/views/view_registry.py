"""Finding the view of a result or of a log entry. Each view declares by a decorator what it shows."""

from collections.abc import Callable
from typing import Any

from bot.chat.message import Message
from bot.core.public_types import PublicResult
from bot.core.results import LogLine
from bot.i18n import Locale
from bot.registries import Registry
from bot.store.payloads.log_entries import Detail

# A view declared with `@result_view` returns the public messages of a result.
RESULT_VIEWS = Registry[type[PublicResult], Callable[[Locale, Any], Message | list[Message]]]()
# A view declared with `@log_detail_view` returns the pieces of a log entry's line.
LOG_DETAIL_VIEWS = Registry[type[Detail], Callable[[Locale, LogLine, Any], list[str | None]]]()
# These views give the private reply to whoever answered a wait, for the few results that call for one.
PRIVATE_REPLY_VIEWS = Registry[type, Callable[[Locale, Any], Message | str | None]]()

result_view, log_detail_view = RESULT_VIEWS.declare, LOG_DETAIL_VIEWS.declare


def messages_for(t: Locale, result: PublicResult) -> list[Message]:
    """Return the public messages that show a use case's result."""
    shown = RESULT_VIEWS[type(result)](t, result)
    return shown if isinstance(shown, list) else [shown]
