"""Telling the GM that a character has fallen."""

from bot.chat.outbox.message_delivery import Delivery, delivers
from bot.core.outbox_messages import Fell
from bot.features.health import views


@delivers(Fell)
async def _deliver_fall(delivery: Delivery, event: Fell) -> None:
    """Tell the GM that a character has fallen."""
    await delivery.post(views.fall_message(delivery.t, event), event.gm.channel_id, event.channel_id)
