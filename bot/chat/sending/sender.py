"""The one way out to a channel. It owns errors, permissions and fallbacks."""

import asyncio
import hashlib
import logging
import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol

import aiohttp
import discord

from bot.chat.message import Message
from bot.chat.sending.duplicates import landmarks
from bot.chat.sending.members import Members
from bot.chat.sending.rate_limits import Pace
from bot.chat.sending.repost_tracker import RepostTracker
from bot.chat.sending.role_pings import with_gms_named
from bot.chat.sending.uploads import Uploads
from bot.chat.sending.webhooks import Webhooks
from bot.core.transaction import Actor
from bot.runner.services import Services
from bot.state import scene_state, server_settings

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
MISSING_PERMISSIONS = 50013
SEND_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)
# With discord.py's own retries and waits, and more for a file: a slow line carries this many bytes a second.
REQUEST_SECONDS = 30
_SLOW_LINE = 200_000
# Once the bot is stopping, a request that takes longer is left to the next start.
STOPPING_SECONDS = 3
# Each takes a socket, and a process is often allowed 1,024. At 0.15 s each, these pass 2,500 in 1.5 s.
MAX_DEFERRALS = 256
_ROLE = re.compile(r"<@&([0-9]{1,20})>")

_log = logging.getLogger(__name__)


class Outage(Exception):
    """A failure to reach Discord; the same request may work later."""


def _lasting(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


class Replier(Protocol):
    """An interaction, which may answer even where the bot itself may not post."""

    interaction: discord.Interaction
    was_shut_out: bool

    @property
    def may_post(self) -> bool: ...

    async def reply(self, message: Message, *, private: bool) -> int | None: ...


class Sender:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self.client = client
        self._services = services
        self._stopping = False
        self._under_way: set[asyncio.Timeout] = set()
        self.deferrals = asyncio.Semaphore(MAX_DEFERRALS)
        self.webhooks = Webhooks(client)
        self.members = Members(client, self.attempt, self._gm_role_of)
        self.uploads = Uploads(self.request)
        self.pace = Pace()
        self.reposts = RepostTracker(client)

    async def _gm_role_of(self, guild_id: int) -> int | None:
        return (await self._services.read(Actor(guild_id), server_settings.gm_role)).value

    def hurry(self) -> None:
        self._stopping = True
        self.pace.lift()
        soon = asyncio.get_running_loop().time() + STOPPING_SECONDS
        for timeout in self._under_way:
            if not timeout.expired():
                timeout.reschedule(min(timeout.when() or soon, soon))

    @asynccontextmanager
    async def request(self, seconds: float | None = None, *, size: int = 0) -> AsyncIterator[None]:
        """Put a time limit on the calls to Discord inside, which carry files of `size` bytes."""
        limit = STOPPING_SECONDS if self._stopping else (seconds or REQUEST_SECONDS) + size / _SLOW_LINE
        async with asyncio.timeout(limit) as timeout:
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
        ctx: Replier | None = None,
        *,
        as_reply: bool = False,
        origin: int | None = None,
        **options: Any,
    ) -> int | None:
        """Post a message and return its id, or None where the bot may not post.

        Raises `Outage` if it may work later. For a few minutes, Discord drops the same message from the same
        `origin`.
        """
        if ctx and (ctx.interaction.channel_id != channel_id or not ctx.may_post):
            ctx = None
        # The nonce goes by this one, as the GMs that are named may differ from one try to the next.
        as_written = message
        if any(message.role_pings):
            message = await with_gms_named(self.client, self._services, channel_id, message)
        posted = await ctx.reply(message, private=False) if ctx and as_reply else None
        if posted and not message.pings:
            return posted
        if origin:
            options["nonce"] = hashlib.sha256(f"{origin}{landmarks(as_written)}".encode()).hexdigest()[:25]
        posted = posted or await self._post(guild_id, channel_id, message, ctx, options)
        for place, more in enumerate(message.overflow() if posted else ()):
            nonce = {"nonce": f"{place}{options['nonce']}"[:25]} if "nonce" in options else {}
            await self._post(guild_id, channel_id, more, ctx, nonce)
        return posted

    async def _post(
        self, guild_id: int, channel_id: int, message: Message, ctx: Replier | None, options: dict[str, Any]
    ) -> int | None:
        try:
            return await self._send(channel_id, self._permitted(channel_id, message, ctx), options)
        except SEND_ERRORS as error:
            if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                await self._services.write(Actor(guild_id), scene_state.forget_channel, channel_id)
                return None
            if ctx and (followed := await ctx.reply(message, private=False)):
                ctx.was_shut_out |= isinstance(error, discord.Forbidden)
                return followed
            if not _lasting(error):
                raise Outage(repr(error)) from error
            _log.warning("Could not post in channel %s: %s", channel_id, error)
            return None

    def _permitted(self, channel_id: int, message: Message, ctx: Replier | None = None) -> Message:
        """Return the message, flattened where the bot lacks Embed Links: Discord drops embeds in silence."""
        granted = ctx.interaction.app_permissions if ctx else None
        if not (granted and granted.value):
            granted = self._granted(channel_id)
        may_embed = granted is None or granted.embed_links or granted.administrator
        return message if may_embed or not message.embeds else message.flattened()

    def may(self, channel_id: int, permission: str) -> bool:
        """Return whether the bot has the permission there; True in doubt, as Discord has the last word."""
        granted = self._granted(channel_id)
        return granted is None or bool(getattr(granted, permission))

    def _granted(self, channel_id: int) -> discord.Permissions | None:
        channel = self.client.get_channel(channel_id)
        # A thread is judged as one: where the bot may write only in threads, its parent denies embeds.
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return None
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            return channel.permissions_for(channel.guild.me)
        return None

    async def _send(self, channel_id: int, message: Message, options: dict[str, Any]) -> int:
        try:
            async with self.request(size=message.size):
                channel = self.client.get_partial_messageable(channel_id)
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
        """Edit a message. Return False if it is gone or out of reach, as in an archived thread."""
        target = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        return await self.attempt(target.edit(**self._permitted(channel_id, message).to_edit())) is not None

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.attempt(
            self.client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
        )

    async def upload(self, message: Message, *channel_ids: int | None) -> str | None:
        """Post its file in the first channel that takes it. Returns an address that Discord keeps alive."""
        for channel_id in filter(None, channel_ids):
            with suppress(Outage):
                channel = self.client.get_partial_messageable(channel_id)
                if (posted := await self.attempt(channel.send(**message.to_send()))) and posted.attachments:
                    return str(posted.attachments[0].url).partition("?")[0]
        return None

    async def follow_up(self, token: str, message: Message) -> bool:
        """Reply in private to an earlier interaction. Returns False if it is too old."""
        hook = discord.Webhook.partial(self.client.application_id or 0, token, client=self.client)
        hook.type = discord.WebhookType.application
        return bool(await self.attempt(hook.send(**message.to_send(), ephemeral=True, wait=True)))

    async def direct_channel(self, user_id: int) -> int | None:
        """Return the id of the channel of a member's direct messages, if Discord opens one."""
        opened = await self.attempt(self.client.http.start_private_message(user_id))
        return int(opened["id"]) if opened else None

    async def whisper(self, user_id: int, message: Message) -> bool:
        """Send a direct message. Returns False if the member takes none."""
        channel_id = await self.direct_channel(user_id)
        channel = self.client.get_partial_messageable(channel_id) if channel_id else None
        return bool(channel and await self.attempt(channel.send(**message.to_send())))

    def mentionable(self, guild_id: int, text: str) -> list[discord.Role]:
        """Return the roles named in this text that any member may ping."""
        guild = self.client.get_guild(guild_id)
        named = (guild.get_role(int(found)) for found in set(_ROLE.findall(text))) if guild else ()
        return [role for role in named if role and role.mentionable]

    def has_emoji(self, emoji_id: int) -> bool:
        """Return whether the bot can show it, which needs it to be on the emoji's server."""
        emoji = self.client.get_emoji(emoji_id)
        return emoji is not None and emoji.available

    async def attempt(self, request: Awaitable[Any]) -> Any:
        """Return the request's result, or None if Discord refuses for good. Other failures raise `Outage`."""
        try:
            async with self.request():
                return await request
        except SEND_ERRORS as error:
            if not _lasting(error):
                raise Outage(repr(error)) from error
            return None
