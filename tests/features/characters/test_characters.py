import json

from bot.features.characters import sheets
from tests.support.sheets import SCORES, roman, sheet
from tests.support.table import Answer, controls, labels, text_of

VETERAN = SCORES.replace("AG: 5", "AG: 6")
SWAPPED = SCORES.replace("AG: 5", "AG: 4").replace("VIS: 3", "VIS: 4")


def boxes(answer):
    return [row["component"].get("value", "") for row in answer.result.modal["components"]]


async def test_the_reply_shows_what_was_understood_and_what_was_not(empty):
    answer = await empty.paste(empty.alice, "Coucou !\n" + sheet("Ada", SCORES.replace("AG: 5", "AG: 3")))
    assert answer.private
    assert all(
        part in answer
        for part in ("Mains nues (BAT) 1R", "33 sur 35, **il en reste 2**", "Ligne 1 : « Coucou ! »")
    )


async def test_a_faulty_sheet_is_mended_in_its_form(empty):
    t, text = empty, sheet("Ada", SCORES.replace("AG: 5", "AG: x").replace(" / VIS: 3", ""))
    refused = await t.paste(t.alice, text)
    assert (
        refused.refused("2 défauts")
        and "Ligne 4 : AG attend un nombre" in refused
        and "Il manque VIS" in refused
    )
    assert await t.log() == []
    await t.restart()
    reopened = await t.click(t.alice, refused.message, "Corriger")
    assert boxes(reopened) == [text.rstrip()]
    await t.restart()
    await t.submit(t.alice, reopened, sheet=sheet("Ada"))
    assert await t.health("Ada") == 6


async def test_files_that_cannot_be_sheets(t):
    for file, words in [
        (("a.png", b"x"), "images"),
        (("a.txt", b"%PDF-"), "PDF"),
        (("a.txt", b"a" * 65537), "64 Kio"),
    ]:
        assert (await t.run(t.alice, "character import", file=file)).refused(words)


async def test_the_message_menu(empty):
    t = empty
    post = await t.alice.send(t.channel, sheet("Ada"))
    assert Answer(await t.bruno.context_menu(t.channel, "Import this sheet", post)).refused(
        "quelqu'un d'autre"
    )
    await t.gm.context_menu(t.channel, "Import this sheet", post)
    assert f"<@{t.alice.id}>" in await t.run(t.bruno, "character show", character="Ada")


async def test_export_then_import_gives_the_same_character(t):
    await t.run(t.gm, "damage", target="Maëlle", amount=2)
    exported = await t.file((await t.run(t.alice, "character export")).message)
    await t.run(t.gm, "character delete", character="Maëlle", confirm=True)
    await t.run(t.bruno, "character import", file=("m.json", exported))
    assert await t.file((await t.run(t.bruno, "character export", character="Maëlle")).message) == exported
    assert json.loads(exported)["health"] == 4


async def test_a_taken_name_is_never_overwritten_silently_and_nothing_heals(t):
    await t.run(t.alice, "damage", target="Maëlle", amount=3)
    assert (await t.paste(t.bruno, sheet("MAELLE"))).refused("déjà pris")
    asked = await t.paste(t.alice, sheet("Maëlle", SWAPPED))
    assert "AG **5D**" in await t.run(t.alice, "character show")
    assert "AG : 5 → 4" in await t.click(t.alice, asked.message, "Remplacer")
    opened = await t.run(t.alice, "character edit")
    assert "est ignorée" in await t.submit(
        t.alice, opened, sheet=boxes(opened)[0].replace("Santé : 3", "Santé : 6")
    )
    assert await t.health("Maëlle") == 3


async def test_a_sheet_outside_the_rules_waits_for_a_gm(t):
    carl, mark = t.member("carl"), t.mark()
    await t.run(t.gm, "setup")
    saved = await t.paste(carl, sheet("Ada", VETERAN))
    assert "attend l'accord" in saved and "AG est à 6D" in saved and "1 de trop" in saved
    assert t.pinged(mark) == [t.gm.id]
    assert (await t.run(carl, "test", aptitude="AG")).refused("validée par le MJ")
    assert "attend l'accord" in await t.run(t.gm, "character list")
    assert "Fiche d'Ada à valider" in await t.run(t.gm, "pending")
    assert (await t.click(carl, t.last("à valider"), "Valider")).refused("réservé au MJ")
    await t.click(t.gm, t.last("à valider"), "Valider")
    assert "6D" in await t.run(carl, "test", aptitude="AG")
    assert "peut jouer" in await t.paste(t.gm, sheet("Boss", VETERAN))


async def test_a_change_after_a_roll_waits_and_the_old_sheet_holds(t):
    async def edit(who, text):
        return await t.submit(who, await t.run(who, "character edit", character="Maëlle"), sheet=text)

    await t.run(t.alice, "test", aptitude="AG")
    assert "est à jour" in await edit(t.alice, sheet("Maëlle").replace("Vigie", "Pilote"))
    assert "l'ancienne fiche reste valable" in await edit(t.alice, sheet("Maëlle", SWAPPED))
    first = t.last("à valider")
    assert "AG : 5 → 4" in text_of(first) and "Agir · 5D" in await t.run(t.alice, "test", aptitude="AG")
    await edit(t.alice, sheet("Maëlle", VETERAN))
    assert not next(post for post in t.posts() if post.id == first.id).components
    await t.run(t.gm, "character approve", character="Maëlle", reject=True)
    assert "Agir · 5D" in await t.run(t.alice, "test", aptitude="AG")
    await edit(t.alice, sheet("Maëlle", SWAPPED))
    await t.run(t.gm, "character approve", character="Maëlle")
    assert "Agir · 4D" in await t.run(t.alice, "test", aptitude="AG")
    assert "est à jour" in await edit(t.gm, sheet("Maëlle", VETERAN))
    changes = [entry["kind"] for entry in await t.log() if "faces" not in entry][2:]
    assert changes == [
        "edited",
        "proposed",
        "proposed",
        "rejected",
        "proposed",
        "approved",
        "edited",
        "edited",
    ]


async def test_guided_creation_loses_nothing(empty):
    t, me = empty, empty.alice
    panel = (await t.run(me, "character create")).message
    assert "il en reste 5" in text_of(panel)
    assert "5D · Excellent" in [option.label for option in controls(panel)[1].options]
    assert (await t.click(me, panel, "Terminer")).refused("Il manque le nom")
    await t.submit(me, await t.click(me, panel, "Identité"), name="Ada", age="30", concept="Marin")
    await t.pick(me, panel, "guide-score", "5")
    await t.wait(1)
    await t.restart()
    panel = (await t.run(me, "character create")).message
    await t.pick(me, panel, "guide-score", "4")
    await t.click(me, panel, "Spécialités")
    await t.pick(me, panel, "guide-trait", "BAT")
    await t.pick(me, panel, "guide-speciality", "Mains nues")
    await t.pick(me, panel, "guide-level", "2")
    await t.submit(me, await t.pick(me, panel, "guide-speciality", "-"), name="Savate")
    await t.click(me, panel, "Atouts")
    await t.submit(
        me, await t.pick(me, panel, "guide-asset", "Réputation"), name="Réputation", cost="2", detail=""
    )
    assert all(left in text_of(panel) for left in ("33 sur 35", "20 sur 30", "2 sur 5"))
    await t.click(me, panel, "Terminer")
    assert "3D 2R" in await t.run(me, "test", aptitude="Mains nues")
    assert "sans nom" in await t.run(me, "character create")


async def test_groups_and_the_paged_roster(t):
    assert "de **Garde 1** à **Garde 20**" in await t.run(t.gm, "npc", name="Garde", stats="BAT 4", count=20)
    assert "de **Garde 21** à **Garde 30**" in await t.run(t.gm, "npc", name="garde", stats="BAT 5", count=10)
    assert (await t.run(t.gm, "npc", name="Tiago", stats="BAT 5")).refused("déjà pris")
    await t.run(t.gm, "damage", target="Garde 2", amount=1)
    await t.run(t.gm, "damage", target="Tiago", amount=1)
    assert (await t.health("Garde 1"), await t.health("Garde 2")) == (6, 5)
    roster = await t.run(t.gm, "character list")
    assert (
        f"**Tiago** · <@{t.bruno.id}> · Santé 5/6 · prochain point le <t:{t.clock.now + 48 * 3600}:f>"
        in roster
    )
    assert "Page 2 sur 3" in await t.click(t.gm, roster.message, "suivante")
    assert len(await t.suggest(t.gm, "test", "character")) == 25


async def test_limits(t, monkeypatch):
    assert (sheets.MAX_PER_PLAYER, sheets.MAX_PER_SERVER) == (25, 2000)
    monkeypatch.setattr(sheets, "MAX_PER_PLAYER", 1)
    monkeypatch.setattr(sheets, "MAX_PER_SERVER", 4)
    assert (await t.paste(t.alice, roman("Brennos"))).refused("Un joueur a 1")
    assert (await t.run(t.gm, "character transfer", character="Tiago", member=t.alice)).refused(
        "Un joueur a 1"
    )
    assert (await t.run(t.gm, "npc", name="Garde", stats="AG 3", count=3)).refused("Un serveur a 4")


async def test_transfer_after_a_player_leaves(t):
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago")
    t.guild.remove_member(t.bruno)
    carl = t.member("carl")
    await t.run(t.gm, "character transfer", character="Tiago", member=carl)
    assert "Jets n°" in await t.run(carl, "answer")


async def test_delete_asks_first_and_leaves_things_in_order(t):
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago")
    assert (await t.run(t.bruno, "character delete")).refused("doit encore répondre")
    asked = await t.run(t.alice, "character delete")
    await t.run(t.gm, "initiative", "1 1 1 1 1 1 1 1 4 4 4 4 4 4 4 4", characters="Maëlle, Tiago")
    assert (await t.click(t.alice, asked.message, "Supprimer")).refused("dans une scène")
    await t.run(t.gm, "damage", target="Maëlle", amount=1)
    assert (await t.run(t.alice, "character delete")).refused("des blessures")
    await t.click(t.gm, (await t.run(t.gm, "character delete", character="Tiago")).message, "Supprimer")
    assert (
        labels(t.tracker()) == ["Fin du tour : Maëlle", "▶️ Jouer"]
        and "sans suite" in t.last("affronte").content
    )
    assert [entry["character"] for entry in await t.log("initiative")] == ["Maëlle", "Tiago"]
