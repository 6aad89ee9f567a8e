"""The sweep that sends reminders, closes idle scenes and makes up for lost announcements."""

import hashlib
import logging
from collections.abc import Callable

from bot.chat.herald import Herald, Outage
from bot.chat.views import pending
from bot.i18n import locale
from bot.services import reminders
from bot.services.reminders import Reminder
from bot.services.work import Actor, Services

_log = logging.getLogger(__name__)


async def sweep(services: Services, herald: Herald, is_mine: Callable[[int], bool]) -> None:
    for guild_id in sorted(filter(is_mine, await reminders.guilds_with_work(services))):
        try:
            await _sweep_guild(services, herald, Actor(guild_id))
        except Exception:
            _log.exception("Could not send the reminders of server %s", guild_id)


async def _sweep_guild(services: Services, herald: Herald, bot: Actor) -> None:
    due = await services.write(bot, reminders.lease_reminders)
    await herald.announce(bot.guild_id, due.events)
    for reminder in due.value:
        message = pending.reminder(locale(due.language), reminder)
        try:
            sent = await herald.post(bot, reminder.channel_id, message, nonce=_nonce(reminder))
            if not sent and reminder.for_gm and reminder.fallback_id not in (None, reminder.channel_id):
                await herald.post(bot, reminder.fallback_id or 0, message)
        except Outage as outage:
            _log.warning("A reminder will be tried again: %s", outage)
        else:
            await services.write(bot, reminders.mark_reminded, reminder)


def _nonce(reminder: Reminder) -> str:
    """Lets Discord drop the twin if a crash came between sending and noting it."""
    waits = [[(view.id, view.opened_at) for view in part] for part in (reminder.for_players, reminder.for_gm)]
    return hashlib.sha256(f"{reminder.channel_id}{waits}".encode()).hexdigest()[:25]
