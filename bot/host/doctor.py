"""`relance doctor`: all that can keep the bot from working, and how to mend it."""

import os
import stat
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from bot.client.discord_checks import check_discord
from bot.host.config import Settings, find_config, load_settings
from bot.host.database_owner import checked_database_url
from bot.store.backup_folder import backup_folder_of
from bot.store.diagnostics import Checkup, check_database
from bot.store.failure import Failure
from bot.store.findings import Finding, fault, fine, note


async def examine(config: Path | None) -> bool:
    """Print each finding as it comes, and return whether none was a fault."""
    faults = 0
    async for finding in _findings(config or find_config()):
        print(f"{finding.level:<6}{finding.text}", flush=True)
        faults += finding.level == "FAULT"
    print(
        f"\n{faults} to mend; then run `relance doctor` again."
        if faults
        else "\nNothing keeps Relance from working: `relance run` starts it."
    )
    return not faults


async def _findings(config: Path | None) -> AsyncIterator[Finding]:
    """Yield the findings about the settings, then the database, then Discord."""
    try:
        settings = load_settings(config)
    except Failure as failure:
        yield fault(failure)
        return
    for finding in _check_settings(config, settings):
        yield finding
    try:
        url = checked_database_url(settings)
        database = await check_database(
            url, backup_folder_of(url, settings.backups), daily=settings.daily_backups
        )
    except Failure as failure:
        database = Checkup([fault(failure)])
    for finding in database.findings:
        yield finding
    if not (token := settings.token.get_secret_value()):
        yield fault("No token is set, so Discord was not asked: run `relance init`, or set DISCORD_TOKEN.")
        return
    async for finding in check_discord(
        token, database.in_play, reads_posts=settings.inline_rolls, shard_count=settings.shard_count
    ):
        yield finding


def _check_settings(config: Path | None, settings: Settings) -> Iterator[Finding]:
    """Yield the findings about the config file, such as a token that other users can read."""
    yield fine(
        f"The settings in {config} are valid." if config else "There is no config file, and none is needed."
    )
    token = settings.token.get_secret_value()
    is_shared = config and os.name == "posix" and config.stat().st_mode & stat.S_IROTH
    if config and is_shared and token and token.encode() in config.read_bytes():
        yield note(f"Every user of this machine can read the token: run `chmod 600 {config}`.")
