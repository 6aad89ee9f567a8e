"""The sweep that sends reminders, closes idle scenes and makes up for lost announcements."""

import hashlib
import logging
from collections.abc import Callable

from bot.chat.announcer import Announcer, Outage
from bot.chat.views import pending
from bot.i18n import locale
from bot.services.core.context import Actor, Services
from bot.services.pending import reminders
from bot.services.pending.reminders import Reminder

_log = logging.getLogger(__name__)


async def sweep(services: Services, announcer: Announcer, is_mine: Callable[[int], bool]) -> None:
    for guild_id in sorted(filter(is_mine, await reminders.guilds_with_work(services))):
        try:
            await _sweep_guild(services, announcer, Actor(guild_id))
        except Exception:
            _log.exception("Could not send the reminders of server %s", guild_id)


async def _sweep_guild(services: Services, announcer: Announcer, bot: Actor) -> None:
    due = await services.write(bot, reminders.lease_reminders)
    await announcer.announce(bot.guild_id, due.events)
    for reminder in due.value:
        message = pending.reminder(locale(due.language), reminder)
        try:
            sent = await announcer.post(bot, reminder.channel_id, message, nonce=_nonce(reminder))
            if not sent and reminder.for_gm and reminder.fallback_id not in (None, reminder.channel_id):
                await announcer.post(bot, reminder.fallback_id or 0, message)
        except Outage as outage:
            _log.warning("A reminder will be tried again: %s", outage)
        else:
            await services.write(bot, reminders.mark_reminded, reminder)


def _nonce(reminder: Reminder) -> str:
    """Lets Discord drop the twin if a crash came between sending and noting it."""
    waits = [[(view.id, view.opened_at) for view in part] for part in (reminder.for_players, reminder.for_gm)]
    return hashlib.sha256(f"{reminder.channel_id}{waits}".encode()).hexdigest()[:25]
