"""The one way out to a channel. It owns errors, permissions and fallbacks."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Protocol
from weakref import WeakValueDictionary

import aiohttp
import discord
from discord.http import Route

from bot.chat.message import Message
from bot.chat.recognition import landmarks, shows
from bot.chat.voice.webhooks import Webhooks
from bot.services.core.context import Actor
from bot.services.core.outbox import Owed
from bot.services.core.runner import Services
from bot.services.scenes import combat

UNKNOWN_CHANNEL = 10003
MISSING_PERMISSIONS = 50013
SEND_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)
# Once the bot is stopping, a request that takes longer is left to the next start.
STOPPING_SECONDS = 3
# Each takes a socket, and a process is often allowed 1,024. At 0.15 s each, these pass 2,500 in 1.5 s.
MAX_DEFERRALS = 256
_ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"

_log = logging.getLogger(__name__)


class Outage(Exception):
    """Discord could not be reached; the same may work later."""


def _lasting(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


@dataclass(frozen=True, slots=True)
class Original:
    """A post that may be copied, and its text less the prefix."""

    post: discord.Message
    said: str


class Replier(Protocol):
    """An interaction, which may answer even where the bot itself may not post."""

    interaction: discord.Interaction
    was_shut_out: bool

    async def reply(self, message: Message, *, private: bool) -> int | None: ...


class Sender:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services
        self._stopping = False
        self._under_way: set[asyncio.Timeout] = set()
        self.deferrals = asyncio.Semaphore(MAX_DEFERRALS)
        self.webhooks = Webhooks(client)
        # By id, for as long as each is being handled: the outbox holds no post's text.
        self.originals: dict[int, Original] = {}
        # By channel, so that the parts of two posts never mix.
        self.speaking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def hurry(self) -> None:
        self._stopping = True
        for timeout in self._under_way:
            if timeout.when() is None:
                timeout.reschedule(asyncio.get_running_loop().time() + STOPPING_SECONDS)

    @asynccontextmanager
    async def request(self) -> AsyncIterator[None]:
        """Around each call to Discord, whose own retries would hold up a shutdown."""
        async with asyncio.timeout(STOPPING_SECONDS if self._stopping else None) as timeout:
            self._under_way.add(timeout)
            try:
                yield
            finally:
                self._under_way.discard(timeout)

    async def post(
        self,
        guild_id: int,
        channel_id: int,
        message: Message,
        call: Replier | None = None,
        *,
        as_reply: bool = False,
        origin: int | None = None,
        **options: Any,
    ) -> int | None:
        """The new message's id, or None where the bot may not post. Raises `Outage` if it may work later.

        For a few minutes, Discord drops the same message from the same `origin`.
        """
        if call and call.interaction.channel_id != channel_id:
            call = None
        posted = await call.reply(message, private=False) if call and as_reply else None
        if posted and not message.pings:
            return posted
        if origin:
            options["nonce"] = hashlib.sha256(f"{origin}{landmarks(message)}".encode()).hexdigest()[:25]
        posted = posted or await self._post(guild_id, channel_id, message, call, options)
        for place, more in enumerate(message.overflow() if posted else ()):
            nonce = {"nonce": f"{place}{options['nonce']}"[:25]} if "nonce" in options else {}
            await self._post(guild_id, channel_id, more, call, nonce)
        return posted

    async def _post(
        self, guild_id: int, channel_id: int, message: Message, call: Replier | None, options: dict[str, Any]
    ) -> int | None:
        try:
            return await self._send(channel_id, self._permitted(channel_id, message, call), options)
        except SEND_ERRORS as error:
            if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                await self._services.write(Actor(guild_id), combat.forget_channel, channel_id)
                return None
            if call and (followed := await call.reply(message, private=False)):
                call.was_shut_out |= isinstance(error, discord.Forbidden)
                return followed
            if not _lasting(error):
                raise Outage(repr(error)) from error
            _log.warning("Could not post in channel %s: %s", channel_id, error)
            return None

    def _permitted(self, channel_id: int, message: Message, call: Replier | None = None) -> Message:
        """Without Embed Links, Discord may drop an embed and report no error."""
        granted = call.interaction.app_permissions if call else None
        if not (granted and granted.value):
            granted = self._granted(channel_id)
        may_embed = granted is None or granted.embed_links or granted.administrator
        return message if may_embed or not message.embeds else message.flattened()

    def may(self, channel_id: int, permission: str) -> bool:
        """True when in doubt: Discord then has the last word."""
        granted = self._granted(channel_id)
        return granted is None or bool(getattr(granted, permission))

    def _granted(self, channel_id: int) -> discord.Permissions | None:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            return channel.permissions_for(channel.guild.me)
        return None

    async def _send(self, channel_id: int, message: Message, options: dict[str, Any]) -> int:
        try:
            async with self.request():
                channel = self._client.get_partial_messageable(channel_id)
                return (await channel.send(**message.to_send() | options)).id
        except discord.HTTPException as error:
            needs_more = options.get("reference") or (message.embeds and error.code == MISSING_PERMISSIONS)
            if not needs_more or not _lasting(error) or error.code == UNKNOWN_CHANNEL:
                raise
        # Replying needs Read Message History, and what is known of Embed Links may be stale: try with less.
        if options.get("reference"):
            return await self._send(channel_id, message, options | {"reference": None})
        return await self._send(channel_id, message.flattened(), options)

    async def edit(self, channel_id: int, message_id: int, message: Message) -> bool:
        """False if the message is gone or out of reach, as in an archived thread."""
        target = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        return await self._try(target.edit(**self._permitted(channel_id, message).to_edit())) is not None

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._try(
            self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
        )

    async def upload(self, message: Message, *channel_ids: int | None) -> str | None:
        """Post its file in the first channel that takes it. Returns an address that Discord keeps alive."""
        for channel_id in filter(None, channel_ids):
            with suppress(Outage):
                channel = self._client.get_partial_messageable(channel_id)
                if (posted := await self._try(channel.send(**message.to_send()))) and posted.attachments:
                    return str(posted.attachments[0].url).partition("?")[0]
        return None

    async def page(self, channel_id: int, size: int, before: int | None = None) -> list[dict[str, Any]]:
        """A channel's messages as Discord sends them, newest first."""
        async with self.request():
            return [dict(posted) for posted in await self._client.http.logs_from(channel_id, size, before)]

    async def find(self, channel_id: int, message: Message, owed: Owed) -> int | None:
        """The id of this very message, if an earlier try posted it and Discord lets the bot know."""
        http, seen = self._client.http, []
        if owed.token:
            route = Route("GET", _ORIGINAL, webhook_id=self._client.application_id, webhook_token=owed.token)
            seen.append(await self._try(http.request(route)))
        if not any(shows(posted, message) for posted in seen):
            seen = [
                posted
                for posted in await self._try(self.page(channel_id, 100)) or ()
                if self._client.user
                and int(posted["author"]["id"]) == self._client.user.id
                and int(posted["id"]) > (owed.origin_id or 0)
            ]
        return next((int(posted["id"]) for posted in seen if shows(posted, message)), None)

    async def _try(self, request: Awaitable[Any]) -> Any:
        """None if Discord refuses for good."""
        try:
            async with self.request():
                return await request
        except SEND_ERRORS as error:
            if not _lasting(error):
                raise Outage(repr(error)) from error
            return None
