"""A server's weapon table: the game's own, under the GM's edits."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import bindparam

from bot.core.events import owed
from bot.core.log import record, rolled
from bot.core.public_types import PublicResult
from bot.core.results import Rolled
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.state import inventory, lookup, server_settings
from bot.state.gear import arsenal
from bot.state.roll_planning import WeaponPool, plan
from bot.state.rolling import roll_and_record
from bot.store.payloads.log_entries import EntryKind, WeaponDetail
from bot.store.payloads.undo_steps import StepKind, WeaponStep
from bot.store.prepared import RowLoader
from bot.store.tables import Character, WeaponEdit
from engine.errors import Refusal
from engine.health import Combat, Weapon
from engine.phrase import clip
from engine.system import System, in_use
from engine.text.names import LABEL_MARK, MAX_NAME, fold, matches, means_none, pick, tidy, unlabelled

MAX_WEAPONS = 100
_EDITS = RowLoader(
    WeaponEdit, WeaponEdit.guild_id == bindparam("guild"), WeaponEdit.system == bindparam("game")
)


@owed("weapon")
@dataclass(frozen=True, slots=True)
class WeaponChanged(PublicResult):
    weapon: Weapon
    removed: bool


def combat_of(system: System) -> Combat:
    if system.combat is None:
        raise system.words.refusal("no-combat")
    return system.combat


async def table_of(work: Work, system: System) -> tuple[Weapon, ...]:
    weapons = {fold(weapon.name): weapon for weapon in combat_of(system).weapons}
    for edit in await _EDITS.all(work.session, guild=work.guild.id, game=system.id):
        weapons.pop(edit.key, None)
        if edit.formula and (weapon := system.weapon_from(edit.name, edit.formula, edit.trait or None)):
            weapons[edit.key] = weapon
        elif edit.dice is not None:
            weapons[edit.key] = Weapon(edit.name, edit.dice, edit.rerolls, edit.trait)
    return tuple(
        sorted(weapons.values(), key=lambda weapon: (weapon.dice, weapon.rerolls, fold(weapon.name)))
    )


async def weapon_named(work: Work, system: System, typed: str, bearer: Character | None = None) -> Weapon:
    table = await table_of(work, system)
    usable = arsenal(work, bearer, table)
    offered = arsenal(work, bearer and inventory.nameable(work, bearer), table)
    spelt_out = (weapon for weapon in usable if fold(weapon.name) == fold(unlabelled(typed)))
    known = {fold(weapon.name): (weapon.name, weapon) for weapon in (*table, *offered, *spelt_out)}
    weapon = pick(unlabelled(tidy(typed)), list(known.values()), "unknown-weapon")
    if bearer and weapon not in usable:
        raise Refusal("weapon-not-owned", name=bearer.name, weapon=weapon.name)
    return weapon


async def weapon_in_hand(
    work: Work,
    system: System,
    character: Character | None,
    trait: str | None,
    typed: str | None,
    drawn: str | None = None,
) -> Weapon | None:
    """Return the weapon named; else, if it fits, the `drawn` one or the usual one; else empty hands."""
    if typed:
        return fit_for(await weapon_named(work, system, typed, character), trait)
    if character is None or trait is None or system.combat is None or trait not in system.combat.traits:
        return None
    table = await table_of(work, system)
    usable = {fold(weapon.name): weapon for weapon in arsenal(work, character, table) if weapon.serves(trait)}
    at_hand = usable.get(fold(drawn or "")) or usable.get(fold(character.weapon or ""))
    return at_hand or system.combat.unarmed(trait, table)


async def usual_weapon(work: Work, character: Character) -> str | None:
    """Return the name of a character's usual weapon, unless it no longer has that weapon."""
    game = work.games.get(character.sheet.system)
    if not (character.weapon and game and game.combat):
        return character.weapon
    usable = (fold(weapon.name) for weapon in arsenal(work, character, await table_of(work, game)))
    return character.weapon if fold(character.weapon) in usable else None


def fit_for(weapon: Weapon, trait: str | None) -> Weapon:
    if not weapon.serves(trait):
        raise Refusal("weapon-unfit", weapon=weapon.name, trait=weapon.trait)
    return weapon


def roll_weapon(work: Work, game: System, striker: Character | None, weapon: Weapon) -> Rolled:
    check = plan(work, striker, WeaponPool(game, weapon))
    entry, roll = roll_and_record(work, EntryKind.DAMAGE, striker, check, weapon=weapon.name)
    # Its score is wounds, so 0 is no critical failure.
    entry.outcome = None
    return rolled(entry, roll)


async def _all_weapons(work: Work) -> list[tuple[System, Weapon]]:
    return [(game, w) for game in in_use(work.games) if game.combat for w in await table_of(work, game)]


@reads
async def list_weapons(work: Work) -> tuple[Weapon, ...]:
    return tuple(weapon for _, weapon in await _all_weapons(work))


@reads
async def weapons_for(work: Work, typed: str | None) -> tuple[Weapon, ...]:
    """Return the weapons of the actor's character; for a GM or a member with none, the whole table."""
    with suppress(Refusal):
        if typed or not work.is_gm:
            character = await lookup.acting(work, typed)
            return tuple(arsenal(work, character, await table_of(work, work.game_of(character))))
    return await list_weapons(work)


@writes
async def set_weapon(work: Work, name: str, pool: str, aptitude: str | None) -> Weapon:
    work.require_gm()
    name = unlabelled(tidy(name))
    if not fold(name) or len(name) > MAX_NAME or means_none(name) or LABEL_MARK in name:
        raise Refusal("weapon-bad-name", limit=MAX_NAME)
    fighting = [game for game in in_use(work.games) if game.combat] or in_use(work.games)[:1]
    system = next((game for game in fighting if game.weapon_from(name, pool, None)), None)
    if system is None:
        example = next((weapon.pool for weapon in combat_of(fighting[0]).weapons[-1:]), "1d6")
        raise Refusal("weapon-bad-dice", typed=clip(pool), example=example)
    traits, table = combat_of(system).traits, await table_of(work, system)
    old = next((weapon for weapon in table if fold(weapon.name) == fold(name)), None)
    if old is None and len(table) >= MAX_WEAPONS:
        raise Refusal("too-many-weapons", limit=MAX_WEAPONS)
    trait = old.trait if old and not old.also else None
    if aptitude:
        spellings = [(s, code) for code in traits for s in _spellings(system, code)]
        found = matches(unlabelled(aptitude), spellings)
        if len(found) != 1:
            raise Refusal("weapon-bad-trait", typed=clip(aptitude), traits=traits)
        trait = found[0]
    weapon = system.weapon_from(old.name if old else name, pool, trait)
    assert weapon is not None
    await _edit(work, system, weapon.name, old, weapon)
    detail = WeaponDetail(weapon=weapon.name, pool=f"{weapon.pool} {weapon.trait}")
    record(work, EntryKind.WEAPON_SET, None, detail)
    return work.tell(WeaponChanged(weapon, removed=False)).weapon


def _spellings(game: System, code: str) -> tuple[str, ...]:
    return next((trait.spellings for trait in game.rollable if trait.code == code), (code,))


@writes
async def remove_weapon(work: Work, typed: str) -> Weapon:
    work.require_gm()
    named = [(weapon.name, (system, weapon)) for system, weapon in await _all_weapons(work)]
    system, weapon = pick(unlabelled(tidy(typed)), named, "unknown-weapon")
    await _edit(work, system, weapon.name, weapon, None)
    record(work, EntryKind.WEAPON_REMOVED, None, WeaponDetail(weapon=weapon.name))
    return work.tell(WeaponChanged(weapon, removed=True)).weapon


async def _edit(work: Work, system: System, name: str, old: Weapon | None, new: Weapon | None) -> None:
    await server_settings.set_weapon(work, system.id, name, new)
    undoable(work, StepKind.WEAPON, step=WeaponStep(system=system.id, name=name, before=old))
