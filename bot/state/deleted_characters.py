"""Deleting a character, and bringing one back with its log."""

from collections.abc import Sequence

from sqlalchemy import Text, cast, select

from bot.core.scene_cache import SceneCache
from bot.core.transaction import Work
from bot.core.undo_journal import identity_of
from bot.state import lookup, scene_state
from bot.state.character_changes import assign, change_character
from bot.state.waits import FOLLOWING_DICE
from bot.store.payloads.log_entries import EntryKind
from bot.store.payloads.undo_steps import Remains
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Character, Departed, Scene, Seat, Wait
from engine.text.names import fold

_RECENT_WAITS = 50


async def remove(work: Work, character: Character) -> None:
    """Delete one character."""
    await remove_all(work, [character])


async def remove_all(work: Work, characters: Sequence[Character]) -> None:
    """Delete characters, and keep what is needed to bring each back."""
    if not characters:
        return
    ids = [character.id for character in characters]
    involved = Wait.character_id.in_(ids) | Wait.other_id.in_(ids)
    # Closed ones too: an answer is yet to open while its group goes on, and an undo reopens a recent one.
    in_play = work.scope.select(Wait.group_id).filter_by(status=WaitStatus.OPEN).correlate(None)
    recent = (
        work.scope.select(Wait.id, by_key=True)
        .where(involved)
        .order_by(Wait.id.desc())
        .limit(_RECENT_WAITS)
        .correlate(None)
    )
    linked = work.scope.select(Wait, by_key=True).where(
        involved, Wait.group_id.in_(in_play) | Wait.id.in_(recent)
    )
    waits = list(await work.session.scalars(linked.order_by(Wait.id)))
    seated = work.scope.select(Scene, by_key=True).where(
        Scene.id.in_(select(Seat.scene_id).where(Seat.character_id.in_(ids)))
    )
    for scene in (await work.session.scalars(seated.order_by(Scene.id))).all():
        await scene_state.remove_fighters(work, scene, [c for c in characters if c.id in scene.turns])
    # Wounds that they dealt still stand.
    await scene_state.lapse(work, involved, Wait.kind.not_in(FOLLOWING_DICE) | Wait.character_id.in_(ids))
    waits = list(dict.fromkeys((*waits, *(t.row for t in work.journal.rows if isinstance(t.row, Wait)))))
    for character in characters:
        change_character(work, character, EntryKind.DELETED)
        remains = Remains(
            identity=identity_of(character),
            vitals=None if character.health is None else character.vitals,
            revision=character.revision,
            clock_base=character.clock_base,
            holdings=character.holdings,
            awaited_in=tuple(wait.id for wait in waits if wait.character_id == character.id),
            other_in=tuple(wait.id for wait in waits if wait.other_id == character.id),
        )
        who = {"id": character.id, "guild_id": work.guild.id, "owner_id": character.owner_id}
        work.session.add(Departed(**who, key=character.key, at=work.now, data=remains.dump()))
        await work.session.delete(character)
        work.local(SceneCache).fighters.pop(character.id, None)
    await work.session.flush()


async def last_departed(work: Work, owner_id: int | None, name: str) -> Departed | None:
    query = work.scope.select(Departed).filter_by(key=fold(name), owner_id=owner_id)
    return await work.session.scalar(query.order_by(Departed.id.desc()).limit(1))


async def name_awaited_in(work: Work, wait: Wait) -> str | None:
    """Return the name of the deleted character that a wait was for."""
    since = work.scope.select(Departed).where(Departed.at >= wait.opened_at)
    for departed in await work.session.scalars(since.where(cast(Departed.data, Text).contains(str(wait.id)))):
        if wait.id in (remains := Remains.load(departed.data)).awaited_in:
            return remains.identity.sheet.name
    return None


async def bring_back(work: Work, departed: Departed) -> Character:
    """Restore one deleted character."""
    return (await bring_all_back(work, [departed]))[0]


async def bring_all_back(work: Work, departed: Sequence[Departed]) -> list[Character]:
    """Restore deleted characters under their own ids, and link their waits to them again."""
    if not departed:
        return []
    characters, links = [], dict[int, dict[str, int]]()
    for remains in (all_remains := [Remains.load(row.data) for row in departed]):
        await lookup.require_name_for(work, remains.identity.sheet, remains.identity.owner_id)
    for row, remains in zip(departed, all_remains, strict=True):
        character = Character(
            id=row.id, guild_id=work.guild.id, revision=remains.revision, clock_base=remains.clock_base
        )
        vitals = {"vitals": remains.vitals} if remains.vitals else {}
        assign(character, dict(remains.identity, holdings=remains.holdings) | vitals)
        characters.append(character)
        await work.session.delete(row)
        for column, wait_ids in (("character_id", remains.awaited_in), ("other_id", remains.other_in)):
            for wait_id in wait_ids:
                links.setdefault(wait_id, {})[column] = row.id
    work.session.add_all(characters)
    await work.session.flush()
    for wait in await work.session.scalars(work.scope.select(Wait, by_key=True).where(Wait.id.in_(links))):
        for column, character_id in links[wait.id].items():
            setattr(wait, column, character_id)
    return characters
