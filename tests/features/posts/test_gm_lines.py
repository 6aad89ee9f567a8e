"""A GM's whole turn in one post, and what moderators get of characters' posts."""

import pytest

from bot.client.client import Options
from engine.registry import SYSTEMS
from engine.sentences.narration import narrated_actions
from tests.support.rules import EXAMPLE
from tests.support.snapshots import played_once
from tests.support.table import text_of


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.fixture
@played_once
async def table(t):
    await t.run(t.gm, "rules import", file=("r.toml", EXAMPLE.encode()))
    await t.run(t.gm, "setup", clock="story")
    await t.run(t.gm, "npc", name="Garde", stats="BAT 3, AG 1, IMP 1")
    await t.run(t.gm, "give", characters="Tiago", what="10 Pièces")
    return t


async def sheets(t):
    exports = [await t.run(t.gm, "character export", character=name) for name in ("Maëlle", "Tiago")]
    return [await t.file(export.message) for export in exports]


@pytest.mark.parametrize(
    ("line", "health"),
    [
        ("Tiago perd 2 Santé", (6, 4)),
        ("Tiago perd un point de vie.", (6, 5)),
        ("Tiago et Maëlle subissent 2d6 dégâts", (3, 3)),
        ("Maëlle, Tiago prennent 1 blessure chacun", (5, 5)),
        ("Tiago takes 1d6+1 fire damage", (6, 4)),
        ("Tiago perd 3 Santé]] [[Tiago regagne 1 Santé", (6, 4)),
        ("Tiago ne perd pas 2 Santé", (6, 6)),
        ("Maëlle and Tiago each take 2 damage", (4, 4)),
        ("Tia perd 2 Santé", (6, 6)),
        ("Tiago perd 2 Santé s'il tombe", (6, 6)),
    ],
)
async def test_wounds_and_healing(table, line, health):
    table.dice.load("1 2" if "2d6" in line else "1" if "1d6" in line else "")
    await table.gm.send(table.channel, f"Le plafond cède. [[{line}]]")
    assert (await table.health("Maëlle"), await table.health("Tiago")) == health


@pytest.mark.parametrize(
    "line", ["Tiago et Maëlle : jet de PER diff 2", "tous : PER moyenne", "everyone rolls PER DC 2"]
)
async def test_a_request(table, line):
    t = table
    await t.run(t.gm, "story open", characters="Maëlle, Tiago")
    await t.gm.send(t.channel, f"[[{line}]]")
    for player in (t.alice, t.bruno):
        await t.run(player, "answer")
    assert [(entry["trait"], entry["difficulty"]) for entry in await t.log("test")] == [("PER", 2)] * 2


@pytest.mark.parametrize("time", ["", "[[3 jours passent]]"])
@pytest.mark.parametrize("is_first", [True, False])
async def test_a_whole_turn_has_one_result_and_one_undo(table, time, is_first):
    t = table
    await t.run(t.gm, "track", name="Alarme", size=6)
    await t.run(t.gm, "damage", target="Maëlle", amount=2)
    before, count = await sheets(t), len(t.posts())
    lines = "[[Tiago perd 2 Santé]] [[Maëlle reçoit 5 xp]] [[Tiago perd 3 Pièces]]"
    lines += " [[Maëlle est Fatiguée]] [[Alarme +2]]"
    await t.gm.send(t.channel, f"{time} {lines}" if is_first else f"{lines} {time}")
    (_, result) = t.posts()[count:]
    assert len(result.embeds) == 1
    assert all(word in text_of(result) for word in ("2 blessures", "5 xp", "3 Pièces", "Fatigué", "2/6"))
    assert not (await t.run(t.gm, "undo")).text.startswith("⚠️")
    assert await sheets(t) == before and "0/6" in await t.run(t.gm, "track")


async def test_initiative_and_a_wound_are_undone_together(table):
    t = table
    await t.gm.send(t.channel, "[[initiative : Maëlle, Tiago, le Garde]] [[Tiago perd 1 Santé]]")
    assert "Garde" in text_of(t.tracker())
    await t.run(t.gm, "undo")
    assert await t.health("Tiago") == 6 and (await t.run(t.gm, "scene show")).text.startswith("⚠️")


@pytest.mark.parametrize("line", ["Tiago perd 2 Santé", "Tiago reçoit 3 Pièces", "3 jours passent"])
@pytest.mark.parametrize("by_gm", [False, True])
async def test_a_player_and_a_gms_own_character_have_a_players_rights(table, line, by_gm):
    t = table
    await t.run(t.gm, "give", characters="Maëlle", what="10 Pièces")
    if by_gm:
        await t.run(t.gm, "character transfer", character="Maëlle", member=t.gm)
    before = await sheets(t)
    said = await t.run(t.gm if by_gm else t.alice, "say", text=f"Tiens. [[{line}]]", character="Maëlle")
    assert line in said and await sheets(t) == before and not await t.log("time")


async def test_a_post_holds_ten_lines_beside_its_five_rolls(table):
    t = table
    await t.gm.send(t.channel, "[[Maëlle reçoit 1 xp]] " * 10 + "[[1d6]] " * 5)
    await t.gm.send(t.channel, "[[Maëlle reçoit 1 xp]] " * 11)
    assert len([e for e in await t.log("ledger") if e["detail"]["what"] == "xp"]) == 10
    assert len(await t.log("free")) == 5 and "11 lignes" in text_of(t.posts()[-1])


async def test_damage_takes_a_list_and_free_dice(table):
    t = table
    assert "[2]" not in await t.run(t.gm, "damage", "2", target="Maëlle, Tiago", weapon="1d6")
    assert (await t.run(t.alice, "damage", target="Maëlle, Tiago", amount=1)).text.startswith("⚠️")
    assert (await t.health("Maëlle"), await t.health("Tiago")) == (4, 4)


async def test_moderators_are_told_who_wrote_a_post_and_never_its_text(t):
    log = t.guild.create_text_channel("modération")
    private = await t.private_channel("aparté", t.alice)
    assert (await t.run(t.alice, "setup", log_channel=log)).text.startswith("⚠️")
    await t.run(t.gm, "setup", log_channel=log)
    await t.run(t.alice, "say", text="Bonjour. " * 400)
    await t.run(t.alice, "say", text="Chut.", at=private)
    await t.wait(1)
    public, hidden = (message.content for message in t.posts(log))
    assert "Maëlle" in public and "Maëlle" not in hidden and "Bonjour" not in public
    assert all(f"<@{t.alice.id}>" in line and "/channels/" in line for line in (public, hidden))


async def test_only_its_writer_deletes_a_post_with_a_cross(t):
    await t.run(t.alice, "say", text="Bonjour. " * 400)
    await t.bruno.react(t.last("Bonjour"), "❌")
    await t.alice.react(t.last("Bonjour"), "👍")
    assert sum("Bonjour" in message.content for message in t.posts()) == 2
    await t.alice.react(t.last("Bonjour"), "❌")
    assert not any("Bonjour" in message.content for message in t.posts())


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("Tiagu est Fatigué", "Je ne connais pas « Tiagu »"),
        ("Tiago est empoisonné", "/effect add"),
        ("Tiago glisse dans la boue", "Pour faire agir un PNJ"),
    ],
)
async def test_a_gms_line_that_is_not_understood_gets_advice(table, line, advice):
    await table.gm.send(table.channel, f"Boum. [[{line}]]")
    assert advice in text_of(table.posts()[-1]).replace("</effect add:", "/effect add")


async def test_loose_words_for_a_track_a_table_and_a_group(table):
    t = table
    await t.run(t.gm, "track", name="Marée montante", size=6)
    await t.run(t.gm, "rules set", key="tables.Épaves.entries", value="Un coffre, Une rame")
    await t.run(t.gm, "npc", name="Contrebandier", stats="BAT 3", count=2)
    lines = "[[la marée avance de 2]] [[roll on Épaves]] [[initiative : Tiago, les contrebandiers]]"
    await t.gm.send(t.channel, lines)
    assert "2/6" in await t.run(t.gm, "track") and await t.log("free")
    assert "Contrebandier 2" in text_of(t.tracker())


@pytest.mark.parametrize(
    ("line", "names"), [("Saut diff:2", []), ("BAT spé:Lutte", []), ("Tiago : PER diff:2", ["Tiago"])]
)
def test_an_options_colon_sets_off_no_search_for_names(line, names):
    assert [action.options["names"] for action in narrated_actions(line, SYSTEMS["sumnium"])] == names
