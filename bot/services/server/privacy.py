"""A member's right to see and erase their data."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, or_, select, update

from bot.services.characters.profiles import remove
from bot.services.core import clocks, lookup
from bot.services.core.context import Work
from bot.services.core.waits import close_wait, open_waits
from bot.services.history.pages import Scope
from bot.store.tables import DefaultCharacter, Draft, Entry, Scene, Wait
from engine.formats.json_sheet import to_json

# What an erased member's log entries keep: the dice, so that the log still adds up, and no text of theirs.
_KEPT_DETAIL = {
    *("check", "formula", "dice", "automatic", "handicap", "against", "amount", "before", "after"),
    *("days", "what", "round", "reason", "number", "weapon", "pool", "settings"),
}


@dataclass(frozen=True, slots=True)
class MemberData:
    data: dict[str, Any]
    log: Scope


async def export_member(work: Work) -> MemberData:
    user_id, guild_id = work.actor.user_id, work.guild.id
    characters = [
        to_json(c.sheet, clocks.card(work, c).health)
        | {"defence": {"auto": c.auto_defence, "spe": c.defence_spe, "weapon": c.weapon}}
        for c in await lookup.owned_by(work, user_id)
    ]
    choices = await work.session.scalars(
        select(DefaultCharacter).filter_by(guild_id=guild_id, user_id=user_id)
    )
    drafts = await work.session.scalars(select(Draft).filter_by(guild_id=guild_id, user_id=user_id))
    data = {
        "user": str(user_id),
        "server": str(guild_id),
        "characters": characters,
        "defaults": [
            {
                "channel": str(choice.channel_id),
                "character": (await lookup.by_id(work, choice.character_id)).name,
            }
            for choice in choices.all()
        ],
        "drafts": [{"kind": draft.kind, "data": draft.data} for draft in drafts],
        "waiting": [
            {"id": wait.id, "kind": wait.kind, "note": wait.data.get("note"), "sheet": wait.data.get("sheet")}
            for wait in await open_waits(work, Wait.author_id == user_id)
        ],
    }
    return MemberData(data, Scope(None, None, work.guild.last_number, user_id))


async def erase_member(work: Work) -> int:
    """Returns how many characters went. It needs no GM, whatever state they are in."""
    session, user_id, guild_id = work.session, work.actor.user_id, work.guild.id
    characters = await lookup.owned_by(work, user_id)
    ids = [character.id for character in characters]
    theirs = or_(Wait.author_id == user_id, Wait.character_id.in_(ids), Wait.other_id.in_(ids))
    waits = (await session.scalars(select(Wait).where(Wait.guild_id == guild_id, theirs))).all()
    for character in characters:
        await remove(work, character)
    for wait in waits:
        if wait.author_id == user_id:
            if wait.status == "open" and wait.kind == "duel":
                await close_wait(work, wait, "withdrawn")
            wait.author_id = None
        if wait.status != "open":
            wait.data = {"erased": True}
        elif "note" in wait.data:
            wait.data = wait.data | {"note": None}
    for table in (DefaultCharacter, Draft):
        await session.execute(delete(table).filter_by(guild_id=guild_id, user_id=user_id))
    # A faulty sheet of theirs that a GM tried to import is in the GM's drafts.
    for draft in await session.scalars(select(Draft).filter_by(guild_id=guild_id, kind="sheet")):
        if draft.data["owner_id"] == user_id:
            await session.delete(draft)
    for opened in (Scene, Wait):
        await session.execute(update(opened).filter_by(guild_id=guild_id, gm_id=user_id).values(gm_id=None))
    if work.guild.last_gm_id == user_id:
        work.guild.last_gm_id = None
    await _erase_entries(work)
    return len(characters)


async def _erase_entries(work: Work) -> None:
    user_id = work.actor.user_id
    theirs = or_(Entry.user_id == user_id, Entry.owner_id == user_id)
    for entry in await work.session.scalars(select(Entry).where(Entry.guild_id == work.guild.id, theirs)):
        entry.note = None
        if entry.user_id == user_id:
            entry.user_id = entry.origin_id = None
        if entry.owner_id == user_id:
            entry.owner_id = entry.character_id = entry.character_name = None
            detail = {key: value for key, value in entry.detail.items() if key in _KEPT_DETAIL}
            if "check" in detail:
                detail["check"] = detail["check"] | {"speciality": None, "untrained": False}
            entry.detail = detail
