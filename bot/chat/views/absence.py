"""What is said in private of absences and standing orders."""

from collections.abc import Sequence

from bot.chat.message import Message, embed, moment
from bot.chat.views import history, pending
from bot.chat.views.common import health_state, listed, pool_text
from bot.i18n import Locale, escape, join
from bot.services.automatic.absences import Return
from bot.services.automatic.orders import OrdersGiven
from engine.phrase import clip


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


def orders(t: Locale, given: Sequence[OrdersGiven]) -> Message:
    return Message(embeds=[embed(_orders(t, one) for one in given[:10])])


def _orders(t: Locale, given: OrdersGiven) -> str:
    names = [clip(name, 24) for name in given.names[:8]] + ["…"] * bool(given.names[8:])
    if given.check is None:
        return t("orders-none", names=names)
    attack = join(" · ", (pool_text(t, given.check), escape(given.weapon or "")))
    targets = [clip(name, 24) for name in given.targets[:12]]
    return t(
        "orders-given",
        names=names,
        attack=attack,
        targets=targets,
        late=given.at_deadline,
        stop=given.stop_at,
    )
