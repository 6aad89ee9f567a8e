"""Finding the view of a result or of a log entry. Each view declares what it shows."""

from collections.abc import Callable
from typing import Any

from bot.chat.message import Message
from bot.i18n import Locale
from bot.kinds import Kinds
from bot.payloads.entries import Detail
from bot.services.core.public import PublicResult
from bot.services.history.pages import LogLine

RESULTS = Kinds[type[PublicResult], Callable[[Locale, Any], Message | list[Message]]]("bot.chat.views")
DETAILS = Kinds[type[Detail], Callable[[Locale, LogLine, Any], list[str | None]]]("bot.chat.views")
# The private reply to whoever answered a wait, for the few results that call for one.
RECEIPTS = Kinds[type, Callable[[Locale, Any], Message | str | None]]("bot.chat.views")

shows, details = RESULTS.declare, DETAILS.declare


def messages(t: Locale, result: PublicResult) -> list[Message]:
    """Return the public messages of a result that a use case owes."""
    shown = RESULTS[type(result)](t, result)
    return shown if isinstance(shown, list) else [shown]
