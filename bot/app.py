"""Wires the database, the dice and the clock."""

import time
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import URL

from bot.kinds import import_all
from bot.services.automatic.autoplay import play_on
from bot.services.running.runner import Services
from bot.store.database import Database
from bot.store.migrate import migrate
from engine.dice.sources import Dice, SystemDice


def wire_services(url: URL, dice: Dice | None = None, clock: Callable[[], float] = time.time) -> Services:
    """Return the services of a database that is migrated already."""
    import_all("bot.services")
    return Services(Database(url), dice or SystemDice(), clock, play_on=play_on)


async def open_services(
    url: URL, backups: Path, *, dice: Dice | None = None, clock: Callable[[], float] = time.time
) -> Services:
    await migrate(url, backups)
    return wire_services(url, dice, clock)
