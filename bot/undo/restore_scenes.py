"""Putting scenes, turns and waits back as a step found them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from bot.core.transaction import Transaction
from bot.state import clocks, scene_state
from bot.state.wait_rules import rules_of
from bot.state.waits import amend_wait, close_wait, open_waits, restart, terms_of
from bot.store.payloads.undo_steps import RulesStep, Step, StepKind, Undo
from bot.store.payloads.wait_terms import Erased, WaitStatus
from bot.store.tables import Character, Scene, UndoStep, Wait
from bot.undo.restore_characters import Changes
from engine import turns as order
from engine.errors import Refusal
from engine.turns import Fighter, Turns


async def require_no_time_passed(tx: Transaction, row: UndoStep, changes: Changes) -> None:
    """Refuse to reopen a scene after time or its fighters have moved on.

    It would hold clocks from before days that were played.
    """
    later = UndoStep.id > row.id
    kinds = UndoStep.kind.in_((StepKind.TIME, StepKind.RULES))
    for other in await tx.session.scalars(tx.scope.select(UndoStep).where(later, kinds)):
        if other.kind == StepKind.TIME or RulesStep.load(other.data).retimed:
            raise Refusal("undo-time-passed" if other.kind == StepKind.TIME else "undo-rules-changed")
    for character, change in changes.items():
        if character.revision != change.changed_at:
            raise Refusal("undo-changed", name=character.name)


async def reopen(tx: Transaction, scene: Scene, changes: Changes, turn_ids: Collection[int] = ()) -> None:
    if await scene_state.scene_in(tx, scene.channel_id):
        raise Refusal("undo-scene-open")
    await tx.session.flush()
    await scene_state.open_up(tx, scene)
    characters = await scene_state.seated(tx, scene)
    for character in characters.values():
        await scene_state.seat(tx, scene, character)
        if character in changes:
            # Its health goes back with its clock, in `restore_health`.
            character.clock_base = changes[character].base
    await _revive_turns(tx, scene, turn_ids)
    await _set(tx, scene, scene.turns, scene.turns.fighters, characters)


async def rewind_turns(tx: Transaction, row: UndoStep, step: Step) -> None:
    for scene_id, earlier in step.turns.items():
        scene = await tx.scope.find(Scene, scene_id)
        if scene is None or scene.open_in is None:
            continue
        after, today = step.turns_after.get(scene_id), scene.turns
        joined = {f.id for f in (after or earlier).fighters if f.id not in earlier}
        left = [f for f in earlier.fighters if after and f.id not in after and f.id not in today]
        fighters = [*(fighter for fighter in today.fighters if fighter.id not in joined), *left]
        # Fighters of one rank go back to the order that they had.
        places = {fighter.id: place for place, fighter in enumerate(earlier.fighters)}
        fighters.sort(key=lambda fighter: places.get(fighter.id, len(places)))
        ids = [fighter.id for fighter in (*today.fighters, *left)]
        characters = {
            c.id: c
            for c in await tx.session.scalars(
                tx.scope.select(Character, by_key=True).where(Character.id.in_(ids))
            )
        }
        if leaving := [character for character in characters.values() if character.id in joined]:
            await scene_state.remove_fighters(tx, scene, leaving)
        for character in (c for c in characters.values() if c.id not in today):
            await scene_state.seat(tx, scene, character)
        if scene.channel_id != row.channel_id and today != after:
            # That scene has moved on: whoever lost a turn of this round to the step plays it next.
            lost = after.acted - earlier.acted if after and after.round == today.round else frozenset()
            earlier = replace(today, acted=today.acted - lost)
        await _revive_turns(tx, scene, step.turn_ids)
        await _set(tx, scene, earlier, fighters, characters)


async def _revive_turns(tx: Transaction, scene: Scene, turn_ids: Collection[int]) -> None:
    """Reopen the turns that were ended, as buttons and attacks name them. `_set` closes the past ones."""
    query = tx.scope.select(Wait, by_key=True).where(
        Wait.id.in_(turn_ids), Wait.scene_id == scene.id, Wait.status != WaitStatus.OPEN
    )
    for wait in (await tx.session.scalars(query)).all():
        if not isinstance(terms_of(wait), Erased):
            wait.status = WaitStatus.OPEN
            restart(tx, wait)


async def _set(
    tx: Transaction,
    scene: Scene,
    turns: Turns,
    fighters: Iterable[Fighter],
    characters: Mapping[int, Character],
) -> None:
    present = [
        replace(fighter, conscious=not clocks.is_down(tx, characters[fighter.id]))
        for fighter in sorted(fighters, key=lambda fighter: fighter.rank, reverse=True)
        if fighter.id in characters
    ]
    await scene_state.set_turns(tx, scene, order.rewind(Turns(tuple(present)), turns, blocks=tx.guild.blocks))


async def revivable(tx: Transaction, step: Step) -> list[Wait]:
    query = tx.scope.select(Wait, by_key=True).where(Wait.id.in_(step.lapsed), Wait.status != WaitStatus.OPEN)
    return [wait for wait in (await tx.session.scalars(query)).all() if await _is_whole(tx, wait)]


async def _is_whole(tx: Transaction, wait: Wait) -> bool:
    terms, scene = terms_of(wait), await tx.scope.find(Scene, wait.scene_id)
    if isinstance(terms, Erased) or not wait.character_id or (scene and not scene.open_in):
        return False
    if terms.is_for_gm:
        return not await open_waits(tx, Wait.kind == wait.kind, Wait.character_id == wait.character_id)
    return wait.other_id is not None or not terms.needs_other


async def restore_waits(tx: Transaction, step: Step) -> None:
    for wait in await open_waits(tx, Wait.id.in_(step.opened)):
        await close_wait(tx, wait, WaitStatus.WITHDRAWN)
    for wait in await revivable(tx, step):
        if wait.data.get("is_timed") and await rules_of(wait).has_gone_on_without(tx, wait):
            raise Refusal("undo-group-went-on")
        wait.status = WaitStatus.OPEN
        restart(tx, wait)


async def restore_orders(tx: Transaction, row: UndoStep, step: Step) -> None:
    scene = await tx.scope.find(Scene, row.scene_id) if step.orders else None
    for key, seat in (await scene_state.seats_in(tx, scene)).items() if scene else ():
        seat.orders = step.orders.get(key, seat.orders)


async def give_back_by_hand(tx: Transaction, row: UndoStep) -> None:
    """Mark automatic turns to be played by hand, or orders and absences would redo what was undone."""
    if Undo.BY_HAND in row.kind.facts and (scene := await scene_state.scene_in(tx, row.channel_id)):
        cast, seats = await scene_state.seated(tx, scene), await scene_state.seats_in(tx, scene)
        automatic = {key for key, c in cast.items() if seats[key].orders or tx.away_until(c.owner_id)}
        awaited = Wait.character_id.in_(automatic.union(scene.notes.leaving))
        for wait in await open_waits(tx, scene_state.turns_of(scene), awaited):
            amend_wait(tx, wait, by_hand=True)
