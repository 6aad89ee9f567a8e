"""Delivering the messages of waits, and those that point to them."""

from bot.chat.message import Message
from bot.chat.outbox.message_delivery import Delivery, delivers, for_one_reader
from bot.chat.views import wait_boards, wait_parts
from bot.core.outbox_messages import HandedOver, Nudge, WaitChanged
from bot.state import wait_views
from bot.state.wait_views import WaitView
from bot.store.payloads.wait_terms import WaitStatus


@delivers(WaitChanged)
async def _board(delivery: Delivery, event: WaitChanged) -> None:
    group, ctx = await delivery.read(wait_views.view_group, event.group_id), delivery.ctx
    if group[-1].status == WaitStatus.DONE and all(view.terms.is_told_apart for view in group):
        return await _remove(delivery, group[0])
    first, message = group[0], wait_boards.board(delivery.t, group)
    unseen = not all(view.is_shown for view in group)
    has_new_dice = unseen and any(view.result for view in group)
    posted = first.message if first.message and await _edit(delivery, *first.message, message) else None
    has_seen = ctx is None or ctx.has_vanished or posted is None or posted[1] == ctx.clicked_id
    echoes = not has_seen and any(view.result for view in group)
    is_due = has_new_dice or (
        any(view.status == WaitStatus.OPEN for view in group) and (unseen or first.message)
    )
    if posted is None and is_due:
        gm_first = first.gm.channel_id if first.is_about_sheet else None
        posted = await delivery.post(message, gm_first, first.channel_id)
        # Not in the caller's channel, which others may read who cannot read that one.
        echoes = has_new_dice and posted is None
    if ctx and echoes and await delivery.caller_reads(first.channel_id):
        ctx.echo = for_one_reader(message)
    if (unseen and (posted or is_due)) or (is_due and posted != first.message):
        await delivery.services.write(delivery.bot, wait_views.mark_shown, event.group_id, posted)


async def _remove(delivery: Delivery, wait: WaitView) -> None:
    """Delete the message of a wait whose result a post shows."""
    if wait.message:
        await delivery.acknowledge_click()
        await delivery.sender.delete(*wait.message)
        await delivery.services.write(delivery.bot, wait_views.mark_shown, wait.group_id, None)


async def _edit(delivery: Delivery, channel_id: int, message_id: int, message: Message) -> bool:
    message = await delivery.fit_for(channel_id, message)
    if delivery.ctx and await delivery.ctx.update_clicked(message_id, message):
        return True
    await delivery.acknowledge_click()
    return await delivery.sender.edit(channel_id, message_id, message)


@delivers(HandedOver)
async def _handed_over(delivery: Delivery, event: HandedOver) -> None:
    wait = await delivery.read(wait_views.view_wait, event.wait_id)
    if wait.status == WaitStatus.OPEN and not wait.kind.terms.is_secret:
        await delivery.post(wait_parts.handed_over(delivery.t, wait), wait.gm.channel_id, wait.channel_id)


@delivers(Nudge)
async def _nudge(delivery: Delivery, event: Nudge) -> None:
    group = await delivery.read(wait_views.view_group, event.group_id)
    group = tuple(view for view in group if event.wait_id in (None, view.id)) or group
    await delivery.post(wait_boards.nudge(delivery.t, group, event.user_ids), event.channel_id)
