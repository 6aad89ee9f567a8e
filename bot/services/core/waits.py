"""Opening and closing the things that wait for somebody."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, or_, select, update

from bot.services.core.context import Work
from bot.services.core.results import Contact, WaitChanged
from bot.store.tables import Character, Wait
from engine.errors import Refusal

ANSWERABLE = ("duel", "request", "wound")


def gm_contact(work: Work, channel_id: int, opener_id: int | None) -> Contact:
    if opener_id:
        return Contact(channel_id, opener_id)
    if work.guild.gm_channel_id:
        return Contact(work.guild.gm_channel_id, None)
    return Contact(channel_id, work.guild.last_gm_id)


def involving(character: Character) -> ColumnElement[bool]:
    return or_(Wait.character_id == character.id, Wait.other_id == character.id)


def for_own_character(work: Work) -> ColumnElement[bool]:
    own = (Character.guild_id == work.guild.id, Character.owner_id == work.actor.user_id)
    return Wait.character_id.in_(select(Character.id).where(*own))


async def open_waits(work: Work, *conditions: ColumnElement[bool]) -> Sequence[Wait]:
    query = select(Wait).where(Wait.status == "open", Wait.guild_id == work.guild.id, *conditions)
    return (await work.session.scalars(query.order_by(Wait.id))).all()


async def get_wait(work: Work, wait_id: int) -> Wait:
    wait = await work.session.get(Wait, wait_id)
    if wait is None or wait.guild_id != work.guild.id:
        raise Refusal("wait-unknown")
    return wait


async def get_open_wait(work: Work, wait_id: int, *kinds: str) -> Wait:
    wait = await get_wait(work, wait_id)
    if wait.kind not in kinds:
        raise Refusal("wait-unknown")
    if wait.status != "open":
        raise Refusal("turn-over" if wait.kind == "turn" else "wait-closed", status=wait.status)
    return wait


async def open_wait(
    work: Work, kind: str, character: Character, data: dict[str, Any], **columns: Any
) -> Wait:
    columns = {"channel_id": work.actor.channel_id, "author_id": work.actor.user_id} | columns
    wait = Wait(
        guild_id=work.guild.id,
        kind=kind,
        status="open",
        character_id=character.id,
        data=data,
        opened_at=work.now,
        **columns,
    )
    work.session.add(wait)
    await work.session.flush()
    wait.group_id = wait.group_id or wait.id
    touch(work, wait)
    return wait


async def close_wait(work: Work, wait: Wait, status: str, **result: Any) -> None:
    """Conditional, so that a wait is used once whatever runs beside this."""
    closing = update(Wait).where(Wait.id == wait.id, Wait.status == "open").values(status=status)
    if await work.session.scalar(closing.returning(Wait.id)) is None:
        raise Refusal("wait-closed", status=wait.status)
    wait.status, wait.data = status, wait.data | result
    touch(work, wait)


def touch(work: Work, wait: Wait) -> None:
    # A turn has no message of its own: the tracker shows it.
    if wait.kind != "turn":
        work.emit(WaitChanged(wait.group_id))
