"""How each table is exported and erased for one member. A test holds this to the metadata."""

import json
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Select, Text, cast, false, func, or_, select

from bot.core import batches, outbox
from bot.core.transaction import Work
from bot.features.characters.belongings import belongings_of
from bot.features.intrigue import whispers
from bot.features.privacy import story_data
from bot.features.privacy.scrubbing import Member
from bot.state import clocks, deleted_characters, effects, lookup, scene_state
from bot.state.autoplay_queue import AutoplayQueue
from bot.state.turn_ending import hand_over_hosting
from bot.state.waits import close_wait, legible, open_waits, terms_of, touch
from bot.store.payloads.base import Json
from bot.store.payloads.draft_data import DraftKind
from bot.store.payloads.log_entries import EndReason
from bot.store.payloads.undo_steps import Remains
from bot.store.payloads.wait_terms import Erased, WaitKind, WaitStatus, kinds_that
from bot.store.tables import (
    AutoVoice,
    Character,
    Debt,
    DefaultCharacter,
    Departed,
    Draft,
    Entry,
    Scene,
    Seat,
    SpokenPart,
    Start,
    Voice,
    Wait,
    Writer,
)
from engine.formats.json_sheet import to_json

CharacterIds = Collection[int]
_RECENT_ENTRIES = 10_000
_CHARACTERS_AT_ONCE = 10


@dataclass(frozen=True, slots=True)
class Policy:
    """How a table's personal data is exported and erased: each by a function, or why none is needed.

    `erase` is part of a batch job: it loops through `batches`, and may be called again.
    """

    export: Callable[[Work], Awaitable[Json]] | str
    erase: Callable[[Work, CharacterIds], Awaitable[None]] | str


def _mine(work: Work) -> dict[str, int | None]:
    return {"user_id": work.actor.user_id}


async def _member(work: Work, ids: CharacterIds) -> Member:
    """Return the actor, with the names that their characters have had of late."""
    living = work.scope.select(Character.name, by_key=True).where(Character.id.in_(ids))
    # Drafts and owed messages do not last, so they name nobody from far back in the log.
    lately = Entry.number > work.guild.last_number - _RECENT_ENTRIES
    logged = work.scope.select(Entry.character_name, by_key=True).where(Entry.character_id.in_(ids), lately)
    theirs = set(await work.session.scalars(living.union(logged)))
    others = work.scope.select(Character.name).where(Character.id.not_in(ids))
    taken = set(await work.session.scalars(others.where(Character.name.in_(theirs))))
    return Member(work.actor.user_id or 0, sorted(filter(None, theirs - taken)))


async def _export_characters(work: Work) -> Json:
    return {
        "characters": [
            to_json(c.sheet, clocks.card(work, c).health)
            | {"defence": {"auto": c.auto_defence, "spe": c.defence_spe, "weapon": c.weapon}}
            | belongings_of(work, c).as_json()
            for c in await lookup.all_owned_by(work, work.actor.user_id)
        ]
    }


async def _erase_characters(work: Work, ids: CharacterIds) -> None:
    theirs = work.scope.select(Character, by_key=True).where(
        Character.id.in_(ids), Character.owner_id == work.actor.user_id
    )
    async for page in batches.pages(work, "characters", theirs, _CHARACTERS_AT_ONCE):
        await deleted_characters.remove_all(work, page)
        # In the same transaction, so that nothing brings them back between two batches.
        gone = [character.id for character in page]
        await work.session.execute(work.scope.delete(Departed, by_key=True).where(Departed.id.in_(gone)))
        await work.session.execute(work.scope.delete(Voice).where(Voice.character_id.in_(gone)))
    laid_by_them = cast(Character.holdings, Text).contains(str(work.actor.user_id))
    bearers = work.scope.select(Character).where(laid_by_them)
    async for character in batches.rows(work, "bearers", bearers):
        for effect in character.holdings.effects:
            if effect.author_id == work.actor.user_id:
                effects.swap(character, effect, effect.but(author_id=None))


async def _export_departed(work: Work) -> Json:
    rows = await work.session.scalars(work.scope.select(Departed).filter_by(owner_id=work.actor.user_id))
    return {"deleted": [to_json(Remains.load(row.data).identity.sheet) for row in rows]}


async def _erase_departed(work: Work, ids: CharacterIds) -> None:
    await batches.delete_all(work, Departed.id, Departed.id.in_(ids))
    member = Member(work.actor.user_id or 0)
    bearing = cast(Departed.data, Text).contains(str(member.user_id))
    others = work.scope.select(Departed).where(bearing)
    async for other in batches.rows(work, "departed", others):
        other.data = member.taken_out_of(other.data)


async def _export_choices(work: Work) -> Json:
    query = (
        work.scope.select(DefaultCharacter.channel_id)
        .filter_by(**_mine(work))
        .join(Character)
        .add_columns(Character.name)
    )
    rows = await work.session.execute(query)
    return {"defaults": [{"channel": str(row.channel_id), "character": row.name} for row in rows]}


async def _erase_choices(work: Work, _ids: CharacterIds) -> None:
    await work.session.execute(work.scope.delete(DefaultCharacter).filter_by(**_mine(work)))


async def _export_drafts(work: Work) -> Json:
    drafts = await work.session.scalars(work.scope.select(Draft).filter_by(**_mine(work)))
    return {"drafts": [{"kind": draft.kind, "data": draft.data} for draft in drafts]}


async def _erase_drafts(work: Work, ids: CharacterIds) -> None:
    await batches.delete_all(work, Draft.id, Draft.user_id == work.actor.user_id)
    member = await _member(work, ids)
    async for draft in batches.rows(work, "drafts", work.scope.select(Draft)):
        data = draft.data
        if draft.kind == DraftKind.SHEET:
            # A sheet of theirs that a GM tried to import or edit.
            if data.get("character_id") in ids or data.get("replaces") in ids:
                await work.session.delete(draft)
            elif data.get("owner_id") == member.user_id:
                draft.data = data | {"owner_id": None}
                if not data.get("character_id"):
                    await work.session.delete(draft)
        elif draft.kind != DraftKind.GUIDE:
            draft.data = member.taken_out_of(data)


async def _export_waits(work: Work) -> Json:
    waits = await open_waits(work, Wait.author_id == work.actor.user_id)
    texts = ("note", "sheet")
    theirs = Wait.kind == WaitKind.CHOICE, cast(Wait.data, Text).contains(str(work.actor.user_id))
    chosen = await work.session.scalars(work.scope.select(Wait.data).where(*theirs))
    return {
        "sealed_answers": [data["answer"] for data in chosen if data.get("writer_id") == work.actor.user_id],
        "waiting": [{"id": w.id, "kind": w.kind} | {key: w.data.get(key) for key in texts} for w in waits],
    }


async def _erase_waits(work: Work, ids: CharacterIds) -> None:
    """Take them out of the waits still in play, and blank the others that hold anything of theirs."""
    member, text = await _member(work, ids), cast(Wait.data, Text)
    involved = Wait.character_id.in_(ids) | Wait.other_id.in_(ids)
    named = Wait.kind.in_(kinds_that(lambda terms: terms.is_collective)) & or_(
        false(), *(text.contains(json.dumps(name), autoescape=True) for name in member.names)
    )
    theirs = or_(involved, Wait.author_id == member.user_id, text.contains(str(member.user_id)), named)
    is_open = Wait.status == WaitStatus.OPEN
    in_play = Wait.group_id.in_(work.scope.select(Wait.group_id).where(is_open).correlate(None))
    # A group at a time: once its last open wait is closed, the others are no longer in play.
    groups: dict[int, list[int]] = {}
    keys = await work.session.execute(
        work.scope.select(Wait.group_id, Wait.id, by_key=True).where(in_play, theirs)
    )
    for group_id, wait_id in keys:
        groups.setdefault(group_id, []).append(wait_id)
    for group_id in batches.keys(work, "groups", groups):
        await _leave_group(work, groups[group_id], member, ids)
    if batches.has_more(work):
        return
    # A wait of a character deleted earlier no longer says whose it was, unless that one can come back.
    remains = work.scope.select(Departed.data["awaited_in"])
    revivable = [key for some in await work.session.scalars(remains) for key in some]
    orphaned = Wait.character_id.is_(None) & Wait.id.not_in(revivable)
    orphaned &= Wait.data["answer"].as_string().is_(None)
    # A sealed answer is its writer's, even if its character is gone or has become the erased member's.
    wrote_or_asked = text.contains(str(member.user_id)) | (Wait.author_id == member.user_id)
    is_not_anothers = Wait.data["answer"].as_string().is_(None) | wrote_or_asked
    blank = {"data": Erased(erased=True).dump(), "author_id": func.nullif(Wait.author_id, member.user_id)}
    async for some in batches.ranges(work, "waits", Wait.id):
        settled = work.scope.update(Wait).where(some, (theirs & ~in_play) | orphaned, is_not_anothers)
        await work.session.execute(settled.values(blank).execution_options(synchronize_session=False))


async def _leave_group(work: Work, wait_ids: list[int], member: Member, ids: CharacterIds) -> None:
    for wait in (
        await work.session.scalars(work.scope.select(Wait, by_key=True).where(Wait.id.in_(wait_ids)))
    ).all():
        await _leave_wait(work, wait, member, ids)


async def _leave_wait(work: Work, wait: Wait, member: Member, ids: CharacterIds) -> None:
    is_authored = wait.author_id == member.user_id
    is_awaited = (wait.character_id in ids or wait.character_id is None) and not wait.data.get("answer")
    goes = is_awaited or (wait.other_id in ids and not wait.kind.terms.follows_dice)
    # What they asked of another's character stands, unless it needs them or their words to go on.
    needs_them = wait.kind.terms.needs_author or any(terms_of(w).needs_authors_text for w in legible([wait]))
    goes |= (is_authored and needs_them) or wait.data.get("writer_id") == member.user_id
    if goes and wait.kind.terms.has_message:
        if wait.status == WaitStatus.OPEN:
            await close_wait(work, wait, WaitStatus.LAPSED)
        wait.data = Erased(erased=True).dump()
    else:
        notes = {"note": None} if is_authored and "note" in wait.data else {}
        results = {"result": None} if wait.other_id in ids and "result" in wait.data else {}
        wait.data = member.taken_out_of(wait.data | notes | results)
        touch(work, wait)
    wait.author_id = None if is_authored else wait.author_id


async def _erase_scenes(work: Work, _ids: CharacterIds) -> None:
    user_id = work.actor.user_id
    for table in (Scene, Wait):
        async for some in batches.ranges(work, f"GM of {table.__tablename__}", table.id):
            await work.session.execute(
                work.scope.update(table).where(some, table.gm_id == user_id).values(gm_id=None)
            )
    names_them = (Scene.host_id == user_id) | cast(Scene.notes, Text).contains(str(user_id))
    scenes = work.scope.select(Scene).where(names_them)
    async for scene in batches.rows(work, "scenes", scenes):
        if scene.open_in and scene.host_id == user_id and not await hand_over_hosting(work, scene):
            await scene_state.close_scene(work, scene, EndReason.ENDED)
        scene.host_id = None if scene.host_id == user_id else scene.host_id
        scene_state.note(scene, news=tuple(news for news in scene.notes.news if news.user_id != user_id))


async def _export_guild(work: Work) -> Json:
    absence = work.guild.absences.get(work.actor.user_id or 0)
    return {
        "away": absence and {"until": absence.until, "note": absence.note},
        "story_reminders": work.actor.user_id not in work.guild.unreminded_ids,
    }


async def _erase_guild(work: Work, _ids: CharacterIds) -> None:
    guild, user_id = work.guild, work.actor.user_id
    guild.last_gm_id = None if guild.last_gm_id == user_id else guild.last_gm_id
    guild.absences = {key: absence for key, absence in guild.absences.items() if key != user_id}
    guild.unreminded_ids = tuple(known for known in guild.unreminded_ids if known != user_id)
    guild.earlier_gm_ids = tuple(known for known in guild.earlier_gm_ids if known != user_id)


async def _ordered_seats(work: Work) -> list[Seat]:
    query = select(Seat).join(Scene).where(Seat.orders.is_not(None))
    return [
        s for s in await work.session.scalars(query) if s.orders and s.orders.author_id == work.actor.user_id
    ]


async def _export_orders(work: Work) -> Json:
    orders = (seat.orders for seat in await _ordered_seats(work))
    return {"orders": [given.model_dump(exclude={"author_id"}) for given in orders if given]}


async def _erase_orders(work: Work, _ids: CharacterIds) -> None:
    query = select(Seat).join(Scene).where(Seat.orders.is_not(None))
    async for seat in batches.rows(work, "seats", query):
        if seat.orders and seat.orders.author_id == work.actor.user_id:
            seat.orders = None
            work.local(AutoplayQueue).scene_ids.add(seat.scene_id)


def _debts(work: Work) -> Select[int, str, int | None, str]:
    """Return the query for the outbox, with its JSON as text so that a damaged row stops nothing."""
    return work.scope.select(Debt.id, Debt.kind, Debt.user_id, cast(Debt.data, Text))


def _parsed(text: str) -> Json:
    with suppress(ValueError):
        if isinstance(data := json.loads(text), dict):
            return data
    return {}


async def _export_outbox(work: Work) -> Json:
    owed = (_parsed(text) for *_, text in await work.session.execute(_debts(work)))
    return {"unsent": [d["text"] for d in owed if d.get("user_id") == work.actor.user_id and d.get("text")]}


async def _erase_outbox(work: Work, ids: CharacterIds) -> None:
    """Drop their own unsent results and posts. Others' go out without their id or their characters' names."""
    member = await _member(work, ids)
    debt_ids = await work.session.scalars(work.scope.select(Debt.id))
    for debt_id in batches.keys(work, "outbox", debt_ids):
        _, kind, user_id, text = (await work.session.execute(_debts(work).filter_by(id=debt_id))).one()
        data, is_theirs, row = _parsed(text), user_id == member.user_id, Debt.id == debt_id
        is_own = member.is_in(data) and (is_theirs or data.get("user_id") == member.user_id)
        left = member.taken_out_of(data)
        if is_own or (left != data and not _can_be_sent(kind, left)) or (not data and member.is_in(text)):
            await work.session.execute(work.scope.delete(Debt, by_key=True).where(row))
            continue
        if left != data:
            await work.session.execute(work.scope.update(Debt, by_key=True).where(row).values(data=left))
        if is_theirs:
            await work.session.execute(
                work.scope.update(Debt, by_key=True).where(row).values(user_id=None, token=None)
            )


def _can_be_sent(kind: str, data: Json) -> bool:
    with suppress(KeyError, ValueError):
        return outbox.unpack(kind, data) is not None
    return False


IN_BATCHES = "See `erasing`."
_IMPERSONAL = "It holds nothing of any member."

# In the order of erasing.
POLICIES: dict[str, Policy] = {
    "guilds": Policy(_export_guild, _erase_guild),
    "departed": Policy(_export_departed, _erase_departed),
    "waits": Policy(_export_waits, _erase_waits),
    "characters": Policy(_export_characters, _erase_characters),
    "choices": Policy(_export_choices, _erase_choices),
    "drafts": Policy(_export_drafts, _erase_drafts),
    "entries": Policy("The log follows as files of its own, through `MemberData.log`.", IN_BATCHES),
    "undo_steps": Policy("It holds earlier states of what is exported.", IN_BATCHES),
    "totals": Policy("It holds sums of the log's dice.", IN_BATCHES),
    "scenes": Policy("It holds only the id of who runs each.", _erase_scenes),
    "seats": Policy(_export_orders, _erase_orders),
    "voices": Policy(story_data.export_voices, story_data.erase_voices),
    "auto_voices": Policy(story_data.exporting("auto_voices", AutoVoice), story_data.erasing(AutoVoice)),
    "spoken": Policy(story_data.exporting("posts", SpokenPart), story_data.erase_posts),
    "stories": Policy(story_data.export_stories, story_data.erase_stories),
    "writers": Policy(story_data.exporting("stories", Writer), story_data.erasing(Writer)),
    "whispers": Policy(whispers.export, whispers.erase),
    "starts": Policy(story_data.exporting("starting_amounts", Start), story_data.erasing(Start)),
    # After all the others, whose batches may add to it.
    "outbox": Policy(_export_outbox, _erase_outbox),
    "rulesets": Policy(_IMPERSONAL, _IMPERSONAL),
    "weapon_edits": Policy(_IMPERSONAL, _IMPERSONAL),
    "receipts": Policy(_IMPERSONAL, _IMPERSONAL),
    "erasures": Policy("A row lasts only while its member is being erased.", IN_BATCHES),
}
