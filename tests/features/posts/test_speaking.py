"""Speaking as a character: by `/say`, by a prefix, and with the dice in the post."""

import io
import json

import discord
import pytest
from PIL import Image

from bot.client.client import Options
from bot.store.tables import Draft, OutboxRow, SpokenPart, Voice, Writer
from tests.support.desk import Desk
from tests.support.sheets import sheet
from tests.support.table import text_of


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.fixture
async def t(t):
    await t.run(t.alice, "character voice", prefix="M:")
    await t.run(t.bruno, "character voice", prefix="T:")
    return t


async def write(t, who, text, faces="", **options):
    t.dice.load(faces)
    await who.send(t.channel, text, **options)
    return t.posts()[-1]


def picture(size=(900, 1400), form="JPEG"):
    Image.new("RGB", size, "teal").save(file := io.BytesIO(), form)
    return file.getvalue()


def allowed(t):
    return [r.json["allowed_mentions"] for r in t.env.http_requests if "username" in (r.json or ())][-1]


async def test_say_is_one_message_with_its_dice(t):
    await t.run(t.alice, "say", "4 4 4 1 1", text="Je bondis [[AG diff:2]].")
    (post,) = t.channel.history()
    assert post.webhook_id and post.author.name == "Maëlle" and post.content == "Je bondis 🎲."
    assert "3 réussites" in text_of(post) and len(await t.log("test")) == 1
    assert not await Desk(t.services).rows(OutboxRow)


async def test_the_form_and_a_long_post(t):
    text = "\n\n".join(f"*{'Paragraphe ' * 50}{number}*" for number in range(5))
    form = await t.run(t.alice, "say")
    t.dice.load("3 5")
    await t.submit(t.alice, form, text=f"{text} [[2d6]]")
    first, second = t.posts()
    assert f"{first.content}\n\n{second.content}" == f"{text} 8" and second.embeds and not first.embeds
    await t.run(t.alice, "post", action="delete")
    (dice,) = t.posts()
    assert "2d6" in dice.content and "\n" not in dice.content and len(await t.log("free")) == 1


async def test_the_text_is_never_read_as_options_and_outlives_a_question(t):
    await t.paste(t.alice, sheet("Elara"))
    text = "Il dit : character:Tiago done:True"
    asked = await t.run(t.alice, "say", text=text)
    await t.pick(t.alice, asked.message, "which", "0")
    assert [(post.author.name, post.content) for post in t.posts()] == [("Elara", text)]
    assert not await Desk(t.services).rows(Draft)


async def test_prefix_auto_and_asides(t):
    await t.paste(t.alice, sheet("Elara"))
    await t.run(t.alice, "character voice", character="Elara", auto=True)
    for typed, name, shown in (
        ("M: Bonjour", "Maëlle", "Bonjour"),
        ("m : Bonsoir", "Maëlle", "Bonsoir"),
        ("Mais enfin", "Elara", "Mais enfin"),
        ("T: pas le mien", "Elara", "T: pas le mien"),
        *((aside, "alice", aside) for aside in ("(je mange)", "// pause", "HRP : ok")),
    ):
        before = len(t.posts())
        post = await write(t, t.alice, typed)
        assert (post.author.name, post.content, len(t.posts())) == (name, shown, before + 1)
    assert (await write(t, t.alice, "Hop [[AG]]")).author.name == "Elara"
    assert (await t.run(t.alice, "character voice", character="Elara", prefix="m :")).refused("déjà celui")
    assert (await t.run(t.alice, "character voice", character="Elara", prefix="(")).refused("Essayez")


async def test_a_whole_turn_and_its_answer_are_one_post_each(t):
    await t.run(t.gm, "initiative", "4 4 4 4 1 1 1 1  1 1 1 1 1 1 1 1", characters="Maëlle, Tiago")
    await write(t, t.alice, "M: Je frappe [[BAT contre Tiago]] [[fin]]")
    assert "réponse de **Tiago**" in text_of(t.tracker()) and not await t.log("oppose")
    await write(t, t.bruno, "T: Je pare [[BAT spe:Mains_nues]]", "4 4 4 1  1 1 1 1 1  5")
    assert "**Maëlle** l'emporte" in text_of(t.last("Je pare")) and await t.health("Tiago") == 5
    assert "Tiago" in t.tracker().content and not await t.log("test")
    await write(t, t.bruno, "T: À moi [[BAT vs Maëlle]] [[done]]")
    await write(t, t.alice, "M: Je recule [[esquive]]", "1 1 1 1  4 1 1 1 1")
    assert "Agir" in text_of(t.last("Je recule")) and t.tracker().embeds[0].title.endswith("round 2")
    await t.run(t.alice, "say", text="J'attends.", done=True)
    assert "Tiago" in t.tracker().content


async def test_an_attack_on_a_guard_is_in_the_post_and_a_fault_keeps_the_turn(t):
    await t.run(t.gm, "npc", name="Garde", stats="AG 1, IMP 1")
    await t.run(t.gm, "initiative", "4 4 4 4 1 1 1 1  1 1", characters="Maëlle, Garde")
    answer = await t.run(t.alice, "say", text="Raté [[BAT contre Personne]] [[fin]]")
    assert answer.private and "Votre tour finira" in answer and "Maëlle" in t.tracker().content
    before = len(t.posts())
    await write(t, t.alice, "M: Prends ça [[BAT contre Garde]] [[fin]]")
    assert "n° " in text_of(t.last("Prends ça")) and len(t.posts()) == before + 1
    await t.run(t.gm, "say", text="Halte !", done=True)
    assert t.last("Halte").author.name == "Garde" and "Maëlle" in t.tracker().content


async def test_a_request_is_answered_in_a_post(t):
    await t.run(t.gm, "ask", aptitude="PER diff:2", characters="Maëlle, Tiago")
    assert "difficulté 2" in text_of(await write(t, t.alice, "M: J'écoute [[PER]]"))
    assert "Tout le monde a répondu" in text_of(await write(t, t.bruno, "T: Moi aussi [[réponse]]"))
    assert "difficulté 2" in text_of(t.last("Moi aussi"))
    assert "Rien n'attend" in text_of(await write(t, t.bruno, "T: Encore [[réponse]]"))
    assert len(await t.log("test")) == 2


@pytest.mark.parametrize(
    ("typed", "trait", "speciality", "weapon"),
    [
        ("parade avec Pelle", "BAT", None, "Pelle"),
        ("réponse Mains nues avec Couteau", "BAT", "Mains nues", "Couteau"),
        ("Mains nues", "BAT", "Mains nues", "Poing"),
        ("Défense", "BAT", "Mains nues", "Poing"),
        ("esquive Saut", "AG", "Saut", None),
    ],
)
async def test_the_terms_of_an_answer_in_a_post(t, typed, trait, speciality, weapon):
    await t.run(t.alice, "oppose", aptitude="BAT", target="Tiago")
    assert "ne prend pas de difficulté" in text_of(await write(t, t.bruno, "T: [[réponse diff:3]]"))
    t.dice.load("1 1 1 1 4")
    await t.bruno.send(t.channel, f"T: Non ! [[{typed}]]")
    defence = (await t.log("oppose"))[1]
    assert (defence["trait"], defence["speciality"]) == (trait, speciality)
    assert [entry["detail"]["weapon"] for entry in await t.log("damage")] == ([weapon] if weapon else [])


async def test_a_wound_is_accepted_in_a_post(t):
    await write(t, t.alice, "M: [[BAT contre Tiago]]")
    await write(t, t.bruno, "T: [[réponse]]", "4 1 1 1  1 1 1 1  4")
    await write(t, t.bruno, "T: Aïe [[accepter]]")
    assert await t.health("Tiago") == 5


async def test_nobody_gains_a_character_a_mention_or_a_channel(t):
    await t.run(t.gm, "npc", name="Garde", stats="AG 1")
    for who, name in ((t.bruno, "Maëlle"), (t.gm, "Maëlle"), (t.bruno, "Garde")):
        assert "⚠️" in await t.run(who, "say", text="Moi", character=name)
        assert "⚠️" in await t.run(who, "character voice", prefix="Z:", character=name)
    await write(t, t.bruno, "T: [[AG perso:Maëlle]]")
    assert not await t.log("test")
    quiet = t.guild.create_text_channel(
        "calme", overwrites={t.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    )
    await t.run(t.alice, "say", text="@everyone", at=quiet)
    assert allowed(t)["parse"] == ["users"]
    shut = t.guild.create_text_channel(
        "annonces", overwrites={t.alice: discord.PermissionOverwrite(send_messages=False)}
    )
    refused = await t.run(t.alice, "say", text="Mon texte", at=shut)
    assert "pas le droit" in refused and await t.file(refused.message) == b"Mon texte" and not t.posts(shut)


@pytest.mark.parametrize("lacking", ["manage_webhooks", "manage_messages"])
async def test_without_the_permissions_the_post_stays_and_rolls_once(t, lacking):
    await t.withhold(lacking)
    await write(t, t.alice, "M: Je bondis [[AG]]")
    original, dice = t.posts()
    assert (
        original.content.startswith("M: Je")
        and "**Maëlle**" in text_of(dice)
        and len(await t.log("test")) == 1
    )
    await t.run(t.alice, "say", text="Me voilà [[AG]]")
    assert (
        "Maëlle" in t.last("Me voilà").author.name + text_of(t.last("Me voilà")) and t.last("Me voilà").embeds
    )
    await t.submit(t.alice, await t.run(t.alice, "post", action="edit"), text="Me revoilà")
    assert t.last("Me revoilà").embeds and "oauth2/authorize" in await t.run(t.gm, "setup")


async def test_beside_another_proxy_only_the_dice_are_posted(t):
    await t.run(t.gm, "setup", repost=False)
    await t.paste(t.alice, sheet("Elara"))
    assert (await write(t, t.alice, "M: Bonjour")).content == "M: Bonjour"
    assert "**Maëlle**" in text_of(await write(t, t.alice, "M: Hop [[AG]]")) and len(t.posts()) == 3


async def test_a_reply_quotes_and_pings_the_player_and_attachments_follow(t):
    first = await write(t, t.alice, "M: Tu sais ||que c'est lui|| ?")
    second = await write(t, t.bruno, "T: Oui.", reply_to=first, attachments=[("plan.txt", b"ici")])
    assert (
        f"<@{t.alice.id}>" in second.content and "Tu sais …" in second.content and "lui" not in second.content
    )
    assert await t.file(second) == b"ici" and len(t.posts()) == 2
    await t.submit(t.bruno, await t.run(t.bruno, "post", action="edit"), text="Non [[AG]]")
    assert t.posts()[-1].content.startswith("-# ↪") and t.posts()[-1].content.endswith("\nNon [[AG]]")
    assert not await t.log("test")


async def test_who_edit_and_delete_by_the_wrong_person_and_after_a_restart(t):
    post = await write(t, t.alice, "M: Bonjour")
    await t.restart()
    assert f"<@{t.alice.id}>" in await t.run(t.bruno, "post", action="who", message=post.jump_url)
    for who, action in ((t.bruno, "edit"), (t.bruno, "delete"), (t.gm, "edit")):
        assert (await t.run(who, "post", action=action, message=str(post.id))).refused("pas le vôtre")
    assert (await t.run(t.bruno, "post", action="who", message="9" * 19)).refused("Donnez son lien")
    assert (await t.run(t.bruno, "post", action="edit")).refused("encore rien écrit")
    await t.gm.context_menu(t.channel, "Delete this post", post)
    assert not t.posts()


async def test_a_portrait_is_shrunk_kept_shown_exported_and_erased(t):
    for upload, why in ((b"<svg/>", "lire cette image"), (picture()[:200], "lire cette image")):
        assert (await t.run(t.alice, "character voice", portrait=("a.png", upload))).refused(why)
    assert "accompagne" in await t.run(t.alice, "character voice", portrait=("moi.jpg", picture()))
    lasting = t.last("Le portrait")
    assert Image.open(io.BytesIO(await t.file(lasting))).size == (256, 256)
    await t.run(t.alice, "story open")
    await write(t, t.alice, "M: Bonjour")
    (sent,) = [r.json for r in t.env.http_requests if "username" in (r.json or ())]
    assert sent["avatar_url"] == lasting.attachments[0].url.partition("?")[0]
    await t.run(t.gm, "character delete", character="Maëlle", confirm=True)
    await t.run(t.gm, "undo")
    assert (await t.run(t.bruno, "character show", character="Maëlle")).message.embeds[0].thumbnail.url
    exported = await t.run(t.alice, "privacy", action="export")
    data = json.loads(await t.file(next(m for m in exported.messages if m.attachments)))
    assert data["voices"][0]["portrait"] and data["posts"] and data["stories"] and "Bonjour" not in str(data)
    await t.run(t.alice, "privacy", action="erase", confirm=True)
    desk = Desk(t.services)
    assert [len(await desk.rows(table)) for table in (Voice, SpokenPart, Writer)] == [1, 0, 0]


async def test_a_portrait_needs_the_right_to_attach_files(t):
    await t.withhold("attach_files")
    answer = await t.run(t.alice, "character voice", portrait=("moi.jpg", picture()))
    assert answer.refused("pas le droit de publier")
    assert [voice.portrait_url for voice in await Desk(t.services).rows(Voice)] == [None, None]


async def test_a_member_who_may_no_longer_write_neither_opens_a_form_nor_edits_a_post(t):
    await write(t, t.alice, "M: Bonjour")
    opened = await t.run(t.alice, "post", action="edit")
    await t.withhold("send_messages")
    assert (await t.run(t.alice, "say")).refused("pas le droit de publier")
    assert (await t.run(t.alice, "post", action="edit")).refused("pas le droit de publier")
    assert (await t.submit(t.alice, opened, text="Adieu")).refused("pas le droit de publier")
    assert t.posts()[-1].content == "Bonjour"
