"""Who can read a channel: from the gateway's cache, or else by asking Discord about a thread."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import discord

from bot.chat.sending.hidden_channels import is_hidden, overwrites_of, permissions_in
from bot.chat.sending.sender import SEND_ERRORS
from bot.core.channel_access import ChannelAccess

_UNKNOWN_MEMBER = 10007
_AT_ONCE = 5
_THREADS_KEPT = 10_000
# A thread never changes its parent or its kind. A refusal may be lifted, but too many bring a ban.
_KEPT_SECONDS, _REFUSAL_KEPT_SECONDS = 24 * 3600, 600


@dataclass(frozen=True, slots=True)
class _Thread:
    parent_id: int
    is_private: bool


# By client, the threads that the gateway does not keep, each with when to ask again. None is a refusal.
_fetched: WeakKeyDictionary[discord.Client, OrderedDict[int, tuple[_Thread | None, float]]] = (
    WeakKeyDictionary()
)


def forget_thread(client: discord.Client, thread_id: int) -> None:
    """Stop judging a deleted thread by its parent."""
    _fetched.get(client, OrderedDict()).pop(thread_id, None)


def _reads(channel: discord.abc.GuildChannel, granted: discord.Permissions) -> bool:
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return granted.view_channel and granted.read_message_history and (granted.connect or not is_voice)


class ServerChannelAccess(ChannelAccess):
    """What the cache says of a server's channels. `here` is the channel that an event came from."""

    def __init__(self, guild: discord.Guild | None, here: Any = None) -> None:
        self._guild, self._here = guild, here

    def _thread(self, channel_id: int) -> _Thread | None:
        is_here = self._here is not None and self._here.id == channel_id
        found = self._here if is_here else self._guild and self._guild.get_thread(channel_id)
        return _Thread(found.parent_id, found.is_private()) if isinstance(found, discord.Thread) else None

    def _governing(self, channel_id: int, thread: _Thread | None) -> discord.abc.GuildChannel | None:
        return self._guild.get_channel(thread.parent_id if thread else channel_id) if self._guild else None

    def is_public(self, channel_id: int) -> bool | None:
        thread = self._thread(channel_id)
        if (channel := self._governing(channel_id, thread)) is None:
            # A server without the bot shows no channel, and nothing says that this one is open to all.
            return False if self._here is not None and self._here.id == channel_id else None
        everybody = permissions_in(channel, channel.guild.default_role)
        denials = (overwrite.pair()[1] for overwrite in overwrites_of(channel).values())
        return (
            not (thread and thread.is_private)
            and _reads(channel, everybody)
            and all(_reads(channel, everybody & ~denied) for denied in denials)
        )

    def is_for_gms_only(self, channel_id: int, gm_role_id: int | None) -> bool:
        if (
            (channel := self._governing(channel_id, None)) is None
            or not channel.guild.me
            or is_hidden(channel)
        ):
            return False
        guild = channel.guild

        def is_for_players(role: discord.Role) -> bool:
            manages = role.permissions.manage_guild or role.permissions.administrator
            return not (manages or role.id == gm_role_id or role.is_bot_managed())

        # The gateway does not say which roles a member has, so one who is let in by name may be a player.
        let_in = {key for key, overwrite in overwrites_of(channel).items() if overwrite.view_channel}
        members = let_in - {role.id for role in guild.roles} - {guild.me.id, guild.owner_id}
        roles = filter(is_for_players, guild.roles)
        return not members and not any(permissions_in(channel, role).view_channel for role in roles)


class MemberChannelAccess(ServerChannelAccess):
    """What the member behind an interaction can read. It asks Discord at most once about each channel."""

    def __init__(self, interaction: discord.Interaction) -> None:
        super().__init__(interaction.client.get_guild(interaction.guild_id or 0), interaction.channel)
        self._interaction = interaction
        self._answers: dict[int, bool | None] = {}
        self._doubts: set[int] = set()

    @property
    def has_doubts(self) -> bool:
        return bool(self._doubts)

    def can_read(self, channel_id: int) -> bool | None:
        if channel_id not in self._answers and self._guild:
            if (answer := self._by_roles(channel_id, self._thread(channel_id))) is None:
                self._doubts.add(channel_id)
            self._answers[channel_id] = answer
        return self._answers.get(channel_id)

    def _by_roles(self, channel_id: int, thread: _Thread | None) -> bool | None:
        """Return whether the member's roles let them read there; None if unknown or a private thread."""
        channel, member = self._governing(channel_id, thread), self._interaction.user
        if channel is None or not isinstance(member, discord.Member):
            return None
        granted = permissions_in(channel, member)
        if not _reads(channel, granted):
            return None if is_hidden(channel) else False
        return None if thread and thread.is_private and not granted.manage_threads else True

    async def clear_doubts(self) -> None:
        doubts, self._doubts = sorted(self._doubts), set()

        async def ask_in_turn() -> None:
            while doubts:
                channel_id = doubts.pop()
                with suppress(*SEND_ERRORS):
                    self._answers[channel_id] = await self._ask(channel_id)

        # Suggestions cannot be deferred.
        seconds = 2 if self._interaction.type is discord.InteractionType.autocomplete else 30
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(ask_in_turn() for _ in range(_AT_ONCE)))

    async def _ask(self, channel_id: int) -> bool | None:
        if self._governing(channel_id, None):
            # A channel in doubt is one that the bot may not view, and Discord would refuse the request.
            return None
        thread = self._thread(channel_id) or await self._fetch(channel_id)
        if thread is None or (parent := self._governing(channel_id, thread)) is None or is_hidden(parent):
            return None
        if (answer := self._by_roles(channel_id, thread)) is not None:
            return answer
        try:
            await self._interaction.client.http.get_thread_member(channel_id, self._interaction.user.id)
        except discord.NotFound as error:
            return False if error.code == _UNKNOWN_MEMBER else None
        return True

    async def _fetch(self, channel_id: int) -> _Thread | None:
        client, now = self._interaction.client, asyncio.get_running_loop().time()
        known = _fetched.setdefault(client, OrderedDict())
        if channel_id not in known or known[channel_id][1] <= now:
            try:
                found = await client.fetch_channel(channel_id)
            except (discord.NotFound, discord.Forbidden):
                found = None
            known[channel_id] = (
                (_Thread(found.parent_id, found.is_private()), now + _KEPT_SECONDS)
                if isinstance(found, discord.Thread)
                else (None, now + _REFUSAL_KEPT_SECONDS)
            )
            if len(known) > _THREADS_KEPT:
                known.popitem(last=False)
        return known[channel_id][0]
