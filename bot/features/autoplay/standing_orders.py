"""Giving, reading and clearing standing orders."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.core.log import record
from bot.core.transaction import Transaction
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.duels.resolution import Side, arm
from bot.state import clocks, lookup, scene_state
from bot.state.autoplay_queue import AutoplayQueue
from bot.state.roll_planning import chosen_speciality, plan, plan_preferring
from bot.state.waits import amend_wait, open_waits
from bot.state.weapon_table import combat_of, weapon_named
from bot.store.payloads.log_entries import EntryKind
from bot.store.payloads.row_state import Orders
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import Character, Scene, Wait
from engine.dice.roll import Check, Terms
from engine.errors import Refusal, check_range
from engine.text.options import Line, Value


@dataclass(frozen=True, slots=True)
class OrdersGiven:
    """The orders that some characters now have; with no `check`, they have none."""

    names: tuple[str, ...]
    check: Check | None = None
    weapon: str | None = None
    targets: tuple[str, ...] = ()
    at_deadline: bool = False
    stop_at: int = 0


async def _ordered(tx: Transaction, typed: str | None) -> tuple[Scene, list[Character]]:
    scene = await scene_state.require_scene(tx)
    seated = await scene_state.seated(tx, scene)
    if typed:
        named = [character for character, _ in await lookup.read_cast(tx, typed, with_fallen=True)]
    else:
        played = [character for character in seated.values() if tx.plays(character)]
        named = [character for character in played if tx.owns(character)] or played
        if len({character.group_name or character.id for character in named}) > 1:
            raise lookup.WhichCharacter(named)
    named = named or [await lookup.acting(tx, None)]
    for character in named:
        tx.require_control(character)
    if not (present := [character for character in named if character.id in seated]):
        raise Refusal("scene-gathering" if scene.notes.gathering else "not-in-scene", name=named[0].name)
    return scene, present


async def plan_attack(tx: Transaction, character: Character, orders: Orders) -> Side:
    terms = Terms(orders.aptitude, orders.spe)
    check = plan_preferring(tx, character, terms, None, else_best=character.owner_id is None)
    return await arm(tx, character, check, 0, orders.weapon)


async def _describe(tx: Transaction, characters: Sequence[Character], orders: Orders | None) -> OrdersGiven:
    names = tuple(character.name for character in characters)
    if orders is None:
        return OrdersGiven(names)
    side = await plan_attack(tx, characters[0], orders)
    targets = tuple(
        [found.name for key in orders.target_ids if (found := await tx.scope.find(Character, key))]
    )
    return OrdersGiven(
        names,
        side.check,
        side.weapon.name if side.weapon else None,
        targets,
        orders.at_deadline,
        orders.stop_at,
    )


@reads
async def read_orders(tx: Transaction, typed: str | None) -> tuple[OrdersGiven, ...]:
    scene, characters = await _ordered(tx, typed)
    seats = await scene_state.seats_in(tx, scene)
    by_orders = groupby(characters, key=lambda character: seats[character.id].orders)
    return tuple([await _describe(tx, list(alike), orders) for orders, alike in by_orders])


@writes
async def clear_orders(tx: Transaction, typed: str | None) -> OrdersGiven:
    scene, characters = await _ordered(tx, typed)
    return await _store(tx, scene, characters, None)


@writes
async def give_orders(tx: Transaction, line: Line) -> OrdersGiven:
    """Set standing orders for characters in a scene.

    An `aptitude` of "" amends the orders that stand, or else leaves it to the weapon or the game.
    """
    scene, characters = await _ordered(tx, line.text("character"))
    earlier = None if line.aptitude else (await scene_state.seats_in(tx, scene))[characters[0].id].orders
    if earlier:
        kept: dict[str, Value] = {
            "when": "deadline" if earlier.at_deadline else "turn",
            "stop_at": earlier.stop_at,
        }
        kept |= (
            {}
            if line.text("weapon")
            else {"aptitude": earlier.aptitude, "spe": earlier.spe, "weapon": earlier.weapon}
        )
        given = {name: value for name, value in line.options.items() if value is not None}
        line = Line(str(kept.pop("aptitude", "")), kept | given)
    game, weapon = tx.game(scene.system), line.text("weapon")
    held = await weapon_named(tx, game, weapon, characters[0]) if weapon else None
    aptitude = line.aptitude or (held.trait if held else combat_of(game).traits[0])
    plans = [
        plan(tx, character, Terms(aptitude, chosen_speciality(line.text("spe")))) for character in characters
    ]
    if plans[0].trait is None:
        raise Refusal("orders-need-aptitude")
    size = max(character.sheet.max_health or 1 for character in characters)
    orders = Orders(
        author_id=tx.actor.user_id,
        aptitude=plans[0].trait,
        spe=plans[0].speciality or chosen_speciality(line.text("spe")),
        weapon=held.name if held else None,
        target_ids=earlier.target_ids
        if earlier and not line.text("targets")
        else await _targets(tx, scene, characters, line.text("targets")),
        at_deadline=line.text("when") == "deadline",
        stop_at=check_range("stop_at", line.number("stop_at"), 0, size - 1),
    )
    standing = [c for c in characters if not has_stopped(tx, c, orders)]
    if not standing:
        raise Refusal("orders-too-hurt", name=characters[0].name)
    for character in standing:
        await plan_attack(tx, character, orders)
    return await _store(tx, scene, standing, orders)


def has_stopped(tx: Transaction, character: Character, orders: Orders) -> bool:
    return character.health is not None and clocks.vitals_now(tx, character).health <= orders.stop_at


async def _targets(
    tx: Transaction, scene: Scene, attackers: Sequence[Character], typed: str | None
) -> tuple[int, ...]:
    """Return the ids of the orders' targets.

    By default, the other side: players' characters for a non-player one, and the reverse.
    """
    seated = await scene_state.seated(tx, scene)
    if typed:
        named = await lookup.read_cast(tx, typed, with_fallen=True)
        if any(mod for _, mod in named):
            raise Refusal("orders-no-bonus")
        wanted = [character for character, _ in named]
    else:
        in_order = (seated[fighter.id] for fighter in scene.turns.fighters)
        wanted = [c for c in in_order if (c.owner_id is None) != (attackers[0].owner_id is None)]
    targets = [c for c in wanted if c.id in seated and c not in attackers]
    if all(clocks.is_down(tx, target) for target in targets):
        raise Refusal("orders-need-targets")
    return tuple(target.id for target in targets)


async def _store(
    tx: Transaction, scene: Scene, characters: Sequence[Character], orders: Orders | None
) -> OrdersGiven:
    seats = await scene_state.seats_in(tx, scene)
    undoable(tx, StepKind.ORDERS, *characters, scene=scene)
    for character in characters:
        seats[character.id].orders = orders
        record(tx, EntryKind.ORDERS, character, hidden=True)
    for wait in await open_waits(
        tx, scene_state.turns_of(scene), Wait.character_id.in_([c.id for c in characters])
    ):
        amend_wait(tx, wait, by_hand=False)
    tx.local(AutoplayQueue).scene_ids.add(scene.id)
    return await _describe(tx, characters, orders)
