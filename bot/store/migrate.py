"""Bringing a database to this release's schema."""

from importlib.resources import files
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.backup import snapshot
from bot.store.database import describe_database
from bot.store.failure import Failure
from bot.store.host_connections import explaining_errors, schema_transaction
from bot.store.schema_revisions import known_revisions, require_known_revision


async def migrate(url: URL, backups: Path, *, only_check: bool = False) -> bool:
    """Back up an older database and upgrade it. Return whether it now has this release's schema.

    With `only_check`, its tables are left as they are.
    """
    with explaining_errors(url):
        async with schema_transaction(url) as connection:
            current = await revision_of(connection)
            is_current = current == known_revisions()[-1]
            if is_current or only_check:
                return is_current
            if current:
                require_known_revision(current, describe_database(url))
                await snapshot(url, backups, f"before-{current}")
            await upgrade(connection)
    return True


async def table_names(connection: AsyncConnection) -> list[str]:
    return await connection.run_sync(lambda plain: inspect(plain).get_table_names())


async def revision_of(connection: AsyncConnection) -> str | None:
    """Return the revision of the database's schema, or None if it was never migrated."""
    if "alembic_version" not in await table_names(connection):
        return None
    return (await connection.execute(text("SELECT version_num FROM alembic_version"))).scalar()


async def upgrade(connection: AsyncConnection, revision: str = "head") -> None:
    """Run the migrations up to a revision, and fail if they break a foreign key."""
    await connection.run_sync(_run_alembic, revision)
    is_sqlite = connection.dialect.name == "sqlite"
    if is_sqlite and (await connection.execute(text("PRAGMA foreign_key_check"))).first():
        raise Failure("The upgrade would break links in the database and was undone: please report it.")


def _run_alembic(connection: Connection, revision: str) -> None:
    """Have Alembic upgrade the connected database to a revision."""
    # Imported here: an ordinary start should not pay Alembic's time and memory.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, revision)
