"""Reading on Discord what an earlier try left of a character's post. Only what is seen counts as proof."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.message import Message
from bot.chat.sending.duplicates import is_same_message
from bot.chat.sending.message_reader import MessageReader
from bot.chat.sending.webhooks import allowed_name
from bot.core.transaction import Actor
from bot.features.posts import post_records
from bot.features.posts.speaking import CharacterPost
from bot.features.posts.views.character_posts import split_header
from bot.runner.services import Services

# This is a message as Discord sends it, in JSON.
Posted = dict[str, Any]
_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
# Each candidate may cost a request, and the message that is sought is among the first after its original.
_MAX_CANDIDATES = 25


def _without_whitespace(text: str) -> str:
    return "".join(text.split())


def has_text_of(content: str, part: Message) -> bool:
    """Return whether a message's content is that part's text, apart from spaces and the bot's header."""
    return _without_whitespace(split_header(content)[1]) == _without_whitespace(split_header(part.content)[1])


def _is_part(posted: Posted, part: Message) -> bool:
    """Return whether a message on Discord is that part of a post, with its text and its dice."""
    # Discord spells out an emoji that it cannot show.
    seen, wanted = (
        _without_whitespace(_EMOJI.sub(r"\1", text)) for text in (posted["content"], part.content)
    )
    # Where the bot may not embed, the dice follow the text.
    fits = seen.startswith(wanted) if part.embeds else seen == wanted
    return fits and (not part.embeds or is_same_message(posted, Message(embeds=part.embeds)))


@dataclass(frozen=True, slots=True)
class EarlierTries:
    """A search for what a failed request left on Discord. It raises `Outage` if there is no answer."""

    services: Services
    reader: MessageReader
    bot: Actor
    channel_id: int
    post: CharacterPost

    async def find_unrecorded(self, part: Message, after: int, *, as_bot: bool) -> Posted | None:
        """Return the first message after that id which shows this part, and is not recorded as any post's."""
        later = [
            p
            for p in await self.reader.messages_after(self.channel_id, after)
            if self._is_from_speaker(p, as_bot)
        ]
        known = (
            await self.services.read(self.bot, post_records.by_message_id, [int(p["id"]) for p in later])
        ).value
        for posted in [p for p in later if int(p["id"]) not in known][:_MAX_CANDIDATES]:
            if _is_part(await self.reader.with_content(posted, self.post.parent_id), part):
                return posted
        return None

    def _is_from_speaker(self, posted: Posted, as_bot: bool) -> bool:
        """Return whether a message is the bot's own if `as_bot`, or else the character's, by webhook."""
        if as_bot:
            return self.reader.is_from_bot(posted)
        return self.reader.is_from_webhook(posted) and posted["author"]["username"] == allowed_name(
            self.post.name
        )

    async def shows_dice(
        self, embeds: Sequence[discord.Embed], recorded: Collection[post_records.PostMessage]
    ) -> bool:
        """Return whether a repost of the post shows these dice already."""
        later = await self.reader.messages_after(self.channel_id, self.post.origin_id)
        seen = [posted for posted in later if self._is_from_speaker(posted, as_bot=False)][:_MAX_CANDIDATES]
        seen += filter(
            None, [await self.fetch_repost(record.message_id, record.webhook_id) for record in recorded]
        )
        return any(is_same_message(posted, Message(embeds=embeds)) for posted in seen)

    async def fetch_repost(self, message_id: int, webhook_id: int | None) -> Posted | None:
        """Return a message of the webhook's, or None if it is gone or out of reach."""
        return await self.reader.fetch_webhook_message(
            self.channel_id, self.post.parent_id, webhook_id, message_id
        )
