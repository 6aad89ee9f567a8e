"""The checks that `relance doctor` makes of what Discord grants the bot.

They open no gateway connection, so the bot may be running meanwhile.
"""

from collections.abc import AsyncIterator, Collection, Iterator, Mapping

import discord

from bot.chat.interaction.access_advice import invite_link
from bot.chat.permissions import NEEDED_PERMISSIONS, VOICE_PERMISSIONS, missing_permissions
from bot.chat.sending.hidden_channels import is_hidden
from bot.client.connecting import (
    PORTAL,
    connector,
    explain_connection_errors,
    grants_message_content,
    require_well_formed_token,
)
from bot.core.results import link_to
from bot.i18n import locale
from bot.store.failure import Failure
from bot.store.findings import Finding, fault, fine, note

_IN_CHANNELS = NEEDED_PERMISSIONS & ~discord.Permissions(send_messages_in_threads=True)
_IN_THREADS = NEEDED_PERMISSIONS & ~discord.Permissions(send_messages=True)


async def check_discord(
    token: str, in_play: Mapping[int, Collection[int]], *, reads_posts: bool | None, shard_count: int | None
) -> AsyncIterator[Finding]:
    """Log in and yield findings on the token, the application's settings, the shards and each server.

    `in_play` gives, for each server, the channels where play is under way.
    """
    try:
        async with discord.Client(intents=discord.Intents(guilds=True), connector=connector()) as client:
            with explain_connection_errors():
                require_well_formed_token(token)
                await client.login(token)
                assert client.user and client.application
                yield fine(f"Discord accepts the token, as {_quoted(client.user.name)}.")
                for finding in _check_application(client.application, reads_posts):
                    yield finding
                advised, _, _ = await client.http.get_bot_gateway()
                if shard_count and shard_count < advised:
                    yield note(f"Discord advises {advised} shards: raise shard_count, or remove it.")
                async for finding in _check_servers(client, in_play):
                    yield finding
    except Failure as failure:
        yield fault(failure)


def _quoted(name: str) -> str:
    """Return a stranger's name in quotes, without the control characters that a terminal would obey."""
    return '"' + "".join(letter if letter.isprintable() else "?" for letter in name) + '"'


def _permission_names(permissions: list[str]) -> str:
    """Return the English names of these permissions, with commas between them."""
    return ", ".join(locale("en").plain(f"permission-{name}") for name in permissions)


def _check_application(application: discord.AppInfo, reads_posts: bool | None) -> Iterator[Finding]:
    """Yield findings on the application's settings in Discord's developer portal."""
    portal, flags = f"{PORTAL}/{application.id}", application.flags
    intent = f"the Message Content Intent at {portal}/bot"
    if reads_posts is False:
        yield note("Prefixes such as `M:` are off, as inline_rolls = false: remove it to have them.")
    elif grants_message_content(flags):
        yield fine("The Message Content Intent is on, so prefixes such as `M:` work.")
    elif reads_posts:
        yield fault(f"inline_rolls = true keeps the bot from starting: turn on {intent}, or remove it.")
    else:
        yield note(f"Prefixes are off and books lack players' text: turn on {intent}, and restart the bot.")
    if application.interactions_endpoint_url:
        yield fault(
            f"Commands go to another address: empty the Interactions Endpoint URL at {portal}/information."
        )
    if application.bot_require_code_grant:
        yield fault(f"No invite link can work: turn off Requires OAuth2 Code Grant at {portal}/bot.")
    config = application.guild_integration_config
    if install := (config and config.oauth2_install_params) or application.install_params:
        lacks = ["the `bot` scope"] if "bot" not in install.scopes else []
        lacks += filter(
            None,
            [
                _permission_names(
                    missing_permissions(install.permissions, NEEDED_PERMISSIONS | VOICE_PERMISSIONS)
                )
            ],
        )
        if lacks:
            yield note(
                f"Discord's own Add App button would install Relance without {', '.join(lacks)}: add these"
                f" under Default Install Settings, Guild Install, at {portal}/installation."
            )


async def _check_servers(
    client: discord.Client, in_play: Mapping[int, Collection[int]]
) -> AsyncIterator[Finding]:
    """Yield findings on each server that the bot is on, and on those that play without it as a member."""
    listed = [guild async for guild in client.fetch_guilds(limit=None, with_counts=False)]
    if not listed:
        yield note(f"The bot is on no server yet: invite it with {invite_link(client)}")
    for known in listed:
        name, invite = _quoted(known.name), f"{invite_link(client)}&guild_id={known.id}"
        try:
            findings = await _check_server(client, known.id, in_play.get(known.id, ()), name, invite)
        except (discord.Forbidden, discord.NotFound, discord.DiscordServerError):
            findings = [note(f"Discord does not show the server {name} just now: try again later.")]
        for finding in findings or [fine(f"On {name}, the bot has every permission that it needs.")]:
            yield finding
    for guild_id in sorted(in_play.keys() - {guild.id for guild in listed}):
        yield note(
            f"The server {guild_id} has play under way, but the bot is no member and cannot remind anybody:"
            f" its owner can invite it with {invite_link(client)}&guild_id={guild_id}"
        )


async def _check_server(
    client: discord.Client, guild_id: int, channel_ids: Collection[int], name: str, invite: str
) -> list[Finding]:
    """Return findings on the permissions that the bot lacks on a server, and in these channels of it."""
    assert client.user
    guild = await client.fetch_guild(guild_id, with_counts=False)
    me, findings = await guild.fetch_member(client.user.id), []
    if lacking := missing_permissions(me.guild_permissions, NEEDED_PERMISSIONS | VOICE_PERMISSIONS):
        findings.append(
            _missing_permissions_finding(
                f"On {name}, the bot lacks", lacking, f"its owner can grant that with {invite}"
            )
        )
    # A channel that the bot may not view is left out, or comes with a false name and false permissions.
    listed = await guild.fetch_channels() if channel_ids else ()
    channels = {channel.id: channel for channel in listed if not is_hidden(channel)}
    for channel_id in sorted(channel_ids):
        try:
            place = channels.get(channel_id) or await guild.fetch_channel(channel_id)
        except discord.NotFound:
            continue
        except discord.Forbidden:
            link = link_to(guild_id, channel_id, None)
            fix = "allow its role to View Channel there, and mention the bot in it if it is a thread"
            findings.append(
                fault(f"On {name}, the bot cannot see the channel {link} where play waits: {fix}.")
            )
            continue
        parent_id = place.parent_id if isinstance(place, discord.Thread) else None
        if channel := channels.get(parent_id or place.id):
            needed = (_IN_THREADS if parent_id else _IN_CHANNELS) | VOICE_PERMISSIONS
            granted = _thread_permissions(channel, me) if parent_id else channel.permissions_for(me)
            if denied := [p for p in missing_permissions(granted, needed) if p not in lacking]:
                where = f"On {name}, {_quoted('#' + channel.name)} denies the bot"
                findings.append(
                    _missing_permissions_finding(
                        where, denied, "allow that to its role in the channel's Permissions."
                    )
                )
    return list(dict.fromkeys(findings))


def _thread_permissions(parent: discord.abc.GuildChannel, me: discord.Member) -> discord.Permissions:
    """Return the bot's permissions in a channel's threads, where Send Messages implies nothing."""
    # This is what `Thread.permissions_for` does, but that needs a cache which this client lacks.
    return discord.abc.GuildChannel.permissions_for(parent, me)


def _missing_permissions_finding(opening: str, permissions: list[str], fix: str) -> Finding:
    """Return a fault if one of the missing permissions is essential, or a note if only reposts need them."""
    if any(getattr(NEEDED_PERMISSIONS, name) for name in permissions):
        return fault(f"{opening} {_permission_names(permissions)}: {fix}")
    return note(
        f"{opening} {_permission_names(permissions)}, so characters cannot speak under their own names: {fix}"
    )
