"""An older copy takes the database's place: no id is given twice, and no bot gets another's data."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import func, select, text, update

from bot.app import wire_services
from bot.features.characters import guided_creation, sheets
from bot.features.health import wounds
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.features.server import upkeep
from bot.store import postgres_tools
from bot.store import restore as replacing
from bot.store.backup import backup, daily_backup, restore
from bot.store.backup_folder import backup_folder_of, claim_folder
from bot.store.database import parse_url, sqlite_file
from bot.store.exclusive_use import exclusive_use
from bot.store.failure import Failure
from bot.store.host_connections import read_only_transaction, schema_transaction
from bot.store.migrate import migrate, revision_of, table_names, upgrade
from bot.store.move import move
from bot.store.startup_checks import begin_run, require_not_emptied
from bot.store.tables import Character, Draft, OutboxRow, Scene, UndoStep, Wait
from bot.store.watchdog import Watchdog
from engine.text.options import parse_line
from tests.conftest import POSTGRES
from tests.support.desk import ALICE, GM, Desk
from tests.support.fakes import Clock, LoadedDice
from tests.support.sheets import reading_of

NEWCOMER = replace(ALICE, guild_id=77)
only_on_sqlite = pytest.mark.skipif(bool(POSTGRES), reason="it handles the SQLite file")


@pytest.fixture(autouse=True)
def no_bot_to_wait_for(monkeypatch):
    monkeypatch.setattr(postgres_tools, "RECONNECT_SECONDS", 0)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


async def run(url, folder, play, *, is_killed=False):
    """One run of the bot. A killed one notes nothing of its last seconds."""
    await migrate(url, folder)
    record, desk = await begin_run(url, folder), Desk(wire_services(url, LoadedDice(), Clock()))
    watch = Watchdog(desk.services.database, folder, record)
    try:
        if record.margin_for_unknown_servers:
            await desk(NEWCOMER, upkeep.record_joining)
            await watch.skip_in_unknown_servers([ALICE.guild_id, NEWCOMER.guild_id])
        return await play(desk)
    finally:
        noted = (folder / ".database.json").read_bytes()
        await watch.close()
        if is_killed:
            (folder / ".database.json").write_bytes(noted)


async def make_one_of_each(desk):
    """Return the ids that buttons could now hold."""
    await desk(ALICE, sheets.import_sheet, reading_of("Ysolde"))
    await desk(GM, wounds.damage, "Ysolde", None, 1)
    await desk(GM, combat.open_scene, "Ysolde")
    await desk(ALICE, guided_creation.start, None)
    async with desk.services.database.read() as session:
        tables = (Character, Scene, Wait, Draft, UndoStep, OutboxRow)
        ids = [await session.scalar(select(func.max(table.id))) for table in tables]
    rolls = [await desk(actor, checks.roll_test, parse_line("3D")) for actor in (ALICE, NEWCOMER)]
    return [*ids, *(rolled.roll.number for rolled in rolls)]


async def empty_out(url):
    if file := sqlite_file(url):
        return file.unlink()
    async with schema_transaction(url) as connection:
        await connection.execute(text(f"DROP TABLE {', '.join(await table_names(connection))} CASCADE"))
    return None


async def put_back_by_hand(url, copy):
    if file := sqlite_file(url):
        shutil.copyfile(copy, file)
    else:
        postgres_tools.run_tool(url, "pg_restore", "--clean", str(copy))


@pytest.mark.usefixtures("migrated_url")
@pytest.mark.parametrize("is_killed", [False, True], ids=["stopped", "killed"])
@pytest.mark.parametrize("way", ["restored", "twice", "lost", "machine lost", "by hand"])
async def test_no_id_is_given_again(url, folder, tmp_path, way, is_killed):
    if way == "by hand" and is_killed and POSTGRES:
        pytest.skip("nothing shows that a dump is older than play that was never noted")
    await run(url, folder, Desk.seat)
    copy = backup(url, tmp_path / "copy")
    lost = await run(url, folder, make_one_of_each, is_killed=is_killed)
    if way == "twice":
        restore(url, copy, folder)
        lost = await run(url, folder, make_one_of_each, is_killed=is_killed)
    if "lost" in way:
        await empty_out(url)
    if way == "machine lost":
        shutil.rmtree(folder)
    await put_back_by_hand(url, copy) if way == "by hand" else restore(url, copy, folder)
    new = await run(url, folder, make_one_of_each)
    assert all(after > before for before, after in zip(lost, new, strict=True)), (lost, new)
    if way in ("restored", "twice") or not (is_killed or way == "machine lost"):
        assert new[0] == lost[0] + 1, "nothing is skipped when the last ids are known"


@only_on_sqlite
async def test_a_plain_copy_put_back_by_hand_deletes_nothing_on_discord(url, folder, tmp_path):
    async def owe(desk):
        await make_one_of_each(desk)
        await desk.execute(update(OutboxRow).filter_by(id=1).values(kind="stale"))

    async def roll(desk):
        rolled = await desk(ALICE, checks.roll_test, parse_line("3D"))
        return rolled.roll.number, await desk.rows(OutboxRow)

    await run(url, folder, owe)
    shutil.copyfile(url.database, tmp_path / "copy")
    lost, debts = await run(url, folder, roll)
    assert "stale" in [debt.kind for debt in debts] and all(debt.at for debt in debts)
    await put_back_by_hand(url, tmp_path / "copy")
    number, debts = await run(url, folder, roll)
    assert number == lost + 1 and {(debt.kind == "stale", debt.at) for debt in debts} == {(False, 0)}


@pytest.mark.parametrize("revision", ["0001", "0005"])
async def test_the_copy_made_before_an_upgrade_rolls_it_back(url, folder, revision):
    async with schema_transaction(url) as connection:
        await upgrade(connection, revision)
        tables = await table_names(connection)
    lost = await run(url, folder, make_one_of_each)
    (copy,) = folder.glob(f"relance-before-{revision}-*")
    restore(url, copy, folder)
    async with read_only_transaction(url) as connection:
        assert (await revision_of(connection), sorted(await table_names(connection))) == (
            revision,
            sorted(tables),
        )
    new = await run(url, folder, make_one_of_each)
    assert all(after > before for before, after in zip(lost, new, strict=True)), (lost, new)


async def test_a_lost_database_that_has_backups_is_not_started_afresh(url, folder):
    async def start():
        with exclusive_use(url, folder):
            await require_not_emptied(url, folder)

    await start()
    await run(url, folder, Desk.seat)
    daily_backup(url, folder, 0)
    await start()
    await empty_out(url)
    with pytest.raises(
        Failure, match=r"is (missing|empty) though it has backups: run `relance restore .*daily"
    ):
        await start()
    if file := sqlite_file(url):
        assert not file.exists()
        with closing(sqlite3.connect(file)) as blank:
            blank.execute("PRAGMA journal_mode=WAL")
        with pytest.raises(Failure, match="is empty though it has backups"):
            await start()


async def test_two_bots_have_their_own_backups_and_refuse_each_others(url, other_url, folder):
    copies = []
    for bot in (url, other_url):
        await run(bot, own := claim_folder(bot, folder), Desk.seat)
        daily_backup(bot, own, 0)
        copies += own.glob("relance-daily-*")
    assert [copy.parent for copy in copies] == [folder, backup_folder_of(other_url, folder)] and len(
        set(copies)
    ) == 2
    with pytest.raises(Failure, match=r"a copy of another database.*--force"):
        restore(url, copies[1], folder)
    await empty_out(url)
    with pytest.raises(Failure, match="a copy of another database"):
        restore(url, copies[1], folder)
    said = []
    restore(url, copies[0], folder, tell=said.append)
    assert not said
    restore(url, copies[1], folder, is_forced=True, tell=said.append)
    assert "another database" in said[0]


async def test_a_new_machine_that_has_only_started_takes_a_backup(url, other_url, folder, tmp_path):
    await run(url, folder, Desk.seat)
    copy, said = backup(url, tmp_path / "copy"), []
    lost = await run(url, folder, make_one_of_each)
    await run(other_url, tmp_path / "new", lambda desk: desk.rows(Character))
    restore(other_url, copy, tmp_path / "new", tell=said.append)
    new = await run(other_url, tmp_path / "new", make_one_of_each)
    assert len(said) == 1 and all(after > before for before, after in zip(lost, new, strict=True))


async def test_a_moved_database_still_knows_its_backups(url, other_url, folder):
    await run(url, claim_folder(url, folder), Desk.seat)
    await move(url, other_url, folder, lambda *_: None)
    said = []
    restore(other_url, backup(url, folder), claim_folder(other_url, folder), tell=said.append)
    assert backup_folder_of(other_url, folder) == folder and not said


async def test_a_renamed_file_keeps_its_folder_and_a_clone_gets_its_own(sqlite_url, folder, tmp_path):
    await run(sqlite_url, claim_folder(sqlite_url, folder), Desk.seat)
    renamed, clone = (parse_url(f"sqlite:///{tmp_path}/{name}.db") for name in ("renamed", "clone"))
    shutil.move(sqlite_url.database, renamed.database)
    shutil.copyfile(renamed.database, clone.database)
    assert claim_folder(renamed, folder) == folder == claim_folder(clone, folder).parent


@only_on_sqlite
async def test_restore_takes_the_bots_lock_even_when_the_file_is_gone(url, folder, tmp_path):
    await run(url, folder, Desk.seat)
    copy = backup(url, tmp_path / "copy")
    with exclusive_use(url, folder):
        await empty_out(url)
        with pytest.raises(Failure, match="in use"):
            restore(url, copy, folder)


@only_on_sqlite
async def test_a_restore_on_a_full_disk_leaves_no_partial_file(url, folder, tmp_path, monkeypatch):
    def fill_up(_source, target):
        Path(target).write_bytes(b"half")
        raise OSError(28, "No space left on device")

    def files():
        found = (file for file in tmp_path.rglob("*") if file.is_file())
        return {
            file: file.read_bytes() for file in found if not file.name.endswith((".lock", "-shm", "-wal"))
        }

    await run(url, folder, Desk.seat)
    copy = backup(url, tmp_path / "copy")
    await run(url, folder, make_one_of_each)
    before = files()
    monkeypatch.setattr(replacing.shutil, "copyfile", fill_up)
    with pytest.raises(Failure, match=r"No space left.*left as it was"):
        restore(url, copy, folder)
    assert files() == before
