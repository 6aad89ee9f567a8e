"""`/setup`, `/weapon` and `/help`."""

from typing import Any, Literal

import discord

from bot.chat import autocomplete as complete
from bot.chat.message import Message
from bot.chat.registry import action, command
from bot.chat.respond import Call
from bot.chat.views import settings as views
from bot.services import settings, weapons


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
) -> None:
    given: dict[str, Any] = {
        "gm_role_id": gm_role and gm_role.id,
        "gm_channel_id": gm_channel and gm_channel.id,
        "language": language,
        "clock": clock,
        "damage": damage,
        "deadline_hours": deadline,
        "blocks": blocks,
    }
    changes = ({f"{clear}_id": None} if clear else {}) | {
        name: v for name, v in given.items() if v is not None
    }
    current = await call.write(settings.configure, changes)
    granted = {call.actor.channel_id: call.interaction.app_permissions}
    guild = call.interaction.guild
    if guild and (channel := guild.get_channel(current.gm_channel_id or 0)):
        granted[channel.id] = channel.permissions_for(guild.me)
    await call.private(views.setup(call.reader, current, granted))


@command("weapon list", private=True)
async def list_weapons(call: Call) -> None:
    for message in views.weapons(call.reader, await call.read(weapons.list_weapons)):
        await call.private(message)


@command("weapon set", name=complete.weapon, aptitude=complete.weapon_trait)
async def set_weapon(call: Call, name: str, pool: str, aptitude: str | None = None) -> None:
    weapon = await call.write(weapons.set_weapon, name, pool, aptitude)
    await call.public(Message(call.table("weapon-saved", weapon=views.weapon_line(call.table, weapon))))


@command("weapon remove", name=complete.weapon)
async def remove_weapon(call: Call, name: str) -> None:
    weapon = await call.write(weapons.remove_weapon, name)
    await call.public(Message(call.table("weapon-removed", weapon=views.weapon_line(call.table, weapon))))


@command("help", private=True, choices={"topic": {topic: topic for topic in views.HELP_TOPICS}})
async def show_help(call: Call, topic: str | None = None) -> None:
    await call.update(views.help_page(call.reader, topic if topic in views.HELP_TOPICS else "start"))


@action("help")
async def change_topic(call: Call) -> None:
    await show_help(call, call.chosen[0])
