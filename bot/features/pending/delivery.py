"""Delivering the reminders of what waits."""

from bot.chat.outbox.message_delivery import Delivery, delivers
from bot.core.outbox_messages import ReminderDue
from bot.features.pending import reminders, views


@delivers(ReminderDue)
async def _deliver_reminder(delivery: Delivery, queued: ReminderDue) -> None:
    """Post a reminder of those of its waits that are still open, if any."""
    due = await delivery.read(reminders.view_reminder, queued)
    if due.for_players or due.for_gm:
        await delivery.post(
            views.reminder(delivery.t, due), due.channel_id, due.fallback_id if due.for_gm else None
        )
