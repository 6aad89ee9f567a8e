"""Ending a turn, one's own or a silent player's."""

from bot.core.transaction import Transaction
from bot.core.use_cases import writes
from bot.state import lookup, scene_state
from bot.state.turn_ending import finish_turns
from bot.state.waits import get_open_wait, is_overdue, list_open_waits
from bot.store.payloads.wait_terms import TurnWait, WaitKind
from bot.store.tables import Character, Scene
from engine.errors import Refusal


async def _scene_and_awaited(tx: Transaction, channel_id: int | None = None) -> tuple[Scene, list[Character]]:
    """Return the scene and the characters that it awaits. Refuse if it has not started."""
    scene = await scene_state.require_scene(tx, channel_id)
    if scene.notes.gathering:
        raise Refusal("scene-gathering")
    characters = await scene_state.fighters_of(tx, scene)
    return scene, [characters[fighter_id] for fighter_id in scene.turns.awaited]


@writes
async def end_turn(tx: Transaction, typed: str | None) -> bool:
    """End the turn of the named character, or else the actor's.

    Return whether others still share the step.
    """
    scene, awaited = await _scene_and_awaited(tx)
    mine = [await lookup.acting_character(tx, typed)] if typed else [c for c in awaited if tx.plays(c)]
    if not mine or mine[0] not in awaited:
        raise Refusal(
            "not-your-turn", names=[character.name for character in awaited[:10]], count=len(awaited)
        )
    if mine[1:] and all(character.owner_id is None for character in mine):
        mine = await lookup.next_in_block(tx, scene, mine)
    if len(mine) > 1:
        raise lookup.WhichCharacter(mine)
    return await finish_turns(tx, scene, mine)


@writes
async def end_turn_by_id(tx: Transaction, wait_id: int, whole_block: bool = False) -> bool:
    """End the turn with this wait's id.

    `whole_block` also ends the turns of the actor's other non-player characters in this step.
    """
    wait = await get_open_wait(tx, wait_id, WaitKind.TURN)
    character = await lookup.by_id(tx, wait.character_id)
    scene, awaited = await _scene_and_awaited(tx, wait.channel_id)
    if not tx.controls(character) and character.id not in await _skippable_ids(tx, scene):
        raise Refusal("wait-not-yours", name=character.name)
    block = [c for c in awaited if whole_block and c.owner_id is None and tx.plays(c)]
    return await finish_turns(tx, scene, block or [character])


async def _skippable_ids(tx: Transaction, scene: Scene) -> set[int | None]:
    """Return the ids of the characters whose turn the actor may pass.

    In a player's scene, anybody in it may pass a turn that is past its deadline.
    """
    takes_part = tx.hosts(scene) or any(map(tx.owns, (await scene_state.fighters_of(tx, scene)).values()))
    turns = await list_open_waits(tx, scene_state.turns_of(scene)) if scene.host_id and takes_part else ()
    return {wait.character_id for wait in turns if is_overdue(tx, wait) and not TurnWait.load(wait.data).hold}


@writes
async def skip_step(tx: Transaction) -> bool:
    """Pass every awaited turn that the actor may pass. Return whether others still share the step."""
    scene, awaited = await _scene_and_awaited(tx)
    if not scene.host_id:
        tx.require_gm()
    if not awaited:
        raise Refusal("not-your-turn", names=(), count=0)
    overdue = await _skippable_ids(tx, scene)
    passed = [character for character in awaited if tx.controls(character) or character.id in overdue]
    if not passed:
        raise Refusal("skip-too-soon", names=[character.name for character in awaited[:10]])
    return await finish_turns(tx, scene, passed)
