"""Delivering a character's post, or handing its text back."""

from functools import partial

from bot.chat.outbox.message_delivery import Delivery, delivers
from bot.chat.sending.sender import Outage
from bot.chat.views import common
from bot.core import outbox
from bot.core.outbox import Unposted
from bot.features.history import grouped_entries
from bot.features.history.views.event_sentences import deleted_post
from bot.features.posts.deleted_posts import PostDeleted
from bot.features.posts.delivery.reposting import Copying
from bot.features.posts.speaking import Spoken


@delivers(Spoken)
async def _speak(delivery: Delivery, spoken: Spoken) -> None:
    ctx = delivery.ctx
    if ctx:
        await ctx.vanish()
        # Its options hold nothing but the post itself.
        ctx.expects_private = False
    copying = Copying(
        delivery.services,
        delivery.sender,
        delivery.bot,
        delivery.t,
        delivery.queued,
        spoken,
        partial(delivery.post, is_own_text=False),
        ctx,
    )
    delivery.afterwards = copying.finish
    try:
        is_posted = await copying.deliver()
    except Exception:
        if spoken.text is None or delivery.queued.tries < outbox.MAX_TRIES:
            if ctx:
                await ctx.private(ctx.reader("shown-later"))
            raise
        is_posted = False
    if not is_posted:
        await _hand_back(delivery, spoken.user_id, spoken.text or "")


@delivers(Unposted)
async def _unposted(delivery: Delivery, unposted: Unposted) -> None:
    await _hand_back(delivery, unposted.user_id, unposted.text)


async def _hand_back(delivery: Delivery, user_id: int, text: str) -> None:
    """Return a text to its writer. Raises `Outage`, so that its row stays, if nothing reaches them."""
    ctx, token = delivery.ctx, delivery.queued.token
    message = common.given_back(ctx.reader if ctx else delivery.t, text)
    if ctx and await ctx.reply(message, private=True):
        return
    if token and await delivery.sender.follow_up(token, message):
        return
    if not await delivery.sender.whisper(user_id, message):
        raise Outage("its writer cannot be reached")


@delivers(PostDeleted)
async def _deleted(delivery: Delivery, post: PostDeleted) -> None:
    if found := await delivery.read(grouped_entries.between, post.first, post.last):
        await delivery.post(
            deleted_post(delivery.t, found, is_spoiler=post.is_spoiler), delivery.queued.message.channel_id
        )
