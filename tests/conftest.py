import asyncio
import logging
import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from bot.app import wire_services
from bot.store.database import parse_url
from bot.store.migrate import migrate
from tests.support import quick_database
from tests.support.desk import Desk
from tests.support.fakes import Clock, LoadedDice
from tests.support.snapshots import arrange_once

pytest_plugins = ["tests.support.speed", "tests.support.scheduling"]
# CI's run with the oldest dependencies has no simcord.
pytest_plugins += ["tests.support.simcord_fixtures"] if find_spec("simcord") else []

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

# Set it to a server's URL to run on PostgreSQL every test that takes `url`.
POSTGRES = os.environ.get("RELANCE_TEST_POSTGRES")
_FOLDERS_WITH_THREADS = ("store", "runner", "wire")


@pytest.fixture(autouse=True)
def no_logged_error(request, caplog):
    """Errors in buttons, autocomplete and wording are only logged, so a logged error fails the test."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_an_error")), errors


@pytest.fixture
def sqlite_url(tmp_path):
    return parse_url(f"sqlite:///{tmp_path}/relance.db")


@pytest.fixture
async def url(request, sqlite_url):
    is_migrated = POSTGRES and "migrated_url" in request.fixturenames
    template = request.getfixturevalue("postgres_template") if is_migrated else "template1"
    async with new_postgres(template) if POSTGRES else nullcontext(sqlite_url) as made:
        yield made


@pytest.fixture
async def other_url(tmp_path):
    """A second empty database, of the same kind as `url`."""
    async with (
        new_postgres() if POSTGRES else nullcontext(parse_url(f"sqlite:///{tmp_path}/other.db")) as made
    ):
        yield made


@asynccontextmanager
async def new_postgres(template="template1"):
    import asyncpg

    name = f"relance_{uuid.uuid4().hex}"
    server = await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    yield parse_url(POSTGRES).set(database=name)
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying an empty database is much quicker than migrating one for each test."""
    folder = tmp_path_factory.mktemp("template")
    with ThreadPoolExecutor() as apart:
        apart.submit(asyncio.run, migrate(parse_url(f"sqlite:///{folder}/relance.db"), folder)).result()
    return folder / "relance.db"


@pytest.fixture(scope="session")
def postgres_template(tmp_path_factory):
    """The name of a migrated database, which PostgreSQL copies for each test."""
    made, runner = new_postgres(), asyncio.Runner()
    with ThreadPoolExecutor(1) as apart:
        url = apart.submit(runner.run, made.__aenter__()).result()
        apart.submit(runner.run, migrate(url, tmp_path_factory.mktemp("template"))).result()
        yield url.database
        apart.submit(runner.run, made.__aexit__(None, None, None)).result()
        apart.submit(runner.close).result()


@pytest.fixture
def migrated_url(url, migrated_file):
    """`url`, with nothing left to migrate."""
    if not POSTGRES:
        shutil.copy(migrated_file, url.database)
    return url


@pytest.fixture
def quick_sqlite(request, monkeypatch):
    """Spare a test SQLite's threads and its waits for the disk, unless it is about the database or races."""
    if request.path.parent.name not in _FOLDERS_WITH_THREADS:
        quick_database.drop_threads(monkeypatch)
        quick_database.drop_disk_waits(monkeypatch)


@pytest.fixture
async def services(quick_sqlite, migrated_url):
    services = wire_services(migrated_url, LoadedDice(), Clock())
    yield services
    await services.database.close()


@pytest.fixture
async def desk(request, services):
    if "empty" in request.fixturenames:
        # The bot in simcord may have written in this database already.
        return await Desk(services).seat()
    await arrange_once(services, "desk", Desk(services).seat)
    return Desk(services)
