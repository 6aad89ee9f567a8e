"""Telling members what the bot lacks, where its commands work but it cannot post or is no member."""

import discord

from bot.chat.interaction.context import CommandContext
from bot.chat.message import mention
from bot.chat.permissions import NEEDED_PERMISSIONS, VOICE_PERMISSIONS
from bot.i18n import Markup


def invite_link(client: discord.Client) -> str:
    """Return the address that adds the bot to a server, with all the permissions that it uses."""
    return discord.utils.oauth_url(
        client.application_id or 0, permissions=NEEDED_PERMISSIONS | VOICE_PERMISSIONS
    )


def bot_is_not_a_member(interaction: discord.Interaction) -> bool:
    """Return whether the server added the commands without making the bot a member."""
    client, guild_id = interaction.client, interaction.guild_id
    return guild_id is not None and client.is_ready() and client.get_guild(guild_id) is None


def _bot_cannot_post(interaction: discord.Interaction) -> bool:
    """Return whether the bot is known to be unable to post in the interaction's channel."""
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
    """Warns a member who starts something that the bot will be unable to keep up to date."""

    def __init__(self) -> None:
        self._invited: set[int | None] = set()

    async def warn_if_needed(self, ctx: CommandContext) -> None:
        """Tell the member in private if the bot must be invited to the server, or let into this channel."""
        interaction = ctx.interaction
        messages = [item.message for item in ctx.queued if item.message.channel_id == interaction.channel_id]
        needs_updates = ctx.is_command and any(message.is_redrawn for message in messages)
        if bot_is_not_a_member(interaction):
            if needs_updates or (ctx.has_written and interaction.guild_id not in self._invited):
                self._invited.add(interaction.guild_id)
                await ctx.reply_privately(
                    ctx.user_locale("not-a-member", url=Markup(invite_link(interaction.client)))
                )
        elif needs_updates and (ctx.was_forbidden_to_post or _bot_cannot_post(interaction)):
            thread = isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()
            await ctx.reply_privately(
                ctx.user_locale("shut-out", thread=thread, bot=mention(interaction.application_id))
            )
