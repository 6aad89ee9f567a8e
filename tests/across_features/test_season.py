"""A season with a GM and four players, and no note kept outside the bot."""

import json
from importlib.resources import files

import pytest

from tests.support.rules import EXAMPLE
from tests.support.sheets import sheet
from tests.support.snapshots import played_once
from tests.support.table import controls, labels, text_of
from tests.support.thumb import Thumb

WORLD = (files("bot") / "examples" / "worlds" / "sumnium.toml").read_bytes()
HIT, MISS = "4 4 4 1", "1 1 1 1"


async def holds(t, name):
    return json.loads(await t.file((await t.run(t.gm, "character export", character=name)).message))[
        "counters"
    ]


async def outlets(t, who, name="Tiago"):
    """All that this member can learn of that character."""
    asked = [await t.run(who, command) for command in ("history", "pending", "play", "whisper", "recap")]
    asked += [await t.run(who, command, character=name) for command in ("character show", "history")]
    asked += [await t.run(who, "odds", aptitude="AG", target=name)]
    suggested = [
        await t.suggest(who, "oppose", "target"),
        await t.suggest(who, "effect remove", "name", target=name),
    ]
    return str([asked, suggested, await t.log(who=who), list(map(text_of, t.posts()))])


@pytest.fixture
@played_once
async def t(t):
    await t.run(t.gm, "rules import", file=("r.toml", EXAMPLE.encode()))
    return t


async def test_a_season(t):
    carl, dora = t.member("carl"), t.member("dora")
    await t.paste(carl, sheet("Carl"))
    await t.paste(dora, sheet("Dora").partition("Atouts :")[0] + "Atouts :\n- Toujours actif ► 4PAt")

    assert "12 Doublons" in await t.run(t.gm, "world start", name="Les Sept Mers", file=("m.toml", WORLD))
    await t.run(t.alice, "shop buy", item="Boussole")
    assert (await holds(t, "Maëlle")).items() >= {"Doublons": 2, "Pièces": 30, "Boussole folle": 1}.items()

    mark = t.mark()
    await t.run(t.gm, "story open", title="La crique", places=4, reward="5 xp, 20 Pièces")
    assert t.pinged(mark) == [dora.id] and "La crique" in await t.run(carl, "story list")
    for who in (t.alice, t.bruno, carl, dora):
        await t.click(who, t.last("Mission"), "Rejoindre")
    assert "4 sur 4" in text_of(t.last("Mission"))

    await t.run(t.gm, "whisper", characters="Tiago", text="Trahis-les, Zorglub paiera.")
    await t.run(t.gm, "give", characters="Tiago", what="Sabre d'abordage, 3 Doublons", secret=True)
    assert "Zorglub" in await t.click(t.bruno, t.last("chuchote"), "Tendre")
    assert "Sabre" in await t.run(t.bruno, "play") and "Sabre" in await t.run(t.bruno, "pending")
    assert "12 Doublons" in await t.run(t.alice, "character show", character="Tiago")
    assert "Zorglub" not in await outlets(t, t.alice)

    await t.run(t.gm, "npc", name="Pirate", hidden=True)
    assert (await t.run(t.alice, "oppose", aptitude="BAT", target="Pirate")).refused("Aucun personnage")
    await t.run(t.gm, "initiative", characters="story, Pirate", surprise="Pirate")
    assert "Au tour de **Pirate**" in text_of(t.tracker()) and text_of(t.tracker()).count("la surprise") == 4
    await t.run(
        t.gm, "oppose", "4 4 4  1 1 1 1  4", aptitude="BAT", target="Maëlle", target_spe="none", done=True
    )
    assert "round 2" in text_of(t.tracker()) and await t.health("Maëlle") == 5

    memory = await t.thread("Autrefois")
    await t.run(t.gm, "effect add", target="Maëlle", name="Fatigué")
    await t.run(t.gm, "story open", at=memory, flashback=True)
    past = await t.run(t.alice, "oppose", "1 1 1 1  4 4 4", at=memory, aptitude="BAT", target="Pirate")
    assert "Souvenir" in past and "4D" in past and await t.health("Maëlle") == 5
    assert (await t.run(t.alice, "use", at=memory, what="Potion")).refused("souvenir")
    await t.run(t.gm, "scene end")
    await t.run(t.gm, "effect remove", target="Maëlle", name="Fatigué")

    await t.run(dora, "away", days=5)
    await t.run(t.gm, "ask", aptitude="FOR", characters="story", goal="9", note="La porte")
    board = t.posts()[-1]
    for day in range(3):
        before = len(t.posts())
        for who in (t.alice, t.bruno, carl):
            assert (await t.run(who, "answer", "4 1 1")).private
        assert len(t.posts()) == before + 1 and f"**{3 * day + 3}/9**" in text_of(t.last("/9**"))
        await t.wait(24)
        await t.restart()
    assert t.last("/9**").id == board.id and "Le groupe réussit" in text_of(t.last("/9**"))
    await t.run(dora, "away", days=0)

    await t.run(t.gm, "choose", question="Qui est le traître ?", characters="story", options="Tiago, Carl")
    for who, name in ((t.alice, "Tiago"), (t.bruno, "Carl"), (carl, "Tiago")):
        assert "scellée" in await t.click(who, t.last("traître"), name)
    await t.run(dora, "answer", text="carl")
    assert "**Dora** : Carl" in text_of(t.posts()[-1]) and "**Maëlle** : Tiago" in text_of(t.posts()[-1])

    await t.run(t.gm, "story close")
    assert "5 xp, 20 Pièces" in text_of(t.last("terminée."))
    await t.run(t.gm, "story open")
    await t.run(t.gm, "story close")
    assert (await holds(t, "Dora")).items() >= {"xp": 5, "Pièces": 50}.items()

    asked = await t.run(t.gm, "world end")
    assert "Doublons (4 personnages)" in asked and "reste : Boussole folle" in asked
    await t.click(t.gm, asked.message, "Quitter")
    assert await holds(t, "Tiago") == {"Mana": 4, "Pièces": 50, "xp": 5}
    assert "Boussole folle" in await holds(t, "Maëlle") and "Boussole" not in await t.run(
        t.alice, "shop list"
    )
    await t.run(t.gm, "rules set", key="items.Potion.price", value="11")
    await t.run(t.gm, "undo")
    await t.run(t.gm, "undo")
    assert (await holds(t, "Tiago")).items() >= {"Doublons": 15, "Sabre d'abordage": 1}.items()
    assert "Sabre" not in await t.run(t.alice, "character show", character="Tiago")


async def test_a_secret_gift_is_spent_and_undone_unseen(t):
    before = await outlets(t, t.alice)
    await t.run(t.gm, "give", characters="Tiago", what="7 Pièces, Zorglub", secret=True, reason="Zorglub")
    await t.run(t.gm, "effect add", target="Tiago", name="Zorglub", dice=-1, secret=True)
    assert await outlets(t, t.alice) == before
    rolled = await t.run(t.bruno, "test", aptitude="AG")
    assert "4D" in rolled and "Zorglub" not in rolled
    await t.run(t.bruno, "shop buy", item="Potion")
    assert [e["detail"]["balance"] for e in await t.log("ledger", t.alice)][-2] == 20
    await t.run(t.gm, "undo")
    for _ in range(2):
        assert (await t.run(t.gm, "undo")).private
    assert await holds(t, "Tiago") == {"Mana": 4, "Pièces": 30} and "Zorglub" not in await outlets(t, t.alice)


async def test_a_player_slips_something_to_another(t):
    await t.paste(carl := t.member("carl"), sheet("Carl"))
    assert (await t.run(t.alice, "give", characters="Tiago", what="30 Pièces", secret=True)).private
    for name in ("Maëlle", "Tiago"):
        assert "30 Pièces" in await t.run(carl, "character show", character=name)
    assert (await t.run(t.alice, "shop buy", item="Potion")).refused("pas assez")


async def test_a_secret_confrontation_waits_for_a_gm_and_is_revealed(t):
    before = await outlets(t, t.bruno)
    assert "Le MJ est prévenu" in await t.run(
        t.alice, "oppose", aptitude="BAT", target="Tiago", secret=True, note="Zorglub"
    )
    assert (await t.run(t.alice, "answer")).refused("Rien n'attend")
    await t.wait(72)
    gm = await (await Thumb(t, t.gm).play()).tap("Trancher")
    assert "l'emporte" in (await gm.tap("Lancer", faces=f"{HIT} {MISS}")).text
    assert await outlets(t, t.bruno) == before and await t.health("Tiago") == 6
    assert "victoire" in await t.run(t.alice, "play")
    number = (await t.log("oppose", t.alice))[0]["id"]
    assert (await t.run(t.bruno, "reveal", number=number + 1)).refused("pas un jet secret")
    assert "Maëlle l'emporte" in await t.run(t.alice, "reveal", number=number)


async def test_secret_notes_are_for_their_owner_and_gms(t):
    text = (
        sheet("Carl").replace("CONT: 2", "CONT: 4")
        + "\nSecret :\nZorglub\nÉquipement : un Zorglub\nHistoire :\nMarin."
    )
    await t.paste(carl := t.member("carl"), text)
    await t.run(t.gm, "character approve", character="Carl")
    await t.submit(carl, await t.run(carl, "character edit"), sheet=text.replace("Zorglub", "Zorglub II"))
    seen = await outlets(t, t.alice, "Carl")
    assert "Zorglub" not in seen and "Marin" in seen
    for reader in (carl, t.gm):
        assert "Zorglub" in await t.run(reader, "character show", character="Carl")


async def test_a_sealed_answer_is_nobody_s_until_the_deadline(t):
    await t.run(t.gm, "choose", question="Où ?", characters="tous")
    await t.submit(t.alice, await t.click(t.alice, t.last("Où"), "Répondre"), text="Chez Zorglub")
    assert (await t.run(t.gm, "answer", character="Tiago", text="Ici")).refused("aucune réponse de vous")
    assert "Zorglub" not in await outlets(t, t.gm) + await outlets(t, t.bruno)
    await t.wait(49)
    assert "Chez Zorglub" in text_of(t.last("🔓")) and "pas de réponse" in text_of(t.last("🔓"))
    assert "Le MJ a annulé un choix" not in await t.run(t.gm, "undo")


async def test_a_whisper_is_exported_withdrawn_and_erased(t):
    await t.submit(t.alice, await t.run(t.alice, "whisper", characters="Tiago"), text="Zorglub")
    line = t.last("chuchote")
    assert (await t.click(t.member("carl"), line, "Tendre")).refused("pas destiné")
    assert "Zorglub" in await t.click(t.gm, line, "Tendre") and "Zorglub" in await t.run(t.bruno, "whisper")
    exported = await t.run(t.alice, "privacy", action="export")
    assert b"Zorglub" in await t.file(next(m for m in exported.messages if m.attachments))
    await t.run(t.gm, "whisper", characters="Tiago", text="Oubli")
    await t.run(t.gm, "undo")
    await t.run(t.alice, "privacy", action="erase", confirm=True)
    assert "aucun chuchotement" in await t.run(t.bruno, "whisper") and "Oubli" in await t.run(t.gm, "whisper")


@pytest.mark.parametrize(("goal", "verdict"), [("tous", "échoue"), ("most", "échoue"), ("any", "réussit")])
async def test_a_group_s_verdict_and_a_tie(t, goal, verdict):
    await t.paste(t.member("carl"), sheet("Carl"))
    await t.run(t.gm, "ask", aptitude="FOR diff:1", characters="all", goal=goal)
    await t.run(t.alice, "answer", "4 1 1")
    await t.run(t.bruno, "answer", "1 1 1")
    await t.wait(49)
    assert f"Le groupe {verdict}" in text_of(t.last("Jet demandé**")) and verdict in await t.run(
        t.alice, "recap"
    )


async def test_a_task_ends_after_its_tries_in_silence_or_by_its_author(t):
    for ending, verdict in (("tries", "échoue"), ("silence", "Abandonné"), ("author", "s'arrête")):
        await t.run(t.alice, "ask", aptitude="FOR", characters="Tiago", goal="20", tries=2)
        await t.run(t.bruno, "answer", "4 1 1")
        if ending == "author":
            assert (await t.click(t.bruno, t.last("/20**"), "En rester")).refused("son auteur")
            await t.click(t.alice, t.last("/20**"), "En rester")
        else:
            await (t.run(t.bruno, "answer") if ending == "tries" else t.wait(49))
        assert verdict in text_of(t.last("/20**")) and not labels(t.last("/20**"))


@pytest.mark.parametrize("goal", ["all", "20"])
async def test_a_gm_s_excuse_from_an_effort_is_undone_until_the_group_goes_on(t, goal):
    await t.run(t.gm, "ask", aptitude="FOR diff:1" if goal == "all" else "FOR", characters="all", goal=goal)
    await t.run(t.alice, "answer", "4 1 1")
    await t.run(t.gm, "answer", character="Tiago", decline=True)
    assert "Tiago" not in await t.run(t.bruno, "pending")
    await t.run(t.gm, "undo")
    assert "Tiago" in await t.run(t.bruno, "pending")

    await t.run(t.gm, "answer", character="Tiago", decline=True)
    await t.wait(1)
    assert "a continué sans" in await t.run(t.gm, "undo")
    assert "Tiago" not in await t.run(t.bruno, "pending")


async def test_a_mission_s_last_place_and_its_undo(t):
    await t.run(t.gm, "story open", places=1, reward="5 xp")
    await t.run(t.alice, "story join")
    assert (await t.run(t.bruno, "story join")).refused("Toutes les places")
    assert (await t.run(t.alice, "story close")).refused("réservé au MJ")
    await t.run(t.alice, "story leave")
    await t.run(t.bruno, "story join")
    await t.run(t.gm, "story close")
    await t.run(t.gm, "undo")
    assert "xp" not in await holds(t, "Tiago") and "1 sur 1" in text_of(t.last("Places prises"))
    await t.run(t.gm, "story close", pay=False)
    assert "xp" not in await holds(t, "Tiago")


async def test_a_gift_stops_at_each_maximum(t):
    await t.run(t.gm, "give", characters="Maëlle", what="Mana", amount=-4)
    given = await t.run(t.gm, "give", characters="tous", what="5 Mana et deux potions".replace("deux", "2"))
    assert "Tiago (Mana : 2)" in given and "Maëlle (Mana" not in given
    assert (await holds(t, "Tiago"))["Mana"] == 6 and (await holds(t, "Maëlle"))["Potion"] == 2
    await t.run(t.gm, "undo")
    assert await holds(t, "Tiago") == {"Mana": 4, "Pièces": 30}


async def test_a_world_reuses_no_name_and_starts_once_a_member(t):
    refused = await t.run(
        t.gm, "world start", name="Mer", file=("m.toml", b"[items.Potion]\nprice = 1\n[tests]")
    )
    assert "Ligne 1" in refused and "existe déjà" in refused and "Ligne 3" in refused
    await t.paste(t.alice, sheet("Elara"))
    await t.run(t.gm, "world start", name="Mer", file=("m.toml", WORLD))
    await t.paste(t.alice, sheet("Ada"))
    await t.paste(t.member("carl"), sheet("Carl"))
    assert ["Doublons" in await holds(t, name) for name in ("Maëlle", "Elara", "Ada", "Carl")] == [
        True,
        True,
        False,
        True,
    ]
    await t.run(t.gm, "rules import", file=("r.toml", EXAMPLE.encode()))
    assert "Grog" in await t.run(t.alice, "shop list")
    assert b"Grog" not in await t.file((await t.run(t.gm, "rules export")).message)


async def test_the_panel_leads_a_gm_with_a_character_to_every_door(t):
    await t.paste(t.gm, sheet("Carl"))
    gm = await Thumb(t, t.gm).play()
    await gm.tap("monde", "exemple")
    await gm.fill(name="Les Sept Mers")
    assert "Doublons" in await holds(t, "Tiago")
    assert len(controls(gm.screen)) <= 12 and "Histoires" in str(await gm.all_offers())


async def test_excusing_the_last_chooser_opens_the_others_answers(t):
    await t.run(t.gm, "choose", question="Où ?", characters="tous", options="nord, sud")
    await t.run(t.alice, "answer", text="nord")
    await t.click(t.gm, (await t.run(t.gm, "pending")).message, "Dispenser")
    await t.wait(1)
    assert "**Maëlle** : nord" in text_of(t.last("🔓"))


async def test_passing_over_a_payment_does_not_let_it_be_paid_again(t):
    at = await t.thread("Mission")
    for _ in range(2):
        await t.run(t.gm, "story open", at=at, reward="50 Pièces", characters="Tiago, Maëlle")
        await t.run(t.gm, "story close", at=at)
        await t.run(t.bruno, "shop buy", item="Potion", amount=8)
        blocked = await t.run(t.gm, "undo", at=at)
        if labels(blocked.message):
            await t.click(t.gm, blocked.message, "Oui")
    assert (await holds(t, "Maëlle"))["Pièces"] == 80


async def test_a_reward_loses_what_left_with_its_world(t):
    await t.run(t.gm, "world start", name="Mer", file=("m.toml", WORLD))
    await t.run(t.gm, "story open", reward="20 Doublons, Grog, 5 xp", characters="Tiago")
    await t.run(t.gm, "world end", confirm=True)
    await t.run(t.gm, "story close")
    assert await holds(t, "Tiago") == {"Mana": 4, "Pièces": 30, "xp": 5}
    assert (await t.run(t.gm, "world start", name="Mer", file=("m.toml", b"\xff\xfe"))).refused("vide")


async def test_what_would_name_a_secret_in_public_does_not(t):
    await t.run(t.gm, "npc", name="Djinn", hidden=True)
    before, posts = await outlets(t, t.alice), t.posts()
    for command, options in (
        ("health", {"target": "Djinn", "value": 3}),
        ("damage", {"target": "Djinn", "amount": 1}),
        ("ask", {"characters": "Djinn", "aptitude": "PER", "blind": True}),
    ):
        answer = await t.run(t.gm, command, **options)
        assert answer.private and "caché" in answer and t.posts() == posts
    await t.run(t.gm, "give", characters="Tiago", what="Dague noire, 100 Pièces", secret=True)
    assert (await t.run(t.gm, "give", characters="Tiago", what="Dague noire", amount=-1)).private
    assert await outlets(t, t.alice) == before
    assert "120 Pièces" in await t.run(t.bruno, "shop buy", item="Potion")
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago", secret=True)
    assert "<#0>" not in await t.run(t.gm, "pending")


async def test_a_stopped_effort_is_undone_and_goes_on(t):
    await t.run(t.gm, "ask", aptitude="FOR", characters="Tiago", goal="2")
    await t.click(t.gm, t.last("/2**"), "En rester")
    await t.wait(1)
    await t.run(t.gm, "undo")
    await t.run(t.bruno, "answer", "4 4 1")
    assert "Le groupe réussit" in text_of(t.last("/2**"))


async def test_a_flashback_has_no_reward(t):
    assert (await t.run(t.gm, "story open", flashback=True, reward="5 xp")).refused("Rien ne se gagne")


async def test_a_gm_s_panel_fits_five_rows_in_a_large_fight(t):
    await t.paste(t.gm, sheet("Carl"))
    await t.run(t.gm, "npc", name="Pirate", count=6)
    await t.run(t.gm, "initiative", characters="tous, Pirate", surprise="Carl")
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago", secret=True)
    assert "Aide" in str(await (await Thumb(t, t.gm).play()).all_offers())


async def test_undo_asks_before_it_reaches_past_a_secret_confrontation(t):
    await t.run(t.gm, "health", target="Tiago", value=3)
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago", secret=True)
    await t.run(t.gm, "answer")
    asked = await t.run(t.gm, "undo")
    assert asked.private and "Oui" in str(labels(asked.message)) and await t.health("Tiago") == 3


async def test_a_gm_channel_that_everybody_reads_gets_no_secret(t):
    await t.run(t.gm, "setup", gm_channel=t.channel)
    await t.run(t.gm, "whisper", characters="Tiago", text="Zorglub")
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago", secret=True, note="Zorglub")
    await t.run(t.gm, "answer")
    assert "Zorglub" not in str(list(map(text_of, t.posts())))
