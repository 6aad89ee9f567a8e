import json
import shutil
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.app import open_services
from bot.failure import Failure
from bot.services.characters import creation, profiles
from bot.services.core.undo import undo
from bot.services.health import weapons
from bot.services.pending import answers
from bot.services.pending.answers import Reply
from bot.services.rolls import checks
from bot.services.scenes import combat
from bot.store import migrate, revisions
from bot.store.tables import Base
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM, Desk
from tests.support.fakes import Clock, LoadedDice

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


async def test_the_migrations_build_the_models(services):
    async with services.database.reader.connect() as connection:
        assert (
            await connection.run_sync(
                lambda c: compare_metadata(MigrationContext.configure(c), Base.metadata)
            )
            == []
        )


async def test_a_database_of_the_first_schema_opens_whole(sqlite_url, tmp_path):
    with closing(sqlite3.connect(sqlite_url.database)) as database:
        database.executescript(FIRST.read_text(encoding="utf-8"))
    before = rows(sqlite_url.database)
    assert all(before.values())
    desk = Desk(await open_services(sqlite_url, tmp_path, dice=LoadedDice(), clock=Clock()))
    try:
        after = rows(sqlite_url.database)
        assert all(len(after[name]) == len(before[name]) for name in before)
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
        assert "Arc" in [weapon.name for weapon in await desk(ALICE, weapons.list_weapons)]
        assert (await desk(BRUNO, creation.start, None)).progress.sheet.traits["AG"] == 3
        assert (await desk(GM, undo)).kind == "turn"
        assert (await desk(ALICE, checks.reveal, 12)).roll.roll.faces == (6, 1, 2)
        for wait_id, actor in ((2, ALICE), (4, BRUNO), (5, ALICE)):
            assert await desk(actor, answers.answer, wait_id, None, Reply())
        await desk(GM, combat.end_scene)
        assert (await desk(BRUNO, checks.roll_test, parse_line("Dextérité"))).roll.name == "Brennos"
    finally:
        await desk.services.database.close()


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(more=""):
        folder = shutil.copytree(files("migrations"), tmp_path / "migrations")
        script = NEXT_REVISION.format(last=revisions.known_revisions()[-1], more=more)
        (folder / "versions/9000_motto.py").write_text(script)
        for module in (migrate, revisions):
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
