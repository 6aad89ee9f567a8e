"""Delivering a whisper's line and a mission's board."""

from bot.chat.message import addressed
from bot.chat.outbox.message_delivery import Delivery, delivers
from bot.core.events import GmNotice
from bot.features.intrigue import views, whispers
from bot.features.intrigue.whispers import Whispered
from bot.features.stories import missions
from bot.features.stories.missions import MissionChanged
from bot.features.stories.views import mission_messages


@delivers(Whispered)
async def _whispered(delivery: Delivery, event: Whispered) -> None:
    if whisper := await delivery.read(whispers.public_line, event.whisper_id):
        await delivery.post(views.whispered(delivery.t, whisper, pings=not event.is_copy), event.channel_id)


@delivers(GmNotice)
async def _gm_notice(delivery: Delivery, event: GmNotice) -> None:
    sender, guild_id = delivery.sender, delivery.bot.guild_id
    gm_id = await sender.members.first_gm(guild_id, event.user_ids, event.role_id)
    line = addressed(views.gm_notice(delivery.t), [gm_id], [event.role_id])
    if not await delivery.post(line, event.channel_id) and gm_id:
        await sender.whisper(gm_id, views.gm_notice(delivery.t, sender.members.server_name(guild_id)))


@delivers(MissionChanged)
async def _mission(delivery: Delivery, event: MissionChanged) -> None:
    if (board := await delivery.read(missions.board, event.channel_id)) is None:
        return
    message, call = mission_messages.board(delivery.t, board, event.called_ids), delivery.call
    message = await delivery.fit_for(event.channel_id, message)
    if board.message_id and call and await call.update_clicked(board.message_id, message):
        return
    await delivery.acknowledge_click()
    # An edit pings nobody, so a board that calls players is posted anew.
    edited_id = None if event.called_ids else board.message_id
    if edited_id and await delivery.sender.edit(event.channel_id, edited_id, message):
        return
    if board.mission and board.is_open and (posted := await delivery.post(message, event.channel_id)):
        await delivery.services.write(delivery.bot, missions.note_board, event.channel_id, posted[1])
