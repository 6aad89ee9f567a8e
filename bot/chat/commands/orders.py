"""`/orders`."""

from typing import Literal

from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.views import orders as views
from bot.services.automatic import orders
from bot.services.automatic.orders import OrdersGiven
from engine.text.options import Line, Value, parse_line


@command(
    "orders",
    private=True,
    character=complete.removable,
    aptitude=complete.aptitude,
    targets=complete.targets,
    spe=complete.speciality,
    weapon=complete.weapon,
)
async def standing_orders(
    call: Call,
    character: str | None = None,
    aptitude: str | None = None,
    targets: str | None = None,
    spe: str | None = None,
    weapon: str | None = None,
    when: Literal["turn", "deadline"] | None = None,
    stop_at: int | None = None,
    clear: bool = False,
) -> None:
    given: dict[str, Value] = {"targets": targets, "spe": spe, "weapon": weapon}
    unworded: dict[str, Value] = {"when": when, "stop_at": stop_at}
    if clear:
        shown: tuple[OrdersGiven, ...] = (await call.write(orders.clear_orders, character),)
    elif aptitude is None and all(value is None for value in (given | unworded).values()):
        shown = await call.read(orders.read_orders, character)
    else:
        given["character"] = character
        line = parse_line(aptitude, **given) if aptitude else Line("", given)
        shown = (await call.write(orders.give_orders, line.but(None, **unworded)),)
    await call.private(views.orders(call.reader, shown))
