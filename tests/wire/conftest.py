import time

import pytest

from bot.app import open_services
from bot.features.voices import prefixes
from tests.support.desk import ALICE, GUILD, Desk
from tests.support.fakes import Clock
from tests.support.forked import relance
from tests.support.loopback import Loopback

# On the other shard, when there are two.
SECOND_GUILD = GUILD + (1 << 22)


@pytest.fixture
async def discord():
    async with Loopback([GUILD, SECOND_GUILD]) as server:
        yield server


@pytest.fixture
async def desk(migrated_url, tmp_path):
    """A second connection to the bot's database, to arrange it and to look into it."""
    clock = Clock()
    clock.now = time.time()
    services = await open_services(migrated_url, tmp_path, clock=clock)
    yield await Desk(services).seat()
    await services.database.close()


@pytest.fixture
def start(discord, url, tmp_path):
    return lambda **variables: relance(tmp_path, discord.port, "run", url=url, **variables)


@pytest.fixture
async def bot(desk, start):
    async with start() as process:
        yield await process.ready()
    assert "Traceback" not in process.output


@pytest.fixture
async def start_reading(discord, desk, start):
    discord.grants_message_content = True
    await desk(ALICE, prefixes.set_voice, "Maëlle", "M:", None, None, False)
    return start


@pytest.fixture
async def reading(start_reading):
    async with start_reading() as process:
        yield await process.ready()
    assert "Traceback" not in process.output
