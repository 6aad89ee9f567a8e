"""Migrating in a child process, so that a bot that then runs for months does not keep Alembic in memory."""

import asyncio
import json
import sys
from pathlib import Path

from sqlalchemy import URL, make_url

from bot.store.failure import Failure
from bot.store.migrate import migrate


async def migrate_in_subprocess(url: URL, backups: Path) -> None:
    """Migrate the database in a child process, unless it has this release's schema already."""
    if await migrate(url, backups, only_check=True):
        return
    # -P keeps a `bot` folder in the working directory from being imported.
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stderr=pipe
    )
    # By standard input, where other users of the machine cannot list the password.
    _, errors = await child.communicate(
        json.dumps([url.render_as_string(hide_password=False), url.database, str(backups)]).encode()
    )
    if child.returncode:
        raise Failure(
            errors.decode(errors="replace").strip() or "The migration was interrupted: start again."
        )


if __name__ == "__main__":
    address, database, folder = json.load(sys.stdin)
    try:
        asyncio.run(migrate(make_url(address).set(database=database), Path(folder)))
    except Failure as failure:
        sys.exit(str(failure))
