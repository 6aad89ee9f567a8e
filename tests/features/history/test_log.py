"""The log, secrets, and rolls inside posts."""

import csv
import io
import json

from bot.features.history import commands as history_commands
from tests.support.sheets import sheet
from tests.support.table import labels, text_of


async def test_the_log_pages_with_who_when_and_where(t):
    for _ in range(9):
        await t.run(t.alice, "test", "4 1", aptitude="CONT diff:2")
    page = await t.run(t.bruno, "history")
    assert (
        "n° 11 · Test\n**Maëlle** · Se contrôler · 2D · [4 1] · 1 réussite"
        " · difficulté 2 (moyenne) · **échec**" in page
    )
    assert (
        f"<t:{t.clock.now}:f> · <@{t.alice.id}> · [voir](https://discord.com/channels/{t.guild.id}/{t.channel.id}/"
        in page
    )
    older = await t.click(t.bruno, page.message, "anciens")
    assert [field.name[:4] for field in older.message.embeds[0].fields] == ["n° 3", "n° 2", "n° 1"]
    assert "n° 11" in await t.click(t.bruno, page.message, "récents")
    assert "Maëlle" not in await t.run(t.bruno, "history", character="Tiago")


async def test_csv_suits_a_french_excel_and_text_stays_text(t):
    await t.paste(t.alice, sheet("=Éva"))
    for note in ("+1", "-2", "@x", 'a;"b"'):
        await t.run(t.alice, "test", "4 1", aptitude="CONT", character="=Éva", note=note)
    data = await t.file((await t.run(t.gm, "history", export="csv")).message)
    assert data.startswith(b"\xef\xbb\xbfid;at;kind;") and data.endswith(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=";"))[3:]
    assert [row["note"] for row in rows] == ["'+1", "'-2", "'@x", 'a;"b"']
    assert (rows[0]["character"], rows[0]["faces"]) == ("'=Éva", "[4 1]")


async def test_a_large_export_is_split_and_whole(t, monkeypatch):
    for _ in range(6):
        await t.run(t.alice, "test", aptitude="AG")
    whole = await t.log()
    monkeypatch.setattr(history_commands, "LARGEST_PART", 1200)
    answer = await t.run(t.gm, "history", export="json")
    parts = [await t.file(message) for message in answer.messages[:-1]]
    assert len(parts) > 2 and max(map(len, parts)) <= 1200 and f"en {len(parts)} fichiers" in answer
    assert [entry for part in parts for entry in json.loads(part)] == whole


async def test_a_secret_roll(t):
    backstage = await t.private_channel("mj")
    assert "Tout le monde peut lire" not in await t.run(t.gm, "setup", gm_channel=backstage)
    secret = await t.run(t.alice, "test", "5 1", aptitude="CONT", secret=True)
    assert secret.message.ephemeral and "[**5**] [1]" in secret and labels(secret.message) == ["Révéler"]
    assert [text_of(post) for post in t.posts()] == [f"🤫 <@{t.alice.id}> a fait un jet secret : n° 4."]
    (line,) = t.posts(backstage)
    assert text_of(line) == text_of(t.posts()[0]) and "[**5**] [1]" in await t.click(t.gm, line, "Regarder")
    assert "[5 1]" in await t.run(t.gm, "history")
    await t.restart()
    assert (await t.click(t.bruno, t.posts()[0], "Regarder")).refused("son auteur")
    look = await t.click(t.gm, t.posts()[0], "Regarder")
    assert look.private and "[**5**] [1]" in look and labels(look.message) == ["Révéler"]
    assert "faces" not in (await t.log(who=t.bruno))[-1]
    revealed = await t.click(t.alice, secret.message, "Révéler")
    assert "[**5**] [1]" in revealed and not revealed.private
    assert (await t.run(t.alice, "reveal", number=4)).refused("déjà été révélé")
    assert (await t.log("test", t.bruno))[0]["faces"] == [5, 1]
    await t.run(t.bruno, "roll", "77", dice="1d100", secret=True)
    assert "Total : 77" in await t.run(t.gm, "reveal", number=6)


async def test_no_reading_command_shows_a_player_a_secret_or_a_hidden_sheet(t):
    await t.run(t.gm, "npc", name="Spectre", stats="BAT 6, Nécromancie (BAT) 3R", weapon="Crochet")
    opened = await t.run(t.gm, "character edit", character="Spectre")
    text = opened.result.modal["components"][0]["component"]["value"]
    await t.submit(t.gm, opened, sheet=text.replace("3R", "2R"))
    await t.run(t.gm, "damage", target="Spectre", amount=1)
    await t.run(t.gm, "heal", "5 5 5", character="Spectre")
    await t.run(t.gm, "damage", target="Spectre", amount=1)
    await t.run(t.alice, "test", "5 5 5", aptitude="VIS diff:1", note="Cachotterie", secret=True)
    await t.run(t.alice, "roll", "987654", dice="1d1000000", note="Cachotterie", secret=True)
    board = (
        await t.run(t.gm, "ask", aptitude="CONT diff:1", characters="Tiago, Spectre", blind=True)
    ).message
    seen = [(await t.run(t.bruno, "answer", "5 5")).text]
    await t.run(t.gm, "answer", "5 5 5")
    await t.run(t.gm, "oppose", aptitude="Nécromancie", target="Tiago", character="Spectre")
    await t.gm.send(t.channel, f"{t.env.bot.user.mention} [[BAT spe:Necromanci_x character:Spectre]]")

    spectre = {"character": "Spectre"}
    reads = [
        (f"character {verb}", spectre) for verb in ("show", "export", "edit", "defence", "use", "delete")
    ]
    reads += [(name, {}) for name in ("character list", "pending", "luck", "history", "weapon list")]
    reads += [("history", {"before": n}) for n in (7, 14)] + [("reveal", {"number": n}) for n in range(1, 14)]
    reads += [("history", {"export": kind} | who) for kind in ("csv", "json") for who in ({}, spectre)]
    reads += [
        (name, who) for name in ("history", "luck", "heal") for who in (spectre, {"character": "Maëlle"})
    ]
    reads += [(name, {"aptitude": "Nécro"} | spectre) for name in ("test", "odds", "answer")]
    reads += [("odds", {"aptitude": "BAT", "target": "Spectre"}), ("privacy", {"action": "export"})]
    reads += [
        ("oppose", {"aptitude": "AG", "target": "Spectre", k: "Necromanci"})
        for k in ("target_spe", "target_aptitude")
    ]
    for command, options in reads:
        answer = await t.run(t.bruno, command, **options)
        seen += [answer.text, *[(await t.file(m)).decode() for m in answer.messages if m.attachments]]
        assert answer.result.modal is None
    for command, option, filled in [
        *(("test", option, spectre) for option in ("aptitude", "spe")),
        *(("oppose", option, {"target": "Spectre"}) for option in ("target_aptitude", "target_spe")),
        *(("ask", option, {"characters": "Spectre"}) for option in ("aptitude",)),
    ]:
        seen.append(str(await t.suggest(t.bruno, command, option, **filled)))
    for command in ("test", "character show", "character export", "luck"):
        assert "Spectre" not in str(await t.suggest(t.bruno, command, "character"))
    assert (await t.click(t.bruno, board, "Voir les résultats")).refused("réservé au MJ")
    everything = "\n".join([*seen, *map(text_of, t.posts())]).replace("**Crochet** · 4D", "")
    for leak in (
        "Nécromancie",
        "6D",
        "Crochet",
        "Cachotterie",
        "987654",
        "5 5",
        "5, 5",
        "**5**",
        "réussites",
        "5/6",
        "→",
    ):
        assert leak not in everything.replace("Maëlle", ""), leak
    assert '"after"' not in everything and "aucun jet" in await t.run(t.bruno, "luck")
    assert "Tiago · **réussite exceptionnelle** · 2 réussites" in await t.click(
        t.gm, board, "Voir les résultats"
    )
    assert "Cachotterie" in await t.run(t.alice, "history")


async def test_rolls_in_a_post_that_mentions_the_bot(t):
    bot = t.env.bot.user.mention
    await t.alice.send(t.channel, "Sans mention : [[CONT]]")
    assert t.dice.drawn == 0
    t.dice.load("4 4 1 1 5  3 4")
    post = await t.alice.send(
        t.channel, f"{bot} Prose-secrète [[BAT spe:Mains_nues diff:3]], [[Zzz]] et [[2d6+1]]."
    )
    answer, question = t.posts()[-2:]
    assert answer.reference.message_id == question.reference.message_id == post.id and len(answer.embeds) == 2
    assert "**Réussite**" in text_of(answer) and "Total : 8" in text_of(answer)
    assert "Pas de jet pour « Zzz »" in text_of(question)
    await t.alice.edit(post, f"{bot} [[CONT]]")
    await t.alice.send(t.channel, f"{bot} `[[CONT]]`\n> [[CONT]]")
    await t.alice.send(t.channel, bot + "[[1d6]]" * 6)
    assert "5 au plus" in t.posts()[-1].content
    await t.alice.send(t.channel, f"{bot} /test CONT diff:1")
    log = await t.log()
    assert [entry["kind"] for entry in log[2:]] == ["test", "free", "test"] and "Prose" not in str(log)


async def test_a_proxied_post_rolls_once_and_gets_its_answer(t):
    await t.restart(inline_rolls=True)
    t.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    await t.alice.delete(await t.alice.send(t.channel, "M: je bondis [[AG]]"))
    await t.guild.create_webhook(t.channel).send("je bondis [[AG]]", username="Maëlle")
    await t.guild.add_member(t.env.create_user("robot", bot=True)).send(t.channel, "[[1d6]]")
    assert sum("faces" in entry for entry in await t.log()) == 1
    assert t.last("**Maëlle** · 🎲 Agir").content == f"<@{t.alice.id}>"
