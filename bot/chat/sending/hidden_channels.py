"""Channels that the bot may not view, whose name and permissions the gateway replaces with false ones."""

from collections.abc import Mapping
from typing import Any

import discord

# discord.py 2.7 drops the flag that marks such a channel, so it is known by the name that comes with it.
_HIDDEN_NAME = "___hidden___"


def _is_closed_to_the_bot(channel: discord.abc.GuildChannel) -> bool:
    return channel.guild.me is None or not channel.permissions_for(channel.guild.me).view_channel


def is_hidden(channel: discord.abc.GuildChannel) -> bool:
    """Return whether this channel's overwrites say nothing of who can really read it."""
    return channel.name == _HIDDEN_NAME and _is_closed_to_the_bot(channel)


def learn_from_interactions(client: discord.Client) -> None:
    """Keep the true channel that each interaction carries, until the gateway next updates that channel.

    discord.py throws it away when it has the channel cached, and has no public event for a raw interaction.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def learn_then_parse(payload: Mapping[str, Any]) -> None:
        guild, true = client.get_guild(int(payload.get("guild_id") or 0)), payload.get("channel") or {}
        cached = guild and "permission_overwrites" in true and guild.get_channel(int(true["id"]))
        if guild and cached and _is_closed_to_the_bot(cached):
            whole: Any = {"position": cached.position, **true}
            cached._update(guild, whole)
        parse(payload)

    parsers["INTERACTION_CREATE"] = learn_then_parse
