"""Starting the program, and each way that starting can fail."""

import re
import shutil
import socket
import sqlite3
import stat
from contextlib import closing

import aiohttp
import pytest

from tests.support import forked
from tests.support.desk import ALICE
from tests.support.loopback import TOKEN, answers, until, user
from tests.support.process import relance


async def test_a_token_alone_migrates_and_serves(discord, tmp_path):
    async with relance(tmp_path, discord.port, "run") as bot:
        await bot.says("Its data is in")
        assert (
            "Jet n° 1" in (await answers(await discord.command(ALICE, "test", aptitude="5D 1R diff:3"))).text
        )
        chart = await answers(await discord.command(ALICE, "odds", aptitude="5D 1R diff:3"))
        assert chart.files[0].startswith(b"\x89PNG") and chart.messages[0]["attachments"][0]["description"]
        discord.channels.write(ALICE.channel_id, user(ALICE.user_id), "La pluie *redouble*.")
        book = await discord.command(ALICE, "story export")
        await until(lambda: book.files)
        assert b"<em>redouble</em>" in book.files[0]
        example = await answers(await discord.command(ALICE, "rules export", example=True))
        assert b"[items.Potion]" in example.files[0]
        assert "permissions=275414903808" in bot.output and TOKEN not in bot.output
        (database,) = tmp_path.rglob("relance.db")
        assert str(database) in bot.output and stat.S_IMODE(database.stat().st_mode) == 0o600
        async with relance(tmp_path, discord.port, "backup", "copy.db") as backup:
            assert await backup.ended() == 0
        async with relance(tmp_path, discord.port, "restore", "copy.db") as restore:
            assert await restore.ended() == 1 and "stop the bot" in restore.output
        bot.child.terminate()
        assert await bot.ended() == 0
    assert len(list(tmp_path.rglob("relance-daily-*.db"))) == 1
    async with relance(tmp_path, discord.port, "restore", "copy.db") as restore:
        assert await restore.ended() == 0 and "is kept as" in restore.output


@pytest.mark.parametrize(
    ("config", "variables", "advice"),
    [
        ("", {"DISCORD_TOKEN": ""}, "relance init"),
        ("", {"DISCORD_TOKEN": "refused.by.discord"}, "reset it"),
        (f'tokn = "{TOKEN}"', {}, "did you mean `token`?"),
        (f"token = {TOKEN}", {}, "line 1"),
        ("inline_rolls = true", {}, "Message Content Intent"),
        ("", {"RELANCE_SHARD_IDS": "0,1"}, "shard_count"),
        ("", {"RELANCE_DATABASE_URL": "sqlite:///config.toml/relance.db"}, "writable"),
        ("", {"RELANCE_DATABASE_URL": "mysql://u:refused.by.discord@localhost/x"}, "postgresql://"),
    ],
)
async def test_a_failed_start_is_one_sentence_without_the_token(
    discord, tmp_path, migrated_file, config, variables, advice
):
    (tmp_path / "config.toml").write_text(config)
    variables = {"RELANCE_DATABASE_URL": f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"} | variables
    async with forked.relance(tmp_path, discord.port, "run", **variables) as bot:
        assert await bot.ended() == 1
    assert len(bot.output.splitlines()) == 1 and advice in bot.output, bot.output
    assert TOKEN not in bot.output and "refused.by.discord" not in bot.output


async def test_a_newer_database_is_refused_in_one_sentence(discord, tmp_path, sqlite_url):
    with closing(sqlite3.connect(sqlite_url.database)) as database:
        database.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    async with forked.relance(tmp_path, discord.port, "run", url=sqlite_url) as bot:
        assert await bot.ended() == 1
    assert len(bot.output.splitlines()) == 1 and "newer release" in bot.output


async def test_no_network(tmp_path, migrated_url):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        async with forked.relance(tmp_path, closed.getsockname()[1], "run", url=migrated_url) as bot:
            assert await bot.ended() == 1
    assert bot.output == "Cannot reach Discord: check this machine's network and start Relance again.\n"


async def test_init_writes_a_private_config_that_runs(discord, tmp_path):
    for expected in (0, 1):
        async with relance(tmp_path, discord.port, "--config", "mine.toml", "init") as init:
            init.child.stdin.write(f"{TOKEN}\n".encode())
            assert await init.ended() == expected and TOKEN not in init.output
    assert stat.S_IMODE((tmp_path / "mine.toml").stat().st_mode) == 0o600
    async with relance(tmp_path, discord.port, "--config", "mine.toml", DISCORD_TOKEN="") as bot:
        assert await bot.ready()


async def test_with_no_token_the_demo_opens_on_loopback(discord, tmp_path):
    # simcord stands in for Discord here, and does not work under the redirection.
    async with relance(tmp_path, discord.port, DISCORD_TOKEN="", BROWSER="true", PYTHONPATH="") as demo:
        await demo.says("To go live")
        async with aiohttp.ClientSession() as client:
            page = await client.get(re.search(r"http://127\.0\.0\.1:\S+", demo.output)[0])
        demo.child.terminate()
        assert (page.status, await demo.ended()) == (200, 0)
    assert not list(tmp_path.rglob("*.db")) and not discord.sockets


async def test_a_refused_sync_gives_discords_own_words(discord, tmp_path, migrated_url):
    discord.faults.append(("/commands", 400))
    async with forked.relance(tmp_path, discord.port, "run", url=migrated_url) as bot:
        assert await bot.ended() == 1
    assert "injected" in bot.output and "few minutes" not in bot.output


async def test_an_odd_folder_a_second_process_and_an_emptied_database(discord, tmp_path):
    folder = tmp_path / "a?b%20c"

    def start():
        return forked.relance(tmp_path, discord.port, "run", RELANCE_DATA_DIR=str(folder))

    async with start() as first:
        await first.says(f"Its data is in {folder}/relance.db")
        async with start() as second:
            assert await second.ended() == 1 and "Another Relance process" in second.output
        await until(lambda: list(folder.glob("backups/relance-daily-*")))
    (folder / "relance.db").write_bytes(b"")
    async with start() as third:
        assert await third.ended() == 1 and "relance restore" in third.output and "daily" in third.output
