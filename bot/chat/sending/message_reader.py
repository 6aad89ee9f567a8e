"""Reading a channel's messages back from Discord, mostly as the JSON that Discord sends."""

from typing import Any

import discord
from discord.http import Route

from bot.chat.message import Message
from bot.chat.sending.duplicates import is_same_message
from bot.chat.sending.sender import Sender
from bot.core.outbox import QueuedMessage

_PAGE_SIZE = 100
_MAX_PAGES = 10
_FIRST_REPLY_ROUTE = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


class MessageReader:
    """Fetches messages under a sender's time limits. A failure that may pass raises `Outage`."""

    def __init__(self, sender: Sender) -> None:
        self._sender, self._client = sender, sender.client

    def is_from_bot(self, posted: dict[str, Any]) -> bool:
        """Return whether the bot posted this message under its own name."""
        return self._client.user is not None and int(posted["author"]["id"]) == self._client.user.id

    def is_from_webhook(self, posted: dict[str, Any]) -> bool:
        """Return whether this message came through a webhook, other than one of another application."""
        is_ours = posted.get("application_id") in (None, str(self._client.application_id))
        return bool(posted.get("webhook_id")) and is_ours and not self.is_from_bot(posted)

    async def fetch_message(self, guild_id: int, channel_id: int, message_id: int) -> discord.Message | None:
        """Return a message, or None if it is gone or out of reach."""
        channel = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
        found: discord.Message | None = await self._sender.attempt(channel.fetch_message(message_id))
        return found

    async def own_webhook(self, channel_id: int) -> discord.Webhook | None:
        """Return the bot's webhook in that channel, if it has one and may ask for its token."""
        if not self._sender.has_permission(channel_id, "manage_webhooks"):
            return None
        hook: discord.Webhook | None = await self._sender.attempt(self._sender.webhooks.existing(channel_id))
        return hook

    async def fetch_webhook_message(
        self, channel_id: int, parent_id: int | None, webhook_id: int | None, message_id: int
    ) -> dict[str, Any] | None:
        """Return the content of a message of the bot's webhook, or None if either is gone or out of reach."""
        hook = await self.own_webhook(parent_id or channel_id)
        if hook is None or hook.id != webhook_id:
            return None
        thread: dict[str, Any] = {"thread": discord.Object(channel_id)} if parent_id else {}
        if (found := await self._sender.attempt(hook.fetch_message(message_id, **thread))) is None:
            return None
        files = [file.to_dict() for file in found.attachments]
        return {"content": found.content, "embeds": [e.to_dict() for e in found.embeds], "attachments": files}

    async def with_content(self, posted: dict[str, Any], parent_id: int | None) -> dict[str, Any]:
        """Return a webhook's message with its content filled in, if Discord left that blank.

        Without the Message Content intent, only the webhook's own token can read it.
        """
        if posted["content"] or posted.get("embeds") or not self.is_from_webhook(posted):
            return posted
        ids = (int(posted["channel_id"]), parent_id, int(posted["webhook_id"]), int(posted["id"]))
        return posted | (await self.fetch_webhook_message(*ids) or {})

    async def fetch_page(self, channel_id: int, size: int, before: int | None = None) -> list[dict[str, Any]]:
        """Return a page of a channel's messages, newest first. Discord's errors are raised as they are."""
        async with self._sender.time_limit():
            return [dict(posted) for posted in await self._client.http.logs_from(channel_id, size, before)]

    async def latest_messages(
        self, channel_id: int, size: int = _PAGE_SIZE, before: int | None = None
    ) -> list[dict[str, Any]]:
        """Return a page of a channel's messages, newest first, or none where the bot may not read."""
        async with self._sender.pace.wait_turn():
            return await self._sender.attempt(self.fetch_page(channel_id, size, before)) or []

    async def messages_after(self, channel_id: int, after: int) -> list[dict[str, Any]]:
        """Return the messages that follow the one with that id, oldest first.

        If there are very many, only the first page and the last ten are read.
        """
        seen: dict[int, dict[str, Any]] = {}
        for _ in range(_MAX_PAGES):
            page = await self.latest_messages(channel_id, before=min(seen, default=None))
            seen |= {int(posted["id"]): posted for posted in page}
            if len(page) < _PAGE_SIZE or min(seen) <= after or not after:
                break
        else:
            request = self._client.http.logs_from(channel_id, _PAGE_SIZE, after=after)
            seen |= {int(posted["id"]): posted for posted in await self._sender.attempt(request) or ()}
        return [seen[message_id] for message_id in sorted(seen) if message_id > after]

    async def find_already_posted(
        self, channel_id: int, message: Message, queued: QueuedMessage
    ) -> int | None:
        """Return the id of this very message, if an earlier try posted it and Discord lets the bot see it.

        It looks at the interaction's own reply, then at the channel's history.
        """
        seen = []
        if queued.token:
            webhook: dict[str, Any] = {
                "webhook_id": self._client.application_id,
                "webhook_token": queued.token,
            }
            request = self._client.http.request(Route("GET", _FIRST_REPLY_ROUTE, **webhook))
            seen.append(await self._sender.attempt(request))
        if not any(is_same_message(posted, message) for posted in seen):
            later = await self.messages_after(channel_id, queued.origin_id or 0)
            seen = [posted for posted in reversed(later) if self.is_from_bot(posted)]
        return next((int(posted["id"]) for posted in seen if is_same_message(posted, message)), None)
