"""Confrontations: declared, perhaps left waiting, then rolled by both sides at once."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import check_note, dump_check, roll_and_record, rolled
from bot.services.core.results import HealthChange, Rolled
from bot.services.core.waits import close_wait, open_wait
from bot.services.health.weapons import roll_weapon, weapon_in_hand
from bot.services.health.wounds import change_health
from bot.services.rolls.checks import plan_line
from bot.store.tables import Character, Scene, Wait
from engine import turns as order
from engine.dice.roll import Check, Terms
from engine.errors import Refusal, within
from engine.health import Weapon
from engine.odds.contest import side_outcome
from engine.registry import SYSTEMS, bare_pool
from engine.text.names import fold, means_none
from engine.text.options import Line

MAX_HANDICAP = 60


@dataclass(frozen=True, slots=True)
class Side:
    character: Character | None
    check: Check
    handicap: int
    weapon: Weapon | None


@dataclass(frozen=True, slots=True)
class SideResult:
    roll: Rolled
    handicap: int
    score: int


@dataclass(frozen=True, slots=True)
class Blow:
    """No `weapon`: nothing to wound with. Wounds with no `change` wait to be accepted."""

    victim: str
    weapon: str | None
    wounds: int = 0
    roll: Rolled | None = None
    change: HealthChange | None = None


@dataclass(frozen=True, slots=True)
class Duelled:
    attacker: SideResult
    defender: SideResult
    blow: Blow | None
    channel_id: int
    attacker_owner_id: int | None
    turn_id: int | None


async def oppose(work: Work, line: Line, target: str) -> Duelled | None:
    """None when it waits for the defender."""
    note = check_note(line.text("note"))
    await scene_state.close_idle_scenes(work)
    attacker, check = await plan_line(work, line)
    if attacker:
        await lookup.require_able(work, attacker)
    handicap, target_handicap = (
        within(name, line.number(name), 0, MAX_HANDICAP) for name in ("handicap", "target_handicap")
    )
    attack = await _side(work, attacker, check, handicap, line.text("weapon"))
    if pool := bare_pool(Terms(target, line.text("target_spe"))):
        lookup.require_one_game(check.system, pool.system)
        return await _resolve(
            work, attack, Side(None, pool, target_handicap, None), note, work.actor.channel_id
        )
    defender = await lookup.find(work, target, as_target=True)
    if defender is attacker:
        raise Refusal("oppose-self")
    lookup.require_one_game(check.system, defender.sheet.system)
    await lookup.require_able(work, defender)
    aptitude, spe = line.text("target_aptitude"), line.text("target_spe")
    hidden = defender.owner_id is None and not work.is_gm
    terms = _target_terms(defender, check, aptitude, spe, hidden)
    out_of_turn = await _spend_attack(work, attacker, defender)
    imposed = not work.is_gm and bool(aptitude or spe or target_handicap)
    ready = defender.owner_id is None or defender.auto_defence or (work.is_gm and spe is not None)
    if ready and not imposed and not out_of_turn:
        defence = await _side(work, defender, defence_check(defender, terms), target_handicap, None)
        return await _resolve(work, attack, defence, note, work.actor.channel_id, answered=False)
    scene = await scene_state.scene_in(work, work.actor.channel_id)
    fitting = clocks.system_of(defender).fitting(defender.sheet, terms.aptitude) if defender.owner_id else ()
    data = {
        "attack": _dump(attack),
        "aptitude": terms.aptitude,
        "spe": terms.spe,
        "handicap": target_handicap,
        "note": note,
        "choices": [speciality.name for speciality in fitting],
        "reason": "imposed" if imposed else "out_of_turn" if out_of_turn else None,
    }
    place = {"gm_id": scene.gm_id} if scene else {}
    if scene and _involves(scene, attacker, defender):
        place["scene_id"] = scene.id
    await open_wait(work, "duel", defender, data, other_id=attacker.id if attacker else None, **place)
    return None


def _target_terms(
    defender: Character, check: Check, aptitude: str | None, spe: str | None, hidden: bool
) -> Terms:
    system = clocks.system_of(defender)
    if aptitude is None:
        if check.trait is None:
            raise Refusal("oppose-needs-aptitude")
        aptitude = system.opposing(check.trait)
    # Checked against a sheet without its specialities, a player's guess learns nothing from a refusal.
    sheet = replace(defender.sheet, specialities=()) if hidden else defender.sheet
    if spe and means_none(spe):
        return Terms(str(system.plan(sheet, Terms(aptitude)).trait), "")
    planned = system.plan(sheet, Terms(aptitude, spe))
    return Terms(str(planned.trait), planned.speciality)


def defence_check(defender: Character, terms: Terms) -> Check:
    """A `spe` of None leaves the choice to the standing one or a non-player character's best; "" is none."""
    system, sheet = clocks.system_of(defender), defender.sheet
    check = system.plan(sheet, terms)
    if terms.spe is not None or check.speciality or check.trait is None:
        return check
    standing = (
        s for s in system.fitting(sheet, check.trait) if fold(s.name) == fold(defender.defence_spe or "")
    )
    chosen = next(standing, None) or (None if defender.owner_id else system.best(sheet, check.trait))
    return system.plan(sheet, replace(terms, spe=chosen.name)) if chosen else check


async def _spend_attack(work: Work, attacker: Character | None, defender: Character) -> bool:
    """Count the attack in this channel's scene, and say whether a player makes it out of turn."""
    scene = await scene_state.keep_alive(work)
    if scene is None:
        return False
    if attacker and scene.turns.may_attack(attacker.id):
        scene.turns = order.attack(scene.turns, attacker.id)
        return False
    return not work.is_gm and _involves(scene, attacker, defender)


def _involves(scene: Scene, *sides: Character | None) -> bool:
    return any(character.id in scene.turns for character in sides if character)


async def _side(
    work: Work, character: Character | None, check: Check, handicap: int, weapon: str | None
) -> Side:
    system = SYSTEMS[check.system]
    held = await weapon_in_hand(work, system, character, check.trait, weapon)
    if held and system.combat:
        check = system.combat.armed(check, held, work.guild.damage)
    return Side(character, check, handicap, held)


def _dump(side: Side) -> dict[str, Any]:
    return {
        "character_id": side.character.id if side.character else None,
        "check": dump_check(side.check),
        "handicap": side.handicap,
        "weapon": asdict(side.weapon) if side.weapon else None,
    }


async def answer_duel(
    work: Work,
    wait: Wait,
    defender: Character,
    aptitude: str | None,
    spe: str | None,
    rerolls: int,
    weapon: str | None,
) -> Duelled:
    data, stored = wait.data, wait.data["attack"]
    attacker = await lookup.by_id(work, stored["character_id"]) if stored["character_id"] else None
    for character in filter(None, (attacker, defender)):
        await lookup.require_able(work, character)
    held = Weapon(**stored["weapon"]) if stored["weapon"] else None
    attack = Side(attacker, Check(**stored["check"]), stored["handicap"], held)
    proposed = None if aptitude else data["spe"]
    terms = Terms(aptitude or data["aptitude"], proposed if spe is None else spe, rerolls=rerolls)
    defence = await _side(work, defender, defence_check(defender, terms), data["handicap"], weapon)
    # Closed first, or a fall would lapse the very duel that caused it.
    await close_wait(work, wait, "done")
    result = await _resolve(work, attack, defence, data["note"], wait.channel_id, author=wait)
    scores = [result.attacker.score, result.defender.score]
    wait.data = wait.data | {"number": result.attacker.roll.number, "scores": scores}
    return result


async def _resolve(
    work: Work,
    attack: Side,
    defence: Side,
    note: str | None,
    channel_id: int,
    *,
    answered: bool = True,
    author: Wait | None = None,
) -> Duelled:
    system = SYSTEMS[attack.check.system]
    sides = (attack, defence)
    rolls = [roll_and_record(work, "oppose", s.character, s.check, handicap=s.handicap) for s in sides]
    scores = [
        system.handicapped(roll.score, side.handicap) for side, (_, roll) in zip(sides, rolls, strict=True)
    ]
    rolls[0][0].note = note
    if author:
        rolls[0][0].user_id = author.author_id
    if not answered:
        rolls[1][0].detail = rolls[1][0].detail | {"by_gm": False}
    results = []
    for own, other in ((0, 1), (1, 0)):
        entry, roll = rolls[own]
        entry.outcome = side_outcome(scores[own], scores[other])
        entry.detail = entry.detail | {"against": rolls[other][0].number}
        results.append(SideResult(rolled(entry, roll), sides[own].handicap, scores[own]))
    blow = None
    if scores[0] != scores[1]:
        winner, loser = sides if scores[0] > scores[1] else sides[::-1]
        blow = await _strike(work, winner, loser, max(scores), abs(scores[0] - scores[1]), channel_id)
    owner_id = attack.character.owner_id if attack.character else None
    turn_id = await scene_state.turn_of_roller(work, attack.character)
    return Duelled(results[0], results[1], blow, channel_id, owner_id, turn_id)


async def _strike(
    work: Work, winner: Side, loser: Side, score: int, margin: int, channel_id: int
) -> Blow | None:
    combat, victim, striker = SYSTEMS[winner.check.system].combat, loser.character, winner.character
    if combat is None or victim is None or striker is None or winner.check.trait not in combat.traits:
        return None
    if winner.weapon is None:
        return Blow(victim.name, None)
    wounds, shown = combat.wounds(work.guild.damage, score, margin), None
    if wounds is None:
        shown = roll_weapon(work, combat, striker, winner.weapon)
        wounds = shown.roll.score
    blow = Blow(victim.name, winner.weapon.name, wounds, shown)
    if not wounds:
        return blow
    scene = await scene_state.scene_in(work, channel_id)
    if scene and victim.id in scene.turns and striker.id in scene.turns:
        return replace(blow, change=await change_health(work, victim, "wound", -wounds, channel_id))
    # Its author is whoever may waive it: the winner's player, never the victim who attacked and lost.
    author_id = striker.owner_id if striker.owner_id != victim.owner_id else None
    data = {"amount": wounds, "weapon": winner.weapon.name}
    gm_id = scene.gm_id if scene else None
    await open_wait(
        work,
        "wound",
        victim,
        data,
        other_id=striker.id,
        channel_id=channel_id,
        author_id=author_id,
        gm_id=gm_id,
    )
    return blow
