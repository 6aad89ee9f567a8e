"""Making channels show what the database says: trackers, waiting things and notices to the GM.

It reads the state afresh for each event, so the last word is always current, and it notes what was
announced, so that the sweep can make up for a crash or an outage.
"""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.chat.call import SEND_ERRORS, Call
from bot.chat.message import Message
from bot.chat.views import health, rolls, tracker, waits
from bot.i18n import locale
from bot.services.core import wait_status
from bot.services.core.context import Actor, Services
from bot.services.core.results import Event, Fell, HandedOver, RolledInSecret, SceneChanged, WaitChanged
from bot.services.rolls import checks
from bot.services.scenes import combat
from bot.services.scenes import tracker as trackers
from bot.services.server import settings

UNKNOWN_CHANNEL = 10003
MISSING_PERMISSIONS = 50013

_log = logging.getLogger(__name__)


class Outage(Exception):
    """Discord could not be reached; the same may work later."""


def _lasting(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


class Announcer:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services
        self._locks: WeakValueDictionary[Event, asyncio.Lock] = WeakValueDictionary()

    async def announce(self, guild_id: int, events: Iterable[Event], call: Call | None = None) -> None:
        # The tracker goes last, to end up at the bottom of the channel.
        for event in sorted(dict.fromkeys(events), key=lambda event: isinstance(event, SceneChanged)):
            try:
                async with self._locks.setdefault(event, asyncio.Lock()):
                    await self._announce(Actor(guild_id), event, call)
            except Outage as outage:
                _log.warning("Could not announce %s: %s", type(event).__name__, outage)
            except Exception:
                _log.exception("Could not announce %s", type(event).__name__)

    async def _announce(self, bot: Actor, event: Event, call: Call | None) -> None:
        read = self._services.read
        match event:
            case SceneChanged():
                await self._scene(bot, event.scene_id, call)
            case WaitChanged():
                await self._wait(bot, event.group_id, call)
            case HandedOver():
                wait = await read(bot, wait_status.view_wait, event.wait_id)
                notice = waits.handed_over(locale(wait.language), wait.value)
                await self.post(bot, wait.value.gm.channel_id, notice, call)
            case Fell():
                t = locale((await read(bot, settings.language_only)).language)
                await self.post(bot, event.gm.channel_id, health.fell(t, event), call)
            case RolledInSecret():
                roll = await read(bot, checks.logged_roll, event.number)
                await self.post(
                    bot, event.gm_channel_id, rolls.secret_copy(locale(roll.language), roll.value), None
                )

    async def _scene(self, bot: Actor, scene_id: int, call: Call | None) -> None:
        done = await self._services.read(bot, trackers.view_tracker, scene_id)
        state = done.value
        if state.end_reason == "gone":
            return
        message = tracker.tracker(locale(done.language), state)
        fresh = [wait.id for wait in state.awaited if not wait.announced]
        is_reply = not state.end_reason and call is not None and self._can_reply(call, state.channel_id)
        if not fresh and not is_reply and state.message_id:
            edited = await self._edit(state.channel_id, state.message_id, message)
            if edited or state.end_reason:
                return
        elif state.end_reason:
            return
        message_id = await self.post(bot, state.channel_id, message, call)
        await self._services.write(bot, trackers.move_tracker, scene_id, message_id, fresh)
        if message_id and state.message_id:
            old = self._client.get_partial_messageable(state.channel_id).get_partial_message(state.message_id)
            with suppress(*SEND_ERRORS):
                await old.delete()

    async def _wait(self, bot: Actor, group_id: int, call: Call | None) -> None:
        done = await self._services.read(bot, wait_status.view_group, group_id)
        first, message = done.value[0], waits.board(locale(done.language), done.value)
        is_open = any(view.status == "open" for view in done.value)
        if first.message and await self._edit(*first.message, message):
            return
        if not is_open or (first.announced and not first.message):
            return
        places = [first.gm.channel_id, first.channel_id] if first.kind == "approval" else [first.channel_id]
        posted = None
        for channel_id in dict.fromkeys(places):
            if message_id := await self.post(bot, channel_id, message, call):
                posted = (channel_id, message_id)
                break
        await self._services.write(bot, wait_status.mark_announced, group_id, posted)

    @staticmethod
    def _can_reply(call: Call, channel_id: int) -> bool:
        return call.is_command and not call.answered and call.interaction.channel_id == channel_id

    async def _edit(self, channel_id: int, message_id: int, message: Message) -> bool:
        """False if the message is gone or out of reach, as in an archived thread."""
        target = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await target.edit(**message.to_edit())
        except SEND_ERRORS as error:
            if not _lasting(error):
                raise Outage(error) from error
            return False
        return True

    async def post(
        self, bot: Actor, channel_id: int, message: Message, call: Call | None = None, **options: Any
    ) -> int | None:
        """The new message's id, or None where the bot may not post. Raises `Outage` if it may work later."""
        if (
            call
            and self._can_reply(call, channel_id)
            and (replied := await call.reply(message, private=False))
        ):
            return replied
        try:
            return await self._send(channel_id, message, options)
        except SEND_ERRORS as error:
            if getattr(error, "code", None) == UNKNOWN_CHANNEL:
                await self._services.write(bot, combat.forget_channel, channel_id)
                return None
            # An interaction may answer where the bot itself may not post.
            here = call is not None and call.interaction.channel_id == channel_id
            if call and here and (followed := await call.reply(message, private=False)):
                return followed
            if not _lasting(error):
                raise Outage(error) from error
            _log.warning("Could not post in channel %s: %s", channel_id, error)
            return None

    async def _send(self, channel_id: int, message: Message, options: dict[str, Any]) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        try:
            return (await channel.send(**message.to_send() | options)).id
        except discord.HTTPException as error:
            needs_more = options.get("reference") or (message.embeds and error.code == MISSING_PERMISSIONS)
            if not needs_more or not _lasting(error) or error.code == UNKNOWN_CHANNEL:
                raise
        # Replying needs Read Message History, and embeds need Embed Links: try with less.
        if options.get("reference"):
            return await self._send(channel_id, message, options | {"reference": None})
        return (await channel.send(**message.flattened().to_send() | options)).id
