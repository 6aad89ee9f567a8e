"""A new post: a character may speak in it, and it may move a story."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.announcer import Announcer
from bot.chat.call import actor_of_post
from bot.chat.sender import Original
from bot.services.core.failures import AlreadyDone
from bot.services.core.runner import Services
from bot.services.stories import following, speaking
from bot.services.stories.speaking import Rights
from engine.text.prose import is_aside

_POSTS = (discord.MessageType.default, discord.MessageType.reply)


def rights_of(granted: discord.Permissions) -> Rights:
    return Rights(
        granted.mention_everyone or granted.administrator, granted.embed_links or granted.administrator
    )


def _can_be_copied(post: discord.Message, guild: discord.Guild) -> bool:
    """A forum post's first message has the thread's id, and holds the thread up."""
    fits = sum(attachment.size for attachment in post.attachments) <= guild.filesize_limit
    is_plain = not (post.stickers or post.poll or post.flags.voice or post.message_snapshots)
    return fits and is_plain and post.id != post.channel.id


async def hear(services: Services, announcer: Announcer, post: discord.Message, *, reads_text: bool) -> bool:
    """Returns whether a character spoke in it, and so whether its rolls are dealt with."""
    if post.guild is None or post.author.bot or post.webhook_id or post.type not in _POSTS:
        return False
    if is_aside(post.content):
        return False
    actor, sender = actor_of_post(post), announcer.sender
    heard = (await services.read(actor, speaking.listen, post.content if reads_text else None)).value
    if heard.said is None or not (heard.said or post.attachments):
        if heard.is_story:
            await services.write(replace(actor, takes_receipt=False), following.note_post)
        return False
    is_member = isinstance(post.author, discord.Member)
    granted = post.channel.permissions_for(post.author) if is_member else discord.Permissions.none()  # type: ignore[arg-type]
    with suppress(AlreadyDone):
        done = await services.write(actor, speaking.repost, post.content, rights_of(granted))
        if _can_be_copied(post, post.guild) and sender.may(post.channel.id, "manage_messages"):
            sender.originals[post.id] = Original(post, heard.said)
        try:
            await announcer.deliver(actor.guild_id, done.owed)
        finally:
            sender.originals.pop(post.id, None)
    return True
