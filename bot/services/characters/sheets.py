"""Storing sheets: imports, edits, non-player characters and the GM's approval."""

from dataclasses import dataclass, replace
from itertools import islice

from sqlalchemy import func, select

from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import record
from bot.services.core.results import CharacterSummary, SceneChanged
from bot.services.core.waits import close_wait, get_open_wait, open_wait, open_waits
from bot.services.health.weapons import weapon_named
from bot.store.tables import Character, Entry, Wait
from engine.errors import Refusal, within
from engine.formats.json_sheet import from_trusted, to_json
from engine.formats.text_sheet import read_stats
from engine.health import Vitals
from engine.phrase import Phrase
from engine.registry import SYSTEMS
from engine.sheets.diff import Change, rule_changes
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import Reading
from engine.text.names import check_character_name, fold

MAX_PER_PLAYER = 25
MAX_PER_SERVER = 2000
MAX_GROUP = 50


@dataclass(frozen=True, slots=True)
class Saved:
    """`status` is created, updated, waiting (cannot play yet) or proposed (the old sheet holds)."""

    status: str
    card: CharacterSummary
    sheet: Sheet
    unused: tuple[Phrase, ...] = ()
    changes: tuple[Change, ...] = ()
    health_ignored: bool = False


@dataclass(frozen=True, slots=True)
class Judged:
    card: CharacterSummary
    approved: bool
    channel_id: int


class NameIsTaken(Refusal):
    """By a character that the actor may replace, if they say so."""

    def __init__(self, character: Character) -> None:
        super().__init__("name-replace", name=character.name)
        self.character_id = character.id


async def require_room(work: Work, owner_id: int | None, more: int) -> None:
    count = select(func.count()).select_from(Character).where(Character.guild_id == work.guild.id)
    if more and (await work.session.scalar(count) or 0) + more > MAX_PER_SERVER:
        raise Refusal("server-full", limit=MAX_PER_SERVER)
    if (
        owner_id
        and (await work.session.scalar(count.where(Character.owner_id == owner_id)) or 0) >= MAX_PER_PLAYER
    ):
        raise Refusal("player-full", limit=MAX_PER_PLAYER)


async def _require_free_name(work: Work, name: str, holder: Character | None = None) -> None:
    if await lookup.by_exact_name(work, name) not in (None, holder):
        raise Refusal("name-taken", name=name)


async def import_sheet(
    work: Work, reading: Reading, owner_id: int | None = None, overwrite: bool = False
) -> Saved:
    """`owner_id` lets a GM bring in a sheet that a player posted."""
    owner_id = owner_id or work.actor.user_id
    if owner_id != work.actor.user_id and not work.is_gm:
        raise Refusal("post-not-yours")
    sheet = reading.sheet
    if existing := await lookup.by_exact_name(work, sheet.name):
        if not work.controls(existing):
            raise Refusal("name-taken", name=sheet.name)
        if not overwrite:
            raise NameIsTaken(existing)
        return await edit_sheet(work, existing.id, reading)
    await require_room(work, owner_id, 1)
    approved = work.is_gm or not SYSTEMS[sheet.system].review(sheet).over
    character = await _create(work, reading, owner_id, approved=approved)
    if not approved:
        await _ask_approval(work, character, sheet)
    return Saved("created" if approved else "waiting", clocks.card(work, character), sheet, reading.unused)


async def _create(work: Work, reading: Reading, owner_id: int | None, **columns: object) -> Character:
    sheet = reading.sheet
    character = Character(
        guild_id=work.guild.id,
        owner_id=owner_id,
        name=sheet.name,
        key=fold(sheet.name),
        sheet=sheet,
        **columns,
    )
    if sheet.max_health and reading.health is not None:
        now = clocks.game_time(work)
        character.vitals = SYSTEMS[sheet.system].gauge.move(
            Vitals(sheet.max_health, since=now), reading.health, now
        )
    work.session.add(character)
    await work.session.flush()
    entry = record(work, "created", character, hidden=owner_id is None)
    character.revision = 0 if reading.health == sheet.max_health else entry.number
    return character


async def edit_sheet(work: Work, character_id: int, reading: Reading) -> Saved:
    character = await lookup.by_id(work, character_id)
    work.require_control(character)
    sheet = reading.sheet
    if sheet.system != character.sheet.system:
        raise Refusal("edit-other-game", name=character.name)
    await _require_free_name(work, sheet.name, character)
    changes = tuple(rule_changes(character.sheet, sheet))
    card = clocks.card(work, character)
    ignored = None not in (reading.health, card.health) and reading.health != card.health
    for earlier in await _approvals(work, character):
        await close_wait(work, earlier, "withdrawn")
    over = bool(SYSTEMS[sheet.system].review(sheet).over)
    if character.approved and not work.is_gm and changes and (over or await _has_rolled(work, character)):
        record(work, "proposed", character, changes=changes)
        await _ask_approval(work, character, sheet)
        return Saved("proposed", card, sheet, reading.unused, changes, ignored)
    await _apply(work, character, sheet)
    character.approved = character.approved or work.is_gm or not over
    if not character.approved:
        await _ask_approval(work, character, sheet)
    status = "updated" if character.approved else "waiting"
    return Saved(status, clocks.card(work, character), sheet, reading.unused, changes, ignored)


async def _has_rolled(work: Work, character: Character) -> bool:
    rolls = select(Entry.number).where(Entry.character_id == character.id, Entry.faces.is_not(None))
    return await work.session.scalar(rolls.limit(1)) is not None


async def _apply(work: Work, character: Character, sheet: Sheet) -> None:
    changes = rule_changes(character.sheet, sheet)
    if sheet.name != character.name:
        changes.insert(0, ("Nom", character.name, sheet.name))
    character.sheet, character.name, character.key = sheet, sheet.name, fold(sheet.name)
    # Health outlives a removed gauge, or removing one and adding it back would heal.
    if sheet.max_health:
        character.health = min(
            sheet.max_health, sheet.max_health if character.health is None else character.health
        )
    record(work, "edited", character, hidden=character.owner_id is None, changes=changes)
    for scene in await scene_state.scenes_of(work, character):
        work.emit(SceneChanged(scene.id))


async def _approvals(work: Work, character: Character) -> list[Wait]:
    return list(await open_waits(work, Wait.kind == "approval", Wait.character_id == character.id))


async def proposed_sheet(work: Work, character: Character) -> Sheet | None:
    waits = await _approvals(work, character)
    return from_trusted(waits[0].data["sheet"]) if waits else None


async def _ask_approval(work: Work, character: Character, sheet: Sheet) -> None:
    data = {"sheet": to_json(sheet), "changes": rule_changes(character.sheet, sheet)}
    await open_wait(work, "approval", character, data)


async def judge(work: Work, typed: str, approve: bool) -> Judged:
    work.require_gm()
    character = await lookup.find(work, typed)
    if waits := await _approvals(work, character):
        return await judge_by_id(work, waits[0].id, approve)
    if character.approved or not approve:
        raise Refusal("nothing-to-approve", name=character.name)
    # A GM who rejected a new sheet may think again.
    character.approved = True
    record(work, "approved", character)
    return Judged(clocks.card(work, character), True, work.actor.channel_id)


async def judge_by_id(work: Work, wait_id: int, approve: bool) -> Judged:
    """The wait holds the very sheet that the GM was shown, so a player cannot swap it meanwhile."""
    work.require_gm()
    wait = await get_open_wait(work, wait_id, "approval")
    character = await lookup.by_id(work, wait.character_id)
    await close_wait(work, wait, "done" if approve else "rejected")
    record(work, "approved" if approve else "rejected", character)
    if approve:
        sheet = from_trusted(wait.data["sheet"])
        if sheet != character.sheet:
            await _require_free_name(work, sheet.name, character)
            await _apply(work, character, sheet)
        character.approved = True
    return Judged(clocks.card(work, character), approve, wait.channel_id)


async def create_npcs(
    work: Work,
    name: str,
    stats: str,
    count: int | None,
    weapon: str | None,
    health: int | None,
    game: str | None,
) -> tuple[Saved, ...]:
    work.require_gm()
    name = check_character_name(name)
    count = within("count", 1 if count is None else count, 1, MAX_GROUP)
    reading = read_stats(name, stats, game, health)
    held = (await weapon_named(work, SYSTEMS[reading.sheet.system], weapon)).name if weapon else None
    await require_room(work, None, count)
    await _require_free_name(work, name)
    rows = await work.session.execute(
        select(Character.key, Character.group_name).where(Character.guild_id == work.guild.id)
    )
    taken = {row.key: row.group_name for row in rows}
    group = next((known for known in taken.values() if known and fold(known) == fold(name)), None)
    names = [name]
    if group or count > 1:
        # Reinforcements take the next free numbers.
        group = group or name
        numbered = (f"{group} {number}" for number in range(1, MAX_PER_SERVER + count + 1))
        names = list(map(check_character_name, islice((n for n in numbered if fold(n) not in taken), count)))
    made = []
    for member in names:
        own = replace(reading, sheet=replace(reading.sheet, name=member))
        character = await _create(work, own, None, approved=True, group_name=group, weapon=held)
        made.append(Saved("created", clocks.card(work, character), own.sheet))
    return tuple(made)
