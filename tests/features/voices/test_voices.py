"""Voices: sheets that are only a name."""

import pytest

from bot.client.client import Options
from bot.state import sheet_limits
from tests.support.books import read
from tests.support.sheets import sheet
from tests.support.table import text_of
from tests.support.thumb import Thumb

ONLY_SPEAKS = "est une voix"


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


async def voice(t, who, name, prefix=""):
    return await t.submit(
        who, await t.run(who, "character create", game="free"), name=name, prefix=prefix, lines=""
    )


async def edit(t, who, name, text):
    return await t.submit(who, await t.run(who, "character edit", character=name), sheet=text)


async def write(t, who, text, faces=""):
    t.dice.load(faces)
    await who.send(t.channel, text)
    return t.posts()[-1]


async def names(t, who, command, option):
    return [offer["value"] for offer in await t.suggest(who, command, option)]


async def test_the_panel_makes_one_in_three_taps_and_it_speaks_and_rolls_free_dice(t):
    chloe = t.member("chloé")
    thumb = await (await Thumb(t, chloe).play()).tap("Créer une voix")
    await thumb.fill(name="Le Barman", prefix="B:", lines="")
    assert thumb.taps == 3
    post = await write(t, chloe, "B: Ça fera [[1d6]] sous, [[dit-il]].", "4")
    assert (post.author.name, post.content) == ("Le Barman", "Ça fera 4 sous, [[dit-il]].")
    await t.run(chloe, "say", text="Santé !")
    await (await (await thumb.play()).tap("Prendre une voix", "Le Barman")).fill(text="On ferme.")
    await t.run(chloe, "character voice", auto=True)
    await write(t, chloe, "Dehors.")
    assert [p.content for p in t.posts() if p.author.name == "Le Barman"][1:] == [
        "Santé !",
        "On ferme.",
        "Dehors.",
    ]
    assert "On ferme." in str(await read(t))
    assert ONLY_SPEAKS in text_of(await write(t, chloe, "B: Je frappe [[BAT]]."))


async def test_voices_do_not_get_in_the_way(t):
    for name in ("Barman", "Tia", "Narrateur"):
        await voice(t, t.alice, name)
    assert "Maëlle" in await t.run(t.alice, "test", "4 4 4 4 4", aptitude="AG")
    await t.run(t.alice, "say", text="Me voici.")
    assert t.posts()[-1].author.name == "Maëlle"
    assert await names(t, t.alice, "test", "character") == ["Maëlle"]
    assert await names(t, t.gm, "oppose", "target") == ["Maëlle", "Tiago"]
    assert await names(t, t.alice, "say", "character") == ["Maëlle", "Barman", "Narrateur", "Tia"]
    assert await names(t, t.bruno, "say", "character") == ["Tiago"]
    assert "Tiago" in await t.run(t.gm, "health", target="Tia")
    given = await t.run(t.gm, "give", characters="all", what="Or", amount=2)
    listed = await t.run(t.alice, "character list")
    thumb = await Thumb(t, t.alice).play()
    assert (
        "Barman"
        not in given.text + listed.text + str(thumb.offers) + (await t.run(t.gm, "character list")).text
    )
    assert "Barman, Narrateur, Tia" in await t.click(t.alice, listed.message, "Mes voix (3)")


async def test_a_voice_does_nothing_else(t):
    await t.run(t.gm, "rules set", key="counters.Jeton.start", value="3", game="free")
    await voice(t, t.alice, "Barman")
    await t.run(t.gm, "story open", places=2)
    own = {"character": "Barman"}
    attempts = [
        (t.alice, "test", own | {"aptitude": "5D"}),
        (t.alice, "oppose", own | {"aptitude": "BAT", "target": "Tiago"}),
        (t.alice, "assist", own | {"aptitude": "BAT", "target": "Tiago"}),
        (t.alice, "firstaid", own | {"patient": "Tiago"}),
        (t.alice, "shop buy", own | {"item": "Corde"}),
        (t.alice, "give", own | {"characters": "Tiago", "what": "Or"}),
        *(
            (t.alice, command, own)
            for command in ("heal", "story join", "character use", "character defence")
        ),
        (t.bruno, "oppose", {"aptitude": "BAT", "target": "Barman"}),
        (t.gm, "initiative", {"characters": "Tiago, Barman"}),
        (t.gm, "ask", {"aptitude": "BAT", "characters": "Barman"}),
        (t.gm, "give", {"characters": "Barman", "what": "Or"}),
        (t.gm, "effect add", {"target": "Barman", "name": "Ivre", "dice": -1}),
        (t.gm, "damage", {"target": "Barman", "amount": 1}),
    ]
    for who, command, options in attempts:
        assert (await t.run(who, command, **options)).refused(ONLY_SPEAKS), command
    assert not await t.log("ledger")


async def test_two_members_share_a_name_and_each_keeps_their_own(t):
    made = await voice(t, t.alice, "Barman", "B:")
    await voice(t, t.bruno, "barman", "B:")
    await t.restart(inline_rolls=True)
    assert [(await write(t, who, "B: Oui ?")).author.name for who in (t.alice, t.bruno)] == [
        "Barman",
        "barman",
    ]
    assert (await t.run(t.gm, "character delete", character="Barman")).refused("Plusieurs membres")
    hers = f"Barman <@{t.alice.id}>"
    assert (await t.run(t.gm, "say", character=hers, text="Non")).refused("Personne")
    assert (await t.run(t.bruno, "character delete", character=hers)).refused("Barman")
    assert (await t.run(t.gm, "character transfer", character=hers, member=t.bruno)).refused("déjà une voix")
    await t.run(t.gm, "character transfer", character=hers, member=t.gm)
    assert (await write(t, t.gm, "B: À moi.")).author.name == "Barman"
    assert (await t.click(t.alice, made.message, "Parler")).refused("Barman")
    await t.run(t.gm, "undo")
    await t.run(t.gm, "character delete", character=hers, confirm=True)
    assert (await write(t, t.alice, "B: Parti ?")).webhook_id is None
    await t.run(t.gm, "undo")
    assert (await write(t, t.alice, "B: Revenu.")).author.name == "Barman"


async def test_no_character_and_voice_share_a_name_in_either_order(t):
    assert (await voice(t, t.alice, "tiago")).refused("tiago")
    await voice(t, t.alice, "Barman")
    await voice(t, t.alice, "Garde 1")
    assert (await t.paste(t.bruno, sheet("Barman"))).refused("voix d'un autre membre")
    assert (await t.run(t.gm, "npc", name="Barman")).refused("voix d'un autre membre")
    assert (await edit(t, t.alice, "Maëlle", sheet("Barman"))).refused("l'une de vos voix")
    assert (await edit(t, t.alice, "Barman", "Nom : Tiago")).refused("Tiago")
    assert "Garde 3" in await t.run(t.gm, "npc", name="Garde", count=2)
    await t.run(t.gm, "character delete", character="Tiago", confirm=True)
    await voice(t, t.alice, "Tiago")
    assert "l'une de vos voix" not in (blocked := await t.run(t.gm, "undo")) and blocked.refused("voix")


async def test_a_voice_becomes_a_character_and_back_only_with_empty_hands(t):
    for who in (t.alice, t.bruno):
        await voice(t, who, "Barman", "B:")
    assert (await edit(t, t.alice, "Barman", "Nom : Barman\nRuse = 2d6")).refused("voix d'un autre membre")
    await edit(t, t.alice, "Barman", "Nom : Gaston\nRuse = 2d6")
    await t.run(t.gm, "give", characters="Gaston", what="Or", amount=2)
    assert (await edit(t, t.alice, "Gaston", "Nom : Gaston")).refused("posséder")
    await t.run(t.gm, "undo")
    assert "à jour" in await edit(t, t.alice, "Gaston", "Nom : Gaston")
    assert (await t.run(t.gm, "give", characters="Gaston", what="Or")).refused(ONLY_SPEAKS)
    await t.click(t.bruno, (await t.paste(t.bruno, sheet("Barman"))).message, "Remplacer")
    assert "réussite" in text_of(await write(t, t.bruno, "B: Hop [[AG]].", "4 4 4 4 4"))


async def test_undo_makes_a_character_a_voice_again(t):
    await voice(t, t.alice, "Barman")
    await edit(t, t.gm, "Barman", sheet("Barman"))
    assert "Barman" in await t.run(t.gm, "character list")
    await t.run(t.gm, "undo")
    assert "Barman" not in await t.run(t.gm, "character list")
    assert "l'une de vos voix" in await voice(t, t.bruno, "Barman")


async def test_under_approve_all_it_is_silent_until_approved_and_so_is_a_new_name(t):
    await t.run(t.gm, "rules set", key="creation.approve_all", value="true")
    assert "validée" in await voice(t, t.alice, "Barman", "B:")
    assert (await t.run(t.alice, "say", character="Barman", text="Oui")).refused("validée")
    assert (await write(t, t.alice, "B: Oui ?")).content == "B: Oui ?"
    await t.run(t.gm, "character approve", character="Barman")
    await edit(t, t.alice, "Barman", "Nom : Le MJ")
    assert (await write(t, t.alice, "B: Oui ?")).author.name == "Barman"


async def test_voices_and_characters_have_limits_of_their_own(t, monkeypatch):
    assert (sheet_limits.MAX_VOICES_PER_MEMBER, sheet_limits.MAX_VOICES_PER_SERVER) == (100, 10_000)
    monkeypatch.setattr(sheet_limits, "MAX_VOICES_PER_MEMBER", 2)
    monkeypatch.setattr(sheet_limits, "MAX_VOICES_PER_SERVER", 3)
    monkeypatch.setattr("bot.features.characters.sheets.MAX_PER_PLAYER", 2)
    for who, name in ((t.alice, "Un"), (t.alice, "Deux"), (t.bruno, "Trois")):
        await voice(t, who, name)
    assert (await voice(t, t.alice, "Quatre")).refused("Un membre a 2 voix")
    assert (await voice(t, t.bruno, "Quatre")).refused("Un serveur a 3 voix")
    assert "peut jouer" in await t.paste(t.alice, sheet("Ada"))
    assert (await edit(t, t.alice, "Un", "Nom : Un\nRuse = 2d6")).refused("2 personnages")
