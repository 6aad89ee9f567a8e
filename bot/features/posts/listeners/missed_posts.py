"""Reading what was posted in stories and scenes while the bot was away: only a Resume replays events."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import discord

from bot.chat.errors import log_failure
from bot.chat.interaction.context import actor_of
from bot.chat.outbox.outbox_sender import OutboxSender
from bot.chat.sending.message_reader import MessageReader
from bot.chat.sending.sender import SEND_ERRORS, Outage
from bot.core.failures import AlreadyDone
from bot.core.transaction import Actor
from bot.features.posts import missed_activity, play_post, post_records, speaking
from bot.features.posts.missed_activity import Place
from bot.runner.services import Services
from engine.text.inline import find_inline_rolls
from engine.text.prose import is_aside

_Posted = dict[str, Any]
_POSTS = (discord.MessageType.default.value, discord.MessageType.reply.value)
_AT_ONCE = 4
# A server's sweep waits for its places, but not for ever.
_TRIES = 3

_log = logging.getLogger(__name__)


def _id_at(at: int) -> int:
    return max(discord.utils.time_snowflake(datetime.fromtimestamp(at, UTC)), 1)


def _time_of(posted: _Posted) -> int:
    return int(discord.utils.snowflake_time(int(posted["id"])).timestamp())


def _author_id(posted: _Posted) -> int:
    return int(posted["author"]["id"])


def _is_by_a_member(posted: _Posted) -> bool:
    """Return whether a message is a post or a reply that a member wrote, not a bot or a webhook."""
    return posted["type"] in _POSTS and not (posted["author"].get("bot") or posted.get("webhook_id"))


def _story_cursor(place: Place) -> int | None:
    return None if place.opened_at is None else place.last_id or _id_at(place.opened_at)


def _cursor(place: Place) -> int:
    """Return the id of a message after which anything that was missed must come."""
    return min(filter(None, (_story_cursor(place), place.active_at and _id_at(place.active_at))), default=1)


class MissedPosts:
    """The reader of posts written while the bot was off.

    Call `note_places` as a session starts, before a new post moves anything; then `catch_up`.
    """

    def __init__(
        self, services: Services, outbox_sender: OutboxSender, is_mine: Callable[[int], bool]
    ) -> None:
        self._services, self._courier, self._is_mine = services, outbox_sender, is_mine
        self._client, self._sender = outbox_sender.client, outbox_sender.sender
        self._reader = MessageReader(self._sender)
        # By channel: the places still to read, their failed tries, and the first message heard there since.
        self._pending: dict[int, Place] = {}
        self._failures: dict[int, int] = {}
        self._first_heard: dict[int, int] = {}
        self._running, self._room = asyncio.Lock(), asyncio.Semaphore(_AT_ONCE)

    async def note_places(self) -> None:
        for place in await missed_activity.places(self._services):
            if self._is_mine(place.guild_id):
                self._pending.setdefault(place.channel_id, place)

    def note_heard(self, message: discord.Message) -> None:
        if message.channel.id in self._pending:
            self._first_heard.setdefault(message.channel.id, message.id)

    def guilds_behind(self) -> set[int]:
        """Return the servers where a reminder might go to somebody who has posted."""
        return {place.guild_id for place in self._pending.values()}

    async def catch_up(self) -> None:
        async with self._running:
            await asyncio.gather(*map(self._try, list(self._pending.values())))

    async def _try(self, place: Place) -> None:
        channel_id = place.channel_id
        try:
            if self._may_have_news(place):
                async with self._room:
                    await self._read(place)
        except Outage as outage:
            _log.warning("Could not read what was missed in channel %s: %s", channel_id, outage)
            self._failures[channel_id] = self._failures.get(channel_id, 0) + 1
            if self._failures[channel_id] < _TRIES:
                return
        except Exception as error:
            log_failure(error, f"Could not catch up with channel {channel_id}")
        del self._pending[channel_id]
        self._failures.pop(channel_id, None)
        self._first_heard.pop(channel_id, None)

    def _may_have_news(self, place: Place) -> bool:
        channel = self._client.get_channel(place.channel_id)
        if channel is None:
            # Most often a thread long archived: it is worth a request only if somebody could be reminded.
            return place.reminds or place.active_at is not None
        last_id = getattr(channel, "last_message_id", None)
        return last_id is None or last_id > _cursor(place)

    async def _read(self, place: Place) -> None:
        """Read a channel's missed posts: keep its scene alive, move its story on, and tell their writers."""
        seen = await self._reader.messages_after(place.channel_id, _cursor(place))
        written = [posted for posted in seen if _is_by_a_member(posted)]
        if by_players := [posted for posted in written if _author_id(posted) in place.player_ids]:
            await missed_activity.keep_alive(self._services, place, _time_of(by_players[-1]))
        written = [posted for posted in written if not is_aside(posted["content"])]
        actors = {user_id: await self._actor(place, user_id) for user_id in set(map(_author_id, written))}
        if written and (cursor := _story_cursor(place)):
            await self._follow(place, [p for p in seen if int(p["id"]) > cursor], written, actors)
        await self._tell(self._never_received(place, seen, written), actors)

    def _never_received(self, place: Place, seen: list[_Posted], written: list[_Posted]) -> list[_Posted]:
        """Return the members' posts that came after the bot's last message and before this session began."""
        until = self._first_heard.get(place.channel_id, float("inf"))
        own_ids = (int(p["id"]) for p in seen if self._reader.is_from_bot(p) and int(p["id"]) < until)
        last_own_id = max(own_ids, default=0)
        return [posted for posted in written if last_own_id < int(posted["id"]) < until]

    async def _actor(self, place: Place, user_id: int) -> Actor:
        """Return a writer with their roles, which a fetched message lacks."""
        guild, user, manages = self._client.get_guild(place.guild_id), discord.Object(user_id), False
        member: Any = user
        with suppress(*SEND_ERRORS):
            async with self._sender.request():
                if guild:
                    member = await guild.fetch_member(user_id)
                    manages = member.guild_permissions.manage_guild
        channel = self._client.get_channel(place.channel_id) or discord.Object(place.channel_id)
        return actor_of(member, channel, place.guild_id, 0, manages)

    async def _follow(
        self, place: Place, seen: list[_Posted], written: list[_Posted], actors: dict[int, Actor]
    ) -> None:
        """Count the posts in order, those heard since included, so that the last writer is the true one."""
        bot, ids = Actor(place.guild_id, place.channel_id), {posted["id"] for posted in written}
        known = (await self._services.read(bot, post_records.among, [int(p["id"]) for p in seen])).value
        is_behind = False
        for posted in seen:
            message_id = int(posted["id"])
            if posted["id"] in ids:
                actor, is_behind = actors[_author_id(posted)], True
            elif is_behind and message_id in known:
                actor = replace(bot, user_id=known[message_id].user_id)
            else:
                continue
            writer = replace(actor, origin_id=message_id, takes_receipt=False)
            await self._services.write(writer, missed_activity.note_post, _time_of(posted))

    async def _tell(self, written: list[_Posted], actors: dict[int, Actor]) -> None:
        told: set[int | None] = set()
        for posted in written:
            actor = replace(actors[_author_id(posted)], origin_id=int(posted["id"]))
            if await self._wanted_the_bot(actor, posted["content"]):
                with suppress(AlreadyDone):
                    done = await self._services.write(
                        actor, missed_activity.pass_over, actor.user_id not in told
                    )
                    told.add(actor.user_id)
                    await self._courier.deliver(actor.guild_id, done.queued)

    async def _wanted_the_bot(self, actor: Actor, text: str) -> bool:
        for written in find_inline_rolls(text):
            if (await self._services.read(actor, play_post.means_a_roll, written)).value:
                return True
        reads_text = self._client.intents.message_content
        return reads_text and bool((await self._services.read(actor, speaking.listen, text)).value.said)
