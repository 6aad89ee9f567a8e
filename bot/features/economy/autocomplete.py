"""Suggestions for what characters hold, the shop, effects and advances."""

import re
from collections.abc import Iterable

from bot.chat.autocomplete import suggest
from bot.chat.autocomplete.suggestion_lists import Pairs, filled, labelled, narrowed
from bot.chat.interaction.call import Call
from bot.chat.message import MAX_CHOICES
from bot.chat.views.modifiers import shift_text
from bot.features.economy import shop
from bot.features.economy.views.ledger_messages import advance_text
from bot.state import server_settings, thing_suggestions
from engine.text.names import fold, unlabelled


async def usable(call: Call, typed: str) -> Pairs:
    _, held = await call.read(thing_suggestions.held, filled(call, "character"))
    fitting = (h for h in held if h.has_result or (h.source != "asset" and not h.needs_roll))
    return narrowed(typed, (labelled(h.name) for h in fitting))


async def giveable(call: Call, typed: str) -> Pairs:
    return _or_as_typed(
        typed, map(labelled, await call.read(thing_suggestions.giveable, filled(call, "character")))
    )


def _or_as_typed(typed: str, pairs: Iterable[tuple[str, str]]) -> Pairs:
    """Return the pairs that begin with what was typed, as Enter takes the first suggestion."""
    return [pair for pair in narrowed(typed, pairs) if fold(pair[1]).startswith(fold(unlabelled(typed)))]


async def receivers(call: Call, typed: str) -> Pairs:
    groups = (labelled(word, call.reader.plain(f"everyone-in-{word}")) for word in ("scene", "story", "all"))
    offered = narrowed(typed, groups) if "," not in typed and await call.read(server_settings.is_gm) else []
    return [*(await suggest.targets(call, typed))[: MAX_CHOICES - 3], *offered]


async def ware(call: Call, typed: str) -> Pairs:
    sells = call.interaction.command is not None and call.interaction.command.name == "sell"
    prices = (
        (w, w.rule.sell if sells else w.price)
        for w in (await call.read(shop.browse, filled(call, "character"))).wares
    )
    return narrowed(typed, (labelled(w.name, f"{price} {w.currency}") for w, price in prices if price))


async def effect(call: Call, typed: str) -> Pairs:
    known = await call.read(thing_suggestions.effect_rules)
    shifts = ((name, shift_text(call.reader, game, r.dice, r.rerolls, r.handicap)) for game, name, r in known)
    return _or_as_typed(typed, (labelled(name, *filter(None, [shift])) for name, shift in shifts))


async def borne_effect(call: Call, typed: str) -> Pairs:
    return narrowed(
        typed, map(labelled, await call.read(thing_suggestions.effects_on, filled(call, "target") or ""))
    )


async def lasts(call: Call, typed: str) -> Pairs:
    number = re.match("[0-9]{1,3}", typed)
    count = int(number[0]) if number else 1
    units = ("roll", "round", "day") if number else ("roll", "round", "day", "scene")
    return narrowed(
        typed, (labelled(call.reader.plain("lasts-typed", unit=unit, count=count)) for unit in units)
    )


async def advance(call: Call, typed: str) -> Pairs:
    t, (system, points, steps) = (
        call.reader,
        await call.read(thing_suggestions.advances, filled(call, "character")),
    )
    pairs = (
        labelled(
            s.what,
            t.plain(advance_text(t.games[system].words, s.budget, s.after)),
            t.plain("xp-price", price=s.price, held=points),
        )
        for s in steps
    )
    return _or_as_typed(typed, pairs)
