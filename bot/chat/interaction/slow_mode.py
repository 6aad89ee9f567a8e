"""Applying a channel's slow mode to what members post through the bot, which Discord does not do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

import discord

from bot.chat.interaction.context import CommandContext
from bot.chat.sending.hidden_channels import slow_mode_seconds
from bot.state import last_post
from engine.errors import Refusal
from engine.health import HOUR

# This is the longest slow mode that Discord has.
_LONGEST_DELAY = 6 * HOUR
# For each client, this holds when each member last posted in each slow channel, the oldest first.
_last_posts: WeakKeyDictionary[discord.Client, dict[tuple[int, int], int]] = WeakKeyDictionary()


def note_post(client: discord.Client, channel: object, user_id: int, now: int) -> None:
    """Remember that a member has just posted, if the channel has slow mode."""
    if not slow_mode_seconds(channel):
        return
    posts, key = _last_posts.setdefault(client, {}), (getattr(channel, "id", 0), user_id)
    posts.pop(key, None)
    posts[key] = now
    while posts[oldest := next(iter(posts))] < now - _LONGEST_DELAY:
        del posts[oldest]


@asynccontextmanager
async def enforce(ctx: CommandContext) -> AsyncIterator[None]:
    """Refuse the post that is made inside this block, if the member's last one here is too recent."""
    interaction, services = ctx.interaction, ctx.services
    granted, delay = interaction.permissions, slow_mode_seconds(interaction.channel)
    if not delay or granted.administrator or granted.bypass_slowmode:
        yield
        return
    key = ctx.actor.channel_id, interaction.user.id
    async with services.queues.of(("slow mode", *key)):
        # After a restart, only a character's posts are still known.
        last = _last_posts.get(interaction.client, {}).get(key) or await ctx.read(last_post.last_spoken_at)
        if last and 0 <= services.now() - last < delay:
            raise Refusal("slow-mode", seconds=last + delay - services.now())
        yield
        note_post(interaction.client, interaction.channel, interaction.user.id, services.now())
