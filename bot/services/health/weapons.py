"""A server's weapon table: the game's own, under the GM's edits."""

from sqlalchemy import select

from bot.services.core.context import Work
from bot.services.core.log import record, roll_and_record, rolled
from bot.services.core.results import Rolled
from bot.store.tables import Character, WeaponEdit
from engine.dice.roll import Terms
from engine.errors import Refusal
from engine.health import Combat, Weapon
from engine.phrase import clip
from engine.registry import SYSTEMS, bare_pool
from engine.system import System
from engine.text.names import LABEL_MARK, MAX_NAME, fold, matches, means_none, pick, tidy, unlabelled

MAX_WEAPONS = 100


def combat_of(system: System) -> Combat:
    if system.combat is None:
        raise Refusal(f"{system.id}-no-combat")
    return system.combat


async def table_of(work: Work, system: System) -> tuple[Weapon, ...]:
    weapons = {fold(weapon.name): weapon for weapon in combat_of(system).weapons}
    query = select(WeaponEdit).where(WeaponEdit.guild_id == work.guild.id, WeaponEdit.system == system.id)
    for edit in await work.session.scalars(query):
        weapons.pop(edit.key, None)
        if edit.dice is not None:
            weapons[edit.key] = Weapon(edit.name, edit.dice, edit.rerolls, edit.trait)
    return tuple(
        sorted(weapons.values(), key=lambda weapon: (weapon.dice, weapon.rerolls, fold(weapon.name)))
    )


async def weapon_named(work: Work, system: System, typed: str) -> Weapon:
    table = await table_of(work, system)
    return pick(unlabelled(tidy(typed)), [(weapon.name, weapon) for weapon in table], "unknown-weapon")


async def weapon_in_hand(
    work: Work, system: System, character: Character | None, trait: str | None, typed: str | None
) -> Weapon | None:
    """The weapon named, else the usual one if it fits, else what the game gives empty hands."""
    if typed:
        weapon = await weapon_named(work, system, typed)
        if weapon.trait != trait:
            raise Refusal("weapon-unfit", weapon=weapon.name, trait=weapon.trait)
        return weapon
    if character is None or trait is None or system.combat is None or trait not in system.combat.traits:
        return None
    table = await table_of(work, system)
    usual = (w for w in table if w.trait == trait and fold(w.name) == fold(character.weapon or ""))
    return next(usual, None) or system.combat.unarmed(trait, table)


def roll_weapon(work: Work, combat: Combat, striker: Character | None, weapon: Weapon) -> Rolled:
    entry, roll = roll_and_record(work, "damage", striker, combat.pool(weapon), weapon=weapon.name)
    # Its score is wounds, so 0 is no critical failure.
    entry.outcome = None
    return rolled(entry, roll)


async def _all_weapons(work: Work) -> list[tuple[System, Weapon]]:
    return [(s, weapon) for s in SYSTEMS.values() if s.combat for weapon in await table_of(work, s)]


async def list_weapons(work: Work) -> tuple[Weapon, ...]:
    return tuple(weapon for _, weapon in await _all_weapons(work))


async def set_weapon(work: Work, name: str, pool: str, aptitude: str | None) -> Weapon:
    work.require_gm()
    name = unlabelled(tidy(name))
    if not fold(name) or len(name) > MAX_NAME or means_none(name) or LABEL_MARK in name:
        raise Refusal("weapon-bad-name", limit=MAX_NAME)
    check = bare_pool(Terms(pool))
    if check is None or not check.dice:
        raise Refusal("weapon-bad-pool", typed=clip(pool))
    system = SYSTEMS[check.system]
    traits, table = combat_of(system).traits, await table_of(work, system)
    old = next((weapon for weapon in table if fold(weapon.name) == fold(name)), None)
    if old is None and len(table) >= MAX_WEAPONS:
        raise Refusal("too-many-weapons", limit=MAX_WEAPONS)
    trait = old.trait if old else traits[0]
    if aptitude:
        spellings = [(s, code) for code in traits for s in system.layout.trait(code).spellings]
        found = matches(unlabelled(aptitude), spellings)
        if len(found) != 1:
            raise Refusal("weapon-bad-trait", typed=clip(aptitude), traits=traits)
        trait = found[0]
    weapon = Weapon(old.name if old else name, check.dice, check.rerolls, trait)
    await _edit(work, system, weapon, weapon.dice)
    record(work, "weapon_set", weapon=weapon.name, pool=f"{weapon.dice}D {weapon.rerolls}R {trait}")
    return weapon


async def remove_weapon(work: Work, typed: str) -> Weapon:
    work.require_gm()
    named = [(weapon.name, (system, weapon)) for system, weapon in await _all_weapons(work)]
    system, weapon = pick(unlabelled(tidy(typed)), named, "unknown-weapon")
    await _edit(work, system, weapon, None)
    record(work, "weapon_removed", weapon=weapon.name)
    return weapon


async def _edit(work: Work, system: System, weapon: Weapon, dice: int | None) -> None:
    key = {"guild_id": work.guild.id, "system": system.id, "key": fold(weapon.name)}
    edit = WeaponEdit(**key, name=weapon.name, dice=dice, rerolls=weapon.rerolls, trait=weapon.trait)
    await work.session.merge(edit)
