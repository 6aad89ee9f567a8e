"""Taking back changes, most recent first. Dice are never unrolled."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from sqlalchemy import or_, select

from bot.services.core import clocks, scene_state
from bot.services.core.context import UndoJournal, Work
from bot.services.core.log import record
from bot.services.core.results import CharacterSummary, SceneChanged
from bot.services.core.waits import touch
from bot.store.columns import load_turns
from bot.store.tables import Character, Scene, Seat, UndoStep, Wait
from engine import turns as order
from engine.errors import Refusal
from engine.health import Vitals


@dataclass(frozen=True, slots=True)
class Undone:
    kind: str
    cards: tuple[CharacterSummary, ...]


def keep_step(
    work: Work, kind: str, *, channel_id: int | None = None, scene: Scene | None = None, **data: Any
) -> None:
    """Make what the journal noted undoable. A step that names a `scene` is dropped if that scene lapses."""
    journal, work.journal = work.journal, UndoJournal()
    characters = {
        str(character.id): before | {"after": asdict(character.vitals), "changed_at": character.revision}
        for character, before in journal.characters.values()
    }
    turns = {str(scene_id): before for scene_id, before in journal.turns.items()}
    step = UndoStep(
        guild_id=work.guild.id,
        channel_id=scene.channel_id if scene else channel_id or work.actor.channel_id,
        asked_in=work.actor.channel_id,
        scene_id=scene.id if scene else None,
        kind=kind,
        at=work.now,
        data={"characters": characters, "turns": turns, "lapsed": journal.lapsed, **data},
    )
    work.session.add(step)


async def undo(work: Work) -> Undone:
    work.require_gm()
    await scene_state.close_idle_scenes(work)
    here = work.actor.channel_id
    query = select(UndoStep).where(
        UndoStep.guild_id == work.guild.id, or_(UndoStep.channel_id == here, UndoStep.asked_in == here)
    )
    while step := await work.session.scalar(query.order_by(UndoStep.id.desc()).limit(1)):
        await work.session.delete(step)
        ids = [int(key) for key in step.data["characters"]]
        characters = (await work.session.scalars(select(Character).where(Character.id.in_(ids)))).all()
        # A change to a character that has been deleted since leaves nothing to take back.
        if characters or step.kind in ("turn", "time", "scene_end"):
            return await _take_back(work, step, list(characters))
    raise Refusal("undo-nothing")


async def _take_back(work: Work, step: UndoStep, characters: list[Character]) -> Undone:
    states = {character: step.data["characters"][str(character.id)] for character in characters}
    for character, state in states.items():
        if character.revision != state["changed_at"]:
            raise Refusal("undo-changed", name=character.name)
    spent = {character: _spent_since(work, character, state) for character, state in states.items()}
    if step.kind == "time":
        await _rewind_time(work, step)
    elif step.kind == "scene_end":
        await _reopen_scene(work, step, states)
    changed = []
    for character, state in states.items():
        if character.health is not None:
            changed += [character] if _restore(work, character, state, *spent[character]) else []
    await _rewind_turns(work, step)
    for character in changed:
        await scene_state.follow_health(work, character)
    await _revive_waits(work, step)
    record(work, "undo", characters[0] if len(characters) == 1 else None, what=step.kind)
    return Undone(step.kind, tuple(clocks.card(work, character) for character in changed))


def _spent_since(work: Work, character: Character, state: dict[str, Any]) -> tuple[bool, int]:
    """The attempt and the first-aid tries used up since the step, which stay used."""
    untouched = clocks.vitals_now(work, character, Vitals(**state["after"]))
    actual = clocks.vitals_now(work, character)
    return actual.attempt_used and not untouched.attempt_used, untouched.aid_tries - actual.aid_tries


def _restore(work: Work, character: Character, state: dict[str, Any], attempt: bool, tries: int) -> bool:
    vitals = clocks.vitals_now(work, character, Vitals(**state["vitals"]))
    size = character.sheet.max_health or vitals.health
    if vitals.health < size:
        vitals = replace(
            vitals, attempt_used=vitals.attempt_used or attempt, aid_tries=max(vitals.aid_tries - tries, 0)
        )
    before = character.health
    character.vitals, character.revision = replace(vitals, health=min(vitals.health, size)), state["revision"]
    return character.health != before


async def _rewind_time(work: Work, step: UndoStep) -> None:
    everyone = select(Character).where(Character.guild_id == work.guild.id)
    if changed := await work.session.scalar(
        everyone.where(Character.revision > step.data["number"]).limit(1)
    ):
        raise Refusal("undo-changed", name=changed.name)
    seconds, held_then = step.data["seconds"], step.data["held"]
    work.guild.clock_offset -= seconds
    # Only clocks that were running then got those days, and only clocks running now follow the offset.
    for character in await work.session.scalars(
        everyone.where(or_(Character.held, Character.id.in_(held_then)))
    ):
        character.clock_base += seconds * ((character.id in held_then) - character.held)


async def _reopen_scene(work: Work, step: UndoStep, states: dict[Character, dict[str, Any]]) -> None:
    if await scene_state.scene_in(work, step.channel_id):
        raise Refusal("undo-scene-open")
    scene = await work.session.get_one(Scene, step.scene_id)
    scene.open_in, scene.end_reason, work.scenes[scene.channel_id] = scene.channel_id, None, scene
    for character, state in states.items():
        work.session.add(Seat(scene_id=scene.id, character_id=character.id))
        character.clock_base, character.held = state["base"], True
    remaining = {character.id for character in states}
    fighters = tuple(fighter for fighter in scene.turns.fighters if fighter.id in remaining)
    turns = order.rewind(replace(scene.turns, fighters=fighters), scene.turns, blocks=work.guild.blocks)
    await scene_state.set_turns(work, scene, turns)


async def _rewind_turns(work: Work, step: UndoStep) -> None:
    # Another channel's scene may have moved on since: it only learns who is conscious.
    scene = await scene_state.scene_in(work, step.channel_id)
    if scene and (earlier := step.data["turns"].get(str(scene.id))):
        characters = await scene_state.seated(work, scene)
        fighters = tuple(
            replace(f, conscious=not clocks.is_down(characters[f.id])) for f in scene.turns.fighters
        )
        today = replace(scene.turns, fighters=fighters)
        await scene_state.set_turns(
            work, scene, order.rewind(today, load_turns(earlier), blocks=work.guild.blocks)
        )
    elif scene:
        work.emit(SceneChanged(scene.id))


async def _revive_waits(work: Work, step: UndoStep) -> None:
    query = select(Wait).where(Wait.id.in_(step.data["lapsed"]), Wait.status == "lapsed")
    for wait in (await work.session.scalars(query)).all():
        scene = await work.session.get(Scene, wait.scene_id) if wait.scene_id else None
        other_gone = wait.other_id is None and wait.data.get("attack", {}).get("character_id")
        whole = wait.character_id and not other_gone and "erased" not in wait.data
        if whole and (scene is None or scene.open_in):
            wait.status, wait.opened_at, wait.reminded = "open", work.now, 0
            touch(work, wait)
