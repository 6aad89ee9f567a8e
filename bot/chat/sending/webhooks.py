"""The bot's one webhook in each channel. Its token is kept in memory only."""

import re
from collections.abc import Mapping
from typing import Any

import discord

from bot.queues import Queues

NAME = "Relance"
MAX_NAME = 80
_FORBIDDEN = re.compile(r"c(?=lyde)|d(?=iscord)|e(?=veryone)|h(?=ere)|`(?=``)", re.IGNORECASE)
_HAIR_SPACE, _BLANK = "\u200a", "\u17b5"


def allowed_name(name: str) -> str:
    """Return a name that reads the same and passes Discord's rules for a webhook's name."""
    return _FORBIDDEN.sub(rf"\g<0>{_HAIR_SPACE}", name)[:MAX_NAME].ljust(2, _BLANK)


class Webhooks:
    """Finds, creates and caches the bot's webhook in each channel."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known: dict[int, discord.Webhook] = {}
        self._queues = Queues()

    def forget(self, channel_id: int | None = None) -> None:
        """Forget a channel's webhook, or all of them: Discord may not say which channel one has left."""
        self._known = {key: hook for key, hook in self._known.items() if channel_id not in (None, key)}

    async def get_or_create(self, channel_id: int) -> discord.Webhook:
        """Return the channel's webhook, making it if need be. For a thread, give its parent."""
        async with self._queues.of(channel_id):
            if (hook := await self._find(channel_id)) is None:
                hook = self._keep(channel_id, await self._client.http.create_webhook(channel_id, name=NAME))
            return hook

    async def existing(self, channel_id: int) -> discord.Webhook | None:
        """Return the bot's webhook in a channel, if it has one, without creating any."""
        async with self._queues.of(channel_id):
            return await self._find(channel_id)

    async def _find(self, channel_id: int) -> discord.Webhook | None:
        """Return the bot's webhook in a channel, from the cache or else from Discord's list, or None."""
        if channel_id in self._known:
            return self._known[channel_id]
        own_id = str(self._client.user.id if self._client.user else 0)
        for hook in await self._client.http.channel_webhooks(channel_id):
            if hook.get("token") and str(hook.get("user", {}).get("id")) == own_id:
                return self._keep(channel_id, hook)
        return None

    def _keep(self, channel_id: int, hook: Mapping[str, Any]) -> discord.Webhook:
        """Cache a channel's webhook, given as Discord's JSON, and return it."""
        self._known[channel_id] = discord.Webhook.partial(int(hook["id"]), hook["token"], client=self._client)
        return self._known[channel_id]
