"""Delivering the results of use cases, and the notices that follow from them."""

from typing import Any

from bot.chat.message import replying_to
from bot.chat.outbox.message_delivery import Delivery, delivers, for_one_reader
from bot.chat.views import view_registry
from bot.core.events import Told


@delivers(Told)
async def _result(delivery: Delivery, event: Told) -> None:
    """Post it where the matter began. A caller who is elsewhere, and reads there, gets it in private."""
    call, options = delivery.call, dict[str, Any]()
    here = call.actor.channel_id if call else None
    if post_id := getattr(event.result, "post_id", None):
        options["reference"] = replying_to(event.channel_id, post_id)
    for message in view_registry.messages(delivery.t, event.result):
        posted = await delivery.post(message, event.channel_id, as_reply=True, **options)
        is_missed = call is not None and event.channel_id != here and not (posted and call.answered)
        if call and is_missed and await delivery.caller_reads(event.channel_id):
            await call.private(for_one_reader(message))
