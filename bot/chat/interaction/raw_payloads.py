"""Reading from an interaction's raw JSON the two things that discord.py does not pass on.

They are the member's roles on a server that is not in the cache, and the true permissions of a hidden
channel. The JSON is parsed a second time only in those two cases.
"""

import json

import discord

from bot.chat.sending import hidden_channels

_ROLE_IDS = "role_ids"


def read_raw_interaction(interaction: discord.Interaction, frame: str) -> None:
    """Keep what discord.py dropped from an interaction. `frame` is the gateway message that brought it."""
    member, channel = interaction.user, interaction.channel
    # `Member.roles` lists only the roles in the cache, which has none if the bot is no member of the server.
    lacks_roles = isinstance(member, discord.Member) and not member.guild.roles
    is_masked = isinstance(channel, discord.abc.GuildChannel) and hidden_channels.is_masked(channel)
    if not (frame and (lacks_roles or is_masked)):
        return
    payload = json.loads(frame)["d"]
    if lacks_roles:
        interaction.extras[_ROLE_IDS] = frozenset(map(int, payload["member"]["roles"]))
    if is_masked and isinstance(channel, discord.abc.GuildChannel):
        hidden_channels.learn(channel, payload["channel"])


def uncached_role_ids(interaction: discord.Interaction) -> frozenset[int] | None:
    """Return the ids of the member's roles if their server is not in the cache, or else None."""
    return interaction.extras.get(_ROLE_IDS)
