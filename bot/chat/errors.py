"""Logging errors and wording them for members, in the same way for commands, buttons, forms and posts."""

import logging

from bot.chat.message import Message, embed
from bot.chat.views.common import bullet_list
from bot.core.failures import database_trouble
from bot.i18n import Locale, join
from engine.errors import Refusal
from engine.sheets.reading.builder import UnreadableSheet

_log = logging.getLogger(__name__)


def refusal_message(t: Locale, refusal: Refusal) -> Message:
    """Return the warning that explains a refusal, with its details as a list."""
    lines = bullet_list(t, map(t, refusal.details), 2900)
    if isinstance(refusal, UnreadableSheet) and refusal.unused:
        lines += [t("sheet-unused"), *bullet_list(t, map(t, refusal.unused), 900)]
    return Message(join(" ", ("⚠️", t(refusal.phrase))), [embed(lines, colour=0xED4245)] if lines else ())


def log_failure(error: Exception, doing: str) -> str | None:
    """Log an error that is not a refusal. `doing` is the line to log for an unexpected one.

    If the database is at fault, return the kind of trouble, such as "damaged". Otherwise return None.
    """
    kind = database_trouble(error)
    if kind is None:
        _log.error("%s", doing, exc_info=error)
    elif kind == "damaged":
        _log.error("The database is damaged: stop the bot, and run `relance restore` on the newest backup.")
    else:
        _log.warning("The database is %s: %s", kind, getattr(error, "orig", error))
    return kind


def error_message(t: Locale, error: Exception, *, stored: bool) -> Message:
    """Return the message that tells a member of an error, and log the error unless it is a refusal.

    `stored` says that a change was committed before things went wrong.
    """
    if isinstance(error, Refusal):
        return refusal_message(t, error)
    kind = log_failure(error, "Unexpected error")
    key = "error-after-saving" if stored and kind != "damaged" else f"error-{kind or 'unexpected'}"
    return Message(join(" ", ("⚠️", t(key))))
