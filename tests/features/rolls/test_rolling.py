import pytest
import simcord

from bot.state import roll_costs
from tests.support.sheets import sheet
from tests.support.table import Answer, labels


async def test_three_options_equal_one_line(t):
    line = await t.run(t.alice, "test", "4 4 1 1 5", aptitude="BAT spe:Mains_nues diff:3")
    options = await t.run(t.alice, "test", "4 4 1 1 5", aptitude="BAT", spe="Mains_nues", diff="3")
    assert line.text.replace("n° 3", "n° 4") == options.text and "**Réussite**, tout juste" in line
    entry = (await t.log("test"))[0]
    expected = {
        "id": 3,
        "character": "Maëlle",
        "trait": "BAT",
        "dice": 4,
        "rerolls": 1,
        "faces": [4, 4, 1, 1, 5],
    }
    assert entry.items() >= (expected | {"score": 3, "difficulty": 3, "outcome": "success"}).items()


async def test_what_a_result_says(t):
    assert "2 réussites**, assez pour une difficulté 2 (moyenne)" in await t.run(
        t.gm, "test", "4 5", aptitude="2D"
    )
    assert "Échec critique" in await t.run(t.alice, "test", "1 1", aptitude="CONT")
    odd = await t.run(
        t.alice, "test", "1 1 1 4", aptitude="BAT", spe="Krav_Maga", mod=-1, rerolls=1, note="Han !"
    )
    assert all(part in odd for part in ("3D 1R", "n'est pas sur la fiche : 0R", "-1D", "+1R", "> Han !"))
    assert "Lancé par le MJ" in await t.run(t.gm, "test", aptitude="AG", character="maelle")
    assert "sans jet" in await t.run(t.alice, "test", aptitude="AG diff:facile")
    assert "sans jet" in await t.run(t.alice, "test", aptitude="AG diff:impossible")
    assert [(e["faces"], e["outcome"]) for e in (await t.log("test"))[-2:]] == [
        ([], "success"),
        ([], "failure"),
    ]
    assert "**Total : 13**" in await t.run(t.alice, "roll", "1 5 3 3", dice="4d6kh3+2")


async def test_bad_input_is_refused_privately_and_changes_nothing(t):
    before = await t.log()
    for who, command, options, words in [
        (t.alice, "test", {"aptitude": "BAT spe:Main_nues"}, "Vouliez-vous dire : Mains nues"),
        (t.alice, "test", {"aptitude": "AG spe:Mains_nues"}, "relève de BAT"),
        (t.alice, "test", {"aptitude": "BAT", "character": "Tiago"}, "quelqu'un d'autre"),
        (t.alice, "test", {"aptitude": "BAT", "character": "Zorglub"}, "/character list"),
        (t.alice, "test", {"aptitude": "9999999D"}, "50 dés"),
        (t.alice, "test", {"aptitude": "-1D"}, "50 dés"),
        (t.alice, "test", {"aptitude": "5D", "rerolls": 999999}, "20 Relances"),
        (t.alice, "test", {"aptitude": "BAT", "diff": "11"}, "0 à 10"),
        (t.alice, "test", {"aptitude": "BAT", "note": "x" * 501}, "500 caractères"),
        (t.alice, "roll", {"dice": "2d6+x"}, "« +x »"),
        (t.member("carl"), "test", {"aptitude": "BAT"}, "/character import"),
        (t.alice, "oppose", {"aptitude": "BAT", "target": "Maëlle"}, "lui-même"),
        (t.alice, "damage", {"target": "Tiago", "amount": 1}, "quelqu'un d'autre"),
        (t.alice, "damage", {"target": "Maëlle", "amount": -2}, "de 1 à"),
        (t.gm, "health", {"target": "Tiago", "value": 7}, "de 0 à 6"),
        (t.gm, "time", {"days": 1}, "/setup clock:story"),
        (t.gm, "initiative", {"characters": "Maëlle, Tiago +60"}, "50 dés"),
    ]:
        answer = await t.run(who, command, **options)
        assert answer.refused(words), answer
    assert await t.log() == before and t.dice.drawn == 0


async def test_gm_commands_are_for_gms(t):
    await t.run(t.gm, "initiative", characters="Maëlle, Tiago")
    for command, options in {
        **{name: {} for name in ("scene next", "scene end", "undo", "setup")},
        "scene add": {"characters": "Tiago"},
        "scene remove": {"character": "Tiago"},
        "health": {"target": "Maëlle", "value": 1},
        "time": {"days": 1},
        "npc": {"name": "Garde", "stats": "AG 3"},
        "character approve": {"character": "Maëlle"},
        "character transfer": {"character": "Tiago", "member": t.alice},
        "weapon set": {"name": "Hache", "pool": "9D"},
        "weapon remove": {"name": "Pelle"},
    }.items():
        assert (await t.run(t.alice, command, **options)).refused("réservé au MJ"), command


async def test_a_direct_message_offers_only_what_works_there(t):
    with pytest.raises(simcord.SetupError, match="not visible"):
        await t.alice.user.slash("test", aptitude="5D")
    assert "On joue sur un serveur" in Answer(await t.alice.user.slash("help"))
    assert "sur le serveur concerné" in Answer(await t.alice.user.slash("privacy"))


async def test_the_default_character(t):
    await t.paste(t.alice, sheet("Éloïse"))
    asked = await t.run(t.alice, "test", aptitude="CONT diff:1")
    assert asked.private and t.dice.drawn == 0
    await t.restart()
    assert "**Éloïse**" in await t.pick(t.alice, asked.message, "which", "0")
    assert (await t.pick(t.alice, asked.message, "which", "0")).refused("déjà servi")
    thread, elsewhere = await t.thread("fil"), t.guild.create_text_channel("ailleurs")
    await t.run(t.alice, "character use", character="eloise")
    await t.run(t.alice, "character use", character="Maëlle", here=True)
    assert "**Maëlle**" in await t.run(t.alice, "test", at=thread, aptitude="AG")
    assert "**Éloïse**" in await t.run(t.alice, "test", at=elsewhere, aptitude="AG")
    await t.run(t.gm, "initiative", characters="Éloïse")
    on_turn = await t.run(t.alice, "test", aptitude="AG")
    assert "**Éloïse**" in on_turn and labels(on_turn.message) == ["Finir mon tour"]


async def test_public_messages_follow_the_server_and_private_ones_the_reader(t, reader_locale):
    reader_locale["locale"] = "de"
    assert "Échec critique" in await t.run(t.alice, "test", "1", aptitude="1D")
    assert (await t.run(t.alice, "test", aptitude="51D")).refused("from 0 to 50 dice")
    await t.run(t.gm, "setup", language="en")
    assert "Critical failure" in await t.run(t.alice, "test", "1", aptitude="1D")


async def test_every_suggestion_works_as_value_and_as_label(t):
    offered = await t.suggest(t.alice, "test", "aptitude")
    assert len(offered) == 14
    for choice in (offered[7], offered[-1]):
        for form in ("name", "value"):
            assert not (await t.run(t.alice, "test", aptitude=choice[form])).private
    (spe,) = await t.suggest(t.alice, "test", "spe", aptitude="BAT")
    for diff in await t.suggest(t.alice, "test", "diff"):
        assert "4D 1R" in await t.run(t.alice, "test", aptitude="BAT", spe=spe["name"], diff=diff["name"])
    line = await t.suggest(t.alice, "test", "aptitude", "BAT spe:ma")
    assert [choice["value"] for choice in line] == ["BAT spe:ma", "BAT spe:Mains_nues"]
    assert await t.suggest(t.alice, "test", "aptitude", "BAT spe:Mains_nues diff:3") == []
    cast = await t.suggest(t.gm, "initiative", "characters", "Maëlle, ti")
    assert [choice["value"] for choice in cast] == ["Maëlle, Tiago"]
    assert (await t.suggest(t.alice, "oppose", "weapon", "cou"))[0]["value"] == "Couteau"
    assert (await t.suggest(t.alice, "oppose", "target_spe", "sa", target="Tiago"))[0]["value"] == "Saut"


async def test_odds_and_luck(t):
    odds = await t.run(t.alice, "odds", aptitude="5D 1R diff:3 target:5D 2R")
    assert odds.private and t.dice.drawn == 0
    assert all(figure in odds for figure in ("**73,05", "32,76", "15,96", "51,28", "échec critique"))
    assert "Tiago** · Se contrôler · 2D" in await t.run(t.alice, "odds", aptitude="IMP", target="Tiago")
    assert "plus de 99,99" in await t.run(t.alice, "odds", aptitude="50D 20R")
    assert "aucun jet" in await t.run(t.alice, "luck")
    await t.run(t.alice, "test", "4 1", aptitude="CONT")
    few = await t.run(t.bruno, "luck", character="Maëlle")
    assert "**1 réussite**, pour 1,2 en moyenne" in few and "trop peu de dés" in few
    await t.run(t.alice, "test", "1 2 3 4 5 " * 8 + "6 " * 8 + "1 2 3 4 5 1 2 3", aptitude="48D")
    assert (await t.run(t.alice, "luck")).text.count("Cet écart est ordinaire") == 2
    await t.run(t.bruno, "test", "1 " * 50, aptitude="50D", character="Tiago")
    assert "rien d'ordinaire" in await t.run(t.alice, "luck", character="Tiago")


@pytest.mark.logs_an_error
async def test_an_unexpected_error_is_logged_answered_and_rolled_back(t, monkeypatch):
    monkeypatch.setattr(roll_costs, "roll_from_entry", lambda *_: 1 / 0)
    assert (await t.run(t.alice, "test", aptitude="AG")).refused("rien n'a été enregistré")
    assert await t.log("test") == []
