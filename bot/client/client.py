"""The Discord client: its events and its background loops."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord

from bot.chat.errors import error_message, log_failure
from bot.chat.interaction.access_advice import invite_link
from bot.chat.interaction.in_flight import InFlightLimit
from bot.chat.interaction.raw_payloads import read_raw_interaction
from bot.chat.outbox.outbox_sender import OutboxSender
from bot.chat.sending import hidden_channels
from bot.chat.sending.channel_readers import forget_thread
from bot.chat.sending.no_retries import single_try_trace
from bot.chat.sending.rate_limits import LONGEST_WAIT, RequestPacer, in_background, trace_rate_limits
from bot.chat.sending.sender import Outage
from bot.client.command_sync import learn_command_ids, sync_commands
from bot.client.command_tree import Translator, Tree
from bot.client.connecting import grants_message_content
from bot.client.dispatcher import Dispatcher
from bot.client.sweep import resume_long_jobs, sweep
from bot.core.transaction import Actor
from bot.features.campaigns import channels as campaign_channels
from bot.features.help import views as help_views
from bot.features.posts.listeners.deletions import handle_deletions
from bot.features.posts.listeners.inline_rolls import answer_post, mentions_bot_role, refuse_flood, reply_to
from bot.features.posts.listeners.missed_posts import MissedPosts
from bot.features.posts.listeners.new_posts import handle_new_post
from bot.features.posts.listeners.reactions import handle_reaction
from bot.features.scenes.listeners import SceneActivity
from bot.features.server import pruning, upkeep
from bot.features.stories import following
from bot.i18n import COMMAND_IDS, LANGUAGES, Locale, locale
from bot.runner.services import Services
from bot.runner.table_actors import bots_in_server
from bot.state import scene_state
from engine.text.inline import find_inline_rolls

DRAIN_SECONDS = 25
_SWEEP_SECONDS = 60
_PRUNE_SECONDS = 3600
# A server that takes longer to catch up is swept a minute later.
_CATCHING_UP_SECONDS = 10
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Options:
    """The host's settings that concern the Discord client."""

    # Whether to read the text of posts. None follows the Message Content switch in Discord's portal.
    inline_rolls: bool | None = False
    shard_count: int | None = None
    shard_ids: list[int] | None = None
    privacy_url: str | None = None

    @property
    def share(self) -> float:
        """The part of the bot's shards that this process serves."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1


class Relance(discord.AutoShardedClient):
    """The bot's Discord client.

    It passes each gateway event to its feature, and runs the sweep every minute.
    """

    def __init__(
        self,
        services: Services,
        options: Options,
        on_first_ready: Callable[[], None] | None = None,
        connector: aiohttp.BaseConnector | None = None,
    ) -> None:
        pace, traces = RequestPacer(options.share), single_try_trace()
        trace_rate_limits(traces, pace)
        # discord.py keeps this very object, and reads it when it connects: `setup_hook` may still change it.
        self._intents = discord.Intents(guilds=True, guild_messages=True, guild_reactions=True, webhooks=True)
        self._set_reads_posts(bool(options.inline_rolls))
        super().__init__(
            intents=self._intents,
            connector=connector,
            http_trace=traces,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # A longer wait is the outbox's to make.
            max_ratelimit_timeout=LONGEST_WAIT,
            # This is how `dispatch` gets the raw JSON of an interaction.
            enable_debug_events=True,
            shard_count=options.shard_count,
            shard_ids=options.shard_ids,  # type: ignore[arg-type]  # None is its own default
        )
        self.services = services
        self.outbox_sender = OutboxSender(self, services)
        self.outbox_sender.sender.pace = pace
        self._last_frame = ""
        self._presence = SceneActivity(services)
        self._missed_posts = MissedPosts(services, self.outbox_sender, self.serves)
        self._post_limit = InFlightLimit()
        self.dispatcher = Dispatcher(services, self.outbox_sender)
        self.tree = Tree(self)
        self.options = options
        self._on_first_ready = on_first_ready
        self._background_tasks: set[asyncio.Task[None]] = set()
        self._is_sweeping = False
        self._prune_at = 0.0

    @property
    def invite_link(self) -> str:
        """The address that adds the bot to a server."""
        return invite_link(self)

    def serves(self, guild_id: int) -> bool:
        """Return whether this process's shards serve the server."""
        shard_ids = self.options.shard_ids
        return shard_ids is None or (guild_id >> 22) % (self.shard_count or 1) in shard_ids

    def _set_reads_posts(self, reads: bool) -> None:
        """Turn on or off the intents that are needed to read and repost members' posts."""
        # A post is reposted only if the bot can show its emojis.
        self._intents.message_content = self._intents.emojis_and_stickers = reads

    async def setup_hook(self) -> None:
        """Before connecting, choose the intents, load the locales, free the outbox and sync the commands."""
        if self.options.inline_rolls is None:
            self._set_reads_posts(grants_message_content(self.application_flags))
        for language in LANGUAGES:
            locale(language)
        await upkeep.release_leases(self.services)
        await self.tree.set_translator(Translator())
        await self._missed_posts.note_channels()
        if self.serves(0) and (retrying := await sync_commands(self.tree)):
            self._keep_task(retrying)
        elif not self.serves(0):
            self._keep_task(asyncio.create_task(learn_command_ids(self)))

    def _keep_task(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        """Hold a background task until it ends, or until the client closes."""
        self._background_tasks.add(task)
        task.add_done_callback(self._background_tasks.discard)
        return task

    async def finish(self) -> None:
        """Let what is in flight end, then disconnect."""
        await self.dispatcher.drain(DRAIN_SECONDS)
        await self.close()

    async def close(self) -> None:
        """Cancel the background work, and disconnect at once."""
        for task in self._background_tasks:
            task.cancel()
        COMMAND_IDS.clear()
        for guild in self.guilds:
            hidden_channels.forget_server(guild.id)
        await super().close()

    async def on_shard_connect(self, _shard_id: int) -> None:
        """Note where posts may have been missed: a new session, unlike a resumed one, is told nothing."""
        if self._is_sweeping:
            await self._missed_posts.note_channels()

    async def on_ready(self) -> None:
        """Catch up with the servers joined or left, and start the sweep if it is not running yet."""
        self.outbox_sender.sender.webhooks.forget()
        try:
            await self._note_servers()
        except Exception as error:
            log_failure(error, "Could not note which servers were joined or left")
        if not self._is_sweeping:
            self._is_sweeping = True
            self._keep_task(asyncio.create_task(self._sweep_every_minute()))
        greet, self._on_first_ready = self._on_first_ready, None
        if greet:
            greet()

    async def _note_servers(self) -> None:
        """Record the servers that were joined or left while the bot was off."""
        present = {guild.id for guild in self.guilds}
        for guild_id, thought_present in (await upkeep.known_guilds(self.services)).items():
            if self.serves(guild_id) and thought_present and guild_id not in present:
                await self.services.write(Actor(guild_id), upkeep.record_leaving)
        up_to_date = await upkeep.welcomed_guilds(self.services)
        for guild in self.guilds:
            if guild.id not in up_to_date:
                with in_background():
                    async with self.outbox_sender.sender.pace.wait_turn():
                        await self.on_guild_join(guild)

    async def _sweep_every_minute(self) -> None:
        """Start a sweep now, and then once a minute."""
        # This is not a `tasks.loop`, which counts by the date: with the host's date put back a year it would
        # wait a year, and with the date put forward it would run every round in between.
        while True:
            self._start_sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    def _start_sweep(self) -> None:
        """Start a sweep in the background. Once an hour, it also prunes old data."""
        if self.dispatcher.stopping:
            return
        if prunes := (elapsed := asyncio.get_running_loop().time()) >= self._prune_at:
            self._prune_at = elapsed + _PRUNE_SECONDS
        # It is not awaited: a channel that keeps Discord busy must not hold up the next round.
        with in_background():
            self._keep_task(asyncio.create_task(self._sweep(prunes=prunes)))

    async def _sweep(self, *, prunes: bool) -> None:
        """Do one round of background work: read missed posts, prune if asked, sweep, resume long jobs."""
        if self._missed_posts.guilds_behind():
            reading = self._keep_task(asyncio.create_task(self._missed_posts.catch_up()))
            await asyncio.wait([reading], timeout=_CATCHING_UP_SECONDS)
        if self.dispatcher.stopping:
            return
        behind = self._missed_posts.guilds_behind()
        with self.dispatcher.in_flight():
            try:
                if prunes:
                    await pruning.prune(self.services, self.serves)
            except Exception as error:
                log_failure(error, "Pruning failed, and will run again in an hour")
            try:
                await sweep(
                    self.services, self.outbox_sender, lambda key: self.serves(key) and key not in behind
                )
            except Exception as error:
                log_failure(error, "The sweep failed, and will run again in a minute")
        try:
            # Each batch is whole in itself, so a shutdown need not wait for these.
            await resume_long_jobs(self.services, self.serves)
        except Exception as error:
            log_failure(error, "A long job failed, and will go on in a minute")

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """Pass an event on to its `on_…` method, after noting what must be known before the next event.

        discord.py calls this as it reads each gateway message: first with the raw text, then with what it
        made of that. An `on_…` method would run later, in a task of its own.
        """
        if event == "socket_raw_receive":
            self._last_frame = args[0]
            return
        if event in ("guild_channel_update", "guild_channel_delete"):
            hidden_channels.forget_channel(args[0].id)
        elif event == "interaction":
            read_raw_interaction(args[0], self._last_frame)
            # Commands come through the tree, and each would start a second task that does nothing.
            if args[0].type not in _CONTROLS:
                return
        super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Handle a button, a menu or a form. Slash commands come through the command tree."""
        if interaction.type in _CONTROLS:
            await self.dispatcher.on_control(interaction)

    async def on_message(self, post: discord.Message) -> None:
        """Handle a member's new post, unless they are flooding, and note that they are active."""
        self._missed_posts.note_new_message(post)
        self.outbox_sender.sender.reposts.note_new_message(post)
        if post.guild is None or post.author.bot:
            return
        with self.dispatcher.in_flight(), self._post_limit.admit(post.author.id) as excess:
            if not excess:
                await self._handle_post(post)
            elif excess == 1 and self._intents.message_content:
                await refuse_flood(self.services, self.outbox_sender, post)
        try:
            await self._presence.on_post(post)
        except Exception as error:
            log_failure(error, "Could not note a post")

    async def _handle_post(self, post: discord.Message) -> None:
        """Repost a post in which a character speaks, or else play the rolls written in it."""
        reads_text = self._intents.message_content
        try:
            if await handle_new_post(self.services, self.outbox_sender, post, reads_text=reads_text):
                return
        except Exception as error:
            if reads_text and find_inline_rolls(post.content):
                # Its rolls are not tried below, where they might be made for another character than the one
                # who speaks.
                return await reply_to(
                    self.outbox_sender, post, error_message(locale(LANGUAGES[0]), error, stored=False)
                )
            log_failure(error, "Could not follow a post")
        if reads_text or self.user in post.mentions or mentions_bot_role(post):
            await answer_post(self.services, self.outbox_sender, post)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        """Note the new text of a post, in case it is being reposted."""
        self.outbox_sender.sender.reposts.note_change(edit.message_id, edit.message.content)

    async def on_raw_message_delete(self, deletion: discord.RawMessageDeleteEvent) -> None:
        """Deal with a deleted message, in case it was a character's post."""
        await handle_deletions(
            self.services, self.outbox_sender, deletion.guild_id, deletion.channel_id, [deletion.message_id]
        )

    async def on_raw_bulk_message_delete(self, deletion: discord.RawBulkMessageDeleteEvent) -> None:
        """Deal with messages that were deleted together, in case some were characters' posts."""
        await handle_deletions(
            self.services, self.outbox_sender, deletion.guild_id, deletion.channel_id, deletion.message_ids
        )

    async def on_raw_reaction_add(self, reaction: discord.RawReactionActionEvent) -> None:
        """Deal with a reaction, in case a writer has crossed out their character's post."""
        with self.dispatcher.in_flight():
            await handle_reaction(self.services, self.outbox_sender, reaction)

    async def on_webhooks_update(self, _channel: discord.abc.GuildChannel) -> None:
        """Forget the cached webhooks, as one may have been moved or deleted."""
        self.outbox_sender.sender.webhooks.forget()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Record that the bot is on a server, and welcome the server if that is still to do."""
        bot = Actor(guild.id)
        arrival = await self.services.write(bot, upkeep.record_joining)
        if arrival.value and not await self._welcome(guild, locale(arrival.language)):
            await self.services.write(bot, upkeep.postpone_welcome)

    async def _welcome(self, guild: discord.Guild, t: Locale) -> bool:
        """Post the welcome in a server, and return False if the next start should try again.

        That is so of a server that is unavailable, which shows no channel.
        """
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if guild.me and channel.permissions_for(guild.me).send_messages:
                with suppress(Outage):
                    return bool(
                        await self.outbox_sender.post(Actor(guild.id), channel.id, help_views.welcome(t))
                    )
                break
        return False

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Record that the bot has left a server."""
        hidden_channels.forget_server(guild.id)
        await self.services.write(Actor(guild.id), upkeep.record_leaving)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """Drop what was being played in a channel that has been deleted."""
        await self._forget_channel(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        """Drop what was being played in a thread that has been deleted."""
        forget_thread(self, thread.thread_id)
        await self._forget_channel(thread.guild_id, thread.thread_id)

    async def _forget_channel(self, guild_id: int, channel_id: int) -> None:
        """Drop the story and the scene of a deleted channel or thread, and send what that queues."""
        for bot in await bots_in_server(self.services, guild_id):
            await self.services.write(bot, following.forget_channel, channel_id)
            done = await self.services.write(bot, scene_state.forget_channel, channel_id)
            await self.outbox_sender.deliver(guild_id, done.queued)
        await self.services.write(Actor(guild_id), campaign_channels.forget_channel, channel_id)
