"""The permissions that the bot asks a server for."""

import discord

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
# Without these, characters do not get a name and a portrait of their own.
VOICE_PERMISSIONS = discord.Permissions(manage_webhooks=True, manage_messages=True)


def missing_permissions(granted: discord.Permissions, wanted: discord.Permissions) -> list[str]:
    """Return the names of the wanted permissions that are not granted."""
    return [] if granted.administrator else [name for name, lacks in wanted & ~granted if lacks]
