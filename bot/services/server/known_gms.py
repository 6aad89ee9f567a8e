"""The members who have lately acted as a server's GMs."""

from bot.services.core.access import reads
from bot.services.core.context import Work


@reads
async def present_gms(work: Work) -> list[int]:
    """Return those who are not away. They may have stopped being GMs since."""
    known = filter(None, (work.guild.last_gm_id, *work.guild.notes.earlier_gm_ids))
    return [user_id for user_id in known if not work.away_until(user_id)]
