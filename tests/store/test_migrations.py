import json
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.app import open_services
from bot.core import outbox
from bot.core.transaction import Actor
from bot.features.answers import answering
from bot.features.characters import guided_creation, profiles
from bot.features.posts.speaking import CharacterPost
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.state import weapon_table
from bot.state.wait_rules import Reply
from bot.store import migrate, schema_revisions
from bot.store.failure import Failure
from bot.store.tables import Base
from bot.undo.undo_last import undo
from engine.dice.marks import write_marks
from engine.dice.roll import Check
from engine.registry import system_named
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM, HERE, Desk
from tests.support.fakes import Clock, LoadedDice, SeededDice
from tests.support.rules import bears, holds
from tests.support.sheets import reading_of

FIRST = Path(__file__).with_name("released") / "0001.sql"

NEXT_REVISION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "9000", "{last}"
def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("guilds", recreate=recreate) as guilds:
        guilds.add_column(sa.Column("motto", sa.Text()))
    {more}
"""


def rows(file):
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = sqlite3.Row
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: list(map(dict, database.execute(f"SELECT * FROM {name}"))) for name in names}


def load(dump, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    loaded = rows(file)
    # These two hold only what a long log or an interrupted erasure leaves.
    assert all(held or name in ("totals", "erasures") for name, held in loaded.items())
    return loaded


def still_holding(before, file):
    after = rows(file)
    # The totals of the dice only sum up the log, and a migration may have them counted again.
    for guild in before["guilds"]:
        guild.pop("totalled", None)
    # Schema 0012 renames and splits some columns. `test_migration_0012.py` follows what they held.
    for guild in before["guilds"]:
        guild.pop("notes", None)
    for wait in before["waits"]:
        wait["is_shown"] = wait.pop("announced")
        del wait["leased_until"], wait["tries"]
    for table, converted in (("outbox", '"rights"'), ("undo_steps", '"guilds"'), ("waits", '"undo-kind"')):
        for row in (row for row in before.get(table, ()) if converted in row["data"]):
            del row["data"]
    for name in before.keys() - {"alembic_version", "sqlite_sequence", "totals"}:
        assert all(new.items() >= old.items() for new, old in zip(after[name], before[name], strict=True))
    return after


async def test_the_migrations_build_the_models(services):
    async with services.database.reader.connect() as connection:
        assert (
            await connection.run_sync(
                lambda c: compare_metadata(MigrationContext.configure(c), Base.metadata)
            )
            == []
        )


async def test_a_database_of_the_first_schema_opens_whole(sqlite_url, tmp_path):
    before = load(FIRST, sqlite_url.database)
    desk = Desk(await open_services(sqlite_url, tmp_path, dice=LoadedDice(), clock=Clock()))
    try:
        after = still_holding(before, sqlite_url.database)
        owed = [(row["kind"], *json.loads(row["data"]).values()) for row in after["outbox"]]
        assert sorted(owed) == [("scene", 1, HERE), *(("wait", group, HERE) for group in (2, 4, 5, 7))]
        for new, old in zip(
            await desk.log(), json.loads(FIRST.with_suffix(".json").read_bytes()), strict=True
        ):
            assert new.items() >= old.items()
        assert [await desk.health(name) for name in ("Maëlle", "Tiago", "Garde 2", "Brennos")] == [
            5,
            6,
            4,
            10,
        ]
        assert (await desk(ALICE, profiles.show, "Maëlle")).proposed.traits["AG"] == 6
        assert "Arc" in [weapon.name for weapon in await desk(ALICE, weapon_table.list_weapons)]
        assert (await desk(BRUNO, guided_creation.start, None)).progress.sheet.traits["AG"] == 3
        assert (await desk(GM, undo)).kind == "turn"
        assert write_marks((await desk(ALICE, checks.reveal, 12)).roll.marks) == "[6*→2] [1]"
        assert (await desk(ALICE, answering.answer, 2, None, Reply())).change.card.health == 4
        desk.dice.load("4 4 4 1  5 1 1 1  5")
        duel = await desk(BRUNO, answering.answer, 4, None, Reply())
        assert (duel.attacker.score, duel.defender.score, duel.blow.change.card.health) == (3, 1, 5)
        desk.dice.load("4 4 1 1")
        assert (await desk(ALICE, answering.answer, 5, None, Reply())).roll is None
        assert [(await desk.log())[-1][key] for key in ("visibility", "outcome")] == ["blind", "success"]
        await desk(GM, combat.end_scene)
        assert (await desk(BRUNO, checks.roll_test, parse_line("Dextérité"))).roll.name == "Brennos"
    finally:
        await desk.services.database.close()


async def test_a_database_with_hosts_and_stories_opens_whole(sqlite_url, tmp_path):
    dump = FIRST.with_name("0003.sql")
    before = load(dump, sqlite_url.database)
    desk = Desk(await open_services(sqlite_url, tmp_path, dice=LoadedDice(), clock=Clock()))
    try:
        still_holding(before, sqlite_url.database)
        assert await desk.log() == json.loads(dump.with_suffix(".json").read_bytes())
        desk.clock.advance(1)
        owed = [getattr(item.message, "result", None) for item in await desk(GM, outbox.lease)]
        assert len(owed) == len(before["outbox"]) and CharacterPost in map(type, owed)
        desk.dice.load("4 4 4 1  5 1 1 1  5")
        assert (await desk(BRUNO, answering.answer, 5, None, Reply())).blow.change.card.health == 3
        assert [(await desk(GM, undo, True)).kind for _ in range(2)] == ["wound", "wound"]
        assert await desk.health("Tiago") == 6
    finally:
        await desk.services.database.close()


async def test_a_database_with_a_ledger_opens_whole_and_each_of_its_steps_undoes(sqlite_url, tmp_path):
    dump = FIRST.with_name("0005.sql")
    before = load(dump, sqlite_url.database)
    desk = Desk(await open_services(sqlite_url, tmp_path, dice=LoadedDice(), clock=Clock()))
    try:
        still_holding(before, sqlite_url.database)
        assert await desk.log() == json.loads(dump.with_suffix(".json").read_bytes())
        assert await holds(desk, "Tiago") == {"Pièces": 14, "Mana": 4, "xp": 40}
        assert await bears(desk, "Maëlle") == ["Fatigué"] and await desk.health("Tiago") == 5
        for row in reversed([row for row in before["undo_steps"] if row["channel_id"] == HERE]):
            assert (await desk(GM, undo)).kind == row["kind"]
        assert await holds(desk, "Tiago") == await holds(desk, "Maëlle") == {}
        assert await bears(desk, "Maëlle") == [] and await desk.health("Tiago") == 6
        assert (await desk(ALICE, profiles.show, "Maëlle")).sheet == reading_of("Maëlle").sheet
        assert [line.card.name for line in (await desk(GM, profiles.roster, 1)).lines] == [
            "Maëlle",
            "Tiago",
            "Ysolde",
        ]
    finally:
        await desk.services.database.close()


async def test_a_database_with_a_season_opens_whole(sqlite_url, tmp_path):
    """tests/released/test_season.py goes on playing it."""
    dump = FIRST.with_name("0010.sql")
    before = load(dump, sqlite_url.database)
    ids = json.loads(dump.with_name("0010-table.json").read_bytes())["ids"]
    gm = Actor(ids["guild"], ids["gm_channel"], ids["gm"], manages_server=True)
    desk = Desk(await open_services(sqlite_url, tmp_path, dice=LoadedDice(), clock=Clock()))
    try:
        still_holding(before, sqlite_url.database)
        assert await desk.log(actor=gm) == json.loads(dump.with_suffix(".json").read_bytes())
    finally:
        await desk.services.database.close()


async def test_an_old_secret_roll_hides_its_cost_and_an_old_request_credits_its_note(sqlite_url, tmp_path):
    load(FIRST.with_name("0005.sql"), sqlite_url.database)
    with closing(sqlite3.connect(sqlite_url.database)) as database, database:
        (spent,) = database.execute("SELECT number FROM entries WHERE detail LIKE '%\"use\"%'").fetchone()
        paid = json.dumps({"check": {"system": "sumnium", "dice": 1}, "paid": {"Potion": 1}})
        roll = "UPDATE entries SET kind = 'test', visibility = 'secret', detail = ? WHERE number = ?"
        database.execute(roll, (paid, spent - 1))
        database.execute("UPDATE waits SET data = json_set(data, '$.number', 1) WHERE kind = 'request'")
    await migrate.migrate(sqlite_url, tmp_path)
    entries = rows(sqlite_url.database)["entries"]
    assert [row["visibility"] for row in entries[spent - 1 : spent + 1]] == ["secret", "public"]
    assert [(row["number"], row["author_id"]) for row in entries if row["author_id"]] == [(1, GM.user_id)]


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(more=""):
        folder = shutil.copytree(files("migrations"), tmp_path / "migrations")
        script = NEXT_REVISION.format(last=schema_revisions.known_revisions()[-1], more=more)
        (folder / "versions/9000_motto.py").write_text(script)
        for module in (migrate, schema_revisions):
            monkeypatch.setattr(module, "files", lambda _: folder)

    return install


async def test_a_migration_is_preceded_by_a_copy_and_keeps_child_rows(services, url, tmp_path, next_release):
    desk = await Desk(services).seat()
    await services.database.close()
    next_release()
    await migrate.migrate(url, tmp_path / "backups")
    assert len(list((tmp_path / "backups").glob("relance-before-*"))) == 1
    assert len(await desk.log("created")) == 2 and await desk.health("Tiago") == 6


async def test_a_failed_migration_changes_nothing(services, url, tmp_path, next_release):
    desk = await Desk(services).seat()
    next_release('op.execute("DELETE FROM entries"); op.execute("nonsense")')
    with pytest.raises(Failure):
        await migrate.migrate(url, tmp_path / "backups")
    assert len(await desk.log()) == 2


async def test_a_newer_database_is_refused_untouched(services, url, tmp_path):
    async with services.database.write() as session:
        await session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    await services.database.close()
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(Failure, match="newer release"):
        await migrate.migrate(url, tmp_path / "backups")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_the_first_releases_rolls_are_drawn_as_they_were():
    script, dice = import_module("migrations.versions.0002_outbox_and_hosts"), SeededDice()
    for game, draw in (("sumnium", script._draw_pool), ("praetoria", script._draw_best)) * 300:
        system = system_named(game)
        roll = system.roll(Check(game, dice.roll(6), dice.roll(4) - 1), dice)
        assert " ".join(f"[{die}]" for die in draw(list(roll.faces), roll.check.dice)) == write_marks(
            system.draw(roll)
        )
