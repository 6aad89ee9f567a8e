import time
from functools import partial

import pytest

from bot.app import wire_services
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
async def desk(migrated_url):
    """A second connection to the bot's database, to arrange it and to look into it."""
    clock = Clock()
    clock.now = time.time()
    services = wire_services(migrated_url, clock=clock)
    yield await Desk(services).seat()
    await services.database.close()


@pytest.fixture
def start(request, discord, url, tmp_path):
    waits = " ".join(wait for mark in request.node.iter_markers("shorter_waits") for wait in mark.args)
    return partial(relance, tmp_path, discord.port, "run", url=url, LOOPBACK_SHORTER_WAITS=waits)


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
