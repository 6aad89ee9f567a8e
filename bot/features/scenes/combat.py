"""Opening and ending a scene, and changing its cast."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.log import record
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.scenes import agreements, invitations
from bot.features.scenes.entering import Entrant, check_entry, enter, new_scene
from bot.features.scenes.summary import tell_end
from bot.state import lookup, scene_state
from bot.state.waits import gm_contact, involving, open_waits
from bot.store.payloads.log_entries import EndReason, EntryKind
from bot.store.payloads.row_state import News, SceneNotes
from bot.store.payloads.undo_steps import InitiativeStep, StepKind
from bot.store.payloads.wait_terms import DuelWait
from bot.store.tables import Character, Entry, Scene
from engine.errors import Refusal

RECENT_ENTRIES = 300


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
    """Return who could fight: this channel's recent rollers first, then players' characters."""
    if not (work.is_gm or work.guild.player_scenes):
        raise Refusal("player-scenes-off")
    lately = (Entry.number > work.guild.last_number - RECENT_ENTRIES, Entry.faces.is_not(None))
    here = Entry.channel_id == work.actor.channel_id
    recent = set(await work.session.scalars(work.scope.select(Entry.character_id).where(here, *lately)))
    query = work.scope.select(Character.id, Character.name).where(
        lookup.NOT_A_VOICE,
        Character.approved,
        Character.extra_of.is_(None),
        lookup.in_play(work) if work.is_gm else Character.owner_id.is_not(None),
    )
    rows = await work.session.execute(query.order_by(Character.owner_id.is_(None), Character.key))
    found = sorted((Candidate(row.name, row.id in recent) for row in rows), key=lambda c: not c.recent)
    if not found:
        raise Refusal("nobody-to-fight")
    return tuple(found[: lookup.MAX_CAST])


@writes
async def open_scene(
    work: Work, characters: str, replace: bool | int = False, surprise: str | None = None
) -> tuple[Entrant, ...]:
    """Open a scene and return its entrants.

    `replace` is True for whatever scene is open here, or the id of the one that the GM agreed to drop. A
    player's scene opens with invitations, and so with no entrant yet. Only `surprise` acts in round 1.
    """
    fighters = await lookup.read_cast(work, characters)
    check_entry(work, fighters)
    ambushers = tuple(one.id for one, _ in await lookup.read_cast(work, surprise)) if surprise else ()
    if surprise and not set(ambushers) < {one.id for one, _ in fighters}:
        raise Refusal("surprise-among-fighters")
    if not work.is_gm:
        await invitations.gather(work, fighters, ambushers)
        return ()
    if old := await scene_state.scene_in(work, work.actor.channel_id):
        if replace is not True and replace != old.id:
            raise SceneIsOpen(old)
        await scene_state.close_scene(work, old, EndReason.REPLACED)
        await work.session.flush()
    scene = await new_scene(work, fighters, gm_id=work.actor.user_id, notes=SceneNotes(ambushers=ambushers))
    undoable(work, StepKind.INITIATIVE, scene=scene, step=InitiativeStep(replaced_id=old.id if old else None))
    return await enter(work, scene, fighters)


async def _scene_to_run(work: Work, channel_id: int | None = None) -> Scene:
    scene = await scene_state.scene_in(work, channel_id or work.actor.channel_id)
    if scene is None:
        raise Refusal("no-scene")
    work.require_running(scene)
    return scene


@writes
async def add_fighters(work: Work, characters: str) -> tuple[Entrant, ...]:
    """Bring characters into the scene, or ask for them if the actor is only its host."""
    scene = await _scene_to_run(work)
    named = await lookup.read_cast(work, characters)
    # Naming a group again brings in its newcomers.
    fighters = [(character, mod) for character, mod in named if character.id not in scene.turns]
    if not fighters:
        raise Refusal("already-in-scene", name=named[0][0].name)
    check_entry(work, fighters, scene)
    if work.is_gm and not scene.notes.gathering:
        undoable(work, StepKind.SCENE_ADD, *(character for character, _ in fighters), scene=scene)
        return await enter(work, scene, fighters)
    if extras := [(character, mod) for character, mod in fighters if character.extra_of]:
        await agreements.propose_extras(work, scene, extras)
    if invited := [pair for pair in fighters if pair not in extras]:
        await invitations.invite(work, scene, invited)
    if work.is_gm:
        undoable(work, StepKind.SCENE_ADD, *(character for character, _ in fighters), scene=scene)
    return ()


@writes
async def remove_fighter(work: Work, typed: str) -> None:
    """Take characters out of the scene. A host takes out only extras."""
    scene = await _scene_to_run(work)
    named = [character for character, _ in await lookup.read_cast(work, typed, with_fallen=True)]
    leaving = [character for character in named if character.id in scene.turns]
    if not leaving:
        raise Refusal("not-in-scene", name=named[0].name)
    if kept := next((c for c in leaving if not work.is_gm and not work.directs(c)), None):
        raise Refusal("host-cannot-remove", name=kept.name)
    await take_out(work, scene, leaving)


async def take_out(work: Work, scene: Scene, leaving: Sequence[Character]) -> None:
    undoable(work, StepKind.SCENE_REMOVE, *leaving, scene=scene)
    await scene_state.remove_fighters(work, scene, leaving)
    for character in leaving:
        record(work, EntryKind.SCENE_LEAVE, character)
    runner_id = scene.host_id or gm_contact(work, scene.channel_id, scene.gm_id).user_id
    if runner_id and runner_id != work.actor.user_id and not work.is_gm and leaving[0].owner_id:
        scene_state.add_news(work, scene, News(kind="left", character_id=leaving[0].id, user_id=runner_id))


async def is_attacked(work: Work, scene: Scene, character: Character) -> bool:
    duels = await open_waits(work, scene_state.duels_of(scene), involving(character))
    return any(DuelWait.load(wait.data).attack.character_id != character.id for wait in duels)


@writes
async def leave(work: Work, typed: str | None) -> tuple[str, bool]:
    """Leave a scene. Return the character's name, and whether it has yet to answer an attack first."""
    scene = await scene_state.require_scene(work)
    mine = [
        character for character in (await scene_state.seated(work, scene)).values() if work.owns(character)
    ]
    if mine[1:] and not typed:
        raise lookup.WhichCharacter(mine)
    character = mine[0] if mine and not typed else await lookup.acting(work, typed)
    if scene.notes.gathering:
        await invitations.step_back(work, scene, character)
    elif character.id not in scene.turns:
        raise Refusal("not-in-scene", name=character.name)
    elif await is_attacked(work, scene, character):
        scene_state.note(scene, leaving=(*scene.notes.leaving, character.id))
        scene_state.redraw(work, scene)
        undoable(work, StepKind.SCENE_REMOVE, character, scene=scene)
        return character.name, True
    else:
        await take_out(work, scene, [character])
    return character.name, False


@writes
async def end_scene(work: Work, channel_id: int | None = None, scene_id: int | None = None) -> int:
    """End the scene with this id, or else the one in that channel or this one. Return its channel."""
    scene = await work.scope.find(Scene, scene_id) if scene_id else await _scene_to_run(work, channel_id)
    if scene is None or scene.open_in is None:
        raise Refusal("scene-over")
    work.require_running(scene)
    await _require_no_attack_on_host(work, scene)
    work.place_id = scene.channel_id
    await conclude(work, scene)
    return scene.channel_id


async def _require_no_attack_on_host(work: Work, scene: Scene) -> None:
    """Keep a host from ending a scene to escape another player's attack."""
    for wait in () if work.is_gm else await open_waits(work, scene_state.duels_of(scene)):
        duel = DuelWait.load(wait.data)
        attacker = await work.scope.find(Character, duel.attack.character_id)
        defender = await lookup.by_id(work, duel.counter.defender_id if duel.counter else wait.character_id)
        if work.plays(defender) and not (attacker and work.plays(attacker)):
            raise Refusal("end-while-attacked", name=defender.name)


async def conclude(work: Work, scene: Scene) -> None:
    await scene_state.close_scene(work, scene, EndReason.ENDED)
    undoable(work, StepKind.SCENE_END, scene=scene)
    await tell_end(work, scene)


@reads
async def plays_here(work: Work) -> bool:
    """Return whether the actor has a part in this channel's scene."""
    scene = await scene_state.scene_in(work, work.actor.channel_id)
    if scene is None or work.is_gm or work.hosts(scene):
        return scene is not None
    return any(map(work.owns, (await scene_state.seated(work, scene)).values()))


@writes
async def note_post(work: Work) -> None:
    await scene_state.keep_alive(work)
