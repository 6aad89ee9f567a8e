"""Building the `Services` that run use cases, from a database, the dice and the clock."""

import time
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import URL

from bot.features.autoplay.automatic_turns import play_on
from bot.registries import import_use_cases
from bot.runner.services import Services
from bot.store.database import Database
from bot.store.migrate import migrate
from engine.dice.sources import Dice, SystemDice


def wire_services(url: URL, dice: Dice | None = None, clock: Callable[[], float] = time.time) -> Services:
    """Return the services of a database that is migrated already."""
    import_use_cases()
    return Services(Database(url), dice or SystemDice(), clock, play_on=play_on)


async def open_services(
    url: URL, backups: Path, *, dice: Dice | None = None, clock: Callable[[], float] = time.time
) -> Services:
    """Migrate a database, after a copy to `backups` if it is older, and return its services."""
    await migrate(url, backups)
    return wire_services(url, dice, clock)
