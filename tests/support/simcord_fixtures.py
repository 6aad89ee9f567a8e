"""The real bot in simcord: `t` is a table with a GM and two players seated, and `empty` has no character."""

from copy import deepcopy
from functools import cache, partial
from unittest.mock import patch

import pytest
import simcord
from simcord import interactions
from simcord.backend.ops.commands import COMMAND_FIELDS

from bot.client import client, command_sync
from bot.client.client import Options
from bot.features.characters.commands import import_and_edit
from bot.features.posts.delivery import reposting
from engine.formats.text_sheet import sheet_from_text
from engine.registry import SYSTEMS
from tests.support.snapshots import played_once
from tests.support.table import Table, TableBot

_SETTLING_SECONDS = 0.005
_synced_commands = []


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


async def _register_commands(backend, tree):
    """Give simcord the commands as the first sync of this process did, in place of another sync."""
    if _synced_commands:
        registered = backend.register_commands(None, _synced_commands)
        command_sync._keep_ids({command["name"]: int(command["id"]) for command in registered})
    else:
        await command_sync.sync_commands(tree)
        registered = deepcopy(list(backend.commands[None].values()))
        _synced_commands.extend({k: v for k, v in one.items() if k in COMMAND_FIELDS} for one in registered)


@pytest.fixture
def quick_settling(monkeypatch):
    """Have simcord look more often whether the bot is done, in place of every 50 ms."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", _SETTLING_SECONDS)
    monkeypatch.setattr(simcord.Env.settle, "__defaults__", (None, _SETTLING_SECONDS))


@pytest.fixture
def options():
    return Options(shard_count=1)


@pytest.fixture
async def empty(services, reader_locale, no_lingering, sheets_read_once, quick_settling, tmp_path, options):
    bot = TableBot(services, options)
    bot.sweeps_at_start = False
    # Not `simcord.run`: it must be left in the context that entered it, and a fixture's two halves differ.
    env = bot.env = simcord.Env(bot, settle_timeout=45)
    with patch.object(client, "sync_commands", partial(_register_commands, env.backend)):
        await env.start()
    table = Table(env, services, tmp_path / "backups")
    await env.settle()
    yield table
    await env.shutdown()
    await table.services.database.close()
    env.raise_errors()


@pytest.fixture
@played_once
async def t(empty):
    await empty.seat()
    return empty
