"""`/give`, `/use`, `/shop`, `/effect` and `/advance`."""

from bot.chat.autocomplete import ledger as suggest
from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.views import ledger as views
from bot.services.ledger import conditions, giving, progress, shop, using
from bot.services.ledger.conditions import EffectTerms


@command("give", characters=suggest.receivers, what=suggest.giveable, character=complete.own_character)
async def give(
    call: Call,
    characters: str,
    what: str,
    amount: int | None = None,
    reason: str | None = None,
    character: str | None = None,
) -> None:
    given = await call.write(giving.give, characters, what, amount, reason, character)
    if not given.is_public:
        await call.private(views.given(call.reader, given))


@command("use", what=suggest.usable, character=complete.own_character, target=complete.any_character)
async def use(call: Call, what: str, character: str | None = None, target: str | None = None) -> None:
    await call.write(using.use, what, character, target)


@command("shop list", private=True, character=complete.own_character)
async def browse(call: Call, character: str | None = None) -> None:
    for message in views.shop(call.reader, await call.read(shop.browse, character)):
        await call.private(message)


@command("shop buy", private=True, item=suggest.ware, character=complete.own_character)
async def buy(call: Call, item: str, amount: int | None = None, character: str | None = None) -> None:
    await call.private(views.traded(call.reader, await call.write(shop.buy, item, amount, character)))


@command("shop sell", private=True, item=suggest.ware, character=complete.own_character)
async def sell(call: Call, item: str, amount: int | None = None, character: str | None = None) -> None:
    await call.private(views.traded(call.reader, await call.write(shop.sell, item, amount, character)))


@command("effect add", target=complete.targets, name=suggest.effect, lasts=suggest.lasts)
async def add_effect(
    call: Call,
    target: str,
    name: str,
    dice: int | None = None,
    rerolls: int | None = None,
    handicap: int | None = None,
    on: str | None = None,
    lasts: str | None = None,
) -> None:
    await call.write(conditions.add_effect, target, name, EffectTerms(dice, rerolls, handicap, on, lasts))


@command("effect remove", target=complete.targets, name=suggest.borne_effect)
async def remove_effect(call: Call, target: str, name: str) -> None:
    await call.write(conditions.remove_effect, target, name)


@command("advance", what=suggest.advance, aptitude=complete.trait, character=complete.own_character)
async def advance(call: Call, what: str, aptitude: str | None = None, character: str | None = None) -> None:
    advanced = await call.write(progress.advance, what, aptitude, character)
    if not advanced.is_public:
        await call.private(views.advanced(call.reader, advanced))
