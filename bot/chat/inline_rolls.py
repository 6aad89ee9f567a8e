"""Rolls written inside a post."""

from contextlib import suppress

import discord

from bot.chat.announcer import Announcer
from bot.chat.call import actor_of
from bot.chat.errors import error_message
from bot.chat.sender import Outage
from bot.i18n import LANGUAGES, locale
from bot.services.core.failures import AlreadyDone
from bot.services.core.runner import Services
from bot.services.rolls import posts
from bot.services.server import settings
from engine.text.inline import find_rolls


async def answer_post(services: Services, announcer: Announcer, post: discord.Message) -> None:
    """Called for new posts only, so an edit rolls nothing; a proxy's repost comes from a webhook."""
    if post.guild is None or post.author.bot or post.webhook_id or not (found := find_rolls(post.content)):
        return
    manages = isinstance(post.author, discord.Member) and post.author.guild_permissions.manage_guild
    actor = actor_of(post.author, post.channel, post.guild.id, post.id, manages)
    t = locale(LANGUAGES[0])
    try:
        t = locale((await services.read(actor, settings.language_only)).language)
        done = await services.write(actor, posts.roll_post, found)
    except AlreadyDone:
        return
    except Exception as error:
        message, reference = (
            error_message(t, error, stored=False),
            post.to_reference(fail_if_not_exists=False),
        )
        with suppress(Outage):
            await announcer.post(actor, post.channel.id, message, reference=reference)
    else:
        await announcer.deliver(actor.guild_id, done.owed)
