"""The members who have lately acted as a server's GMs."""

from bot.services.core.access import reads
from bot.services.core.context import Work
from bot.services.core.known_gms import gms_not_away


@reads
async def present_gms(work: Work) -> list[int]:
    """Return those who are not away. They may have stopped being GMs since."""
    return gms_not_away(work)
