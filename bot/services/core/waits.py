"""Opening and closing the things that wait for somebody."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, or_, select, update

from bot.payloads.waits import WaitKind, WaitStatus, WaitTerms, terms_type
from bot.services.core.context import Work
from bot.services.core.events import WaitChanged
from bot.services.core.results import Contact
from bot.store.tables import Character, Wait
from engine.errors import Refusal

ANSWERABLE = (WaitKind.DUEL, WaitKind.REQUEST, WaitKind.WOUND)


def gm_contact(work: Work, channel_id: int, opener_id: int | None) -> Contact:
    if opener_id:
        return Contact(channel_id, opener_id)
    # The last GM too, as a role that is not mentionable notifies nobody.
    return Contact(work.guild.gm_channel_id or channel_id, work.guild.last_gm_id, work.guild.gm_role_id)


def involving(character: Character) -> ColumnElement[bool]:
    return or_(Wait.character_id == character.id, Wait.other_id == character.id)


def for_own_character(work: Work) -> ColumnElement[bool]:
    own = (Character.guild_id == work.guild.id, Character.owner_id == work.actor.user_id)
    return Wait.character_id.in_(select(Character.id).where(*own))


async def open_waits(work: Work, *conditions: ColumnElement[bool]) -> Sequence[Wait]:
    query = select(Wait).where(Wait.status == WaitStatus.OPEN, Wait.guild_id == work.guild.id, *conditions)
    return (await work.session.scalars(query.order_by(Wait.id))).all()


async def get_wait(work: Work, wait_id: int) -> Wait:
    return await work.load(Wait, wait_id, "wait-unknown")


async def get_open_wait(work: Work, wait_id: int, *kinds: WaitKind) -> Wait:
    wait = await get_wait(work, wait_id)
    if wait.kind not in kinds:
        raise Refusal("wait-unknown")
    if wait.status != WaitStatus.OPEN:
        raise Refusal("turn-over" if wait.kind == WaitKind.TURN else "wait-closed", status=wait.status)
    return wait


def terms_of(wait: Wait) -> WaitTerms:
    return terms_type(wait.kind, wait.data).load(wait.data)


async def open_wait(work: Work, character: Character, terms: WaitTerms, **columns: int | None) -> Wait:
    columns = {"channel_id": work.actor.channel_id, "author_id": work.actor.user_id} | columns
    wait = Wait(
        guild_id=work.guild.id,
        kind=terms.kind,
        status=WaitStatus.OPEN,
        character_id=character.id,
        data=terms.dump(),
        opened_at=work.now,
        **columns,
    )
    work.session.add(wait)
    await work.session.flush()
    wait.group_id = wait.group_id or wait.id
    if wait.kind != WaitKind.TURN:
        work.journal.opened.append(wait.id)
    touch(work, wait)
    return wait


async def close_wait(work: Work, wait: Wait, status: WaitStatus, **result: object) -> None:
    """Conditional, so that a wait is used once whatever runs beside this. `result` joins its terms."""
    closing = update(Wait).where(Wait.id == wait.id, Wait.status == WaitStatus.OPEN).values(status=status)
    if await work.session.scalar(closing.returning(Wait.id)) is None:
        raise Refusal("wait-closed", status=wait.status)
    wait.status = status
    if result:
        amend_wait(work, wait, **result)
    if status != WaitStatus.DONE or wait.kind == WaitKind.APPROVAL:
        work.journal.lapsed.append(wait.id)
    touch(work, wait)


def amend_wait(work: Work, wait: Wait, **changes: object) -> None:
    wait.data = terms_type(wait.kind, wait.data).load(wait.data | changes).dump()
    touch(work, wait)


def touch(work: Work, wait: Wait) -> None:
    # A turn has no message of its own: the tracker shows it.
    if wait.kind != WaitKind.TURN:
        work.emit(WaitChanged(wait.group_id, wait.channel_id))
