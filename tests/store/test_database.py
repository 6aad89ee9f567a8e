import socket
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select, text
from sqlalchemy.exc import DBAPIError

from bot.app import open_services, wire_services
from bot.features.characters import npcs
from bot.store import sqlite_driver
from bot.store.backup import backup
from bot.store.database import database_trouble, parse_url
from bot.store.failure import Failure
from bot.store.guilds import lock_guild
from bot.store.prepared import prepared_insert
from bot.store.tables import Character, Wait
from tests.conftest import POSTGRES
from tests.support.desk import GM, Desk

GUARDS = (npcs.create_npcs, "Garde", "AG 3", 50, None, None, None)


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
    assert database_trouble(failed.value) == "full" and len(await desk.log()) == 2


async def test_a_lock_that_lasts_is_named_and_the_writer_recovers(desk, sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite_driver, "LOCK_WAIT_SECONDS", 0.05)
    with closing(sqlite3.connect(sqlite_url.database)) as other, pytest.raises(DBAPIError) as failed:
        other.execute("BEGIN IMMEDIATE")
        await desk(GM, *GUARDS)
    assert database_trouble(failed.value) == "busy" and len(await desk(GM, *GUARDS)) == 50


async def test_a_stopped_postgresql_is_named():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = parse_url(f"postgresql://u@127.0.0.1:{closed.getsockname()[1]}/x?sslmode=require")
        with pytest.raises(OSError) as failed:
            await Desk(wire_services(url)).health("Tiago")
    assert database_trouble(failed.value) == "down"


@pytest.mark.skipif(not POSTGRES, reason="it needs a server")
async def test_a_url_as_hosts_give_it(url, tmp_path):
    given = parse_url(f"{url.render_as_string(hide_password=False)}?sslmode=prefer&application_name=relance")
    desk = await Desk(await open_services(given, tmp_path)).seat()
    await desk.services.database.close()
    assert backup(given, tmp_path / "copy").exists()


def test_an_option_that_cannot_be_honoured_is_named():
    with pytest.raises(Failure, match="sslkey"):
        wire_services(parse_url("postgresql://u@localhost/x?sslkey=a"))


async def test_a_prepared_insert_gives_a_column_its_default(services):
    async with services.database.write() as session:
        await lock_guild(session, 1)
        wait = {"guild_id": 1, "channel_id": 2, "kind": "turn", "status": "open", "data": {}, "opened_at": 0}
        await prepared_insert(Wait, "id").run(session, wait)
        assert (await session.execute(select(Wait.reminded, Wait.handed_over))).one() == (0, False)


async def test_a_reader_that_tried_to_write_still_reads(desk):
    with pytest.raises(DBAPIError):
        async with desk.services.database.read() as session:
            await session.delete(await session.scalar(select(Character).filter_by(name="Tiago")))
            await session.flush()
    assert sorted(character.name for character in await desk.rows(Character)) == ["Maëlle", "Tiago"]
