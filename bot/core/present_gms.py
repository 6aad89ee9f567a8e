"""The members who have lately acted as a server's GMs."""

from bot.core.known_gms import gms_not_away
from bot.core.transaction import Transaction
from bot.core.use_cases import reads


@reads
async def present_gms(tx: Transaction) -> list[int]:
    """Return the ids of the known GMs who are not away, latest first. Some may no longer be GMs."""
    return gms_not_away(tx)
