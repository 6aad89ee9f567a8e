"""Delivering the results of use cases, and the notices that follow from them."""

from typing import Any

from bot.chat.message import replying_to
from bot.chat.outbox.message_delivery import Delivery, delivers, for_one_reader
from bot.chat.views import roll_results, view_registry
from bot.core.events import Fell, RolledInSecret, Told
from bot.features.health import views as health_views
from bot.features.rolls import checks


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


@delivers(Fell)
async def _fell(delivery: Delivery, event: Fell) -> None:
    await delivery.post(health_views.fell(delivery.t, event), event.gm.channel_id, event.channel_id)


@delivers(RolledInSecret)
async def _secret_copy(delivery: Delivery, event: RolledInSecret) -> None:
    notice = await delivery.read(checks.notice_of, event.number)
    await delivery.post(roll_results.secret_line(delivery.t, notice), event.gm_channel_id)
