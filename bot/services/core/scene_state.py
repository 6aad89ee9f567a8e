"""What keeps a scene, its waits and its fighters' clocks in step. Use cases share it."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, and_, bindparam, delete, select

from bot.services.core import clocks
from bot.services.core.context import Work
from bot.services.core.log import record
from bot.services.core.results import SceneChanged
from bot.services.core.waits import close_wait, for_own_character, involving, open_wait, open_waits
from bot.store.columns import dump_turns
from bot.store.tables import Character, Scene, Seat, UndoStep, Wait
from engine import turns as order
from engine.errors import Refusal
from engine.health import DAY
from engine.turns import Turns

IDLE_LIMIT = 7 * DAY

_OPEN_IN = select(Scene).where(Scene.open_in == bindparam("channel"), Scene.guild_id == bindparam("guild"))


def is_idle(work: Work, scene: Scene) -> bool:
    return work.now >= scene.active_at + IDLE_LIMIT


def idle_at(now: int) -> ColumnElement[bool]:
    return and_(Scene.open_in.is_not(None), Scene.active_at <= now - IDLE_LIMIT)


async def scene_in(work: Work, channel_id: int) -> Scene | None:
    """A scene past its idle limit is over, even if no sweep has closed it yet."""
    if channel_id not in work.scenes:
        found = await work.session.scalar(_OPEN_IN, {"channel": channel_id, "guild": work.guild.id})
        work.scenes[channel_id] = found
    scene = work.scenes[channel_id]
    return None if scene is None or is_idle(work, scene) else scene


async def require_scene(work: Work, channel_id: int | None = None) -> Scene:
    scene = await scene_in(work, channel_id or work.actor.channel_id)
    if scene is None:
        raise Refusal("no-scene")
    return scene


async def scenes_of(work: Work, character: Character) -> Sequence[Scene]:
    query = select(Scene).join(Seat).where(Seat.character_id == character.id).order_by(Scene.id)
    return (await work.session.scalars(query)).all()


async def seated(work: Work, scene: Scene) -> dict[int, Character]:
    query = select(Character).where(Character.id.in_([fighter.id for fighter in scene.turns.fighters]))
    return {character.id: character for character in await work.session.scalars(query)}


async def still_acts(work: Work, character: Character) -> bool:
    """A character downed in a simultaneous step still acts in that step."""
    return any(scene.turns.is_simultaneous(character.id) for scene in await scenes_of(work, character))


async def keep_alive(work: Work) -> Scene | None:
    """Play in a channel keeps its scene from going idle."""
    if scene := await scene_in(work, work.actor.channel_id):
        scene.active_at = work.now
    return scene


async def turn_of_roller(work: Work, character: Character | None) -> int | None:
    """Note a roll here, and return its character's open turn; with no character, the roller's only one."""
    scene = await keep_alive(work)
    if scene is None or (character and character.id not in scene.turns.awaited):
        return None
    whose = Wait.character_id == character.id if character else for_own_character(work)
    turns = await open_waits(work, turns_of(scene), whose)
    return turns[0].id if len(turns) == 1 else None


def turns_of(scene: Scene) -> ColumnElement[bool]:
    return and_(Wait.scene_id == scene.id, Wait.kind == "turn")


async def seat(work: Work, scene: Scene, character: Character) -> None:
    work.session.add(Seat(scene_id=scene.id, character_id=character.id))
    clocks.hold(work, character)


async def unseat(work: Work, scene: Scene, character: Character, at: int) -> None:
    await work.session.execute(
        delete(Seat).where(Seat.scene_id == scene.id, Seat.character_id == character.id)
    )
    if not await scenes_of(work, character):
        clocks.release(work, character, at)


async def set_turns(work: Work, scene: Scene, turns: Turns) -> None:
    """Store the new order, and make the open turn waits match whoever it awaits."""
    before, scene.turns, scene.active_at = scene.turns, turns, work.now
    work.journal.turns.setdefault(scene.id, dump_turns(before))
    waiting = set()
    for wait in await open_waits(work, turns_of(scene)):
        if wait.character_id in turns.awaited and wait.data["round"] == turns.round:
            waiting.add(wait.character_id)
        else:
            await close_wait(work, wait, "done")
    characters = await seated(work, scene)
    for fighter_id in turns.awaited:
        if fighter_id not in waiting:
            place = {"channel_id": scene.channel_id, "scene_id": scene.id, "gm_id": scene.gm_id}
            await open_wait(
                work, "turn", characters[fighter_id], {"round": turns.round}, author_id=None, **place
            )
    for fighter_id in before.step - turns.step:
        if fighter_id in characters:
            await _lapse_if_out(work, characters[fighter_id])
    work.emit(SceneChanged(scene.id))


async def follow_health(work: Work, character: Character) -> None:
    """After a change of health: a fighter who fell is skipped, one who rose plays again."""
    conscious = not clocks.is_down(character)
    for scene in await scenes_of(work, character):
        work.emit(SceneChanged(scene.id))
        if any(f.id == character.id and f.conscious != conscious for f in scene.turns.fighters):
            turns = order.set_conscious(scene.turns, character.id, conscious, blocks=work.guild.blocks)
            await set_turns(work, scene, turns)
    await _lapse_if_out(work, character)


async def _lapse_if_out(work: Work, character: Character) -> None:
    if clocks.is_down(character) and not await still_acts(work, character):
        await lapse(work, Wait.kind.in_(("duel", "request")), involving(character))


async def lapse(work: Work, *conditions: ColumnElement[bool]) -> None:
    for wait in await open_waits(work, *conditions):
        await close_wait(work, wait, "lapsed")
        work.journal.lapsed.append(wait.id)


async def remove_fighter(work: Work, scene: Scene, character: Character) -> None:
    await unseat(work, scene, character, work.now)
    await lapse(work, Wait.kind == "duel", Wait.scene_id == scene.id, involving(character))
    await set_turns(work, scene, order.leave(scene.turns, character.id, blocks=work.guild.blocks))


async def close_scene(work: Work, scene: Scene, reason: str) -> None:
    """`reason` is ended, replaced, idle or gone. Only the first can be undone."""
    # An idle scene closed when its seven days ran out, however much later this runs.
    at = min(work.now, scene.active_at + IDLE_LIMIT)
    scene.open_in, scene.end_reason, work.scenes[scene.channel_id] = None, reason, None
    for character in (await seated(work, scene)).values():
        if reason == "ended":
            clocks.remember(work, character)
        await unseat(work, scene, character, at)
        await _lapse_if_out(work, character)
    for wait in await open_waits(work, turns_of(scene)):
        await close_wait(work, wait, "done")
    await lapse(work, Wait.kind == "duel", Wait.scene_id == scene.id)
    if reason != "ended":
        await work.session.execute(delete(UndoStep).where(UndoStep.scene_id == scene.id))
        work.journal.lapsed.clear()
    record(
        work, "scene_end", by_itself=reason in ("idle", "gone"), reason=reason
    ).channel_id = scene.channel_id
    work.emit(SceneChanged(scene.id))


async def close_idle_scenes(work: Work) -> None:
    """Call before anything that depends on who is held."""
    query = select(Scene).where(Scene.guild_id == work.guild.id, idle_at(work.now)).order_by(Scene.active_at)
    for scene in (await work.session.scalars(query)).all():
        await close_scene(work, scene, "idle")
