"""Opening, running and ending a scene."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import record, roll_and_record, rolled
from bot.services.core.results import CharacterSummary, Rolled
from bot.services.core.undo import keep_step
from bot.services.core.waits import get_open_wait
from bot.store.tables import Character, Entry, Scene
from engine import turns as order
from engine.errors import Refusal
from engine.turns import Fighter, Turns

RECENT_ENTRIES = 300


@dataclass(frozen=True, slots=True)
class Entrant:
    """An unconscious fighter has no roll, and comes last if revived."""

    card: CharacterSummary
    rank: tuple[int, ...]
    roll: Rolled | None


@dataclass(frozen=True, slots=True)
class Candidate:
    name: str
    recent: bool


class SceneIsOpen(Refusal):
    def __init__(self, scene: Scene) -> None:
        super().__init__("scene-is-open", round=scene.turns.round)
        self.scene_id = scene.id


async def candidates(work: Work) -> tuple[Candidate, ...]:
    """Who could fight: this channel's recent rollers first, then players' characters."""
    work.require_gm()
    lately = (Entry.number > work.guild.last_number - RECENT_ENTRIES, Entry.faces.is_not(None))
    here = (Entry.guild_id == work.guild.id, Entry.channel_id == work.actor.channel_id)
    recent = set(await work.session.scalars(select(Entry.character_id).where(*here, *lately)))
    query = select(Character.id, Character.name).where(
        Character.guild_id == work.guild.id, Character.approved
    )
    rows = await work.session.execute(query.order_by(Character.owner_id.is_(None), Character.key))
    found = sorted((Candidate(row.name, row.id in recent) for row in rows), key=lambda c: not c.recent)
    if not found:
        raise Refusal("nobody-to-fight")
    return tuple(found[: lookup.MAX_CAST])


async def open_scene(work: Work, characters: str, replace: bool | int = False) -> tuple[Entrant, ...]:
    """`replace` is True for whatever scene is open here, or the id of the one that the GM agreed to drop."""
    work.require_gm()
    await scene_state.close_idle_scenes(work)
    fighters = await lookup.read_cast(work, characters)
    _check_entry(fighters)
    channel_id = work.actor.channel_id
    if old := await scene_state.scene_in(work, channel_id):
        if replace is not True and replace != old.id:
            raise SceneIsOpen(old)
        await scene_state.close_scene(work, old, "replaced")
        await work.session.flush()
    work.scenes[channel_id] = scene = Scene(
        guild_id=work.guild.id,
        channel_id=channel_id,
        open_in=channel_id,
        system=fighters[0][0].sheet.system,
        gm_id=work.actor.user_id,
        turns=Turns(),
        active_at=work.now,
    )
    work.session.add(scene)
    await work.session.flush()
    return await _enter(work, scene, fighters)


async def add_fighters(work: Work, characters: str) -> tuple[Entrant, ...]:
    work.require_gm()
    await scene_state.close_idle_scenes(work)
    scene = await scene_state.require_scene(work)
    named = await lookup.read_cast(work, characters)
    # Naming a group again brings in its newcomers.
    fighters = [(character, mod) for character, mod in named if character.id not in scene.turns]
    if not fighters:
        raise Refusal("already-in-scene", name=named[0][0].name)
    if len(fighters) + len(scene.turns.fighters) > lookup.MAX_CAST:
        raise Refusal("cast-too-large", limit=lookup.MAX_CAST)
    _check_entry(fighters, scene.system)
    return await _enter(work, scene, fighters)


def _check_entry(fighters: list[tuple[Character, int]], *systems: str) -> None:
    lookup.require_one_game(*systems, *(character.sheet.system for character, _ in fighters))
    for character, mod in fighters:
        lookup.require_approved(character)
        clocks.system_of(character).initiative(character.sheet, mod)


async def _enter(work: Work, scene: Scene, fighters: list[tuple[Character, int]]) -> tuple[Entrant, ...]:
    entrants = []
    for character, mod in fighters:
        await scene_state.seat(work, scene, character)
        card, system = clocks.card(work, character), clocks.system_of(character)
        if card.down:
            entrants.append(Entrant(card, (), None))
            continue
        entry, roll = roll_and_record(work, "initiative", character, system.initiative(character.sheet, mod))
        entry.outcome = None
        entrants.append(Entrant(card, system.rank(roll), rolled(entry, roll)))
    newcomers = [Fighter(e.card.id, e.rank, e.card.owner_id is not None, not e.card.down) for e in entrants]
    await scene_state.set_turns(work, scene, order.join(scene.turns, newcomers, blocks=work.guild.blocks))
    return tuple(sorted(entrants, key=lambda entrant: entrant.rank, reverse=True))


async def remove_fighter(work: Work, typed: str) -> None:
    work.require_gm()
    scene = await scene_state.require_scene(work)
    character = await lookup.find(work, typed)
    if character.id not in scene.turns:
        raise Refusal("not-in-scene", name=character.name)
    await scene_state.remove_fighter(work, scene, character)
    record(work, "scene_leave", character)


async def end_turn(work: Work, typed: str | None) -> bool:
    scene = await scene_state.require_scene(work)
    characters = await scene_state.seated(work, scene)
    awaited = [characters[fighter_id] for fighter_id in scene.turns.awaited]
    mine = [c for c in awaited if work.plays(c)]
    if typed:
        mine = [await lookup.acting(work, typed)]
    if not mine or mine[0] not in awaited:
        raise Refusal(
            "not-your-turn", names=[character.name for character in awaited[:10]], count=len(awaited)
        )
    if len(mine) > 1:
        raise lookup.WhichCharacter(mine)
    return await _finish(work, scene, mine)


async def end_turn_by_id(work: Work, wait_id: int) -> bool:
    wait = await get_open_wait(work, wait_id, "turn")
    character = await lookup.awaited_by(work, wait)
    return await _finish(work, await scene_state.require_scene(work, wait.channel_id), [character])


async def skip_step(work: Work) -> bool:
    work.require_gm()
    scene = await scene_state.require_scene(work)
    if not scene.turns.awaited:
        raise Refusal("not-your-turn", names=(), count=0)
    characters = await scene_state.seated(work, scene)
    return await _finish(work, scene, [characters[fighter_id] for fighter_id in scene.turns.awaited])


async def _finish(work: Work, scene: Scene, characters: list[Character]) -> bool:
    """Returns whether the step goes on, for others who share it."""
    for character in characters:
        skipped = character.owner_id is not None and not work.owns(character)
        record(work, "turn_skipped" if skipped else "turn", character, round=scene.turns.round)
    ids = [character.id for character in characters]
    goes_on = len(ids) < len(scene.turns.awaited)
    await scene_state.set_turns(work, scene, order.finish(scene.turns, ids, blocks=work.guild.blocks))
    keep_step(work, "turn", scene=scene)
    return goes_on


async def end_scene(work: Work, channel_id: int | None = None, scene_id: int | None = None) -> int:
    """Ends the scene with this id, or else the one in that channel or this one. Returns its channel."""
    work.require_gm()
    await scene_state.close_idle_scenes(work)
    scene = (
        await work.session.get(Scene, scene_id)
        if scene_id
        else await scene_state.require_scene(work, channel_id)
    )
    if scene is None or scene.guild_id != work.guild.id or scene.open_in is None:
        raise Refusal("scene-over")
    await scene_state.close_scene(work, scene, "ended")
    keep_step(work, "scene_end", scene=scene)
    return scene.channel_id


async def forget_channel(work: Work, channel_id: int) -> None:
    await scene_state.close_idle_scenes(work)
    if scene := await scene_state.scene_in(work, channel_id):
        await scene_state.close_scene(work, scene, "gone")
    if work.guild.gm_channel_id == channel_id:
        work.guild.gm_channel_id = None
