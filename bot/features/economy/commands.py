"""`/give`, `/use`, `/shop`, `/effect` and `/advance`."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import command, component
from bot.chat.panel import prompts
from bot.chat.panel.actions import Choice, PanelAction, PanelContext, Prompt, TextBox, add_panel_actions
from bot.chat.views.modifiers import amounts
from bot.features.economy import advancement, autocomplete, giving, item_use, manual_effects, offers, shop
from bot.features.economy.manual_effects import EffectTerms
from bot.features.economy.views import ledger_messages, offer_messages
from bot.state import thing_suggestions


@command(
    "give", characters=autocomplete.receivers, what=autocomplete.giveable, character=suggest.own_character
)
async def give(
    ctx: CommandContext,
    characters: str,
    what: str,
    amount: int | None = None,
    reason: str | None = None,
    character: str | None = None,
    secret: bool = False,
) -> None:
    ctx.expects_private = secret
    given = await ctx.write(giving.give, characters, what, amount, reason, character, secret)
    if not isinstance(given, giving.Given):
        await ctx.private(
            ledger_messages.in_secret(ctx.reader, given)
            if given.is_secret
            else ledger_messages.given(ctx.reader, given)
        )


@component("regrant")
async def edit_grant(ctx: CommandContext, wait_id: int) -> None:
    goods = await ctx.read(offers.goods_of, wait_id)
    await ctx.show_form(offer_messages.grant_form(ctx.reader, wait_id, goods))


@component("regranted")
async def grant_edited(ctx: CommandContext, wait_id: int) -> None:
    await ctx.write(offers.grant_instead, wait_id, ctx.fields["goods"])


@command("use", what=autocomplete.usable, character=suggest.own_character, target=suggest.any_character)
async def use(
    ctx: CommandContext, what: str, character: str | None = None, target: str | None = None
) -> None:
    await ctx.write(item_use.use, what, character, target)


@command("shop list", private=True, character=suggest.own_character)
async def browse(ctx: CommandContext, character: str | None = None) -> None:
    for message in ledger_messages.shop(ctx.reader, await ctx.read(shop.browse, character)):
        await ctx.private(message)


@command("shop buy", private=True, item=autocomplete.ware, character=suggest.own_character)
async def buy(
    ctx: CommandContext, item: str, amount: int | None = None, character: str | None = None
) -> None:
    await ctx.private(ledger_messages.traded(ctx.reader, await ctx.write(shop.buy, item, amount, character)))


@command("shop sell", private=True, item=autocomplete.ware, character=suggest.own_character)
async def sell(
    ctx: CommandContext, item: str, amount: int | None = None, character: str | None = None
) -> None:
    await ctx.private(ledger_messages.traded(ctx.reader, await ctx.write(shop.sell, item, amount, character)))


@command("effect add", target=suggest.targets, name=autocomplete.effect, lasts=autocomplete.lasts)
async def add_effect(
    ctx: CommandContext,
    target: str,
    name: str,
    dice: int | None = None,
    rerolls: int | None = None,
    handicap: int | None = None,
    on: str | None = None,
    lasts: str | None = None,
    secret: bool = False,
) -> None:
    ctx.expects_private, terms = secret, EffectTerms(dice, rerolls, handicap, on, lasts)
    if (laid := await ctx.write(manual_effects.add_effect, target, name, terms, secret)) and laid.is_secret:
        await ctx.private(ledger_messages.in_secret(ctx.reader, laid))


@command("effect remove", target=suggest.targets, name=autocomplete.borne_effect)
async def remove_effect(ctx: CommandContext, target: str, name: str) -> None:
    if (lifted := await ctx.write(manual_effects.remove_effect, target, name)).is_secret:
        await ctx.private(ledger_messages.in_secret(ctx.reader, lifted))


@command("advance", what=autocomplete.advance, aptitude=suggest.trait, character=suggest.own_character)
async def advance(
    ctx: CommandContext, what: str, aptitude: str | None = None, character: str | None = None
) -> None:
    advanced = await ctx.write(advancement.advance, what, aptitude, character)
    if not advanced.is_public:
        await ctx.private(ledger_messages.advanced(ctx.reader, advanced))


async def _usable(moment: PanelContext) -> list[Choice]:
    _, held = await moment.ctx.read(thing_suggestions.held, moment.name)
    return [Choice(h.name, {"what": h.name}) for h in held if h.has_result and not h.needs_roll]


async def _purse(moment: PanelContext) -> str:
    stall = await moment.ctx.read(shop.browse, moment.name)
    return moment.t("pick-ware", purse=amounts(moment.t, tuple(stall.purse.items())))


async def _wares(moment: PanelContext) -> list[Choice]:
    wares = (await moment.ctx.read(shop.browse, moment.name)).wares
    return [
        Choice(f"{w.name} · {w.price} {w.currency}", {"item": w.name, "_price": w.price}, w.rule.description)
        for w in wares
        if w.price and w.stock != 0
    ]


async def _saleable(moment: PanelContext) -> list[Choice]:
    held = await moment.ctx.read(thing_suggestions.giveable, moment.name)
    wares = (await moment.ctx.read(shop.browse, moment.name)).wares
    return [
        Choice(f"{w.name} · {w.rule.sell} {w.currency}", {"item": w.name, "_price": w.rule.sell})
        for w in wares
        if w.rule.sell and w.name in held
    ]


async def _goods(moment: PanelContext) -> list[Choice]:
    return [
        Choice(name, {"what": name})
        for name in await moment.ctx.read(thing_suggestions.giveable, moment.name)
    ]


def _rewards(moment: PanelContext) -> list[Choice]:
    known = (Choice(name, {"what": name}) for name in moment.situation.game.rules.things)
    return [*known, prompts.typed(moment, TextBox("what", "pick-reward", 64))]


def _effects(moment: PanelContext) -> list[Choice]:
    return [
        Choice(name, {"name": name}, rule.description)
        for name, rule in moment.situation.game.rules.effects.items()
    ]


async def _steps(moment: PanelContext) -> list[Choice]:
    t, (system, points, steps) = moment.t, await moment.ctx.read(thing_suggestions.advances, moment.name)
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
    "pick-receivers", "target", lambda m, other: m.situation.game.rules.effects, many=True, me=True
)
add_panel_actions(
    PanelAction(
        "reward", "give", 260, lambda now: now.is_gm, (_REWARDED, Prompt("pick-reward", _rewards), _AMOUNT)
    ),
    PanelAction(
        "effect", "effect add", 552, lambda now: now.is_gm, (_AFFECTED, Prompt("pick-effect", _effects))
    ),
    PanelAction(
        "use", "use", 420, lambda now: now.is_able, (Prompt("pick-usable", _usable),), acts_as="character"
    ),
    PanelAction(
        "buy",
        "shop buy",
        430,
        lambda now: now.card and now.card.owner_id,
        (Prompt(_purse, _wares),),
        acts_as="character",
        fixes_refusals=("shop-unknown",),
    ),
    PanelAction(
        "advance",
        "advance",
        470,
        lambda now: now.card and now.card.owner_id,
        (Prompt("pick-step", _steps),),
        acts_as="character",
    ),
    PanelAction(
        "sell",
        "shop sell",
        600,
        lambda now: now.card,
        (Prompt("pick-saleable", _saleable),),
        acts_as="character",
    ),
    PanelAction(
        "give",
        "give",
        610,
        lambda now: now.card and now.others,
        (
            Prompt("pick-reward", _goods),
            prompts.whom("pick-receivers", "characters", lambda m, other: True),
            _AMOUNT,
        ),
        acts_as="character",
    ),
    PanelAction(
        "secret-reward",
        "give",
        570,
        lambda now: now.is_gm,
        (_REWARDED, Prompt("pick-reward", _rewards), _AMOUNT),
        options={"secret": True},
    ),
    PanelAction(
        "secret-effect",
        "effect add",
        581,
        lambda now: now.is_gm,
        (_AFFECTED, Prompt("pick-effect", _effects)),
        options={"secret": True},
    ),
    PanelAction(
        "slip",
        "give",
        620,
        lambda now: now.card and now.others and not now.is_gm,
        (
            Prompt("pick-reward", _goods),
            prompts.whom("pick-receivers", "characters", lambda m, other: True),
            _AMOUNT,
        ),
        options={"secret": True},
        acts_as="character",
    ),
)
