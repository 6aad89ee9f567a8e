"""With RELANCE_TEST_POSTGRES, `url` is PostgreSQL: these then go to it from SQLite, and back."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import delete, func, select, text, update

from bot.app import open_services
from bot.features.answers import answering
from bot.features.characters import sheets
from bot.features.rolls import checks
from bot.state.wait_rules import Reply
from bot.store import move as moving
from bot.store.backup import daily_backup
from bot.store.backup_folder import claim_folder
from bot.store.database import parse_url, sqlite_file
from bot.store.exclusive_use import exclusive_use
from bot.store.failure import Failure
from bot.store.host_connections import read_only_transaction, schema_transaction
from bot.store.migrate import table_names
from bot.store.tables import Base, Character, Whisper
from tests.support.desk import ALICE, BRUNO, GM, Desk
from tests.support.fakes import Clock, LoadedDice
from tests.support.rules import adopt, line
from tests.support.sheets import reading_of

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def move(tmp_path):
    return lambda source, target, progress=lambda *_: None: moving.move(source, target, tmp_path, progress)


@pytest.fixture
async def opened(tmp_path):
    desks = []

    async def open_desk(url):
        desks.append(Desk(await open_services(url, tmp_path, dice=LoadedDice(), clock=Clock())))
        return desks[-1]

    yield open_desk
    for desk in desks:
        await desk.services.database.close()


def released(tmp_path, revision="0003"):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((RELEASED / f"{revision}.sql").read_text(encoding="utf-8"))
    return parse_url(f"sqlite:///{tmp_path}/old.db")


async def contents(url):
    async with read_only_transaction(url) as connection:
        return {
            name: sorted(map(repr, await connection.execute(select(table))))
            for name, table in Base.metadata.tables.items()
        }


async def is_empty(url):
    if file := sqlite_file(url):
        return not file.exists()
    async with read_only_transaction(url) as connection:
        return not await table_names(connection)


async def test_there_and_back_again_keeps_every_row_and_every_id(url, tmp_path, move, opened):
    home, back = released(tmp_path), parse_url(f"sqlite:///{tmp_path}/new/back.db")
    desk = await opened(home)
    await adopt(desk)
    desk.dice.load("4 4 1")
    await desk(ALICE, checks.roll_test, line('3D note:"œ 🎲 \\ \' %s"'))
    await desk(ALICE, sheets.import_sheet, reading_of("Éphémère"))
    async with desk.services.database.write() as session:
        gone = await session.scalar(select(func.max(Character.id)))
        await session.execute(delete(Character).filter_by(id=gone))
    await desk.services.database.close()
    before, stored, steps = await contents(home), sqlite_file(home).read_bytes(), []

    rows = await move(home, url, lambda *step: steps.append(step))
    assert rows == sum(map(len, before.values())) and sqlite_file(home).read_bytes() == stored
    assert ("copying", rows, rows) in steps and steps[-1] == ("verifying", rows, rows)
    await move(url, back)
    assert await contents(url) == before == await contents(back)

    for place in (url, back):
        desk = await opened(place)
        desk.dice.load("4 4 4 1  5 1 1 1  5")
        # The button `answer:5` was posted before the move.
        assert (await desk(BRUNO, answering.answer, 5, None, Reply())).blow.change.card.health == 3
        await desk(ALICE, sheets.import_sheet, reading_of("Nouvelle"))
        assert [row.id for row in await desk.rows(Character, Character.name == "Nouvelle")] == [gone + 1]


@pytest.mark.parametrize("revision", ["0001", "0003"])
async def test_an_older_schema_moves_as_it_is_and_then_opens_whole(url, tmp_path, move, opened, revision):
    old = released(tmp_path, revision)
    stored = sqlite_file(old).read_bytes()
    await move(old, url)
    log = await (await opened(url)).log(actor=GM)
    for new, earlier in zip(log, json.loads((RELEASED / f"{revision}.json").read_bytes()), strict=True):
        assert new.items() >= earlier.items()
    assert sqlite_file(old).read_bytes() == stored


async def test_between_two_of_one_kind(desk, url, other_url, move):
    await desk.services.database.close()
    await move(url, other_url)
    moved = await contents(other_url)
    assert moved == await contents(url) and len(moved["characters"]) == 2


async def test_a_target_that_is_not_empty_is_left_as_it_is(url, tmp_path, move):
    async with schema_transaction(url) as connection:
        await connection.execute(text("CREATE TABLE recipes (name text)"))
    with pytest.raises(Failure, match=r"is not empty.*`recipes`"):
        await move(released(tmp_path), url)
    async with read_only_transaction(url) as connection:
        assert await table_names(connection) == ["recipes"]


async def test_a_running_bots_database_is_not_moved(desk, url, other_url, tmp_path, move):
    with exclusive_use(url, tmp_path), pytest.raises(Failure, match="stop"):
        await move(url, other_url)
    assert await is_empty(other_url)


async def test_a_missing_source_and_a_move_in_place(url, other_url, tmp_path, move):
    with pytest.raises(Failure, match=r"no database at|holds no Relance data"):
        await move(url, other_url)
    assert await is_empty(url) and await is_empty(other_url)
    old = released(tmp_path)
    with pytest.raises(Failure, match="names that database already"):
        await move(old, old)


async def test_an_interrupted_move_leaves_nothing_and_can_be_run_again(url, tmp_path, move):
    def full_disk(stage, done, total):
        if done > total / 2:
            raise OSError(28, "No space left on device")

    old = released(tmp_path)
    with pytest.raises(Failure, match=r"No space left.*nothing was moved"):
        await move(old, url, full_disk)
    assert await is_empty(url) and await move(old, url) > 0


async def test_a_copy_that_differs_is_thrown_away(url, tmp_path, move, monkeypatch):
    copy = moving._Copy._copy

    async def copy_badly(self, *arguments):
        sent = await copy(self, *arguments)
        await self._new.execute(text("UPDATE entries SET score = 99 WHERE number = 3"))
        return sent

    monkeypatch.setattr(moving._Copy, "_copy", copy_badly)
    with pytest.raises(Failure, match="`entries` differs"):
        await move(released(tmp_path), url)
    assert await is_empty(url)


async def test_a_nul_is_stored_and_moved(url, tmp_path, move, opened):
    old = released(tmp_path, "0010")
    with closing(sqlite3.connect(sqlite_file(old))) as database, database:
        database.execute("UPDATE whispers SET text = ?", ("a\0b",))
        notes = json.dumps(["a\0b", r"c\u0000d"])
        database.execute(
            "UPDATE characters SET sheet = substr(sheet, 1, length(sheet) - 1) || ?", (f',"notes":{notes}}}',)
        )
    await move(old, url)
    desk, kept = await opened(url), "a\0b" if sqlite_file(url) else "a\ufffdb"
    (maelle,) = await desk.rows(Character, Character.sheet["name"].as_string() == "Maëlle")
    assert maelle.sheet.notes == (kept, r"c\u0000d") and (await desk.rows(Whisper))[0].text == kept

    await desk.execute(update(Whisper).values(text="a\0b!"))
    await desk.execute(
        update(Character).filter_by(id=maelle.id).values(sheet=replace(maelle.sheet, notes=("a\0b!",)))
    )
    (maelle,) = await desk.rows(Character, Character.sheet["name"].as_string() == "Maëlle")
    assert maelle.sheet.notes == (f"{kept}!",) and await desk.rows(Whisper, Whisper.text == "a\0b!")


async def test_the_copies_made_before_a_move_are_rotated_out(url, tmp_path):
    old, configured = released(tmp_path), tmp_path / "backups"
    folder = claim_folder(old, configured)
    for day in range(7):
        daily_backup(old, folder, day * 86400)
    before = set(folder.glob("relance-*"))
    await moving.move(old, url, folder, lambda *_: None)
    for day in range(7, 14):
        daily_backup(url, claim_folder(url, configured), day * 86400)
    after = set(configured.rglob("relance-*"))
    assert len(before) == len(after) == 7 and not before & after
