"""The one reminder that an awaited writer gets."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.core import batches
from bot.core.events import owed
from bot.core.public_types import PublicResult
from bot.core.transaction import Work
from bot.core.use_cases import writes
from bot.runner.services import Services
from bot.state import scene_state
from bot.store.tables import Writer


@owed("story_waits")
@dataclass(frozen=True, slots=True)
class StoryWaits(PublicResult):
    user_ids: tuple[int, ...]


async def guilds_to_remind(services: Services) -> set[int]:
    async with services.database.read() as session:
        return set(await session.scalars(select(Writer.guild_id).where(Writer.remind_at <= services.now())))


@batches.batched
async def remind(work: Work) -> None:
    due: dict[int, list[int]] = {}
    awaited = work.scope.select(Writer).where(Writer.remind_at <= work.now)
    async for writer in batches.rows(work, "writers", awaited):
        absence = work.guild.absences.get(writer.user_id)
        # An absence, or a deadline made longer since, puts it off.
        at = max(writer.unread_at or 0, absence.until if absence else 0) + work.patience
        writer.remind_at = at if at > work.now else None
        is_wanted = work.guild.deadline_hours and writer.user_id not in work.guild.unreminded_ids
        # A fight has its own turns and reminders.
        if at <= work.now and is_wanted and not await scene_state.scene_in(work, writer.channel_id):
            due.setdefault(writer.channel_id, []).append(writer.user_id)
    for channel_id, user_ids in due.items():
        work.tell(StoryWaits(tuple(user_ids)), channel_id)


@writes
async def set_reminders(work: Work, enabled: bool) -> None:
    user_id = work.actor.user_id or 0
    others = {*work.guild.unreminded_ids} - {user_id}
    work.guild.unreminded_ids = tuple(others) if enabled else (*others, user_id)
