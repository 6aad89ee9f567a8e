"""One interaction from start to end: who asks, the use cases it runs, and its replies."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ParamSpec, TypeVar

import discord

from bot.chat.errors import log_failure
from bot.chat.interaction.posting_rights import may_post_in
from bot.chat.interaction.raw_payloads import uncached_role_ids
from bot.chat.message import Message, button
from bot.chat.sending.channel_readers import MemberChannelAccess, ServerChannelAccess
from bot.chat.sending.sender import SEND_ERRORS, Outage, Sender
from bot.chat.views.common import ways_to_begin
from bot.core import drafts
from bot.core.outbox import QueuedMessage
from bot.core.outbox_messages import OutboxMessage, ResultMessage
from bot.core.public_types import PublicResult
from bot.core.transaction import Actor
from bot.core.use_cases import Reads, Writes
from bot.i18n import for_reader, locale
from bot.runner.services import Done, Services
from bot.state import newcomers, server_settings
from bot.store.payloads.draft_data import DraftKind
from engine.errors import NotAllowed, Refusal
from engine.system import Games

P = ParamSpec("P")
T = TypeVar("T")

# Discord allows 3 s, and in a burst hundreds of these fall due together.
DEFER_AFTER = 1.5
ALREADY_ACKNOWLEDGED = 40060
_NO_IDS = frozenset[int]()
_MANAGING = discord.Permissions(manage_guild=True, administrator=True).value

_log = logging.getLogger(__name__)


def actor_of(
    user: discord.User | discord.Member, channel: Any, guild_id: int, origin_id: int, manages: bool
) -> Actor:
    """Return the actor for a member in a channel. `manages` says whether they may manage the server."""
    parent_id = getattr(channel, "parent_id", None)
    access = ServerChannelAccess(getattr(user, "guild", None), channel)
    return Actor(
        guild_id, channel.id, user.id, parent_id, _role_ids(user), manages, origin_id, channel_access=access
    )


def _role_ids(user: discord.User | discord.Member) -> frozenset[int]:
    """Return the ids of a member's roles that are in the cache, without @everyone."""
    roles = user.roles if isinstance(user, discord.Member) else ()
    return frozenset(role.id for role in roles if not role.is_default()) or _NO_IDS


def actor_of_post(post: discord.Message) -> Actor:
    manages = isinstance(post.author, discord.Member) and post.author.guild_permissions.manage_guild
    return actor_of(post.author, post.channel, post.guild.id if post.guild else 0, post.id, manages)


class CommandContext:
    """One interaction, as its handler sees it.

    It replies directly when it can, and defers only as the time limit nears: a defer fixes who sees it.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        *,
        private: bool,
        sender: Sender | None = None,
    ) -> None:
        self.interaction = interaction
        self.services = services
        # Whoever taps the command's name above a public reply reads its options. So a command that is
        # answered in private never has a public reply or follow-up, and its public lines are plain messages.
        self.expects_private = private
        # The same goes for "thinking…", which is private unless the options are known to hold no secret.
        self.defers_in_public = False
        # Whether a public line could not be posted, and the results that are about a hidden character.
        self.is_unposted = False
        self.private_results: list[PublicResult] = []
        # The members whom it would have pinged, had they been in its private thread.
        self.outsider_ids: frozenset[int] = frozenset()
        # A copy, whose games each use case brings up to date: a view's `t` is often taken before it runs.
        self.reader = self.table = copy(for_reader(interaction.locale.value))
        # What is to be delivered once the handler ends: with a row in the outbox, and without.
        self.queued: list[QueuedMessage] = []
        self.unstored_messages: list[OutboxMessage] = []
        # The command being run, so that it can be run again after a question.
        self.command: tuple[str, dict[str, Any]] | None = None
        # The question's draft that its next write is to use up.
        self.uses_up: int | None = None
        # Whether the channel refused the bot, and only this interaction could speak there.
        self.was_shut_out = False
        # The members whom nothing may ping, and whether this one's own absence has run out.
        self.away = _NO_IDS
        self.is_back = False
        # Dice that were edited into a message further up, to show here in private.
        self.echo: Message | None = None
        self.sender = sender or Sender(interaction.client, services)
        # Whether `with_next_step` may look the member up.
        self.guides = False
        # On a screen of `/play`, its character's id, or 0. A private reply then takes that screen's place.
        self.panel = _panel_of(interaction.message)
        self.answered = False
        self.has_written = self.showed_form = self.has_vanished = False
        self._acknowledged = self._shows_progress = False
        # After a command's defer: whether the "thinking" placeholder is private.
        self._placeholder: bool | None = None
        self._speaking = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None

    @cached_property
    def actor(self) -> Actor:
        interaction = self.interaction
        if interaction.guild_id is None:
            raise NotAllowed("needs-server")
        manages = bool(interaction.permissions.value & _MANAGING)
        channel: Any = interaction.channel
        return Actor(
            guild_id=interaction.guild_id,
            channel_id=channel.id,
            user_id=interaction.user.id,
            parent_id=getattr(channel, "parent_id", None),
            role_ids=uncached_role_ids(interaction) or _role_ids(interaction.user),
            manages_server=manages,
            origin_id=interaction.id,
            token=interaction.token,
            channel_access=MemberChannelAccess(interaction),
            may_post_in=partial(may_post_in, interaction),
        )

    @property
    def awaits_reply(self) -> bool:
        """Whether the next public message in its channel should be its reply."""
        return self.is_command and not self.answered and not self.expects_private

    @property
    def may_post(self) -> bool:
        """Whether a public message may go out through this interaction."""
        return not (self.is_command and self.expects_private)

    @property
    def is_command(self) -> bool:
        return self.interaction.message is None

    @property
    def clicked_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def is_on_panel(self) -> bool:
        """Whether it came from a control on a private message."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def chosen(self) -> list[str]:
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(data.get("values", ()))

    @property
    def fields(self) -> dict[str, str]:
        return dict(_text_inputs(dict(self.interaction.data or {})))

    async def write(self, use_case: Writes[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        # One receipt an interaction: its first write takes it.
        actor = replace(self.actor, takes_receipt=False) if self.has_written else self.actor
        if self.uses_up:
            use_case = drafts.using_up(DraftKind.WHICH, self.uses_up, use_case)
        done = await self.services.write(actor, use_case, *args, **kwargs)
        self.has_written, self.uses_up = True, None
        return self._unwrap(done)

    async def read(self, use_case: Reads[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._unwrap(await self.services.read(self.actor, use_case, *args, **kwargs))

    async def games(self) -> Games:
        """Return the games as this server plays them."""
        await self.read(server_settings.language_only)
        return self.reader.games

    async def compute(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run something slow that needs no database, in its turn and off the event loop."""
        return await self.services.queues.compute(self.interaction.user.id, job, *args, **kwargs)

    def _unwrap(self, done: Done[T]) -> T:
        self.table, self.reader.games = locale(done.language).playing(done.games), done.games
        self.queued += done.queued
        self.away, self.is_back = done.away, done.is_back
        self.expects_private |= done.carries_secret
        self.private_results += done.private_results
        return done.value

    def show(self, result: PublicResult) -> None:
        """Queue a public result, which gets an outbox row only if it cannot be sent."""
        self.unstored_messages.append(ResultMessage(result, self.actor.channel_id))

    def agree_to_reveal(self) -> None:
        """Let the use cases that follow reveal the hidden characters that they name."""
        self.actor = replace(self.actor, agrees_to_reveal=True)

    def start_timer(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._on_timer)

    def _on_timer(self) -> None:
        self._deferring = asyncio.create_task(self._defer_in_turn())

    async def _defer_in_turn(self) -> None:
        """Defer the interaction when its turn comes, unless its reply has come meanwhile."""
        async with self.sender.deferrals:
            await self.acknowledge()

    async def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def acknowledge(self, *, thinking: bool = False) -> None:
        thinking = thinking or self.is_command
        async with self._speaking:
            if self._acknowledged:
                return
            try:
                async with self.sender.request():
                    await self.interaction.response.defer(
                        ephemeral=self._defers_in_private, thinking=thinking
                    )
            except SEND_ERRORS as error:
                # Deferred by its twin, when Discord delivered the interaction twice.
                if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                    _log.warning("Could not acknowledge an interaction: %s", error)
                    return
            self._acknowledged = True
            self._placeholder = self._defers_in_private if thinking else None

    @property
    def _defers_in_private(self) -> bool:
        return self.expects_private or not self.defers_in_public

    async def vanish(self) -> None:
        """Answer with nothing, where what was asked for is there to see."""
        self.has_vanished = True
        if self.answered:
            return
        await self.acknowledge()
        async with self._speaking:
            self.answered, placeholder, self._placeholder = True, self._placeholder, None
            if placeholder is not None:
                with suppress(*SEND_ERRORS):
                    async with self.sender.request():
                        await self.interaction.delete_original_response()

    async def dismiss(self) -> None:
        """Remove the private panel whose control was used."""
        await self.acknowledge()
        self.answered = True
        with suppress(*SEND_ERRORS):
            async with self.sender.request():
                await self.interaction.delete_original_response()

    async def show_progress(self, text: str) -> None:
        """Write the text in a deferred command's placeholder, which its first reply will replace."""
        with suppress(*SEND_ERRORS):
            async with self.sender.request():
                await self.interaction.edit_original_response(content=text)
            self._shows_progress, self._placeholder = True, None

    async def public(self, message: Message) -> int | None:
        """Post a message that nobody is owed, in one try. Return its id, or None."""
        return await self._post(self.actor.channel_id, message)

    async def _post(self, channel_id: int, message: Message) -> int | None:
        with suppress(Outage):
            return await self.sender.post(self.actor.guild_id, channel_id, message, self, as_reply=True)
        return None

    async def private(self, message: Message | str) -> None:
        message = Message(message) if isinstance(message, str) else message
        if self.panel is not None and self.is_on_panel and not (self.answered or message.file):
            return await self.update(message)
        await self.reply(await self.with_next_step(message), private=True)

    async def with_next_step(self, message: Message) -> Message:
        """Return the message, adding ways to a character if it is a newcomer's first and has no control."""
        guides, self.guides = self.guides, False
        try:
            is_new = guides and not message.controls and await self.read(newcomers.is_newcomer)
        except Exception as error:
            log_failure(error, "Could not tell whether a member is new")
            return message
        return replace(message, controls=ways_to_begin(self.reader)) if is_new else message

    async def reply(self, message: Message, *, private: bool) -> int | None:
        if message.file:
            # A direct reply would acknowledge only once its upload has ended.
            await self.acknowledge(thinking=True)
        async with self._speaking:
            self.answered = True
            try:
                async with self.sender.request(size=message.size):
                    return await self._send(message, private)
            except SEND_ERRORS as error:
                _log_unsent("Could not reply", error)
                return None

    async def _send(self, message: Message, private: bool) -> int | None:
        interaction = self.interaction
        if not self._acknowledged:
            try:
                sent = await interaction.response.send_message(**message.to_send(), ephemeral=private)
            except discord.HTTPException as error:
                if error.code != ALREADY_ACKNOWLEDGED:
                    raise
                self._placeholder = self._defers_in_private if self.is_command else None
            else:
                self._acknowledged = True
                return sent.message_id
            self._acknowledged = True
        placeholder, self._placeholder = self._placeholder, None
        if self._shows_progress:
            self._shows_progress = False
            await interaction.delete_original_response()
        elif placeholder is not None and (placeholder != private or message.notifies):
            # The first follow-up would edit the placeholder: it would take its audience, and notify nobody.
            await interaction.edit_original_response(content="…")
            await interaction.delete_original_response()
        followed: discord.WebhookMessage = await interaction.followup.send(
            **message.to_send(), ephemeral=private, wait=True
        )
        return followed.id

    async def update(self, message: Message | str) -> None:
        """Replace the private panel whose control was used; from a command, send it."""
        message = Message(message) if isinstance(message, str) else message
        if not self.is_on_panel or self.answered:
            return await self.private(message)
        if self.panel is not None:
            message = message.with_room_for(
                button(self.reader.plain("button-back-to-panel"), "play", self.panel)
            )
        async with self._speaking:
            self.answered = True
            try:
                async with self.sender.request():
                    if self._acknowledged:
                        await self.interaction.edit_original_response(**message.to_edit())
                    else:
                        await self.interaction.response.edit_message(**message.to_edit())
                        self._acknowledged = True
            except SEND_ERRORS as error:
                _log.warning("Could not update a panel: %s", error)

    async def update_clicked(self, message_id: int, message: Message) -> bool:
        """Answer by editing that message, if its control was used; return whether it was edited.

        It needs no permission.
        """
        clicked = self.interaction.message
        async with self._speaking:
            if clicked is None or clicked.id != message_id or self._acknowledged:
                return False
            try:
                async with self.sender.request():
                    await self.interaction.response.edit_message(**message.to_edit())
            except SEND_ERRORS:
                return False
            self._acknowledged = self.answered = True
            return True

    async def show_form(self, form: discord.ui.Modal) -> None:
        async with self._speaking:
            if self._acknowledged:
                raise Refusal("form-too-late")
            try:
                async with self.sender.request():
                    await self.interaction.response.send_modal(form)
            except SEND_ERRORS as error:
                # Already acknowledged: Discord showed the form but failed to say so, and was asked again.
                if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                    _log_unsent("Could not show a form", error)
                    raise Refusal("form-too-late") from error
            self.showed_form = True
            self._acknowledged = self.answered = True


def _panel_of(message: discord.Message | None) -> int | None:
    rows = message.components if message and message.flags.ephemeral else ()
    ids = (
        getattr(control, "custom_id", None) or "" for row in rows for control in getattr(row, "children", ())
    )
    return next((int(name.split(":")[1]) for name in ids if name.startswith("play:")), None)


def _log_unsent(what: str, error: Exception) -> None:
    # A 400 is a message that Discord's rules refuse: a fault of ours.
    ours = getattr(error, "code", None) == 50035
    _log.log(logging.ERROR if ours else logging.WARNING, "%s: %s", what, error)


def _text_inputs(node: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if node.get("type") == discord.ComponentType.text_input.value:
        yield node["custom_id"], node.get("value") or ""
    for child in node.get("components") or filter(None, [node.get("component")]):
        yield from _text_inputs(child)


def require_right_to_post(ctx: CommandContext, permission: str | None = None) -> None:
    """Refuse a member who may not write here: commands still work, and a webhook checks nothing."""
    granted = ctx.interaction.permissions
    has_more = permission is None or granted.administrator or getattr(granted, permission)
    if not (has_more and may_post_in(ctx.interaction, ctx.interaction.channel_id or 0)):
        raise Refusal("say-not-here")
