"""Wires the database, the dice and the clock."""

import time
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import URL

from bot.services.work import Services
from bot.store.database import Database
from bot.store.migrate import migrate
from engine.dice import Dice, SystemDice


async def open_services(
    url: URL, backups: Path, *, dice: Dice | None = None, clock: Callable[[], float] = time.time
) -> Services:
    await migrate(url, backups)
    return Services(Database(url), dice or SystemDice(), clock)
