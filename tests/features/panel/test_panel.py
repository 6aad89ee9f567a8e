"""`/play`: a whole game by taps, and a panel that has grown old."""

import re

from bot.chat.interaction.handlers import COMMANDS
from bot.chat.panel.actions import PANEL_ACTIONS
from bot.i18n import LANGUAGES, locale
from tests.support.rules import EXAMPLE
from tests.support.sheets import SCORES, roman, sheet
from tests.support.table import labels, text_of
from tests.support.thumb import Thumb

HIT, MISS = "4 4 4 1", "1 1 1 1"


async def guards(t, count=2):
    await t.run(t.gm, "npc", name="Garde", stats="AG 1, IMP 1, BAT 1", count=count)
    await t.run(t.gm, "initiative", "4 4 4 4 1 1 1 1" + " 1 1" * count, characters="Maëlle, Garde")


def test_every_door_has_a_label_and_a_command():
    for door in PANEL_ACTIONS.values():
        assert all(locale(language).has(f"panel-action-{door.name}") for language in LANGUAGES)
        assert callable(door.command) or door.command in COMMANDS
        assert all(locale("fr").has(key) for key in door.fixes_refusals), door.name


async def test_a_newcomer_plays_with_nothing_typed_but_names_and_prose(t):
    await t.run(t.gm, "rules import", file=("r.toml", EXAMPLE.encode()))
    me, taps = await Thumb(t, t.member("carl")).play(), {}
    assert "personnage" in me.text and "Coller" in me.offers[0] and not any("Parler" in o for o in me.offers)
    await (await me.tap("Coller")).fill(sheet=sheet("Carl"))
    taps["a character"] = me.taps

    await (await (await me.play()).tap("Parler")).fill(text="Bonjour, tout le monde.")
    assert (t.posts()[-1].author.name, t.posts()[-1].content) == ("Carl", "Bonjour, tout le monde.")
    taps["speaking"] = me.taps

    await (await me.play()).tap("Saut", "moyenne", faces="4 4 1 1 1 1 1")
    assert "Agir (Saut)" in text_of(t.posts()[-1]) and "difficulté 2" in text_of(t.posts()[-1])
    taps["a test"] = me.taps

    await t.run(t.gm, "initiative", f"{HIT} {HIT} {MISS} {MISS}", characters="Maëlle, Carl")
    await t.run(t.alice, "oppose", aptitude="BAT", target="Carl", done=True)
    assert "Maëlle" in (await me.play()).text and "Carl" in me.offers[0]
    await me.tap(me.offers[0], "Sans Spécialité", faces=f"{HIT} {MISS} 4")
    assert await t.health("Carl") == 5 and "à vous de jouer" in me.text
    taps["an answer"], me.taps = me.taps, 0

    await me.tap("⚔️ Maëlle", "Poing", "Mains nues")
    assert "Carl affronte Maëlle" in text_of(t.last("Attaque"))
    taps["an attack"] = me.taps

    await (await me.play()).tap("Boutique", "Potion", "Panneau", "Utiliser", "Potion")
    assert await t.health("Carl") == 6
    taps["a potion"] = me.taps

    await (await me.play()).tap("M'absenter", "1 semaine")
    taps["an absence"] = me.taps
    assert "Absence jusqu'au" in (await me.play()).text and "de retour" in me.offers[0]
    assert taps == {
        "a character": 2,
        "speaking": 2,
        "a test": 3,
        "an answer": 2,
        "an attack": 3,
        "a potion": 5,
        "an absence": 2,
    }


async def test_a_new_gm_runs_a_fight_with_nothing_typed_but_names(t):
    role, taps = t.guild.create_role("Conteur"), {}
    gm = await Thumb(t, t.gm).play()
    await gm.tap("Réglages", "Rôle de MJ", "Conteur")
    assert f"<@&{role.id}>" in gm.text
    await gm.tap("Panneau", "Règles maison", "Adopter")
    assert "Potion" in await t.run(t.alice, "shop list")
    taps["setting up"] = gm.taps

    await t.paste(t.member("carl"), sheet("Carl", SCORES.replace("CONT: 2", "CONT: 5")))
    assert "CONT **5D**" in (await (await gm.play()).tap("Carl")).text
    await gm.tap("Valider")
    assert "⏳" not in (await t.run(t.gm, "character list")).text and not any("Carl" in o for o in gm.offers)
    taps["an approval"] = gm.taps

    await (await (await gm.play()).tap("Créer des PNJ", "2", "Faible")).fill(name="Garde")
    taps["two guards"] = gm.taps

    await (await gm.play()).tap("Ouvrir un combat", ("Maëlle", "Garde 1", "Garde 2"))
    await gm.tap("initiative", faces=f"{MISS} {MISS}  4 4 4 1  4 4 1 1")
    taps["a fight"], gm.taps = gm.taps, 0
    assert "**Garde 1**" in gm.text
    await gm.tap("⚔️ Maëlle", "Poing")
    taps["a guard's attack"] = gm.taps
    assert "**Garde 2**" in gm.text
    await gm.tap("Finir mon tour")
    await t.run(t.alice, "answer")
    await (await gm.play()).tap("Terminer la scène")
    assert "terminée" in text_of(t.posts()[-1])

    await (await gm.play()).tap("Récompenser", ("Maëlle", "Tiago"), "xp", "5")
    taps["a reward"], gm.taps = gm.taps, 0
    assert "5 xp" in await t.run(t.bruno, "character show")
    await gm.tap("Revenir en arrière", "Oui")
    assert "5 xp" not in await t.run(t.bruno, "character show")
    assert taps | {"its undo": gm.taps} == {
        "setting up": 6,
        "an approval": 2,
        "two guards": 4,
        "a fight": 6,
        "a guard's attack": 2,
        "a reward": 6,
        "its undo": 2,
    }


async def test_my_turn_offers_the_foes_that_stand_and_an_old_choice_does_nothing(t):
    await guards(t)
    me = await Thumb(t, t.alice).play()
    assert me.offers[:3] == ["⚔️ Garde 1", "⚔️ Garde 2", "✔️ Finir mon tour"]
    await me.tap("Garde 1", "Poing")
    await t.run(t.gm, "health", target="Garde 1", value=0)
    await t.restart()
    await me.tap("Mains nues")
    assert "rien n'a été fait" in me.text and not await t.log("oppose")
    assert me.offers[:2] == ["⚔️ Garde 2", "✔️ Finir mon tour"]


async def test_an_old_panel_checks_who_i_am_now(t):
    me = await (await Thumb(t, t.alice).play()).tap("Agir")
    await t.run(t.gm, "character transfer", character="Maëlle", member=t.bruno)
    await me.tap("Sans difficulté")
    assert "quelqu'un d'autre" in me.text and not await t.log("test")
    assert "d'abord un personnage" in (await me.tap("Panneau")).text


async def test_a_player_has_no_door_of_a_gm_and_a_roman_none_that_the_game_lacks(t):
    await t.paste(carl := t.member("carl"), roman("Brennos"))
    offers = " ".join((me := await Thumb(t, carl).play()).offers)
    assert not any(word in offers for word in ("Réglages", "PNJ", "Attaquer", "Boutique", "Soigner", "Aider"))
    await me.tap("Dextérité", "Sans Compétence", "15")
    assert [(roll["trait"], roll["difficulty"]) for roll in await t.log("test")] == [("Dextérité", 15)]


async def test_with_two_characters_the_panel_switches_and_follows_the_turn(t):
    await t.paste(t.alice, sheet("Elara"))
    await t.run(t.alice, "character use", character="Maëlle", here=True)
    me = await (await Thumb(t, t.alice).play()).tap("Changer de personnage", "Elara")
    assert me.text.startswith("**Elara**")
    await guards(t)
    assert (await me.play()).text.startswith("**Maëlle**")


async def test_a_number_that_is_none_is_explained_and_handed_back(t):
    me = await (await Thumb(t, t.alice).play()).tap("M'absenter", "Autre")
    assert "pas un nombre" in (await me.fill(days="dix")).text


async def test_the_tracker_opens_each_member_s_own_panel(t):
    await guards(t)
    opened = await t.click(t.bruno, t.tracker(), "Jouer")
    assert opened.private and opened.text.startswith("**Tiago**") and "au tour de Maëlle" in opened


async def test_a_named_command_is_a_mention_and_a_refusal_has_its_next_step(t):
    refused = await t.run(t.gm, "scene next")
    assert re.search(r"</initiative:\d+>", refused.text) and labels(refused.message) == ["⚔️ Ouvrir un combat"]
    assert labels((await t.run(t.member("carl"), "scene show")).message) != labels(refused.message)
    assert "\\`/help\\`" in await t.run(t.alice, "test", aptitude="AG", note="`/help`")


async def test_an_old_skip_skips_nobody_else(t):
    await guards(t)
    gm = await Thumb(t, t.gm).play()
    await t.run(t.alice, "scene done")
    await t.run(t.gm, "scene next")
    assert "rien n'a été fait" in (await gm.tap("Passer ce tour")).text and "Maëlle" in t.tracker().content


async def test_a_sheet_is_made_step_by_step_and_outlives_a_refusal(t):
    me = await (await Thumb(t, t.member("carl")).play()).tap("Créer pas à pas")
    guide = me.screen
    assert "Il manque le nom" in (await me.tap("Terminer")).text and me.screen.id != guide.id
    me.screen = guide
    await (await me.tap("Identité")).fill(name="Carl")
    assert "Carl** peut jouer" in (await me.tap("Terminer")).text
    assert (await me.play()).text.startswith("**Carl**")
