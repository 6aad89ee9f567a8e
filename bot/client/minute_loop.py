"""A background loop that no change of the host's date stops or hurries."""

from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any

import discord
from discord.ext import tasks

_Round = Callable[[], Coroutine[Any, Any, None]]


class Rounds(tasks.Loop[_Round]):
    """Runs a coroutine every minute, counting each minute from the present.

    discord.py counts from the first round's date. With the date put back a year it would wait a year, and
    with the date put forward it would run every round in between.
    """

    def __init__(self, run: _Round) -> None:
        unset = discord.utils.MISSING
        super().__init__(run, unset, unset, minutes=1, time=unset, count=None, reconnect=True, name=None)

    def _get_next_sleep_time(self, now: datetime = discord.utils.MISSING) -> datetime:
        return discord.utils.utcnow() + timedelta(minutes=1)
