"""Rolls written inside a post."""

import logging

import discord

from bot.chat.errors import error_message
from bot.chat.herald import Herald, Outage
from bot.chat.respond import actor_of
from bot.chat.views import rolls
from bot.i18n import locale
from bot.services import rolling, settings
from bot.services.work import Services
from bot.store.guilds import AlreadyDone
from bot.store.tables import GUILD_DEFAULTS
from engine.posts import find_rolls

_log = logging.getLogger(__name__)


async def answer_post(services: Services, herald: Herald, post: discord.Message) -> None:
    """Called for new posts only, so an edit rolls nothing; a proxy's repost comes from a webhook."""
    if post.guild is None or post.author.bot or post.webhook_id or not (found := find_rolls(post.content)):
        return
    manages = isinstance(post.author, discord.Member) and post.author.guild_permissions.manage_guild
    actor = actor_of(post.author, post.channel, post.guild.id, post.id, manages)
    t = locale(str(GUILD_DEFAULTS["language"]))
    try:
        t = locale((await services.read(actor, settings.language_only)).language)
        message = rolls.post_results(
            t, (await services.write(actor, rolling.roll_post, found)).value, post.author.id
        )
    except AlreadyDone:
        return
    except Exception as error:
        message = error_message(t, error, stored=False)
    try:
        await herald.post(
            actor, post.channel.id, message, reference=post.to_reference(fail_if_not_exists=False)
        )
    except Outage as outage:
        _log.warning("A post's rolls are logged but could not be shown: %s", outage)
