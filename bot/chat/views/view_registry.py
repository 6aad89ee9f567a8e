"""Finding the view of a result or of a log entry. Each view declares what it shows."""

from collections.abc import Callable
from typing import Any

from bot.chat.message import Message
from bot.core.public_types import PublicResult
from bot.core.results import LogLine
from bot.i18n import Locale
from bot.registries import Registry
from bot.store.payloads.log_entries import Detail

RESULTS = Registry[type[PublicResult], Callable[[Locale, Any], Message | list[Message]]]()
DETAILS = Registry[type[Detail], Callable[[Locale, LogLine, Any], list[str | None]]]()
# The private reply to whoever answered a wait, for the few results that call for one.
RECEIPTS = Registry[type, Callable[[Locale, Any], Message | str | None]]()

shows, details = RESULTS.declare, DETAILS.declare


def messages(t: Locale, result: PublicResult) -> list[Message]:
    """Return the public messages of a result that a use case owes."""
    shown = RESULTS[type(result)](t, result)
    return shown if isinstance(shown, list) else [shown]
