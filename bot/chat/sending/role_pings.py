"""Reaching the GMs when their role cannot be pinged."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import aiohttp
import discord

from bot.chat.message import MAX_CONTENT, Message, mentions
from bot.chat.sending.hidden_channels import permissions_in
from bot.core.present_gms import present_gms
from bot.core.transaction import Actor
from bot.i18n import join
from bot.runner.services import Services

# The message may be the answer to a command, which must not be held up.
_LOOK_UP_SECONDS = 1


def can_ping_role(role: discord.Role, granted: discord.Permissions) -> bool:
    """Return whether the bot's mention of a role notifies its members, where it has these permissions."""
    return role.mentionable or granted.mention_everyone or granted.administrator


async def with_gms_named(
    client: discord.Client, services: Services, channel_id: int, message: Message
) -> Message:
    """Return the message, also pinging the known GMs by name if the bot may not ping their role.

    The bot cannot list a role's members. So these are the members that it has seen act as GMs, if Discord
    says that they still have the role and can read the channel.
    """
    channel = client.get_channel(channel_id)
    # A mention would add them to a private thread.
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread) or (
        isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None)
    ):
        return message
    guild = channel.guild
    roles = filter(None, (guild.get_role(role_id) for role_id in message.role_pings if role_id))
    silent = [
        role for role in roles if guild.me and not can_ping_role(role, channel.permissions_for(guild.me))
    ]
    if not silent:
        return message
    known, reached = (await services.read(Actor(guild.id), present_gms)).value, set[int]()

    async def look_up(user_id: int) -> None:
        """Note a known GM, if they still have the role and can view the channel."""
        with suppress(discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError):
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                member = await guild.fetch_member(user_id)
            if any(role in member.roles for role in silent) and permissions_in(channel, member).view_channel:
                reached.add(user_id)

    await asyncio.gather(*(look_up(user_id) for user_id in known if user_id not in message.pings))
    others = sorted(reached)
    # With no room to name them, they follow in a message of their own.
    content = join(" ", (message.content, mentions(others)))
    named = content if others and len(content) <= MAX_CONTENT else message.content
    return replace(message, content=named, pings=[*message.pings, *others])
