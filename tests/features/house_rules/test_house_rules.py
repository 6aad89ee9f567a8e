"""A table that lives by its house rules."""

import json
import re

import pytest

from bot.core.transaction import Actor
from bot.features.house_rules.rule_editing import import_rules
from engine.formats.loose_toml import read_toml
from tests.support.rules import EXAMPLE, bargain_hunter
from tests.support.sheets import SCORES, sheet
from tests.support.table import controls, text_of


async def adopt(t, text=EXAMPLE):
    return await t.run(t.gm, "rules import", file=("rules.toml", text.encode()))


async def state(t, name="Maëlle"):
    data = json.loads(await t.file((await t.run(t.gm, "character export", character=name)).message))
    return {key: data[key] for key in ("counters", "effects", "health", "specialities")}


async def test_a_month_of_play_with_an_undo_of_each_thing(empty):
    t = empty
    await t.paste(t.alice, bargain_hunter("Maëlle"))
    await t.paste(t.bruno, sheet("Tiago"))
    await t.run(t.gm, "setup", clock="story")
    assert "réussite exceptionnelle : 1 → 2" in (await adopt(t)).text.replace("\\", "")
    assert (await state(t))["counters"] == {"Pièces": 30, "Mana": 4}

    async def twice(undone, who, command, faces="", **options):
        before = await state(t)
        await t.run(who, command, faces, **options)
        assert await state(t) != before
        assert undone in await t.run(t.gm, "undo") and await state(t) == before
        return await t.run(who, command, faces, **options)

    await t.run(t.gm, "initiative", characters="Maëlle, Tiago")
    await t.run(t.gm, "damage", target="Maëlle", amount=3)
    await t.run(t.gm, "scene end")
    reward = await twice("un don", t.gm, "give", characters="scene", what="xp", amount=20, reason="Mission")
    assert "**20 xp** pour Maëlle (→ 20), Tiago (→ 20)" in reward and not reward.private

    bought = await twice("un achat", t.alice, "shop buy", item="potion", amount=2)
    assert "pour 16 Pièces" in bought and "25 %" in bought
    assert "pour 10 Pièces" in await t.run(t.bruno, "shop buy", item="Potion")
    assert "5/6" in await twice("l'usage", t.alice, "use", what="Potion")

    await t.run(t.gm, "time", days=7)
    await t.run(t.gm, "give", characters="Maëlle", what="Boule de feu")
    cast = await twice("l'usage", t.alice, "test", "1 2 4", aptitude="CONT diff:2 using:Boule de feu")
    assert "Contrecoup : **Fatigué**" in cast and "2 Mana" in cast and "Maîtrise pouvoir +1R" in cast
    tired = await t.run(t.alice, "test", "4 4 4 1", aptitude="AG diff:2")
    assert "Agir · 4D" in tired and "Fatigué −1D" in tired and "**Réussite**, 1 de plus" in tired
    await t.run(t.gm, "time", days=2)
    assert "Agir · 5D" in await t.run(t.alice, "test", aptitude="AG")

    await t.run(t.gm, "time", days=14)
    assert "de 2R à **3R**, pour 15 xp" in await twice("une progression", t.alice, "advance", what="Saut")
    shown = await t.run(t.alice, "character show")
    assert "45 sur 45" in shown and "⚠️" not in shown and "14 Pièces" in shown

    await t.run(t.gm, "time", days=7)
    changed = await t.run(t.gm, "rules set", key="creation.aptitudes", value="30")
    assert "35 → 30" in changed and "Tiago" in changed and "restent jouables" in changed
    assert "Dés d'Aptitudes à répartir : **30**" in await t.run(t.bruno, "rules show")
    assert "changement de règles" in await t.run(t.gm, "undo")
    assert "répartir" not in await t.run(t.bruno, "rules show")

    moves = [e["detail"] for e in await t.log("ledger", t.bruno) if e["character"] == "Maëlle"]
    sums = {what: sum(m["amount"] for m in moves if m["what"] == what) for what in {m["what"] for m in moves}}
    assert (
        sums
        == (await state(t))["counters"]
        == {"Pièces": 14, "Mana": 2, "xp": 5, "Potion": 1, "Boule de feu": 1}
    )
    for before in (None, 35, 27, 19, 11):
        assert "Journal" in await t.run(t.bruno, "history", **({"before": before} if before else {}))


async def test_an_export_reads_back_as_the_same_rules_in_both_languages(t, reader_locale):
    for game, text in (("sumnium", EXAMPLE), ("praetoria", 'game="praetoria"\n[effects.Ivre]\ndice=-2')):
        await adopt(t, text)
        for reader_locale["locale"] in ("fr", "en-US"):
            exported = await t.file((await t.run(t.alice, "rules export", game=game)).message)
            assert b"approve_all = false  # " in exported
            again = await t.run(t.gm, "rules import", file=("r.toml", exported))
            assert again.private and re.search("Rien ne change|Nothing changes", again.text)
            assert "**" in await t.run(t.alice, "rules show", game=game)
    assert await t.file((await t.run(t.alice, "rules export", example=True)).message) == EXAMPLE.encode()


async def test_a_faulty_file_changes_nothing_and_names_each_fault(t):
    faulty = await adopt(
        t, "[tests]\nexceptionnal_margin = 2\n[health\n[items.Potion]\nprice = -1\neffect = Ivre"
    )
    for words in ("4 erreurs", "Ligne 2", "exceptional", "Ligne 3", "minimum est 1", "Ligne 6"):
        assert faulty.refused(words)
    assert await t.log("rules") == []
    assert (await t.run(t.alice, "rules set", key="tests.exceptional_margin", value="2")).refused("MJ")
    assert (await t.run(t.gm, "rules import", file=("r.png", b"\x89PNG"))).refused("texte brut")


async def test_an_item_on_anothers_character_waits_for_its_player_across_a_restart(t):
    await adopt(t)
    await t.run(t.alice, "shop buy", item="Potion")
    await t.run(t.gm, "damage", target="Tiago", amount=6)
    mark = t.mark()
    await t.run(t.alice, "use", what="Potion", target="Tiago")
    assert t.pinged(mark) == [t.bruno.id] and (await state(t))["counters"]["Potion"] == 1
    await t.restart()
    offer = t.last("veut utiliser Potion")
    assert (await t.click(t.alice, offer, "accord")).refused("Tiago")
    await t.click(t.bruno, offer, "accord")
    assert await t.health("Tiago") == 2 and "Potion" not in (await state(t))["counters"]


async def test_a_sheets_other_lines_reach_the_gm_and_its_goods_are_offered(t):
    await t.run(t.gm, "rules set", key="creation.approve_all", value="oui")
    more = (
        "Histoire : née en mer, elle a tout quitté.\nArgent : 120 pièces\nÉquipement : une corde, 2 torches"
    )
    saved = await t.paste(t.alice, sheet("Ada") + more)
    assert "⏳" in saved and "proposés au MJ" in saved
    assert "née en mer" not in text_of(waiting := t.last("à valider"))
    assert "née en mer" not in await t.click(t.bruno, waiting, "Lire ses notes")
    assert "née en mer, elle a tout quitté." in await t.click(t.gm, waiting, "Lire ses notes")
    offer = t.last("Dotation de départ")
    assert (await t.click(t.alice, offer, "Accorder")).refused("MJ")
    assert (await t.run(t.alice, "answer")).refused("")
    await t.click(t.gm, offer, "Accorder")
    await t.run(t.gm, "character approve", character="Ada")
    assert (await state(t, "Ada"))["counters"] == {"Pièces": 120, "Corde": 1, "Torches": 2}
    opened = await t.run(t.alice, "character edit", character="Ada")
    text = opened.result.modal["components"][0]["component"]["value"]
    await t.submit(t.alice, opened, sheet=text.replace("41 ans", "42 ans"))
    shown = await t.run(t.bruno, "character show", character="Ada")
    assert "née en mer" not in shown and "42 ans" in shown and "120 Pièces" in shown


async def test_only_a_gms_import_sets_counters_and_effects(t):
    await t.run(t.gm, "give", characters="Maëlle", what="12 Pièces")
    await t.run(t.gm, "effect add", target="Maëlle", name="Bénie", dice=1, on="agir", lasts="2 jets")
    exported = await t.file((await t.run(t.alice, "character export")).message)
    for who, name in ((t.alice, "Ada"), (t.gm, "Zoé")):
        await t.run(
            who, "character import", file=("m.json", exported.replace("Maëlle".encode(), name.encode()))
        )
    assert await state(t, "Zoé") == await state(t) != await state(t, "Ada")
    assert (await state(t, "Ada"))["counters"] == {} and (await state(t, "Ada"))["effects"] == []


async def test_effects_show_on_the_tracker_and_a_non_player_characters_goods_stay_hidden(t):
    await t.run(t.gm, "npc", name="Garde", stats="BAT 4")
    assert (await t.run(t.gm, "give", characters="Garde", what="Clé secrète")).private
    assert (await t.run(t.gm, "undo")).private
    await t.run(t.gm, "give", characters="Garde", what="Clé secrète")
    assert "secrète" not in json.dumps(await t.log(who=t.alice), ensure_ascii=False)
    await t.run(t.gm, "initiative", characters="Maëlle, Garde")
    laid = await t.run(
        t.gm, "effect add", target="Garde", name="*Sonné* @everyone", handicap=1, lasts="2 rounds"
    )
    assert "fin du round 2" in laid and r"\*Sonné\*" in text_of(t.tracker())
    assert "handicap 1" in await t.run(t.gm, "odds", aptitude="BAT", character="Garde")


@pytest.mark.parametrize(
    ("who", "command", "option", "typed", "filled", "expected"),
    [
        ("alice", "test", "using", "Carrière, ré", {}, "Carrière, Réputation"),
        ("alice", "shop buy", "item", "kat", {}, "Katana"),
        ("alice", "give", "what", "", {}, "Pièces"),
        ("alice", "advance", "what", "sau", {}, "Saut (AG)"),
        ("gm", "give", "characters", "sto", {}, "story"),
        ("gm", "effect add", "name", "fat", {}, "Fatigué"),
        ("gm", "effect add", "lasts", "3 j", {}, "3 jets"),
        ("gm", "rules set", "key", "items.Corde.pr", {}, "items.Corde.price"),
    ],
)
async def test_suggestions(t, who, command, option, typed, filled, expected):
    await adopt(t)
    assert (await t.suggest(getattr(t, who), command, option, typed, **filled))[0]["value"] == expected


async def test_each_atout_is_described_in_help_and_guided_creation(t):
    described = await t.run(t.alice, "help", topic="assets")
    assert len(re.findall(r"PAt.*\) : \w", described.text)) == 11
    panel = await t.click(t.alice, (await t.run(t.alice, "character create")).message, "Atouts")
    assert sum(bool(option.description) for option in controls(panel.message)[0].options) == 11


async def test_with_no_house_rule_using_names_the_atout_beside_the_claim(t):
    rolled = await t.run(t.alice, "test", aptitude="SAFA +1R", using="carriere")
    assert "⭐ Carrière" in rolled and "dont +1R" in rolled
    assert (await t.run(t.alice, "test", aptitude="SAFA", using="Illumination")).refused("n'a pas")


async def test_an_old_mend_button_keeps_an_advance_made_since(t):
    await t.services.write(
        Actor(t.guild.id, 1, t.gm.id, manages_server=True), import_rules, read_toml(EXAMPLE)
    )
    await t.run(t.gm, "give", characters="Maëlle", what="xp", amount=30)
    over = sheet("Maëlle", SCORES.replace("AG: 5", "AG: 6"))
    proposed = await t.submit(t.alice, await t.run(t.alice, "character edit"), sheet=over)
    opened_before = await t.click(t.alice, proposed.message, "Corriger")
    await t.run(t.gm, "character approve", character="Maëlle", reject=True)
    await t.run(t.alice, "advance", what="BAT")
    assert "BAT: 5" in str((await t.click(t.alice, proposed.message, "Corriger")).result.modal)
    await t.submit(t.alice, opened_before, sheet=over)
    await t.run(t.gm, "character approve", character="Maëlle")
    shown = await t.run(t.alice, "character show")
    assert "AG **6D**" in shown and "BAT **5D**" in shown


async def test_a_gm_passes_over_a_step_that_cannot_be_undone(t):
    elsewhere = await t.thread("ailleurs")
    for confirm in (False, True):
        await t.run(t.gm, "damage", target="Maëlle", amount=1)
        await t.run(t.gm, "damage", target="Tiago", amount=1)
        await t.run(t.gm, "damage", at=elsewhere, target="Tiago", amount=1)
        blocked = await t.run(t.gm, "undo", confirm=confirm)
        assert "Impossible d'annuler une blessure (Tiago)" in blocked
        if not confirm:
            assert blocked.refused("une blessure (Maëlle)") and await t.health("Maëlle") == 5
            await t.click(t.gm, blocked.message, "Oui")
        assert await t.health("Maëlle") == 6
