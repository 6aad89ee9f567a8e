import pytest
from simcord.preview._media import MediaWorker

_decoded_pictures = {}


@pytest.fixture(autouse=True)
def quick_demo(no_lingering, quick_settling, pictures_decoded_once):
    """Leave out the waits and the work that show nothing on the page."""


@pytest.fixture
def pictures_decoded_once(monkeypatch):
    """Have each picture checked once, as simcord starts a process for it each time that it is shown."""
    decode = MediaWorker._decode

    async def cached(worker, key, blob, media_time):
        if (blob, media_time) not in _decoded_pictures:
            _decoded_pictures[blob, media_time] = await decode(worker, key, blob, media_time)
        return _decoded_pictures[blob, media_time]

    monkeypatch.setattr(MediaWorker, "_decode", cached)
