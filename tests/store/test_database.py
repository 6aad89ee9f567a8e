import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from bot.app import open_services
from bot.services.characters import sheets
from bot.store.database import trouble
from tests.support.desk import GM, Desk

GUARDS = (sheets.create_npcs, "Garde", "AG 3", 50, None, None, None)


@pytest.fixture
async def desk(sqlite_url, tmp_path):
    services = await open_services(sqlite_url, tmp_path)
    yield await Desk(services).seat()
    await services.database.close()


async def pragma(desk, statement):
    async with desk.services.database.write() as session:
        return await session.scalar(text(f"PRAGMA {statement}"))


async def test_sqlite_is_durable_and_checks_links(desk):
    assert [await pragma(desk, name) for name in ("journal_mode", "synchronous", "foreign_keys")] == [
        "wal",
        2,
        1,
    ]


async def test_running_out_of_room_midway_is_named_and_leaves_nothing(desk):
    await pragma(desk, "max_page_count = 1")
    with pytest.raises(DBAPIError) as failed:
        await desk(GM, *GUARDS)
    assert trouble(failed.value) == "full" and len(await desk.log()) == 2


async def test_a_lock_that_lasts_is_named_and_the_writer_recovers(desk, sqlite_url):
    await pragma(desk, "busy_timeout = 1")
    with closing(sqlite3.connect(sqlite_url.database)) as other, pytest.raises(DBAPIError) as failed:
        other.execute("BEGIN IMMEDIATE")
        await desk(GM, *GUARDS)
    assert trouble(failed.value) == "busy" and len(await desk(GM, *GUARDS)) == 50
