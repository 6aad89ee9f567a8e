"""Whether a member may write in a channel: commands work where they may not, and a webhook checks nothing."""

import discord

from bot.chat.sending.hidden_channels import permissions_in


def may_post_in(interaction: discord.Interaction, channel_id: int) -> bool:
    """Return whether the member could send a message there. A channel that the cache lacks counts as open."""
    if channel_id == interaction.channel_id:
        return _may_send(interaction.permissions, interaction.channel)
    guild, member = interaction.client.get_guild(interaction.guild_id or 0), interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return True
    has_no_parent = isinstance(channel, discord.Thread) and channel.parent is None
    return has_no_parent or _may_send(permissions_in(channel, member), channel)


def _may_send(granted: discord.Permissions, channel: object) -> bool:
    """Return whether these permissions let a member send a message in that channel or thread."""
    if isinstance(channel, discord.Thread):
        allowed = granted.send_messages_in_threads and (granted.manage_threads or not channel.locked)
    else:
        allowed = granted.send_messages
    return granted.administrator or allowed
