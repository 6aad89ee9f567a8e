"""Opening, running and ending a scene."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.payloads.entries import EndReason, EntryKind, TurnDetail
from bot.payloads.steps import InitiativeStep, StepKind
from bot.payloads.waits import WaitKind
from bot.services.core import clocks, lookup, scene_state
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.core.log import record, roll_and_record, rolled
from bot.services.core.planning import Initiative, plan
from bot.services.core.results import CharacterSummary, Rolled
from bot.services.core.undo.steps import undoable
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


@owed("entered")
@dataclass(frozen=True, slots=True)
class Entered:
    entrants: tuple[Entrant, ...]
    late: bool


@owed("scene_ended")
@dataclass(frozen=True, slots=True)
class SceneEnded:
    channel_id: int


@dataclass(frozen=True, slots=True)
class Candidate:
    name: str
    recent: bool


class SceneIsOpen(Refusal):
    def __init__(self, scene: Scene) -> None:
        super().__init__("scene-is-open", round=scene.turns.round)
        self.scene_id = scene.id


@reads
async def candidates(work: Work) -> tuple[Candidate, ...]:
    """Who could fight: this channel's recent rollers first, then players' characters."""
    work.require_gm()
    lately = (Entry.number > work.guild.last_number - RECENT_ENTRIES, Entry.faces.is_not(None))
    here = (Entry.guild_id == work.guild.id, Entry.channel_id == work.actor.channel_id)
    recent = set(await work.session.scalars(select(Entry.character_id).where(*here, *lately)))
    query = select(Character.id, Character.name).where(
        Character.guild_id == work.guild.id, Character.approved, lookup.in_play(work)
    )
    rows = await work.session.execute(query.order_by(Character.owner_id.is_(None), Character.key))
    found = sorted((Candidate(row.name, row.id in recent) for row in rows), key=lambda c: not c.recent)
    if not found:
        raise Refusal("nobody-to-fight")
    return tuple(found[: lookup.MAX_CAST])


@writes
async def open_scene(work: Work, characters: str, replace: bool | int = False) -> tuple[Entrant, ...]:
    """`replace` is True for whatever scene is open here, or the id of the one that the GM agreed to drop."""
    work.require_gm()
    fighters = await lookup.read_cast(work, characters)
    _check_entry(work, fighters)
    channel_id = work.actor.channel_id
    if old := await scene_state.scene_in(work, channel_id):
        if replace is not True and replace != old.id:
            raise SceneIsOpen(old)
        await scene_state.close_scene(work, old, EndReason.REPLACED)
        await work.session.flush()
    game_id = fighters[0][0].sheet.system
    scene = Scene(
        guild_id=work.guild.id, channel_id=channel_id, system=game_id, gm_id=work.actor.user_id, turns=Turns()
    )
    await scene_state.open_up(work, scene)
    undoable(work, StepKind.INITIATIVE, scene=scene, step=InitiativeStep(replaced_id=old.id if old else None))
    return await _enter(work, scene, fighters)


@writes
async def add_fighters(work: Work, characters: str) -> tuple[Entrant, ...]:
    work.require_gm()
    scene = await scene_state.require_scene(work)
    named = await lookup.read_cast(work, characters)
    # Naming a group again brings in its newcomers.
    fighters = [(character, mod) for character, mod in named if character.id not in scene.turns]
    if not fighters:
        raise Refusal("already-in-scene", name=named[0][0].name)
    if len(fighters) + len(scene.turns.fighters) > lookup.MAX_CAST:
        raise Refusal("cast-too-large", limit=lookup.MAX_CAST)
    _check_entry(work, fighters, scene.system)
    undoable(work, StepKind.SCENE_ADD, *(character for character, _ in fighters), scene=scene)
    return await _enter(work, scene, fighters)


def _check_entry(work: Work, fighters: list[tuple[Character, int]], *systems: str) -> None:
    for character, mod in fighters:
        lookup.require_approved(character)
        plan(work, character, Initiative(mod))
    lookup.require_one_game(*systems, *(character.sheet.system for character, _ in fighters))


async def _enter(work: Work, scene: Scene, fighters: list[tuple[Character, int]]) -> tuple[Entrant, ...]:
    entrants, late = [], bool(scene.turns.fighters)
    for character, mod in fighters:
        await scene_state.seat(work, scene, character)
        card = clocks.card(work, character)
        if card.down:
            entrants.append(Entrant(card, (), None))
            continue
        check = plan(work, character, Initiative(mod))
        entry, roll = roll_and_record(work, EntryKind.INITIATIVE, character, check)
        entry.outcome = None
        entrants.append(Entrant(card, work.game_of(character).rank(roll), rolled(entry, roll)))
    newcomers = [Fighter(e.card.id, e.rank, e.card.owner_id is not None, not e.card.down) for e in entrants]
    await scene_state.set_turns(work, scene, order.join(scene.turns, newcomers, blocks=work.guild.blocks))
    ranked = tuple(sorted(entrants, key=lambda entrant: entrant.rank, reverse=True))
    return work.tell(Entered(ranked, late), scene.channel_id).entrants


@writes
async def remove_fighter(work: Work, typed: str) -> None:
    work.require_gm()
    scene = await scene_state.require_scene(work)
    named = [character for character, _ in await lookup.read_cast(work, typed, with_fallen=True)]
    leaving = [character for character in named if character.id in scene.turns]
    if not leaving:
        raise Refusal("not-in-scene", name=named[0].name)
    undoable(work, StepKind.SCENE_REMOVE, *leaving, scene=scene)
    for character in leaving:
        await scene_state.remove_fighter(work, scene, character)
        record(work, EntryKind.SCENE_LEAVE, character)


@writes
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


@writes
async def end_turn_by_id(work: Work, wait_id: int) -> bool:
    wait = await get_open_wait(work, wait_id, WaitKind.TURN)
    character = await lookup.awaited_by(work, wait)
    return await _finish(work, await scene_state.require_scene(work, wait.channel_id), [character])


@writes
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
        kind = EntryKind.TURN_SKIPPED if skipped else EntryKind.TURN
        record(work, kind, character, TurnDetail(round=scene.turns.round))
    ids = [character.id for character in characters]
    goes_on = len(ids) < len(scene.turns.awaited)
    await scene_state.set_turns(work, scene, order.finish(scene.turns, ids, blocks=work.guild.blocks))
    undoable(work, StepKind.TURN, *characters, scene=scene)
    return goes_on


@writes
async def end_scene(work: Work, channel_id: int | None = None, scene_id: int | None = None) -> int:
    """Ends the scene with this id, or else the one in that channel or this one. Returns its channel."""
    work.require_gm()
    scene = (
        await work.find(Scene, scene_id) if scene_id else await scene_state.require_scene(work, channel_id)
    )
    if scene is None or scene.open_in is None:
        raise Refusal("scene-over")
    await scene_state.close_scene(work, scene, EndReason.ENDED)
    undoable(work, StepKind.SCENE_END, scene=scene)
    return work.tell(SceneEnded(scene.channel_id), scene.channel_id).channel_id


@writes
async def forget_channel(work: Work, channel_id: int) -> None:
    if scene := await scene_state.scene_in(work, channel_id):
        await scene_state.close_scene(work, scene, EndReason.GONE)
    if work.guild.gm_channel_id == channel_id:
        work.guild.gm_channel_id = None
