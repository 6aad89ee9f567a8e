"""Keeping a mission's message up to date."""

from bot.chat.outbox.message_delivery import Delivery, delivers
from bot.features.stories import missions
from bot.features.stories.missions import MissionChanged
from bot.features.stories.views import mission_messages


@delivers(MissionChanged)
async def _mission(delivery: Delivery, event: MissionChanged) -> None:
    if (board := await delivery.read(missions.board, event.channel_id)) is None:
        return
    message, ctx = mission_messages.board(delivery.t, board, event.called_ids), delivery.ctx
    message = await delivery.fit_for(event.channel_id, message)
    if board.message_id and ctx and await ctx.update_clicked(board.message_id, message):
        return
    await delivery.acknowledge_click()
    # An edit pings nobody, so a board that calls players is posted anew.
    edited_id = None if event.called_ids else board.message_id
    if edited_id and await delivery.sender.edit(event.channel_id, edited_id, message):
        return
    if board.mission and board.is_open and (posted := await delivery.post(message, event.channel_id)):
        await delivery.services.write(delivery.bot, missions.note_board, event.channel_id, posted[1])
