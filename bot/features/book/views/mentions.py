"""Wording a post's mentions, emojis and times as Discord shows them to the reader."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import discord
from babel.dates import format_date, format_time

from bot.chat.interaction.context import CommandContext
from bot.chat.sending.hidden_channels import name_of, permissions_in
from bot.chat.sending.sender import SEND_ERRORS, Outage
from bot.i18n import Locale, escape

_TAG = re.compile(
    r"\\.|```.+?```|``.+?``|`[^`]+`|<(?:(?P<kind>@[!&]?|#)(?P<id>[0-9]{1,20})|a?(?P<emoji>:\w+:)[0-9]{1,20}"
    r"|t:(?P<at>-?[0-9]{1,13})(?::(?P<style>[tTdDfFsSR]))?|(?P<command>/[\w -]{1,100}):[0-9]{1,20})>",
    re.DOTALL,
)
# These are the date and time formats of each of Discord's styles. "In two days" would be wrong when the book
# is read, so `R` gives both.
_STYLES = {
    "t": (None, "short"),
    "T": (None, "medium"),
    "d": ("short", None),
    "D": ("long", None),
    "f": ("long", "short"),
    "F": ("full", "short"),
    "s": ("short", "short"),
    "S": ("short", "medium"),
    "R": ("long", "short"),
}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# Each lookup costs a request. Past this many, members go by the names of their accounts.
_MAX_LOOKUPS = 200


def _format_time(t: Locale, seconds: int, style: str) -> str:
    """Return a Unix time as a date, a time of day or both in UTC, as that Discord style asks."""
    at, (date, time) = _EPOCH + timedelta(seconds=seconds), _STYLES[style]
    day = format_date(at, date, locale=t.language) if date else None
    hour = t.plain("book-hour", time=format_time(at, time, locale=t.language)) if time else None
    return t.plain("book-moment", date=day, time=hour) if day and hour else day or hour or ""


class MentionNames:
    """Finds the names of a server's members, roles and channels, asking Discord once at most for each."""

    def __init__(self, ctx: CommandContext, accounts: Mapping[int, str]) -> None:
        self._ctx, self._accounts = ctx, accounts
        self._members: dict[int, str | None] = {}
        self._channels: dict[int, str | None] = {}

    def _may_look_up(self) -> bool:
        """Return whether the book may still spend a request on a name."""
        return len(self._members) + len(self._channels) <= _MAX_LOOKUPS

    async def member_name(self, user_id: int) -> str | None:
        """Return a member's nickname, or else their account's name."""
        if user_id not in self._members:
            self._members[user_id] = self._accounts.get(user_id)
            if self._may_look_up():
                with suppress(Outage, *SEND_ERRORS):
                    async with self._ctx.sender.time_limit():
                        http = self._ctx.interaction.client.http
                        found = await http.get_member(self._ctx.actor.guild_id, user_id)
                    user = found["user"]
                    self._members[user_id] = found.get("nick") or user.get("global_name") or user["username"]
        return self._members[user_id]

    async def _channel_name(self, channel_id: int) -> str | None:
        """Return a channel's name, if the reader may see it."""
        interaction = self._ctx.interaction
        guild, reader = interaction.guild, interaction.user
        if channel_id == interaction.channel_id:
            return getattr(interaction.channel, "name", None)
        if channel_id not in self._channels and guild and isinstance(reader, discord.Member):
            self._channels[channel_id], channel = None, guild.get_channel_or_thread(channel_id)
            with suppress(Outage, discord.ClientException, *SEND_ERRORS):
                # An archived thread is in no cache.
                if channel is None and self._may_look_up():
                    async with self._ctx.sender.time_limit():
                        channel = await guild.fetch_channel(channel_id)
                if channel and (granted := permissions_in(channel, reader)).view_channel:
                    is_private = isinstance(channel, discord.Thread) and channel.is_private()
                    self._channels[channel_id] = (
                        None if is_private and not granted.manage_threads else name_of(channel)
                    )
        return self._channels.get(channel_id)

    async def _tag_in_words(self, tag: re.Match[str]) -> str | None:
        """Return what Discord would show for a mention, an emoji, a time or a command's tag."""
        t, guild = self._ctx.server_locale, self._ctx.interaction.guild
        if tag["at"]:
            with suppress(OverflowError):
                return _format_time(t, int(tag["at"]), tag["style"] or "f")
        if not tag["kind"]:
            return tag["emoji"] or tag["command"]
        key = int(tag["id"])
        if tag["kind"] == "#":
            return "#" + (await self._channel_name(key) or t.plain("book-unknown-channel"))
        if tag["kind"] == "@&":
            role = guild.get_role(key) if guild else None
            return "@" + (role.name.removeprefix("@") if role else t.plain("book-unknown-role"))
        return "@" + (await self.member_name(key) or t.plain("book-unknown-member"))

    async def replace_tags(self, text: str) -> str:
        """Return the text with each mention, emoji, time and command outside code written out in words."""
        pieces, done = list[str](), 0
        for tag in _TAG.finditer(text) if "<" in text else ():
            if tag.lastgroup and (word := await self._tag_in_words(tag)):
                pieces += (text[done : tag.start()], escape(word))
                done = tag.end()
        return "".join((*pieces, text[done:]))
