"""`/setup`."""

from dataclasses import replace
from typing import Any, Literal

import discord

from bot.chat.interaction.access_advice import invite_link, is_outside
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.views import settings as views
from bot.i18n import Markup
from bot.services.server import settings


@command("setup", private=True)
async def setup(
    call: Call,
    gm_role: discord.Role | None = None,
    gm_channel: discord.TextChannel | None = None,
    language: Literal["fr", "en"] | None = None,
    clock: Literal["real", "story"] | None = None,
    damage: Literal["weapon", "successes", "margin"] | None = None,
    deadline: int | None = None,
    blocks: bool | None = None,
    clear: Literal["gm_role", "gm_channel"] | None = None,
    player_scenes: bool | None = None,
    repost: bool | None = None,
) -> None:
    given: dict[str, Any] = {
        "gm_role_id": gm_role and gm_role.id,
        "gm_channel_id": gm_channel and gm_channel.id,
        "language": language,
        "clock": clock,
        "damage": damage,
        "deadline_hours": deadline,
        "blocks": blocks,
        "player_scenes": player_scenes,
        "repost": repost,
    }
    changes = ({f"{clear}_id": None} if clear else {}) | {
        name: v for name, v in given.items() if v is not None
    }
    current = await call.write(settings.configure, changes)
    granted = {call.actor.channel_id: call.interaction.app_permissions}
    guild = call.interaction.guild
    exposed = False
    if is_outside(call.interaction):
        invite = Markup(invite_link(call.interaction.client))
        advice = call.reader("not-a-member", url=invite)
        return await call.private(replace(views.setup(call.reader, current, {}, False), content=advice))
    if guild and (channel := guild.get_channel(current.gm_channel_id or 0)):
        granted[channel.id] = channel.permissions_for(guild.me)
        exposed = channel.permissions_for(guild.default_role).view_channel

    await call.private(
        views.setup(call.reader, current, granted, exposed, invite_link(call.interaction.client))
    )
