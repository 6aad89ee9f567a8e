"""Channels that the bot may not view, whose name and permissions the gateway replaces with false ones.

An interaction that comes from such a channel carries the true ones. They are kept here until the gateway
next reports a change to the channel. The functions that read them accept any channel, hidden or not.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord

# discord.py 2.7 drops the flag that marks such a channel, so it is known by the name that comes with it.
_HIDDEN_NAME = "___hidden___"
_KEPT_IN_TIMEOUT = discord.Permissions(view_channel=True, read_message_history=True)

_Channel = discord.abc.GuildChannel | discord.Thread


@dataclass(frozen=True, slots=True)
class _TrueChannel:
    """What an interaction said of a hidden channel."""

    # A new gateway session makes new channel objects, and what was learnt of the old ones no longer holds.
    cached: discord.abc.GuildChannel
    name: str
    slow_mode_seconds: int
    # The keys are the ids of roles and members.
    overwrites: Mapping[int, discord.PermissionOverwrite]


_true_channels: dict[int, _TrueChannel] = {}


def is_masked(channel: discord.abc.GuildChannel) -> bool:
    """Return whether the gateway gave this channel a false name and false permissions."""
    if channel.name != _HIDDEN_NAME:
        return False
    return channel.guild.me is None or not channel.permissions_for(channel.guild.me).view_channel


def is_hidden(channel: discord.abc.GuildChannel) -> bool:
    """Return whether the channel's permissions are false, and no interaction has given the true ones."""
    return is_masked(channel) and _true_channel(channel) is None


def learn(cached: discord.abc.GuildChannel, payload: Mapping[str, Any]) -> None:
    """Keep the true name and permissions of a masked channel, from the JSON that an interaction carries."""
    if "permission_overwrites" not in payload:
        return
    overwrites = {
        int(overwrite["id"]): discord.PermissionOverwrite.from_pair(
            discord.Permissions(int(overwrite["allow"])), discord.Permissions(int(overwrite["deny"]))
        )
        for overwrite in payload["permission_overwrites"]
    }
    slow_mode = payload.get("rate_limit_per_user", 0)
    _true_channels[cached.id] = _TrueChannel(cached, payload["name"], slow_mode, overwrites)


def forget_channel(channel_id: int) -> None:
    """Drop what was learnt of a channel that has been changed or deleted."""
    _true_channels.pop(channel_id, None)


def forget_server(guild_id: int) -> None:
    """Drop what was learnt of all the channels of a server."""
    for channel_id in [key for key, true in _true_channels.items() if true.cached.guild.id == guild_id]:
        del _true_channels[channel_id]


def _true_channel(channel: object) -> _TrueChannel | None:
    """Return what has been learnt of a channel, if anything."""
    true = _true_channels.get(getattr(channel, "id", 0))
    return true if true and true.cached is channel else None


def name_of(channel: _Channel) -> str:
    """Return the channel's true name, if it is known."""
    true = _true_channel(channel)
    return true.name if true else channel.name


def slow_mode_seconds(channel: object) -> int:
    """Return the channel's slow mode delay, or 0 if it has none."""
    true = _true_channel(channel)
    return true.slow_mode_seconds if true else getattr(channel, "slowmode_delay", 0)


def overwrites_of(channel: discord.abc.GuildChannel) -> Mapping[int, discord.PermissionOverwrite]:
    """Return the channel's permission overwrites, by the id of each role or member."""
    true = _true_channel(channel)
    return true.overwrites if true else {target.id: value for target, value in channel.overwrites.items()}


def permissions_in(channel: _Channel, who: discord.Member | discord.Role) -> discord.Permissions:
    """Return what a member or a role may do in a channel, by its true overwrites if they are known."""
    true = _true_channel(channel)
    return _apply_overwrites(true.overwrites, who) if true else channel.permissions_for(who)


def _apply_overwrites(
    overwrites: Mapping[int, discord.PermissionOverwrite], who: discord.Member | discord.Role
) -> discord.Permissions:
    """Work out permissions in the order that Discord documents: @everyone, then roles, then the member.

    discord.py does this only for the channels that it has built itself.
    """
    everyone = who.guild.default_role
    if isinstance(who, discord.Role):
        granted, roles = everyone.permissions | who.permissions, [who]
    else:
        granted, roles = who.guild_permissions, who.roles
    if granted.administrator:
        return discord.Permissions.all()
    for ids in ([everyone.id], [role.id for role in roles if role != everyone], [who.id]):
        pairs = [overwrites[key].pair() for key in ids if key in overwrites]
        for _, denied in pairs:
            granted &= ~denied
        for allowed, _ in pairs:
            granted |= allowed
    if isinstance(who, discord.Member) and who.is_timed_out():
        granted &= _KEPT_IN_TIMEOUT
    return granted if granted.view_channel else granted & ~discord.Permissions.all_channel()
