"""The messages of gifts, the shop, items used, effects and advances."""

from collections.abc import Sequence

from bot.chat.message import Message, embed, paginate
from bot.chat.views import view_registry
from bot.chat.views.common import GOOD, as_many_as_fit
from bot.chat.views.modifiers import (
    active_effect_text,
    amount_text,
    amount_texts,
    duration_text,
    effect_bonus_text,
    format_signed,
)
from bot.chat.views.roll_results import health_line, note_line
from bot.chat.views.view_registry import log_detail_view, result_view
from bot.core.results import LogLine
from bot.features.economy.advancement import Advanced
from bot.features.economy.giving import Gift, Given
from bot.features.economy.item_use import Used
from bot.features.economy.manual_effects import EffectAdded, EffectRemoved
from bot.features.economy.shop import Shop, ShopItem, Traded
from bot.features.house_rules.views import rule_messages
from bot.i18n import Locale, Markup, escape, join
from bot.store.payloads.log_entries import EffectDetail, LedgerDetail, UsedDetail
from engine.phrase import Phrase, say
from engine.words import Words


@result_view(Given)
def gift_message(t: Locale, result: Gift) -> Message:
    """Return the message that says who got or lost what."""
    things = ((result.what, result.amount), *result.more)
    is_taking = all(amount < 0 for _, amount in things)
    less_than_meant = {(name, what): got for name, what, got in result.short}
    # A line for each share that was really given, with those who got it.
    shares: dict[Markup, list[Markup]] = {}
    for name, balance in result.receivers:
        got = [(what, less_than_meant.get((name, what), amount)) for what, amount in things]
        thing = join(", ", (amount_text(t, what, abs(count) if is_taking else count) for what, count in got))
        receiver = escape(name) if balance is None else t("with-balance", name=name, balance=balance)
        shares.setdefault(thing, []).append(receiver)
    key = "handed" if result.giver else "taken" if is_taking else "given"
    headlines = (
        t(key, giver=result.giver, thing=thing, names=join(", ", as_many_as_fit(t, some, 800)))
        for thing, some in shares.items()
    )
    text = join("\n", as_many_as_fit(t, headlines, 1450) if len(shares) > 1 else headlines)
    less = (t("given-less", name=name, what=what, count=abs(got)) for name, what, got in result.short)
    short = t("given-short", names=as_many_as_fit(t, less, 300)) if result.short else None
    return Message(join("\n", (text, short, note_line(result.reason, 200))))


def in_secret(t: Locale, result: Gift | EffectAdded | EffectRemoved) -> Message:
    """Return, for its author alone, what would otherwise have been public."""
    shown = gift_message(t, result) if isinstance(result, Gift) else view_registry.messages_for(t, result)[0]
    return Message(join("\n", (t("done-in-secret"), shown.content)))


@result_view(Used)
def used_message(t: Locale, result: Used) -> Message:
    """Return the message of an item or a power that was used."""
    lines = (
        t("used", name=result.name, what=result.what, target=result.target),
        t("paid", things=amount_texts(t, result.paid)) if result.paid else None,
        health_line(t, result.change) if result.change else None,
        "🌀 " + active_effect_text(t, result.system, result.effect) if result.effect else None,
    )
    return Message(embeds=[embed(lines, colour=GOOD)])


def _first_names(names: Sequence[str]) -> list[str]:
    """Return the first twelve names, and an ellipsis if there are more."""
    return [*names[:12], "…"] if len(names) > 12 else list(names)


@result_view(EffectAdded)
def effect_added_message(t: Locale, result: EffectAdded) -> Message:
    """Return the message that says who is now under an effect."""
    return Message(
        t(
            "effect-laid",
            names=_first_names(result.names),
            effect=active_effect_text(t, result.system, result.effect),
        )
    )


@result_view(EffectRemoved)
def effect_removed_message(t: Locale, result: EffectRemoved) -> Message:
    """Return the message that says who is no longer under an effect."""
    return Message(t("effect-lifted", names=_first_names(result.names), effect=result.effect))


def advance_text(words: Words, budget: str, value: int) -> Phrase:
    """Return the score, level or price that an advance reaches."""
    if budget == "assets":
        return say("price-fixed", low=value, high=value)
    return words("score", score=value) if budget == "aptitudes" else words("level", level=value)


@result_view(Advanced)
def advance_message(t: Locale, result: Advanced) -> Message:
    """Return the message that says what a character has raised, and for how many points."""
    before, after = (
        advance_text(t.games[result.system].words, result.budget, value)
        for value in (result.before, result.after)
    )
    return Message(
        t(
            "advanced",
            name=result.name,
            what=result.what,
            before=before,
            after=after,
            price=result.price,
            left=result.left,
        )
    )


def _shop_line(t: Locale, system: str, ware: ShopItem) -> str:
    """Return one item's line in the shop: its price, its stock and what it does."""
    price = amount_text(t, ware.currency, ware.price) if ware.price else None
    facts = (
        t("strong", text=ware.name),
        f"~~{ware.rule.price}~~ {price}" if ware.price != ware.rule.price else price,
        None if ware.stock is None else t("shop-stock", stock=ware.stock),
        t("shop-sell", price=ware.rule.sell) if ware.rule.sell else None,
        *rule_messages.usage_facts(t, system, ware.rule),
    )
    return f"- {join(' · ', facts)}"


def shop_messages(t: Locale, result: Shop) -> list[Message]:
    """Return the shop's list, in as many messages as it takes."""
    if not result.wares:
        return [Message(t("shop-empty"))]
    purse = t("shop-purse", name=result.name, things=amount_texts(t, list(result.purse.items())[:10]))
    opening = [purse, t("shop-discount", discount=result.discount) if result.discount else None]
    lines = [
        *filter(None, opening if result.name else ()),
        *(_shop_line(t, result.system, w) for w in result.wares),
    ]
    title, footer = t.plain("shop-title"), t.plain("shop-how")
    return [Message(embeds=[embed(page, title=title, footer=footer)]) for page in paginate(lines, 3900)]


def trade_message(t: Locale, result: Traded) -> Message:
    """Return the receipt of a purchase or a sale."""
    (thing, total, purse, held) = amount_texts(
        t,
        (
            (result.item, abs(result.count)),
            (result.currency, result.total),
            (result.currency, result.purse),
            (result.item, result.held),
        ),
    )
    deal = t("bought" if result.count > 0 else "sold", name=result.name, thing=thing, total=total)
    discount = t("shop-discount", discount=result.discount) if result.discount else None
    return Message(join("\n", (join(" ", (deal, discount)), t("now-holds", things=[purse, held]))))


@log_detail_view(LedgerDetail)
def _logged_move(t: Locale, line: LogLine, facts: LedgerDetail) -> list[str | None]:
    """Return what `/history` shows of a change of balance."""
    moved = t("log-move", what=facts.what, amount=Markup(format_signed(facts.amount)), balance=facts.balance)
    return [moved, t("log-why", why=facts.why)]


@log_detail_view(EffectDetail)
def _logged_effect(t: Locale, line: LogLine, facts: EffectDetail) -> list[str | None]:
    """Return what `/history` shows of an effect."""
    lasts = duration_text(t, facts.lasts) if facts.lasts else None
    return [escape(facts.name), effect_bonus_text(t, facts.system, facts), lasts]


@log_detail_view(UsedDetail)
def _logged_use(t: Locale, line: LogLine, facts: UsedDetail) -> list[str | None]:
    """Return what `/history` shows of a thing that was used: its name."""
    return [escape(facts.what)]
