import pytest

from tests.support.desk import Desk


@pytest.fixture
async def desk(services):
    return await Desk(services).seat()
