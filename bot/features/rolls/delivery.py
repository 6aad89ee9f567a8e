"""Telling the GM channel of a secret roll."""

from bot.chat.outbox.message_delivery import Delivery, delivers
from bot.core.outbox_messages import RolledInSecret
from bot.features.rolls import checks, views


@delivers(RolledInSecret)
async def _deliver_gm_notice(delivery: Delivery, event: RolledInSecret) -> None:
    """Post in the GM channel the line that says that a secret roll was made."""
    notice = await delivery.read(checks.notice_of, event.number)
    await delivery.post(views.secret_line(delivery.t, notice), event.gm_channel_id)
