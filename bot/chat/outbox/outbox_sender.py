"""Delivering what the outbox owes: each channel in order, and none waiting for another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.chat.interaction.call import Call
from bot.chat.message import Message
from bot.chat.outbox.message_delivery import Delivery
from bot.chat.sending.sender import Outage, Sender
from bot.core import outbox
from bot.core.events import Event
from bot.core.outbox import Owed
from bot.core.transaction import Actor
from bot.queues import Queues
from bot.runner.services import Services

_log = logging.getLogger(__name__)


class Courier:
    """Delivers what is owed, and settles its rows."""

    def __init__(self, client: discord.Client, services: Services) -> None:
        self.client = client
        self.sender = Sender(client, services)
        # The rows that this process is sending, however long Discord takes.
        self.busy: set[int] = set()
        self._services = services
        self._redrawing = Queues()

    async def post(
        self, bot: Actor, channel_id: int, message: Message, call: Call | None = None, **options: Any
    ) -> int | None:
        as_reply = call is not None and call.awaits_reply
        return await self.sender.post(bot.guild_id, channel_id, message, call, as_reply=as_reply, **options)

    async def deliver(self, guild_id: int, owed: Sequence[Owed], call: Call | None = None) -> bool:
        """Send it all. Returns whether it went, or never can: the rest stays in the outbox."""
        by_channel: dict[int, list[Owed]] = {}
        for item in sorted(owed, key=lambda item: item.event.order):
            by_channel.setdefault(item.event.channel_id, []).append(item)
        # Hundreds of channels at once would fill the database's queues, ahead of every member.
        bot = Actor(guild_id, queue_key=object())
        runs = [self._deliver(bot, items, call) for items in by_channel.values()]
        return await runs[0] if len(runs) == 1 else all(await asyncio.gather(*runs))

    async def _deliver(self, bot: Actor, items: list[Owed], call: Call | None) -> bool:
        ids = {item.id for item in items if item.id}
        self.busy |= ids
        try:
            deliveries = [Delivery(self._services, self.sender, bot, item, call) for item in items]
            redrawn: dict[Event, bool] = {}
            sent = []
            for item, delivery in zip(items, deliveries, strict=True):
                async with self.sender.pace.turn():
                    if not item.event.is_redrawn:
                        sent.append(await self._attempt(delivery.send, bot, item, call))
                        continue
                    if item.event not in redrawn:
                        async with self._redrawing.of(item.event):
                            redrawn[item.event] = await self._attempt(delivery.send, bot, item, call)
                    sent.append(redrawn[item.event])
            for place, (item, delivery) in enumerate(zip(items, deliveries, strict=True)):
                sent[place] = sent[place] and await self._attempt(delivery.finish, bot, item, call)
            if ids:
                settled = {item.id for item, went in zip(items, sent, strict=True) if went and item.id}
                await self._services.write(bot, outbox.settle, settled, ids - settled)
            return all(sent)
        finally:
            self.busy -= ids

    async def _attempt(
        self, step: Callable[[], Awaitable[None]], bot: Actor, item: Owed, call: Call | None
    ) -> bool:
        try:
            await step()
        except Outage as outage:
            _log.warning("A message for channel %s will be tried again: %s", item.event.channel_id, outage)
            if item.id is None:
                author = replace(call.actor, takes_receipt=False) if call else bot
                await self._services.write(author, outbox.owe, item.event)
            return False
        except Exception:
            _log.exception("Could not deliver %s", type(item.event).__name__)
            return False
        return True
