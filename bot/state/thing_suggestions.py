"""What autocomplete offers of a character's holdings and a table's rules."""

from bot.core import secrets
from bot.core.transaction import Work
from bot.core.use_cases import reads
from bot.state import effects, inventory, ledger, lookup
from bot.state.inventory import Held
from engine import advancing
from engine.advancing import Advance
from engine.ruleset import EffectRule
from engine.state import XP


@reads
async def held(work: Work, typed: str | None) -> tuple[str, list[Held]]:
    """Return the id of a character's game, and the assets, items and powers that it holds."""
    character = await lookup.acting(work, typed)
    return character.sheet.system, inventory.held_by(work, character)


@reads
async def giveable(work: Work, typed: str | None) -> list[str]:
    if work.is_gm and not typed:
        return list({name: None for game in work.games.values() for name in game.rules.things})
    character = await lookup.acting(work, typed)
    kind_of = work.rules_of(character).kind_of
    return [name for name in character.holdings.counters if kind_of(name) in ("money", "item")]


@reads
async def effect_rules(work: Work) -> list[tuple[str, str, EffectRule]]:
    return [(game.id, *pair) for game in work.games.values() for pair in game.rules.effects.items()]


@reads
async def effects_on(work: Work, targets: str) -> list[str]:
    cast = await lookup.read_cast(work, targets, with_fallen=True)
    return [e.name for c, _ in cast for e in effects.active(work, c) if secrets.knows_effect(work, c, e)]


@reads
async def advances(work: Work, typed: str | None) -> tuple[str, int, list[Advance]]:
    """Return the id of a character's game, its experience points, and what they may buy."""
    character = await lookup.acting(work, typed)
    game = work.game_of(character)
    return game.id, ledger.balance(character, XP), advancing.steps(game, character.sheet)
