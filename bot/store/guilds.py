"""How a transaction on one server's data begins."""

from sqlalchemy import bindparam, insert
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.prepared import RowLoader, prepared_insert
from bot.store.tables import GUILD_DEFAULTS, Guild, Receipt

_READ = RowLoader(Guild, Guild.id == bindparam("id"))
_LOCK = RowLoader(Guild, Guild.id == bindparam("id"), locks=True)


class AlreadyDone(Exception):
    """This interaction or post has been acted on."""


async def read_guild(session: AsyncSession, guild_id: int) -> Guild:
    """Return the server's row, or an unsaved one with the defaults if it has none yet."""
    return await _READ.first(session, id=guild_id) or Guild(id=guild_id, **GUILD_DEFAULTS)


async def lock_guild(session: AsyncSession, guild_id: int) -> Guild:
    """Return the server's row, made if need be, and lock it so that its writes go one at a time."""
    if guild := await _LOCK.first(session, id=guild_id):
        return guild
    try:
        async with session.begin_nested():
            await session.execute(insert(Guild).values(id=guild_id, **GUILD_DEFAULTS))
    except IntegrityError:
        pass  # Another process made it first.
    return (await _LOCK.all(session, id=guild_id))[0]


async def take_receipt(session: AsyncSession, origin_id: int, now: int) -> None:
    """Record that an interaction or post is being acted on. Raise `AlreadyDone` if it was before."""
    try:
        await prepared_insert(Receipt).run(session, {"id": origin_id, "at": now})
    except IntegrityError:
        raise AlreadyDone from None
