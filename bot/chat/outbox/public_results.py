"""Delivering the results of use cases, and the notices that follow from them."""

from typing import Any

from bot.chat.message import replying_to
from bot.chat.outbox.message_delivery import Delivery, delivers, for_one_reader
from bot.chat.views import view_registry
from bot.core.outbox_messages import ResultMessage


@delivers(ResultMessage)
async def _result(delivery: Delivery, event: ResultMessage) -> None:
    """Post it where the matter began. A caller who is elsewhere, and reads there, gets it in private."""
    ctx, options = delivery.ctx, dict[str, Any]()
    here = ctx.actor.channel_id if ctx else None
    if post_id := getattr(event.result, "post_id", None):
        options["reference"] = replying_to(event.channel_id, post_id)
    for message in view_registry.messages(delivery.t, event.result):
        posted = await delivery.post(message, event.channel_id, as_reply=True, **options)
        is_missed = ctx is not None and event.channel_id != here and not (posted and ctx.answered)
        if ctx and is_missed and await delivery.caller_reads(event.channel_id):
            await ctx.private(for_one_reader(message))
