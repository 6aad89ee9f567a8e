"""The members who have lately acted as a server's GMs."""

from bot.core.known_gms import gms_not_away
from bot.core.transaction import Transaction
from bot.core.use_cases import reads


@reads
async def present_gms(tx: Transaction) -> list[int]:
    """Return those who are not away. They may have stopped being GMs since."""
    return gms_not_away(tx)
