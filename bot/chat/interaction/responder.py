"""Answering an interaction within Discord's rules: deferring in time, replying, editing, showing a form."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import discord

from bot.chat.message import Message
from bot.chat.sending.sender import SEND_ERRORS, Sender
from engine.errors import Refusal

# Discord allows 3 s, and in a burst hundreds of these fall due together.
DEFER_AFTER = 1.5
ALREADY_ACKNOWLEDGED = 40060

_log = logging.getLogger(__name__)


class Responder:
    """Sends the answers to one interaction, and remembers which have been sent.

    It replies directly when it can, and defers only as the time limit nears, because a defer fixes who sees
    the reply.
    """

    def __init__(self, interaction: discord.Interaction, sender: Sender, *, private: bool) -> None:
        self.interaction = interaction
        self.sender = sender
        # Whoever taps the command's name above a public reply reads its options. So a command that is
        # answered in private never has a public reply or follow-up, and its public lines are plain messages.
        self.expects_private = private
        # The same goes for "thinking…", which is private unless the options are known to hold no secret.
        self.defers_in_public = False
        self.answered = self.showed_form = self.has_vanished = False
        self._acknowledged = self._shows_progress = False
        # Whether the "thinking…" placeholder is private, or None while there is no placeholder.
        self._placeholder: bool | None = None
        self._speaking = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None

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

    async def _replace_private_message(self, message: Message) -> None:
        """Answer by editing the private message whose control was used."""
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


def _log_unsent(what: str, error: Exception) -> None:
    # A 400 is a message that Discord's rules refuse: a fault of ours.
    ours = getattr(error, "code", None) == 50035
    _log.log(logging.ERROR if ours else logging.WARNING, "%s: %s", what, error)


def _text_inputs(node: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if node.get("type") == discord.ComponentType.text_input.value:
        yield node["custom_id"], node.get("value") or ""
    for child in node.get("components") or filter(None, [node.get("component")]):
        yield from _text_inputs(child)
