"""What the real process does when its database goes missing, goes back in time, or will not let it in."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from bot.store.backup import backup
from bot.store.database import sqlite_file
from bot.store.host_connections import schema_transaction
from bot.store.sqlite_copies import revision_if_intact
from tests.conftest import POSTGRES
from tests.support.desk import ALICE, BRUNO, GM, HERE
from tests.support.forked import relance
from tests.support.loopback import answers, until

only_on_sqlite = pytest.mark.skipif(bool(POSTGRES), reason="it handles the SQLite file")
only_on_postgres = pytest.mark.skipif(not POSTGRES, reason="it needs a PostgreSQL server")


@pytest.fixture
async def host(discord, desk, url, tmp_path):
    """Run one of the host's commands, with nothing else connected to the database."""
    await desk.services.database.close()

    async def run(*arguments, **variables):
        async with relance(
            tmp_path, discord.port, *map(str, arguments), **{"url": url} | variables
        ) as process:
            status = await process.ended()
        assert "Traceback" not in process.output, process.output
        return status, process.output

    return run


async def roll(discord):
    return (await answers(await discord.command(ALICE, "roll", dice="1d6"))).text


async def stop(bot):
    bot.child.terminate()
    assert await bot.ended() == 0, bot.output


@pytest.mark.parametrize("is_by_hand", [False, True])
async def test_a_button_from_before_a_restore_is_gone(discord, host, start, url, tmp_path, is_by_hand):
    async def ask(options):
        await discord.command(GM, "choose", question="Alors ?", characters="Tiago", options=options)
        await until(lambda: discord.channels.holding(HERE, options.partition(",")[0]))
        return discord.channels.public(HERE)[-1]

    if is_by_hand and POSTGRES:
        pytest.skip("tests/store has pg_restore by hand")
    copy = backup(url, tmp_path / "copy")
    async with start() as bot:
        await bot.ready()
        old = await ask("Moi, Toi")
        await stop(bot)
    if is_by_hand:
        shutil.copyfile(copy, url.database)
    else:
        assert (await host("restore", copy))[0] == 0
    async with start() as bot:
        await bot.ready()
        await ask("Trahir, Rester")
        button = old["components"][0]["components"][0]["custom_id"]
        tapped = await answers(await discord.click(BRUNO, button, old))
        assert tapped.private and "⚠️" in tapped.text and not discord.channels.holding(HERE, "🔓")


def has_pruned(file, trusted_at):
    """Return whether the bot's first pruning, which moves the trusted time, is over.

    It ends by moving SQLite's write-ahead log into the file. A copy made over the file at that very moment
    would be mixed with it, whatever the bot checks.
    """
    if file.with_name("relance.db-wal").stat().st_size:
        return False
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute("SELECT trusted_at FROM guilds").fetchone()[0] > trusted_at


@only_on_sqlite
@pytest.mark.parametrize("mishap", ["deleted", "moved", "replaced", "overwritten", "log deleted"])
async def test_the_bot_stops_before_it_shows_a_roll_that_would_be_lost(
    discord, host, start, url, tmp_path, mishap
):
    file = sqlite_file(url)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        ((trusted_at,),) = database.execute(
            "UPDATE guilds SET trusted_at = trusted_at - 9 RETURNING trusted_at"
        )
    copy = backup(url, tmp_path / "copy")
    async with start() as bot:
        await bot.ready()
        await until(lambda: has_pruned(file, trusted_at))
        assert "n° 3" in await roll(discord)
        {
            "deleted": file.unlink,
            "moved": lambda: file.rename(tmp_path / "aside.db"),
            "replaced": lambda: shutil.move(shutil.copy(copy, tmp_path / "next"), file),
            "overwritten": lambda: shutil.copyfile(copy, file),
            "log deleted": file.with_name("relance.db-wal").unlink,
        }[mishap]()
        await discord.command(ALICE, "roll", dice="1d6")
        assert await bot.ended() == 1 and "has stopped" in bot.output and "Traceback" not in bot.output
    assert not discord.channels.holding(HERE, "n° 4")
    if mishap in ("replaced", "overwritten"):
        assert file.read_bytes() == copy.read_bytes() and revision_if_intact(file)
    if mishap in ("deleted", "moved"):
        status, output = await host("run")
        assert status == 1 and "though it has backups" in output and "rescued" in output
    if rescued := re.search(r"relance restore (\S+)`", bot.output):
        assert (await host("restore", rescued[1]))[0] == 0
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("SELECT count(*) FROM entries").fetchone() == (3 - (mishap == "overwritten"),)
    async with start() as bot:
        await bot.ready()
        assert int(re.sub(r"\D", "", re.search(r"n°([\d\s]+)", await roll(discord))[1])) > 3


@only_on_sqlite
async def test_doctor_finds_a_missing_database_that_has_backups(host, url):
    await host("backup")
    sqlite_file(url).unlink()
    status, output = await host("doctor")
    assert status == 1 and re.search(
        r"FAULT .* is missing though it has backups: run `relance restore", output
    )


@only_on_postgres
async def test_an_idle_bot_whose_connections_were_cut_still_holds_its_database(host, start, url, tmp_path):
    copy = await asyncio.to_thread(backup, url, tmp_path / "copy")
    async with start() as bot:
        await bot.ready()
        others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        async with schema_transaction(url) as connection:
            await connection.execute(text(f"SELECT pg_terminate_backend(pid) {others}"))
        status, output = await host("restore", copy)
        assert status == 1 and "in use" in output


@only_on_postgres
async def test_a_missing_or_wrong_password_is_named(host, url, tmp_path):
    """The server of `.ci/run` asks this one user for a password."""
    async with schema_transaction(url) as connection:
        await connection.execute(text("DROP ROLE IF EXISTS guarded"))
        await connection.execute(text("CREATE ROLE guarded LOGIN PASSWORD 'Sec@ritPart'"))
    address = url.set(username="guarded").render_as_string()
    for password, advice in (("", "set PGPASSWORD"), ("Sec@wrongPart", "correct the password")):
        written = address.replace("guarded@", f"guarded:{password}@") if password else address
        status, output = await host("run", url=None, RELANCE_DATABASE_URL=written)
        assert status == 1 and advice in output and "restore" not in output and "Part" not in output, output
