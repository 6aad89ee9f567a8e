"""The real bot in simcord: `t` is a table with a GM and two players seated, and `empty` has no character."""

from functools import cache

import pytest
import simcord
from simcord import interactions

from bot.client.client import Options
from bot.features.characters.commands import import_and_edit
from bot.features.posts.delivery import reposting
from engine.formats.text_sheet import sheet_from_text
from engine.registry import SYSTEMS
from tests.support.table import Table, TableBot


@pytest.fixture
def reader_locale(monkeypatch):
    """simcord always says en-US. Readers here are French until a test changes this."""
    chosen = {"locale": "fr"}
    original = interactions.base_payload

    def patched(*args, **kwargs):
        record, payload = original(*args, **kwargs)
        return record, payload | chosen

    monkeypatch.setattr(interactions, "base_payload", patched)
    return chosen


@pytest.fixture
def no_lingering(monkeypatch):
    """Have a reposted original deleted at once, as simcord would sit out that second on the real clock.

    What happens during that second is tested in `tests/wire` and in the simulation.
    """
    monkeypatch.setattr(reposting, "_LINGER_SECONDS", 0)


@cache
def _read_once(text, **options):
    return sheet_from_text(SYSTEMS, text, **options)


@pytest.fixture
def sheets_read_once(monkeypatch):
    """Have each pasted sheet read once for all the tests, where the server plays the standard games."""

    def read(games, text, **options):
        return _read_once(text, **options) if games is SYSTEMS else sheet_from_text(games, text, **options)

    monkeypatch.setattr(import_and_edit, "sheet_from_text", read)


@pytest.fixture
def options():
    return Options(shard_count=1)


@pytest.fixture
async def empty(services, reader_locale, no_lingering, sheets_read_once, tmp_path, options):
    bot = TableBot(services, options)
    # Not `simcord.run`: it must be left in the context that entered it, and a fixture's two halves differ.
    env = bot.env = simcord.Env(bot, settle_timeout=45)
    await env.start()
    table = Table(env, services, tmp_path / "backups")
    await env.settle()
    yield table
    await env.shutdown()
    await table.services.database.close()
    env.raise_errors()


@pytest.fixture
async def t(empty):
    await empty.seat()
    return empty
