"""Looking at, choosing, handing over and deleting characters."""

from dataclasses import dataclass, replace

from sqlalchemy import delete, func, select

from bot.services.characters.sheets import proposed_sheet, require_room
from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import record
from bot.services.core.results import CharacterSummary, SceneChanged
from bot.services.core.waits import close_wait, involving, open_waits, touch
from bot.services.health.healing import Outlook, outlook
from bot.services.health.weapons import weapon_named
from bot.store.tables import Character, DefaultCharacter, Wait
from engine.errors import Refusal
from engine.sheets.model import Sheet
from engine.text.names import means_none, pick, tidy, unlabelled

ROSTER_PAGE = 15


@dataclass(frozen=True, slots=True)
class Profile:
    card: CharacterSummary
    sheet: Sheet
    outlook: Outlook
    approved: bool
    proposed: Sheet | None
    auto_defence: bool
    defence_spe: str | None
    weapon: str | None


@dataclass(frozen=True, slots=True)
class RosterLine:
    card: CharacterSummary
    outlook: Outlook
    approved: bool
    awaits_gm: bool


@dataclass(frozen=True, slots=True)
class Roster:
    lines: tuple[RosterLine, ...]
    page: int
    pages: int


async def _profile(work: Work, character: Character) -> Profile:
    return Profile(
        clocks.card(work, character),
        character.sheet,
        outlook(work, character),
        character.approved,
        await proposed_sheet(work, character),
        character.auto_defence,
        character.defence_spe,
        character.weapon,
    )


async def show(work: Work, typed: str | None) -> Profile:
    return await _profile(work, await lookup.viewed(work, typed))


async def show_own(work: Work, typed: str | None) -> Profile:
    return await _profile(work, await lookup.acting(work, typed))


async def roster(work: Work, page: int) -> Roster:
    """The reader's own characters first; non-player characters last, and for GMs only."""
    visible = [
        Character.guild_id == work.guild.id,
        *([] if work.is_gm else [Character.owner_id.is_not(None)]),
    ]
    total = await work.session.scalar(select(func.count()).select_from(Character).where(*visible)) or 0
    pages = max(-(-total // ROSTER_PAGE), 1)
    page = min(max(page, 1), pages)
    order = (Character.owner_id.is_(None), Character.owner_id != work.actor.user_id, Character.key)
    query = (
        select(Character).where(*visible).order_by(*order).offset((page - 1) * ROSTER_PAGE).limit(ROSTER_PAGE)
    )
    waiting = {wait.character_id for wait in await open_waits(work, Wait.kind == "approval")}
    lines = tuple(
        RosterLine(clocks.card(work, c), outlook(work, c), c.approved, c.id in waiting)
        for c in await work.session.scalars(query)
    )
    return Roster(lines, page, pages)


async def use(work: Work, typed: str, here: bool) -> str:
    character = await lookup.acting(work, typed)
    channel_id = work.actor.channel_id if here else 0
    await work.session.merge(
        DefaultCharacter(
            guild_id=work.guild.id,
            user_id=work.actor.user_id,
            channel_id=channel_id,
            character_id=character.id,
        )
    )
    return character.name


async def set_defence(
    work: Work, typed: str | None, auto: bool | None, spe: str | None, weapon: str | None
) -> Profile:
    character = await lookup.acting(work, typed)
    if auto is not None:
        character.auto_defence = auto
    if spe:
        names = [(speciality.name, speciality.name) for speciality in character.sheet.specialities]
        cleared = means_none(spe)
        character.defence_spe = None if cleared else pick(unlabelled(tidy(spe)), names, "unknown-speciality")
    if weapon:
        cleared = means_none(weapon)
        character.weapon = (
            None if cleared else (await weapon_named(work, clocks.system_of(character), weapon)).name
        )
    if auto is not None or spe or weapon:
        record(work, "defence", character, hidden=character.owner_id is None)
    return await _profile(work, character)


async def transfer(work: Work, typed: str, member_id: int) -> CharacterSummary:
    work.require_gm()
    character = await lookup.find(work, typed)
    if character.owner_id != member_id:
        await require_room(work, member_id, 0)
    await work.session.execute(delete(DefaultCharacter).where(DefaultCharacter.character_id == character.id))
    # A standing defence was the last owner's consent to be rolled for, not the new one's.
    character.owner_id, character.auto_defence, character.group_name = member_id, False, None
    for scene in await scene_state.scenes_of(work, character):
        fighters = tuple(replace(f, player=f.player or f.id == character.id) for f in scene.turns.fighters)
        scene.turns = replace(scene.turns, fighters=fighters)
        work.emit(SceneChanged(scene.id))
    for wait in await open_waits(work, Wait.character_id == character.id):
        wait.opened_at, wait.reminded = work.now, 0
        wait.announced = wait.announced and wait.kind != "turn"
        touch(work, wait)
    record(work, "transferred", character)
    return clocks.card(work, character)


async def _require_deletable(work: Work, character: Character) -> None:
    work.require_control(character)
    if work.is_gm:
        return
    card = clocks.card(work, character)
    awaited = await open_waits(work, Wait.kind != "approval", Wait.character_id == character.id)
    reason = "wounded" if card.health != card.max_health else "scene" if character.held else "awaited"
    if reason != "awaited" or awaited:
        raise Refusal("delete-needs-gm", name=character.name, reason=reason)


async def check_delete(work: Work, typed: str | None) -> CharacterSummary:
    character = await lookup.acting(work, typed)
    await _require_deletable(work, character)
    return clocks.card(work, character)


async def delete_character(work: Work, character_id: int) -> str:
    await scene_state.close_idle_scenes(work)
    character = await lookup.by_id(work, character_id)
    await _require_deletable(work, character)
    await remove(work, character)
    return character.name


async def remove(work: Work, character: Character) -> None:
    for scene in await scene_state.scenes_of(work, character):
        await scene_state.remove_fighter(work, scene, character)
    for wait in await open_waits(work, involving(character)):
        # Wounds that it dealt still stand.
        if wait.kind != "wound" or wait.character_id == character.id:
            await close_wait(work, wait, "lapsed")
    record(work, "deleted", character, hidden=character.owner_id is None)
    await work.session.flush()
    await work.session.delete(character)
