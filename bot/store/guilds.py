"""How a transaction on one server's data begins."""

from sqlalchemy import bindparam, insert, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.tables import GUILD_DEFAULTS, Guild, Receipt

_READ = select(Guild).where(Guild.id == bindparam("id"))
_LOCK = _READ.with_for_update()
_RECEIPT = insert(Receipt.metadata.tables["receipts"])


class AlreadyDone(Exception):
    """This interaction or post has been acted on."""


async def read_guild(session: AsyncSession, guild_id: int) -> Guild:
    return await session.scalar(_READ, {"id": guild_id}) or Guild(id=guild_id, **GUILD_DEFAULTS)


async def lock_guild(session: AsyncSession, guild_id: int) -> Guild:
    """Lock the server's row, so that on PostgreSQL too its writes go one at a time."""
    if guild := await session.scalar(_LOCK, {"id": guild_id}):
        return guild
    try:
        async with session.begin_nested():
            await session.execute(insert(Guild).values(id=guild_id, **GUILD_DEFAULTS))
    except IntegrityError:
        pass  # Another process made it first.
    return (await session.scalars(_LOCK, {"id": guild_id})).one()


async def take_receipt(session: AsyncSession, origin_id: int, now: int) -> None:
    try:
        await session.execute(_RECEIPT, {"id": origin_id, "at": now})
    except IntegrityError:
        raise AlreadyDone from None
