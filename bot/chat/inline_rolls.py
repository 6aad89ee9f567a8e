"""Rolls written inside a post."""

import logging

import discord

from bot.chat.announcer import Announcer, Outage
from bot.chat.call import actor_of
from bot.chat.errors import error_message
from bot.chat.views import rolls
from bot.i18n import LANGUAGES, locale
from bot.services.core.context import Services
from bot.services.core.failures import AlreadyDone
from bot.services.rolls import checks
from bot.services.server import settings
from engine.text.inline import find_rolls

_log = logging.getLogger(__name__)


async def answer_post(services: Services, announcer: Announcer, post: discord.Message) -> None:
    """Called for new posts only, so an edit rolls nothing; a proxy's repost comes from a webhook."""
    if post.guild is None or post.author.bot or post.webhook_id or not (found := find_rolls(post.content)):
        return
    manages = isinstance(post.author, discord.Member) and post.author.guild_permissions.manage_guild
    actor = actor_of(post.author, post.channel, post.guild.id, post.id, manages)
    t = locale(LANGUAGES[0])
    try:
        t = locale((await services.read(actor, settings.language_only)).language)
        message = rolls.post_results(
            t, (await services.write(actor, checks.roll_post, found)).value, post.author.id
        )
    except AlreadyDone:
        return
    except Exception as error:
        message = error_message(t, error, stored=False)
    try:
        await announcer.post(
            actor, post.channel.id, message, reference=post.to_reference(fail_if_not_exists=False)
        )
    except Outage as outage:
        _log.warning("A post's rolls are logged but could not be shown: %s", outage)
