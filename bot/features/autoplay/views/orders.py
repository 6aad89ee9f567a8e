"""Standing orders, as their giver reads them."""

from collections.abc import Sequence

from bot.chat.message import Message, embed
from bot.chat.views.common import pool_text
from bot.features.autoplay.standing_orders import OrdersGiven
from bot.i18n import Locale, escape, join
from engine.phrase import clip


def orders(t: Locale, given: Sequence[OrdersGiven]) -> Message:
    """Return the reply that lists some fighters' standing orders."""
    return Message(embeds=[embed(_orders_line(t, one) for one in given[:10])])


def _orders_line(t: Locale, given: OrdersGiven) -> str:
    """Return the line that says what some fighters' orders are, or that they have none."""
    names = [clip(name, 24) for name in given.names[:8]] + (["…"] if len(given.names) > 8 else [])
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
