"""Looking at, choosing, handing over and deleting characters."""

from dataclasses import dataclass, field

from bot.core import stored_jobs
from bot.core.events import owed
from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import CharacterSummary, Outlook
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.characters import approvals
from bot.features.characters.approvals import proposed_sheet, rejected_sheet
from bot.features.characters.belongings import Belongings, belongings_of
from bot.features.characters.sheets import require_room
from bot.features.health.healing import outlook_for_actor
from bot.state import clocks, deleted_characters, lookup, public_copies, scene_state, sheet_limits
from bot.state.character_changes import Columns, change_character
from bot.state.waits import open_waits
from bot.state.weapon_table import usual_weapon, weapon_named
from bot.store.payloads.log_entries import EntryKind
from bot.store.payloads.row_state import DefencesDue
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import kinds_that
from bot.store.tables import Character, DefaultCharacter, Wait
from engine.errors import Refusal
from engine.sheets.model import Review, Sheet
from engine.sheets.public_sheet import public_sheet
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
    # What its player last proposed in vain, until they save another sheet.
    rejected: Sheet | None = None
    is_mine: bool = False
    is_playable: bool = True
    away_note: str | None = None
    review: Review | None = None
    belongings: Belongings = field(default_factory=Belongings)


@dataclass(frozen=True, slots=True)
class RosterLine:
    card: CharacterSummary
    outlook: Outlook
    approved: bool
    awaits_gm: bool
    is_playable: bool = True


@dataclass(frozen=True, slots=True)
class Roster:
    lines: tuple[RosterLine, ...]
    page: int
    pages: int
    # How many voices the reader has, which are listed apart.
    voices: int = 0


@owed("transferred")
@dataclass(frozen=True, slots=True)
class Transferred(PublicResult):
    card: PublicCard


async def _profile(work: Work, character: Character) -> Profile:
    def readable(sheet: Sheet) -> Sheet:
        return sheet if work.controls(character) else public_sheet(sheet)

    proposed = await proposed_sheet(work, character)
    return Profile(
        clocks.card(work, character),
        readable(character.sheet),
        await outlook_for_actor(work, character),
        character.approved,
        proposed and readable(proposed),
        character.auto_defence,
        character.defence_spe,
        await usual_weapon(work, public_copies.as_known(work, character)),
        await rejected_sheet(work, character) if work.owns(character) else None,
        work.owns(character),
        clocks.is_playable(work, character),
        absence.note if (absence := work.guild.absences.get(character.owner_id or 0)) else None,
        work.review(character),
        belongings_of(work, character),
    )


@reads
async def show(work: Work, typed: str | None) -> Profile:
    return await _profile(work, await lookup.viewed(work, typed))


@reads
async def show_own(work: Work, typed: str | None) -> Profile:
    return await _profile(work, await lookup.acting(work, typed, or_voice=True))


@reads
async def show_own_by_id(work: Work, character_id: int) -> Profile:
    character = await lookup.by_id(work, character_id)
    work.require_control(character)
    return await _profile(work, character)


@reads
async def roster(work: Work, page: int) -> Roster:
    """Return a page of characters: the reader's own first; non-player ones last, and for GMs only."""
    visible = [
        lookup.NOT_A_VOICE,
        lookup.in_play(work) if work.is_gm else Character.owner_id.is_not(None),
    ]
    total = await work.session.scalar(work.scope.count(Character).where(*visible)) or 0
    pages = max(-(-total // ROSTER_PAGE), 1)
    page = min(max(page, 1), pages)
    order = (Character.owner_id.is_(None), Character.owner_id != work.actor.user_id, Character.key)
    query = (
        work.scope.select(Character)
        .where(*visible)
        .order_by(*order)
        .offset((page - 1) * ROSTER_PAGE)
        .limit(ROSTER_PAGE)
    )
    waiting = await approvals.awaiting_ids(work)
    lines = tuple(
        [
            RosterLine(
                clocks.card(work, c),
                await outlook_for_actor(work, c),
                c.approved,
                c.id in waiting,
                clocks.is_playable(work, c),
            )
            for c in (await work.session.scalars(query)).all()
        ]
    )
    return Roster(lines, page, pages, len(await lookup.voice_names(work, work.actor.user_id)))


@writes
async def use(work: Work, typed: str, here: bool) -> str:
    character = await lookup.acting(work, typed, or_voice=True)
    if character.is_voice:
        raise Refusal("voice-no-default", name=character.name)
    whose = {"guild_id": work.guild.id, "user_id": work.actor.user_id}
    channel_id = work.actor.channel_id if here else 0
    await work.session.merge(DefaultCharacter(**whose, channel_id=channel_id, character_id=character.id))
    return character.name


@reads
async def default_here(work: Work) -> str | None:
    """Return the name of the character that would roll for the actor here, if the bot need not ask."""
    try:
        return (await lookup.acting(work, None)).name
    except Refusal:
        return None


@writes
async def set_defence(
    work: Work, typed: str | None, auto: bool | None, spe: str | None, weapon: str | None
) -> Profile:
    character = await lookup.acting(work, typed)
    lookup.require_no_extra(work, character)
    columns: Columns = {} if auto is None else {"auto_defence": auto}
    if spe:
        names = [(speciality.name, speciality.name) for speciality in character.sheet.specialities]
        cleared = means_none(spe)
        columns["defence_spe"] = None if cleared else pick(unlabelled(tidy(spe)), names, "unknown-speciality")
    if weapon:
        cleared = means_none(weapon)
        columns["weapon"] = (
            None if cleared else (await weapon_named(work, work.game_of(character), weapon, character)).name
        )
    if columns:
        change_character(work, character, EntryKind.DEFENCE, **columns)
        undoable(work, StepKind.DEFENCE, character)
    if auto:
        stored_jobs.begin(work, DefencesDue(character_id=character.id))
    return await _profile(work, character)


@writes
async def transfer(work: Work, typed: str, member_id: int) -> PublicCard:
    work.require_gm()
    character = await lookup.find(work, typed, or_voice=True)
    if (changes_hands := character.owner_id != member_id) and character.is_voice:
        await lookup.require_name_for(work, character.sheet, member_id)
        await sheet_limits.require_room_for_voice(work, member_id, is_new=False)
    elif changes_hands:
        await require_room(work, member_id, 0)
    # A standing defence was the last owner's consent to be rolled for, not the new one's.
    change_character(
        work,
        character,
        EntryKind.TRANSFERRED,
        owner_id=member_id,
        auto_defence=False,
        group_name=None,
        extra_of=None,
        host_id=None,
        is_hidden=None,
    )
    if changes_hands:
        await scene_state.follow_owner(work, character)
    undoable(work, StepKind.TRANSFER, character)
    return work.tell(Transferred(clocks.public_card(work, character))).card


async def _require_deletable(work: Work, character: Character) -> None:
    work.require_control(character)
    if work.is_gm:
        return
    card = clocks.card(work, character)
    binding = Wait.kind.in_(kinds_that(lambda terms: terms.binds_character))
    awaited = await open_waits(work, binding, Wait.character_id == character.id)
    reason = "wounded" if card.health != card.max_health else "scene" if character.held else "awaited"
    if reason != "awaited" or awaited:
        raise Refusal("delete-needs-gm", name=character.name, reason=reason)


@reads
async def check_delete(work: Work, typed: str | None) -> CharacterSummary:
    character = await lookup.acting(work, typed, or_voice=True)
    await _require_deletable(work, character)
    return clocks.card(work, character)


@reads
async def check_delete_group(work: Work, typed: str | None) -> tuple[CharacterSummary, ...]:
    """Return the members of the group so named, if it is one and the actor is a GM."""
    members = await lookup.group_named(work, typed) if typed and work.is_gm else []
    members = [] if members and await lookup.voice_named(work, typed or "", work.actor.user_id) else members
    return tuple(clocks.card(work, member) for member in members)


@writes
async def delete_character(work: Work, character_id: int, with_group: bool = False) -> str:
    character = await lookup.by_id(work, character_id)
    name = character.group_name if with_group and character.group_name else character.name
    doomed = [character] if character.is_voice else await lookup.group_named(work, name) or [character]
    undoable(work, StepKind.DELETION, *doomed)
    for member in doomed:
        await _require_deletable(work, member)
    await deleted_characters.remove_all(work, doomed)
    return name


@reads
async def own_voices(work: Work) -> tuple[str, ...]:
    """Return the names of the actor's voices."""
    return tuple((await lookup.voice_names(work, work.actor.user_id)).values())
