"""Suggestions for the names of traits, difficulties, characters, weapons and waits."""

import re
from collections.abc import Iterable

from bot.chat.autocomplete.suggestion_lists import Pairs, filled, labelled, narrowed
from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import Completer
from bot.chat.views.modifiers import shift_text
from bot.chat.views.wait_lists import summary
from bot.state import name_suggestions, thing_suggestions, weapon_table
from bot.state.name_suggestions import Known
from engine.system import System, games_in_use
from engine.text.names import POOL, fold, matches, suggestion_value

_LAST_OPTION = re.compile(r"(.*\s)(spe|diff) ?: ?([^:]*)")


def _systems(ctx: CommandContext, known: Known | None) -> Iterable[System]:
    return [ctx.reader.games[known.system]] if known else games_in_use(ctx.reader.games)


async def _roller(ctx: CommandContext) -> Known | None:
    # `/ask` rolls for others: its first character tells the game.
    if cast := filled(ctx, "characters"):
        known = await ctx.read(name_suggestions.target, cast.split(",")[0])
        return known and Known(known.system, None)
    if ctx.interaction.command and ctx.interaction.command.name == "ask":
        return None
    return await ctx.read(name_suggestions.roller, filled(ctx, "character"))


async def _target(ctx: CommandContext) -> Known | None:
    typed = filled(ctx, "target")
    return await ctx.read(name_suggestions.target, typed) if typed else None


def _traits(ctx: CommandContext, known: Known | None) -> Pairs:
    sheet, pairs = known.sheet if known else None, []
    for system in _systems(ctx, known):
        for trait in system.rollable_by(sheet):
            name = [trait.name] if trait.name != trait.code else []
            score = [ctx.reader.plain(system.rating(sheet, trait.code))] if sheet else []
            pairs.append(labelled(trait.code, *name, *score))
    for item in sheet.specialities if sheet else ():
        if sheet and ctx.reader.games[sheet.system].default_trait(item):
            level = ctx.reader.plain(ctx.reader.games[sheet.system].words("level", level=item.level))
            pairs.append(labelled(f"{item.name} ({item.trait})" if item.trait else item.name, level))
    return pairs


def _specialities(ctx: CommandContext, known: Known | None, aptitude: str | None) -> Pairs:
    if known is None or known.sheet is None:
        return []
    system, items = ctx.reader.games[known.system], known.sheet.specialities
    codes = matches(
        suggestion_value(aptitude or ""), [(s, t.code) for t in system.rollable for s in t.spellings]
    )
    if len(codes) == 1:
        items = system.specialities_for(known.sheet, codes[0])
    return [
        labelled(
            item.name, *filter(None, [item.trait]), ctx.reader.plain(system.words("level", level=item.level))
        )
        for item in items
    ]


def _difficulties(ctx: CommandContext, known: Known | None) -> Pairs:
    return [
        labelled(rung, ctx.reader.plain(system.name_difficulty(system.difficulty(rung))))
        for system in _systems(ctx, known)
        for rung in system.ladder
    ]


async def aptitude(ctx: CommandContext, typed: str) -> Pairs:
    """Suggest traits, or endings for a line's last option.

    Enter takes the first suggestion: a finished line gets none, and any other gets itself first.
    """
    typed = typed.strip()
    if POOL.fullmatch(typed):
        return []
    if ":" not in typed:
        return narrowed(typed, _traits(ctx, await _roller(ctx)))
    last = _LAST_OPTION.fullmatch(typed)
    if not last:
        return []
    known = await _roller(ctx)
    offered = _specialities(ctx, known, typed.split()[0]) if last[2] == "spe" else _difficulties(ctx, known)
    endings = [value for _, value in offered if fold(value).startswith(fold(last[3]))]
    if not endings or fold(last[3]) in map(fold, endings):
        return []
    lines = [f"{last[1]}{last[2]}:{ending.replace(' ', '_')}" for ending in endings]
    return [labelled(line) for line in ([typed] if last[3] else []) + lines]


async def trait(ctx: CommandContext, typed: str) -> Pairs:
    return narrowed(typed, (pair for pair in _traits(ctx, await _roller(ctx)) if "(" not in pair[1]))


async def speciality(ctx: CommandContext, typed: str) -> Pairs:
    return narrowed(typed, _specialities(ctx, await _roller(ctx), filled(ctx, "aptitude")))


async def any_speciality(ctx: CommandContext, typed: str) -> Pairs:
    """Suggest the specialities that the games list, for a roll asked of several sheets."""
    systems = _systems(ctx, await _roller(ctx))
    added = (system for system in systems if any(system.takes_speciality(t.code) for t in system.rollable))
    names = (name for system in added for some in system.layout.suggestions.values() for name in some)
    return narrowed(typed, map(labelled, names))


async def difficulty(ctx: CommandContext, typed: str) -> Pairs:
    offered = narrowed(typed, _difficulties(ctx, await _roller(ctx)))
    is_new_number = typed.isdigit() and all(value != typed for _, value in offered)
    return [labelled(typed), *offered] if is_new_number else offered


async def target_aptitude(ctx: CommandContext, typed: str) -> Pairs:
    return narrowed(typed, _traits(ctx, await _target(ctx)))


async def target_speciality(ctx: CommandContext, typed: str) -> Pairs:
    return narrowed(typed, _specialities(ctx, await _target(ctx), filled(ctx, "target_aptitude")))


def _characters(whose: str, *, with_voices: bool = False) -> Completer:
    source = name_suggestions.with_voices if with_voices else name_suggestions.names

    async def complete(ctx: CommandContext, typed: str) -> Pairs:
        if POOL.fullmatch(typed.strip()):
            return []
        return [labelled(name) for name in await ctx.read(source, typed, whose)]

    return complete


own_character = _characters("own")
visible_character = _characters("visible")
any_character = _characters("any")
removable = _characters("removable", with_voices=True)
own_or_voice = _characters("own", with_voices=True)
visible_or_voice = _characters("visible", with_voices=True)


def _several(whose: str) -> Completer:
    async def complete(ctx: CommandContext, typed: str) -> Pairs:
        *before, last = (part.strip() for part in typed.split(","))
        names = [name for name in await ctx.read(name_suggestions.names, last, whose) if name not in before]
        return [labelled(", ".join((*before, name))) for name in names]

    return complete


_cast, targets = _several("cast"), _several("targets")


async def cast(ctx: CommandContext, typed: str) -> Pairs:
    return await _cast(ctx, typed)


async def weapon(ctx: CommandContext, typed: str) -> Pairs:
    table = await ctx.read(weapon_table.weapons_for, filled(ctx, "character"))
    return narrowed(typed, (labelled(w.name, w.trait, w.pool) for w in table))


async def weapon_trait(ctx: CommandContext, typed: str) -> Pairs:
    fighting = ((game, game.combat.traits) for game in games_in_use(ctx.reader.games) if game.combat)
    return narrowed(
        typed, (labelled(code, game.trait_name(code)) for game, codes in fighting for code in codes)
    )


async def wait(ctx: CommandContext, typed: str) -> Pairs:
    views = await ctx.read(name_suggestions.answerable)
    return narrowed(typed, (labelled(str(view.id), ctx.reader.plain(summary(view))) for view in views))


async def goal(ctx: CommandContext, typed: str) -> Pairs:
    """Suggest the verdicts of a group effort. A number stands as it is typed."""
    rules = (labelled(rule, ctx.reader.plain("effort-rule", rule=rule)) for rule in ("all", "most", "any"))
    return [] if typed.strip()[:1].isdigit() else narrowed(typed, rules)


async def own_games(ctx: CommandContext, typed: str) -> Pairs:
    """Suggest the server's games."""
    return narrowed(typed, (labelled(game.id, game.name) for game in (await ctx.games()).values()))


async def using(ctx: CommandContext, typed: str) -> Pairs:
    *before, last = (part.strip() for part in typed.split(","))
    system, held = await ctx.read(thing_suggestions.held, filled(ctx, "character"))
    fitting = (h.modifier for h in held if (h.needs_roll or not h.has_result) and h.name not in before)
    hints = ((m.name, shift_text(ctx.reader, system, m.dice, m.rerolls)) for m in fitting)
    game = ctx.reader.games.get(system)
    edges = ((ctx.reader.plain("edge", edge=edge), "") for edge in (game.advantages if game else ()))
    pairs = narrowed(last, (labelled(name, *filter(None, [hint])) for name, hint in (*edges, *hints)))
    return [(", ".join((*before, label)), ", ".join((*before, value))) for label, value in pairs]


# The suggestions for the options that every roll has.
ROLL_OPTIONS = {
    "aptitude": aptitude,
    "spe": speciality,
    "diff": difficulty,
    "character": own_character,
    "using": using,
}
