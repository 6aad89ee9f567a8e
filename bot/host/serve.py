"""Running the bot against Discord until it is told to stop."""

import asyncio
import logging
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from bot.app import wire_services
from bot.client import connecting
from bot.client.client import Options, Relance
from bot.host import garbage_collector
from bot.host.config import Settings
from bot.runner.services import Services
from bot.store.backup import daily_backup
from bot.store.backup_folder import claim_folder
from bot.store.database import describe_database, parse_url
from bot.store.exclusive_use import exclusive_use
from bot.store.failure import Failure
from bot.store.host_connections import explaining_errors
from bot.store.migrate_in_subprocess import migrate_in_subprocess
from bot.store.startup_checks import begin_run, require_not_emptied
from bot.store.watchdog import Watchdog

BACKUP_CHECK_SECONDS = 3600

_log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    """Check and migrate the database, then run the bot until it is stopped or its database is lost."""
    connecting.require_well_formed_token(settings.token.get_secret_value())
    _set_up_logging(settings.log_level)
    url = parse_url(settings.database)
    backups = claim_folder(url, settings.backups)
    with exclusive_use(url, backups):
        await require_not_emptied(url, backups)
        await migrate_in_subprocess(url, backups)
        record = await begin_run(url, backups)
        services = wire_services(url)
        with explaining_errors(url):
            watch = Watchdog(services.database, backups, record)
        try:
            await _run(settings, services, backups, watch)
        finally:
            if not await watch.close():
                # An ordinary exit would close the connections, and so write into the file that replaced ours.
                print(watch.failure, file=sys.stderr, flush=True)
                os._exit(1)
        if watch.failure:
            raise watch.failure


async def _run(settings: Settings, services: Services, backups: Path, watch: Watchdog) -> None:
    """Connect to Discord, with the watchdog and the daily backups, until a signal or a failure stops them."""
    url, token = services.database.url, settings.token.get_secret_value()
    # While a thread reads a sheet or binds a book, the event loop waits this long after each system call.
    sys.setswitchinterval(0.0005)

    def greet() -> None:
        tasks.append(
            asyncio.create_task(watch.skip_in_unknown_servers([guild.id for guild in client.guilds]))
        )
        garbage_collector.freeze_loaded_objects()
        print(f"Relance is connected as {client.user}.\nInvite it: {client.invite_link}")
        print(f"Its data is in {describe_database(url)}, with backups in {backups}.", flush=True)

    client = Relance(
        services,
        Options(settings.inline_rolls, settings.shard_count, settings.shard_ids, settings.privacy_url),
        greet,
        connecting.connector(),
    )
    stop = asyncio.Event()
    for signal_number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers; Ctrl+C cancels the run there.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    connection = asyncio.create_task(_connect(client, token))
    tasks: list[asyncio.Task[object]] = [asyncio.create_task(stop.wait()), asyncio.create_task(watch.run())]
    if settings.daily_backups and client.serves(0):
        tasks.append(asyncio.create_task(_back_up_daily(url, backups)))
    try:
        await asyncio.wait([connection, *tasks[:2]], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    finally:
        await client.finish()
        for task in (connection, *tasks):
            task.cancel()
        await asyncio.gather(connection, *tasks, return_exceptions=True)


async def _connect(client: Relance, token: str) -> None:
    """Run the Discord client, and turn a failure to connect into advice for the host."""
    with connecting.explain_connection_errors():
        await client.start(token)


async def _back_up_daily(url: URL, folder: Path) -> None:
    """Make each day's backup, for as long as the bot runs. One that fails is logged and tried again."""
    while True:
        try:
            await asyncio.to_thread(daily_backup, url, folder, int(time.time()))
        except (Failure, OSError) as failure:
            _log.error("The daily backup failed. %s", failure)
        await asyncio.sleep(BACKUP_CHECK_SECONDS)


def _set_up_logging(level: str) -> None:
    """Log the bot's own messages from this level up, and only the warnings of libraries."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Only our own: discord.py's debug lines hold the token and people's posts.
    logging.getLogger("bot").setLevel(level.upper())
