"""Story days on a server with more wounded than one command logs."""

import pytest

from bot.state import clocks


@pytest.fixture
async def wounded(t, monkeypatch):
    monkeypatch.setattr(clocks, "MOST_LOGGED_RESTS", 1)
    await t.run(t.gm, "setup", clock="story")
    for name in ("Maëlle", "Tiago"):
        await t.run(t.gm, "health", target=name, value=2)
    assert "autres blessés (1)" in await t.run(t.gm, "time", days=4)
    assert [await t.health(name) for name in ("Maëlle", "Tiago")] == [4, 4]
    return t


async def test_everybody_rests_and_the_undo_is_whole(wounded):
    await wounded.run(wounded.gm, "undo")
    assert [await wounded.health(name) for name in ("Maëlle", "Tiago")] == [2, 2]


async def test_the_days_stand_once_somebody_unlisted_has_taken_their_rest(wounded):
    t = wounded
    await t.run(t.bruno, "heal", "1 1 1 1")
    assert "Tiago" in await t.run(t.gm, "undo")
    assert [await t.health(name) for name in ("Maëlle", "Tiago")] == [4, 4]


async def test_a_new_pace_keeps_everybodys_rest(wounded):
    await wounded.run(wounded.gm, "rules set", key="health.recovery_hours", value="480")
    assert [await wounded.health(name) for name in ("Maëlle", "Tiago")] == [4, 4]
