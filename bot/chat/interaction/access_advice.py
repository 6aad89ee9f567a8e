"""Commands work where the bot can do nothing else.

Whoever would be let down by that is told what to grant.
"""

import discord

from bot.chat.interaction.context import CommandContext
from bot.chat.message import mention
from bot.chat.permissions import NEEDED_PERMISSIONS, VOICE_PERMISSIONS
from bot.i18n import Markup


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(
        client.application_id or 0, permissions=NEEDED_PERMISSIONS | VOICE_PERMISSIONS
    )


def is_outside(interaction: discord.Interaction) -> bool:
    """Return whether the server added the commands without making the bot a member."""
    client, guild_id = interaction.client, interaction.guild_id
    return guild_id is not None and client.is_ready() and client.get_guild(guild_id) is None


def _cannot_post(interaction: discord.Interaction) -> bool:
    granted, channel = interaction.app_permissions, interaction.channel
    if granted.administrator:
        return False
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        # Discord only tells the bot of the private threads that it is in.
        known = interaction.client.get_channel(channel.id)
        if known is None:
            return True
    sends = granted.send_messages_in_threads if isinstance(channel, discord.Thread) else granted.send_messages
    return bool(granted.value) and not (granted.view_channel and sends)


class AccessAdvice:
    def __init__(self) -> None:
        self._invited: set[int | None] = set()

    async def give(self, ctx: CommandContext) -> None:
        interaction = ctx.interaction
        events = [item.message for item in ctx.queued if item.message.channel_id == interaction.channel_id]
        opens = ctx.is_command and any(event.is_redrawn for event in events)
        if is_outside(interaction):
            if opens or (ctx.has_written and interaction.guild_id not in self._invited):
                self._invited.add(interaction.guild_id)
                await ctx.private(ctx.reader("not-a-member", url=Markup(invite_link(interaction.client))))
        elif opens and (ctx.was_shut_out or _cannot_post(interaction)):
            thread = isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()
            await ctx.private(ctx.reader("shut-out", thread=thread, bot=mention(interaction.application_id)))
