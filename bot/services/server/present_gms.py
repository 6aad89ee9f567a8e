"""The members who have lately acted as a server's GMs."""

from bot.services.core.access import reads
from bot.services.core.context import Work
from bot.services.core.known_gms import known_gms


@reads
async def present_gms(work: Work) -> list[int]:
    """Return those who are not away. They may have stopped being GMs since."""
    return [user_id for user_id in known_gms(work) if not work.away_until(user_id)]
