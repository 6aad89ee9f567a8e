"""Confrontations: declared, perhaps left waiting, then rolled by both sides at once."""

from dataclasses import dataclass, replace

from bot.payloads.entries import EntryKind
from bot.payloads.steps import StepKind
from bot.payloads.waits import Attack, DuelWait, WaitStatus, WoundWait
from bot.services.core import lookup, scene_state
from bot.services.core.access import writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.core.log import amend, check_note, roll_and_record, rolled
from bot.services.core.planning import armed, bare_pool, chosen_speciality, plan, plan_preferring, stands_in
from bot.services.core.results import HealthChange, Rolled
from bot.services.core.undo.steps import undoable
from bot.services.core.waits import amend_wait, close_wait, open_wait
from bot.services.health.weapons import roll_weapon, weapon_in_hand
from bot.services.health.wounds import change_health
from bot.services.rolls.lines import read_line, terms_in
from bot.store.tables import Character, Scene, Wait
from engine import turns as order
from engine.dice.roll import Check, Terms
from engine.errors import Refusal, within
from engine.health import Weapon
from engine.odds.contest import side_outcome
from engine.text.options import Line

MAX_HANDICAP = 60
OPPOSE_OPTIONS = dict.fromkeys(
    (
        "target",
        "spe",
        "character",
        "target_aptitude",
        "target_spe",
        "handicap",
        "target_handicap",
        "rerolls",
        "weapon",
        "note",
        "mod",
    )
)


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
    striker: str = ""


@owed("duelled")
@dataclass(frozen=True, slots=True)
class Duelled:
    attacker: SideResult
    defender: SideResult
    blow: Blow | None
    channel_id: int
    attacker_owner_id: int | None
    turn_id: int | None
    # The attacker's player, when somebody else's answer settled it.
    ping_id: int | None = None


@writes
async def oppose(work: Work, line: Line, target: str) -> Duelled | None:
    """None when it waits for the defender."""
    note = check_note(line.text("note"))
    attacker, check, line = await read_line(work, line)
    if line.text("diff") or line.switch("secret"):
        raise Refusal("oppose-is-no-test")
    if attacker:
        await lookup.require_able(work, attacker)
        check = plan_preferring(work, attacker, terms_in(line), None, else_best=stands_in(work, attacker))
    handicap, target_handicap = (
        within(name, line.number(name), 0, MAX_HANDICAP) for name in ("handicap", "target_handicap")
    )
    attack = await _side(work, attacker, check, handicap, line.text("weapon"))
    if pool := bare_pool(work, Terms(target, line.text("target_spe"))):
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
    terms = _target_terms(work, defender, check, aptitude, spe, hidden)
    out_of_turn = await _spend_attack(work, attacker, defender)
    imposed = not work.is_gm and bool(aptitude or spe or target_handicap)
    ready = defender.owner_id is None or defender.auto_defence or (work.is_gm and spe is not None)
    if ready and not imposed and not out_of_turn:
        defence = await _side(work, defender, plan_defence(work, defender, terms), target_handicap, None)
        return await _resolve(work, attack, defence, note, work.actor.channel_id, answered=False)
    scene = await scene_state.scene_in(work, work.actor.channel_id)
    fitting = work.game_of(defender).fitting(defender.sheet, terms.aptitude) if defender.owner_id else ()
    duel = DuelWait(
        attack=Attack(
            character_id=attacker.id if attacker else None,
            check=attack.check,
            handicap=handicap,
            weapon=attack.weapon,
        ),
        aptitude=terms.aptitude,
        spe=terms.spe,
        handicap=target_handicap,
        note=note,
        choices=tuple(speciality.name for speciality in fitting),
        reason="imposed" if imposed else "out_of_turn" if out_of_turn else None,
    )
    place = {"gm_id": scene.gm_id} if scene else {}
    if scene and _involves(scene, attacker, defender):
        place["scene_id"] = scene.id
    await open_wait(work, defender, duel, other_id=duel.attack.character_id, **place)
    undoable(work, StepKind.CHALLENGE, attacker, defender)
    return None


def _target_terms(
    work: Work, defender: Character, check: Check, aptitude: str | None, spe: str | None, hidden: bool
) -> Terms:
    if aptitude is None:
        if check.trait is None:
            raise Refusal("oppose-needs-aptitude")
        aptitude = work.game_of(defender).opposing(check.trait)
    spe = chosen_speciality(spe)
    planned = plan(work, defender, Terms(aptitude, spe), blank=hidden)
    return Terms(planned.trait or aptitude, "" if spe == "" else planned.speciality)


def plan_defence(work: Work, defender: Character, terms: Terms) -> Check:
    return plan_preferring(work, defender, terms, defender.defence_spe, else_best=stands_in(work, defender))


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
    system = work.game(check.system)
    held = await weapon_in_hand(work, system, character, check.trait, weapon)
    return Side(character, armed(work, check, held), handicap, held)


async def answer_duel(
    work: Work,
    wait: Wait,
    defender: Character,
    aptitude: str | None,
    spe: str | None,
    rerolls: int,
    weapon: str | None,
) -> Duelled:
    duel = DuelWait.load(wait.data)
    attacker = await lookup.by_id(work, duel.attack.character_id) if duel.attack.character_id else None
    for character in filter(None, (attacker, defender)):
        await lookup.require_able(work, character)
    attack = Side(attacker, duel.attack.check, duel.attack.handicap, duel.attack.weapon)
    proposed = None if aptitude else duel.spe
    terms = Terms(aptitude or duel.aptitude, proposed if spe is None else spe, rerolls=rerolls)
    defence = await _side(work, defender, plan_defence(work, defender, terms), duel.handicap, weapon)
    # Closed first, or a fall would lapse the very duel that caused it.
    await close_wait(work, wait, WaitStatus.DONE)
    result = await _resolve(work, attack, defence, duel.note, wait.channel_id, author=wait)
    scores = (result.attacker.score, result.defender.score)
    amend_wait(work, wait, number=result.attacker.roll.number, scores=scores)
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
    system = work.game(attack.check.system)
    sides = (attack, defence)
    rolls = [
        roll_and_record(work, EntryKind.OPPOSE, s.character, s.check, handicap=s.handicap) for s in sides
    ]
    scores = [
        system.handicapped(roll.score, side.handicap) for side, (_, roll) in zip(sides, rolls, strict=True)
    ]
    rolls[0][0].note = note
    if author:
        rolls[0][0].user_id = author.author_id
    if not answered:
        amend(rolls[1][0], by_gm=False)
    results = []
    for own, other in ((0, 1), (1, 0)):
        entry, roll = rolls[own]
        entry.outcome = side_outcome(scores[own], scores[other])
        amend(entry, against=rolls[other][0].number)
        results.append(SideResult(rolled(entry, roll), sides[own].handicap, scores[own]))
    blow = None
    if scores[0] != scores[1]:
        winner, loser = sides if scores[0] > scores[1] else sides[::-1]
        blow = await _strike(work, winner, loser, max(scores), abs(scores[0] - scores[1]), channel_id)
    owner_id = attack.character.owner_id if attack.character else None
    turn_id = await scene_state.turn_of_roller(work, attack.character)
    if author and turn_id and turn_id > author.id:
        # The turn that it was made in is over, and this is a later one.
        turn_id = None
    undoable(work, StepKind.ROLL, attack.character, defence.character, channel_id=channel_id)
    ping_id = owner_id if author and owner_id != work.actor.user_id else None
    return work.tell(
        Duelled(results[0], results[1], blow, channel_id, owner_id, turn_id, ping_id), channel_id
    )


async def _strike(
    work: Work, winner: Side, loser: Side, score: int, margin: int, channel_id: int
) -> Blow | None:
    game, victim, striker = work.game(winner.check.system), loser.character, winner.character
    combat = game.combat
    if combat is None or victim is None or striker is None or winner.check.trait not in combat.traits:
        return None
    if winner.weapon is None:
        return Blow(victim.name, None, striker=striker.name)
    wounds, shown = combat.wounds(work.guild.damage, score, margin), None
    if wounds is None:
        shown = roll_weapon(work, game, striker, winner.weapon)
        wounds = shown.roll.score
    blow = Blow(victim.name, winner.weapon.name, wounds, shown)
    if not wounds:
        return blow
    scene = await scene_state.scene_in(work, channel_id)
    if scene and victim.id in scene.turns and striker.id in scene.turns:
        return replace(blow, change=await change_health(work, victim, EntryKind.WOUND, -wounds, channel_id))
    # Its author is whoever may waive it: the winner's player, never the victim who attacked and lost.
    author_id = striker.owner_id if striker.owner_id != victim.owner_id else None

    gm_id = scene.gm_id if scene else None
    await open_wait(
        work,
        victim,
        WoundWait(amount=wounds, weapon=winner.weapon.name),
        other_id=striker.id,
        channel_id=channel_id,
        author_id=author_id,
        gm_id=gm_id,
    )
    undoable(work, StepKind.WOUND, victim, channel_id=channel_id)
    return blow
