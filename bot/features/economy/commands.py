"""`/give`, `/use`, `/shop`, `/effect` and `/advance`."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel import prompts
from bot.chat.panel.actions import Box, Choice, Door, Moment, Pick, add_doors
from bot.chat.views.modifiers import amounts
from bot.features.economy import advancement, autocomplete, giving, item_use, manual_effects, offers, shop
from bot.features.economy.manual_effects import EffectTerms
from bot.features.economy.views import ledger_messages, offer_messages
from bot.state import thing_suggestions


@command(
    "give", characters=autocomplete.receivers, what=autocomplete.giveable, character=suggest.own_character
)
async def give(
    call: Call,
    characters: str,
    what: str,
    amount: int | None = None,
    reason: str | None = None,
    character: str | None = None,
    secret: bool = False,
) -> None:
    call.expects_private = secret
    given = await call.write(giving.give, characters, what, amount, reason, character, secret)
    if not isinstance(given, giving.Given):
        await call.private(
            ledger_messages.in_secret(call.reader, given)
            if given.is_secret
            else ledger_messages.given(call.reader, given)
        )


@action("regrant")
async def edit_grant(call: Call, wait_id: int) -> None:
    goods = await call.read(offers.goods_of, wait_id)
    await call.show_form(offer_messages.grant_form(call.reader, wait_id, goods))


@action("regranted")
async def grant_edited(call: Call, wait_id: int) -> None:
    await call.write(offers.grant_instead, wait_id, call.fields["goods"])


@command("use", what=autocomplete.usable, character=suggest.own_character, target=suggest.any_character)
async def use(call: Call, what: str, character: str | None = None, target: str | None = None) -> None:
    await call.write(item_use.use, what, character, target)


@command("shop list", private=True, character=suggest.own_character)
async def browse(call: Call, character: str | None = None) -> None:
    for message in ledger_messages.shop(call.reader, await call.read(shop.browse, character)):
        await call.private(message)


@command("shop buy", private=True, item=autocomplete.ware, character=suggest.own_character)
async def buy(call: Call, item: str, amount: int | None = None, character: str | None = None) -> None:
    await call.private(
        ledger_messages.traded(call.reader, await call.write(shop.buy, item, amount, character))
    )


@command("shop sell", private=True, item=autocomplete.ware, character=suggest.own_character)
async def sell(call: Call, item: str, amount: int | None = None, character: str | None = None) -> None:
    await call.private(
        ledger_messages.traded(call.reader, await call.write(shop.sell, item, amount, character))
    )


@command("effect add", target=suggest.targets, name=autocomplete.effect, lasts=autocomplete.lasts)
async def add_effect(
    call: Call,
    target: str,
    name: str,
    dice: int | None = None,
    rerolls: int | None = None,
    handicap: int | None = None,
    on: str | None = None,
    lasts: str | None = None,
    secret: bool = False,
) -> None:
    call.expects_private, terms = secret, EffectTerms(dice, rerolls, handicap, on, lasts)
    if (laid := await call.write(manual_effects.add_effect, target, name, terms, secret)) and laid.is_secret:
        await call.private(ledger_messages.in_secret(call.reader, laid))


@command("effect remove", target=suggest.targets, name=autocomplete.borne_effect)
async def remove_effect(call: Call, target: str, name: str) -> None:
    if (lifted := await call.write(manual_effects.remove_effect, target, name)).is_secret:
        await call.private(ledger_messages.in_secret(call.reader, lifted))


@command("advance", what=autocomplete.advance, aptitude=suggest.trait, character=suggest.own_character)
async def advance(call: Call, what: str, aptitude: str | None = None, character: str | None = None) -> None:
    advanced = await call.write(advancement.advance, what, aptitude, character)
    if not advanced.is_public:
        await call.private(ledger_messages.advanced(call.reader, advanced))


async def _usable(moment: Moment) -> list[Choice]:
    _, held = await moment.call.read(thing_suggestions.held, moment.name)
    return [Choice(h.name, {"what": h.name}) for h in held if h.has_result and not h.needs_roll]


async def _purse(moment: Moment) -> str:
    stall = await moment.call.read(shop.browse, moment.name)
    return moment.t("pick-ware", purse=amounts(moment.t, tuple(stall.purse.items())))


async def _wares(moment: Moment) -> list[Choice]:
    wares = (await moment.call.read(shop.browse, moment.name)).wares
    return [
        Choice(f"{w.name} · {w.price} {w.currency}", {"item": w.name, "_price": w.price}, w.rule.description)
        for w in wares
        if w.price and w.stock != 0
    ]


async def _saleable(moment: Moment) -> list[Choice]:
    held = await moment.call.read(thing_suggestions.giveable, moment.name)
    wares = (await moment.call.read(shop.browse, moment.name)).wares
    return [
        Choice(f"{w.name} · {w.rule.sell} {w.currency}", {"item": w.name, "_price": w.rule.sell})
        for w in wares
        if w.rule.sell and w.name in held
    ]


async def _goods(moment: Moment) -> list[Choice]:
    return [
        Choice(name, {"what": name})
        for name in await moment.call.read(thing_suggestions.giveable, moment.name)
    ]


def _rewards(moment: Moment) -> list[Choice]:
    known = (Choice(name, {"what": name}) for name in moment.now.game.rules.things)
    return [*known, prompts.typed(moment, Box("what", "pick-reward", 64))]


def _effects(moment: Moment) -> list[Choice]:
    return [
        Choice(name, {"name": name}, rule.description) for name, rule in moment.now.game.rules.effects.items()
    ]


async def _steps(moment: Moment) -> list[Choice]:
    t, (system, points, steps) = moment.t, await moment.call.read(thing_suggestions.advances, moment.name)
    words = t.games[system].words
    return [
        Choice(
            " · ".join(
                (s.what, t.plain(ledger_messages.advance_text(words, s.budget, s.after)), f"{s.price} xp")
            ),
            {"what": s.what, "_price": s.price},
        )
        for s in steps
        if s.price is not None and s.price <= points
    ]


_AMOUNT = prompts.numbers("pick-amount", "amount", 1, 2, 3, 5, 10, 20, 50)
_REWARDED = prompts.whom(
    "pick-receivers", "characters", lambda m, other: other.card.owner_id, many=True, me=True
)
_AFFECTED = prompts.whom(
    "pick-receivers", "target", lambda m, other: m.now.game.rules.effects, many=True, me=True
)
add_doors(
    Door("reward", "give", 260, lambda now: now.is_gm, (_REWARDED, Pick("pick-reward", _rewards), _AMOUNT)),
    Door("effect", "effect add", 552, lambda now: now.is_gm, (_AFFECTED, Pick("pick-effect", _effects))),
    Door("use", "use", 420, lambda now: now.is_able, (Pick("pick-usable", _usable),), acts_as="character"),
    Door(
        "buy",
        "shop buy",
        430,
        lambda now: now.card and now.card.owner_id,
        (Pick(_purse, _wares),),
        acts_as="character",
        mends=("shop-unknown",),
    ),
    Door(
        "advance",
        "advance",
        470,
        lambda now: now.card and now.card.owner_id,
        (Pick("pick-step", _steps),),
        acts_as="character",
    ),
    Door(
        "sell",
        "shop sell",
        600,
        lambda now: now.card,
        (Pick("pick-saleable", _saleable),),
        acts_as="character",
    ),
    Door(
        "give",
        "give",
        610,
        lambda now: now.card and now.others,
        (
            Pick("pick-reward", _goods),
            prompts.whom("pick-receivers", "characters", lambda m, other: True),
            _AMOUNT,
        ),
        acts_as="character",
    ),
    Door(
        "secret-reward",
        "give",
        570,
        lambda now: now.is_gm,
        (_REWARDED, Pick("pick-reward", _rewards), _AMOUNT),
        options={"secret": True},
    ),
    Door(
        "secret-effect",
        "effect add",
        581,
        lambda now: now.is_gm,
        (_AFFECTED, Pick("pick-effect", _effects)),
        options={"secret": True},
    ),
    Door(
        "slip",
        "give",
        620,
        lambda now: now.card and now.others and not now.is_gm,
        (
            Pick("pick-reward", _goods),
            prompts.whom("pick-receivers", "characters", lambda m, other: True),
            _AMOUNT,
        ),
        options={"secret": True},
        acts_as="character",
    ),
)
