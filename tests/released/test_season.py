"""A season that was left half played under schema 0010 goes on, from the buttons that it had posted."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.client.client import Options
from tests.support.table import Answer, text_of

_DUMP = Path(__file__).parents[1] / "store" / "released" / "0010.sql"
_TABLE = json.loads(_DUMP.with_name("0010-table.json").read_bytes())


@pytest.fixture
def url(sqlite_url, monkeypatch):
    monkeypatch.setattr("tests.conftest.POSTGRES", None)
    return sqlite_url


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.fixture
async def t(empty, url):
    """The dump, with this simulated server's ids in place of its own."""
    t = empty
    t.carl, t.dora, t.gm_channel = t.member("carl"), t.member("dora"), await t.private_channel("mj")
    t.side, t.fight = await t.thread("Abysses"), await t.thread("Combat")
    today = {str(old): str(getattr(t, name).id) for name, old in _TABLE["ids"].items()}
    script = re.sub(r"\d{19}", lambda old: today.get(old[0], old[0]), _DUMP.read_text(encoding="utf-8"))
    await t.services.database.close()
    Path(url.database).unlink()  # noqa: ASYNC240
    with closing(sqlite3.connect(url.database)) as database:
        database.executescript(script)
    await t.restart(inline_rolls=True)
    await t.wait(1)
    return t


async def tap(t, who, message, label, faces="", at=None):
    """Tap a button that the release posted."""
    view, custom_id = discord.ui.View(), _TABLE["buttons"][message][label]
    view.add_item(discord.ui.Button(label=label, custom_id=custom_id))
    view.stop()
    await t.env.bot.get_channel((at or t.channel).id).send(view=view)
    t.dice.load(faces)
    return Answer(await who.click(t.posts(at)[-1], custom_id=custom_id))


async def holds(t, name):
    exported = await t.run(t.gm, "character export", character=name)
    return json.loads(await t.file(exported.message))["counters"]


async def test_its_secrets_are_kept_for_those_who_knew_them(t):
    assert "Zorglub" in await tap(t, t.bruno, "whisper", "Tendre l'oreille")
    assert "Zorglub" not in await tap(t, t.alice, "whisper", "Tendre l'oreille")
    assert (await holds(t, "Tiago")).items() >= {"Doublons": 15, "Sabre d'abordage": 1}.items()
    shown = await t.run(t.alice, "character show", character="Tiago")
    assert "12 Doublons" in shown and "Sabre" not in shown and "Maudit" not in shown
    assert "Djinn" in await t.run(t.gm, "character list", at=t.gm_channel)
    seen = str([await t.run(t.dora, "character list"), await t.log(who=t.dora)])
    assert "Pirate" in seen and not any(word in seen for word in ("Djinn", "Chut", "Filature", "Maudit"))
    assert "Chut" in str(await t.log(who=t.alice))


async def test_its_sealed_answers_open(t):
    await tap(t, t.bruno, "vote", "Carl")
    assert "**Maëlle** : Tiago" in text_of(t.last("🔓")) and "**Tiago** : Carl" in text_of(t.last("🔓"))
    await t.submit(t.carl, await tap(t, t.carl, "question", "Répondre"), text="Au port")
    assert "Chez le Djinn bleu" in text_of(t.last("🔓")) and "Au port" in text_of(t.last("🔓"))


async def test_its_fight_and_its_group_effort_go_on(t):
    await tap(t, t.dora, "attack", "Sans Spécialité", "4 4 4  1 1 1 1  4", at=t.fight)
    assert await t.health("Dora") == 5
    await tap(t, t.alice, "effort", "Lancer", "4 4")
    assert t.last("Le groupe réussit")


async def test_its_mission_is_paid_and_its_world_ends(t):
    await tap(t, t.dora, "mission", "Rejoindre")
    await t.run(t.gm, "story close")
    await t.run(t.gm, "world end", confirm=True)
    assert await holds(t, "Tiago") == await holds(t, "Dora") == {"Mana": 4, "Pièces": 50, "xp": 5}
    assert (await holds(t, "Maëlle"))["Boussole folle"] == 1


async def test_what_it_owed_is_posted_and_its_voices_and_its_game_play(t):
    assert t.last("Prime de guet")
    for who, post, name in ((t.alice, "M: Oui.", "Maëlle"), (t.carl, "B: Non.", "Le Barman")):
        await who.send(t.channel, post)
        assert t.last(post[3:]).author.name == name
    assert "Coup d'éclat" in await t.run(t.dora, "test", "20", aptitude="FOR", character="Ondine")


async def test_each_of_its_steps_undoes(t):
    for at, steps in ((t.fight, 2), (t.channel, 18)):
        for _ in range(steps):
            assert "a annulé" in await t.run(t.gm, "undo", at=at)
    assert await holds(t, "Tiago") == await holds(t, "Carl") == {"Mana": 4, "Pièces": 30}
    assert [await t.health(name) for name in ("Maëlle", "Carl")] == [6, 6]
