"""What is said in private to a member who goes away or comes back."""

from bot.chat.message import Message, embed, moment
from bot.chat.views import history, pending
from bot.chat.views.common import health_state, listed
from bot.i18n import Locale
from bot.services.automatic.absences import Return


def farewell(t: Locale, until: int) -> Message:
    return Message(t("away-set", at=moment(until, "D")))


def welcome_back(t: Locale, result: Return) -> Message:
    happened = [history.one_line(t, line) for line in result.lines]
    happened += [t("back-turns", count=result.turns_passed)] if result.turns_passed else []
    lines: list[str] = [t("back-earlier", count=result.earlier)] if result.earlier else []
    lines += listed(t, happened, 2400) or [t("back-nothing")]
    lines += [health_state(t, card) for card in result.cards[:8] if card.max_health]
    if result.waiting:
        lines += [t("pending-mine"), *listed(t, (pending.line(t, view) for view in result.waiting), 700)]
    return Message(t("back"), [embed(lines)], pending.own_controls(t, result.waiting[:5]))
