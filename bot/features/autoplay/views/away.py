"""What is said in private to a member who goes away or comes back."""

from bot.chat.message import Message, embed, moment
from bot.chat.views import wait_lists
from bot.chat.views.common import health_state
from bot.features.autoplay.absences import AbsenceReport
from bot.features.history.missed_events import Account
from bot.features.history.views.event_sentences import account_lines
from bot.i18n import Locale


def farewell(t: Locale, until: int) -> Message:
    """Return the reply that confirms an absence, and says when it ends."""
    return Message(t("away-set", at=moment(until, "D")))


def welcome_back(t: Locale, result: AbsenceReport) -> Message:
    """Return the reply to a member who comes back: what they missed, and what waits for them."""
    lines = account_lines(t, result.account or Account(waiting=result.waiting)) or [t("back-nothing")]
    states = [health_state(t, card) for card in result.cards[:8] if card.max_health]
    return Message(t("back"), [embed([*lines, *states])], wait_lists.own_controls(t, result.waiting[:5]))
