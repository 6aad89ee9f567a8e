"""When a member last posted as a character, for a channel's slow mode."""

from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.store.tables import SpokenPart


@reads
async def last_spoken_at(tx: Transaction) -> int | None:
    """Return when the actor last posted here as a character."""
    here = {"user_id": tx.actor.user_id, "channel_id": tx.actor.channel_id}
    latest = tx.scope.select(SpokenPart.at).filter_by(**here).order_by(SpokenPart.id.desc()).limit(1)
    return await tx.session.scalar(latest)
