"""Transactions that share one commit on SQLite."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from bot.app import wire_services
from bot.features.rolls import checks
from bot.store import sqlite_connections
from bot.store.database import database_trouble
from bot.store.prepared import RAW
from bot.store.tables import Entry
from engine.errors import Refusal
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GUILD, Desk


@pytest.fixture
async def desk(sqlite_url, tmp_path, migrated_file, monkeypatch):
    shutil.copy(migrated_file, sqlite_url.database)
    monkeypatch.setattr(sqlite_connections, "GROUP_SECONDS", 600)
    desk = await Desk(wire_services(sqlite_url)).seat()
    desk.statements = []
    async with desk.services.database.write() as session:
        session.info[RAW].set_trace_callback(desk.statements.append)
    desk.statements.clear()
    yield desk
    await desk.services.database.close()


async def roll(tx):
    return (await checks.roll_test(tx, parse_line("5D"))).roll.number


async def wait_for_the_others(tx):
    await asyncio.sleep(0)


async def together(desk, *use_cases):
    """Each from another member, all queued behind the first."""
    runs = (
        desk(replace(ALICE, user_id=n + 1, origin_id=n + 1), use_case)
        for n, use_case in enumerate((wait_for_the_others, *use_cases))
    )
    return (await asyncio.wait_for(asyncio.gather(*runs, return_exceptions=True), 60))[1:]


async def test_queued_transactions_share_a_commit_and_a_refusal_takes_back_only_its_own(desk):
    async def refused(tx):
        await roll(tx)
        await tx.session.flush()
        raise Refusal("gm-only")

    first, refusal, second = await together(desk, roll, refused, roll)
    assert (first, refusal.key, second) == (3, "gm-only", 4) and desk.statements.count("COMMIT") == 1
    assert [entry["id"] for entry in await desk.log("test")] == [3, 4]


async def test_nobody_is_answered_before_the_commit(desk, sqlite_url):
    async def rolled_and_seen(user_id):
        number = await desk(replace(ALICE, user_id=user_id), roll)
        with closing(sqlite3.connect(sqlite_url.database)) as other:
            return other.execute("SELECT count(*) FROM entries WHERE number = ?", [number]).fetchone()

    assert await asyncio.gather(*map(rolled_and_seen, range(1, 20))) == [(1,)] * 19


async def spoil_the_commit(tx):
    await tx.session.execute(text("PRAGMA defer_foreign_keys = ON"))
    await tx.session.execute(text("INSERT INTO starts VALUES (404, 1, 'no such server')"))


async def fill_the_disk(tx):
    await tx.session.execute(text("PRAGMA max_page_count = 1"))
    try:
        await tx.session.execute(text("INSERT INTO starts VALUES (:id, 1, zeroblob(99999))"), {"id": GUILD})
    finally:
        tx.session.info[RAW].execute("PRAGMA max_page_count = 99999")


async def refuse(tx):
    raise Refusal("gm-only")


async def test_a_failed_commit_fails_everybody_in_it_and_the_next_goes_through(desk):
    ends = await together(desk, roll, refuse, spoil_the_commit, roll)
    assert all(isinstance(end, DBAPIError) for end in ends) and await desk.log("test") == []
    assert await together(desk, roll, roll) == [3, 4]


async def test_a_full_disk_in_a_group_shows_nothing_that_is_not_kept(desk):
    before, failure, after = await together(desk, roll, fill_the_disk, roll)
    shown = [end for end in (before, after) if not isinstance(end, Exception)]
    assert database_trouble(failure) == "full" and after in shown
    assert [entry["id"] for entry in await desk.log("test")] == shown


@pytest.mark.parametrize("moment", ["queued", "in a statement"])
async def test_a_cancelled_transaction_leaves_nobody_waiting(desk, moment):
    async def slow(tx):
        asyncio.get_running_loop().call_soon(victim.cancel)
        await tx.session.execute(text("SELECT 1"))

    async def first(tx):
        await asyncio.sleep(0)
        if moment == "queued":
            asyncio.get_running_loop().call_soon(victim.cancel)
        return await roll(tx)

    running, victim = asyncio.create_task(desk(ALICE, first)), asyncio.create_task(desk(BRUNO, slow))
    end, _ = await asyncio.wait_for(asyncio.gather(running, victim, return_exceptions=True), 60)
    assert victim.cancelled()
    assert [entry["id"] for entry in await desk.log("test")] == ([] if isinstance(end, Exception) else [end])
    assert await desk(ALICE, roll)


async def test_a_test_by_name_is_five_statements(desk):
    await desk(ALICE, checks.roll_test, parse_line("AG"))
    desk.statements.clear()
    await desk(replace(ALICE, origin_id=9), checks.roll_test, parse_line("AG", character="Maëlle"))
    verbs = [statement.split()[0] for statement in desk.statements]
    assert verbs == [
        "BEGIN",
        "SAVEPOINT",
        "SELECT",
        "INSERT",
        "SELECT",
        "INSERT",
        "UPDATE",
        "RELEASE",
        "COMMIT",
    ]


@pytest.mark.parametrize("flushes", [False, True])
async def test_the_next_transaction_meets_nothing_of_one_that_failed(desk, flushes):
    async def failing(tx):
        await roll(tx)
        tx.guild.language = "en"
        if flushes:
            tx.session.add(Entry(guild_id=GUILD, number=1))
            await tx.session.flush()
        raise Refusal("gm-only")

    async def looking(tx):
        session = tx.session
        return tx.guild.language, list(session.identity_map.values()) == [tx.guild], list(session.new)

    failure, seen, number = await together(desk, failing, looking, roll)
    assert isinstance(failure, DBAPIError if flushes else Refusal)
    assert seen == ("fr", True, []) and number == 3
    assert [entry["id"] for entry in await desk.log("test")] == [3]
