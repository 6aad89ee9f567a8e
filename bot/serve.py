"""Running the bot against Discord until it is told to stop."""

import asyncio
import logging
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from bot import collector
from bot.app import wire_services
from bot.chat.client import Options, Relance
from bot.chat.hosting import connecting
from bot.config import Settings
from bot.failure import Failure
from bot.store.backup import daily_backup
from bot.store.database import describe, parse_url
from bot.store.migrate_apart import migrate_apart
from bot.store.sole_use import sole_use

BACKUP_CHECK_SECONDS = 3600

_log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    token = settings.token.get_secret_value()
    connecting.require_plain(token)
    _set_up_logging(settings.log_level)
    url = parse_url(settings.database)
    with sole_use(url, settings.backups):
        await migrate_apart(url, settings.backups)
        await _run(settings, url, token)


async def _run(settings: Settings, url: URL, token: str) -> None:
    services = wire_services(url)
    # While a thread reads a sheet or binds a book, the event loop waits this long after each system call.
    sys.setswitchinterval(0.0005)

    def greet() -> None:
        collector.settle()
        print(f"Relance is connected as {client.user}.\nInvite it: {client.invite_link}")
        print(f"Its data is in {describe(url)}, with backups in {settings.backups}.", flush=True)

    client = Relance(
        services,
        Options(settings.inline_rolls, settings.shard_count, settings.shard_ids, settings.privacy_url),
        greet,
    )
    stop = asyncio.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers; Ctrl+C cancels the run there.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    connection = asyncio.create_task(_connect(client, token))
    helpers: list[asyncio.Task[object]] = [asyncio.create_task(stop.wait())]
    if settings.daily_backups and client.is_mine(0):
        helpers.append(asyncio.create_task(_back_up_daily(url, settings.backups)))
    try:
        await asyncio.wait([connection, helpers[0]], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    finally:
        await client.finish()
        for task in (connection, *helpers):
            task.cancel()
        await asyncio.gather(connection, *helpers, return_exceptions=True)
        await services.database.close()


async def _connect(client: Relance, token: str) -> None:
    with connecting.explaining():
        await client.start(token)


async def _back_up_daily(url: URL, folder: Path) -> None:
    while True:
        try:
            await asyncio.to_thread(daily_backup, url, folder, int(time.time()))
        except (Failure, OSError) as failure:
            _log.error("The daily backup failed. %s", failure)
        await asyncio.sleep(BACKUP_CHECK_SECONDS)


def _set_up_logging(level: str) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Only our own: discord.py's debug lines hold the token and people's posts.
    logging.getLogger("bot").setLevel(level.upper())
