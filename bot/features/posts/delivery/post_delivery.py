"""Delivering a character's post, or handing its text back."""

from functools import partial

from bot.chat.outbox.message_delivery import Delivery, delivers
from bot.chat.sending.sender import Outage
from bot.chat.views import common
from bot.core import outbox
from bot.core.outbox import Unposted
from bot.features.history import grouped_entries
from bot.features.history.views.event_sentences import deleted_post_message
from bot.features.posts.deleted_posts import PostDeleted
from bot.features.posts.delivery.reposting import Reposter
from bot.features.posts.speaking import CharacterPost


@delivers(CharacterPost)
async def _deliver_post(delivery: Delivery, post: CharacterPost) -> None:
    """Post a character's text. If a command's text can be posted nowhere, give it back to its writer."""
    ctx = delivery.ctx
    if ctx:
        await ctx.reply_with_nothing()
        # The command's options hold nothing but the post itself, so its reply may be public.
        ctx.expects_private = False
    reposter = Reposter(
        delivery.services,
        delivery.sender,
        delivery.bot,
        delivery.t,
        delivery.queued,
        post,
        partial(delivery.post, is_own_text=False),
        ctx,
    )
    delivery.afterwards = reposter.finish
    try:
        is_posted = await reposter.deliver()
    except Exception:
        if post.text is None or delivery.queued.tries < outbox.MAX_TRIES:
            if ctx:
                await ctx.reply_privately(ctx.user_locale("shown-later"))
            raise
        is_posted = False
    if not is_posted:
        await _hand_back(delivery, post.user_id, post.text or "")


@delivers(Unposted)
async def _deliver_unposted(delivery: Delivery, unposted: Unposted) -> None:
    """Give back to its writer a text that could not be used or posted."""
    await _hand_back(delivery, unposted.user_id, unposted.text)


async def _hand_back(delivery: Delivery, user_id: int, text: str) -> None:
    """Send a text back to its writer in private.

    If nothing reaches them, raise `Outage` so that its row stays.
    """
    ctx, token = delivery.ctx, delivery.queued.token
    message = common.returned_text_message(ctx.user_locale if ctx else delivery.t, text)
    if ctx and await ctx.reply(message, private=True):
        return
    if token and await delivery.sender.follow_up(token, message):
        return
    if not await delivery.sender.send_direct_message(user_id, message):
        raise Outage("its writer cannot be reached")


@delivers(PostDeleted)
async def _deliver_deleted_rolls(delivery: Delivery, post: PostDeleted) -> None:
    """Post one line with the rolls that a deleted post showed, so that deleting it does not hide them."""
    if found := await delivery.read(grouped_entries.public_groups_between, post.first, post.last):
        await delivery.post(
            deleted_post_message(delivery.t, found, is_spoiler=post.is_spoiler),
            delivery.queued.message.channel_id,
        )
