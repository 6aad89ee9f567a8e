import asyncio
from pathlib import Path

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from bot.chat.errors import error_message
from bot.features.health import wounds
from bot.features.rolls import checks
from bot.i18n import locale
from bot.store import partial_files
from bot.store.backup import backup, daily_backup, restore
from bot.store.failure import Failure
from engine.text.options import parse_line
from tests.conftest import POSTGRES
from tests.support.desk import ALICE, GM


async def test_a_copy_taken_during_writes_is_consistent_and_restoring_keeps_what_it_replaces(
    desk, url, tmp_path
):
    copying = asyncio.create_task(asyncio.to_thread(backup, url, tmp_path / "copy"))
    while not copying.done():
        await desk(ALICE, checks.roll_test, parse_line("AG"))
    await desk(GM, wounds.damage, "Tiago", None, 2)
    with pytest.raises(Failure, match="in use"):
        await asyncio.to_thread(restore, url, await copying, tmp_path)
    await desk.services.database.close()
    kept = restore(url, await copying, tmp_path)
    numbers = [entry["id"] for entry in await desk.log()]
    assert numbers == list(range(1, len(numbers) + 1))
    assert await desk.health("Tiago") == 6
    await desk.services.database.close()
    restore(url, kept, tmp_path)
    assert await desk.health("Tiago") == 4


async def test_a_damaged_foreign_or_newer_copy_is_refused(desk, url, tmp_path):
    whole = backup(url, tmp_path / "whole").read_bytes()
    async with desk.services.database.write() as session:
        await session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    newer = backup(url, tmp_path / "newer").read_bytes()
    await desk(GM, wounds.damage, "Tiago", None, 2)
    await desk.services.database.close()
    for content in (b"", b"not a database", whole[: len(whole) // 2], newer):
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(Failure):
            restore(url, tmp_path / "bad", tmp_path)
    assert await desk.health("Tiago") == 4


@pytest.mark.skipif(bool(POSTGRES), reason="it damages the SQLite file")
async def test_a_ruined_database_can_be_replaced(desk, url, tmp_path):
    copy = backup(url, tmp_path / "copy")
    await desk.services.database.close()
    await asyncio.to_thread(Path(url.database).write_bytes, b"ruined" * 999)
    assert restore(url, copy, tmp_path).read_bytes() == b"ruined" * 999
    assert await desk.health("Tiago") == 6


async def test_one_copy_a_day_and_the_last_seven_kept(desk, url, tmp_path):
    folder = tmp_path / "daily"
    manual = backup(url, folder / "manual")
    for half_days in range(18):
        daily_backup(url, folder, half_days * 43200)
    assert sorted(file.stem[-2:] for file in folder.iterdir() if file != manual) == [
        f"0{day}" for day in range(3, 10)
    ]
    with pytest.raises(Failure, match="exists already"):
        backup(url, manual)


@pytest.mark.skipif(bool(POSTGRES), reason="it damages the SQLite file")
@pytest.mark.logs_an_error
async def test_a_damaged_database_replaces_no_sound_copy(desk, url, tmp_path, caplog):
    folder = tmp_path / "daily"
    for day in range(7):
        daily_backup(url, folder, day * 86400)
    sound = sorted(folder.iterdir())
    await desk.services.database.close()
    with Path(url.database).open("r+b") as file:  # noqa: ASYNC230
        file.seek(2 * 4096)
        file.write(b"\xff" * 20 * 4096)
    for day in range(7, 14):
        with pytest.raises(Failure, match="relance restore"):
            daily_backup(url, folder, day * 86400)
    with pytest.raises(Failure, match="no copy was saved"):
        backup(url, folder)
    assert sorted(folder.iterdir()) == sound
    with pytest.raises(DBAPIError) as failed:
        await desk.health("Tiago")
    assert "relance restore" in error_message(locale("fr"), failed.value, stored=False).content
    assert "relance restore" in caplog.text


@pytest.mark.parametrize("error", [365, 3, -365], ids=["a year ahead", "days ahead", "a year behind"])
async def test_a_wrong_clock_evicts_no_copy_and_its_own_copy_goes_in_its_turn(desk, url, tmp_path, error):
    folder, today = tmp_path / "daily", 20_000
    for day in range(today - 6, today + 1):
        daily_backup(url, folder, day * 86400)
    real = set(folder.iterdir())
    for hour in range(2):
        daily_backup(url, folder, (today + error) * 86400 + hour * 3600)
    (wrong,) = set(folder.iterdir()) - real
    assert real < set(folder.iterdir())
    daily_backup(url, folder, (today + 1) * 86400)
    assert len(set(folder.iterdir()) - {wrong}) == 7
    for day in range(today + 2, today + 11):
        daily_backup(url, folder, day * 86400)
    assert len(list(folder.iterdir())) == 7 and not wrong.exists()


async def test_what_a_killed_backup_left_is_removed_but_not_a_copy_under_way(desk, url, tmp_path):
    folder = tmp_path / "daily"
    daily_backup(url, folder, 0)
    (whole,) = folder.iterdir()
    for name in (".relance-daily-19691231.db.41.partial", ".mine.db.7.partial-wal"):
        (folder / name).write_bytes(b"half")
    with partial_files.writing_atomically(folder / "slow") as partial:
        partial.write_bytes(b"all of it")
        daily_backup(url, folder, 3600)
    assert set(folder.iterdir()) == {whole, folder / "slow"}
