"""Ordinary play tells an outsider nothing of a secret."""

import discord
import pytest
from sqlalchemy import text

from bot.client.client import Options
from bot.core.transaction import Actor
from tests.support.rules import EXAMPLE, adopt
from tests.support.sheets import sheet
from tests.support.snapshots import played_once
from tests.support.table import controls, labels, text_of

HIT, MISS = "6 6 6 6 6 6", "1 1 1 1 1 1"


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.fixture
@played_once
async def t(t):
    await adopt(t.services.write, EXAMPLE, gm=Actor(t.guild.id, t.channel.id, t.gm.id, manages_server=True))
    return t


def posted(t, *places):
    """All that the readers of these channels are shown, controls included."""
    messages = [message for place in places or [t.channel] for message in t.posts(place)]
    return str([(text_of(one), [control.to_dict() for control in controls(one)]) for one in messages])


async def outlets(t, who):
    asked = [await t.run(who, name) for name in ("history", "pending", "recap", "character list", "play")]
    return str([asked, await t.suggest(who, "oppose", "target"), await t.log(who=who)])


async def channel_for(t, name, *, allowed=(), denied=()):
    """A channel with overwrites for these roles. With any `allowed`, everybody else is kept out."""
    place = t.guild.create_text_channel(name)
    await t.env.settle()
    channel = t.env.bot.get_channel(place.id)
    views = {discord.Object(role.id, type=discord.Role): role in allowed for role in (*allowed, *denied)}
    views |= {channel.guild.default_role: False, channel.guild.me: True} if allowed else {}
    await channel.edit(overwrites={k: discord.PermissionOverwrite(view_channel=v) for k, v in views.items()})
    await t.env.settle()
    return place


def admin(t):
    return t.guild.create_role("owner", permissions=discord.Permissions(administrator=True))


def direct_messages(t):
    bodies = (request.json for request in t.env.http_requests if isinstance(request.json, dict))
    return [body["content"] for body in bodies if "sur le serveur" in (body.get("content") or "")]


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("whisper", {"characters": "Tiago", "text": "Zorglub"}),
        ("test", {"aptitude": "AG", "note": "Zorglub", "secret": True}),
        ("test", {"aptitude": "AG en cachette"}),
        ("roll", {"dice": "1d20", "note": "Zorglub", "secret": True}),
        *(
            ("roll", {"dice": f"1d20 {word}"})
            for word in ("en secret", "caché", "hidden", "blind", "# privé")
        ),
    ],
)
async def test_a_command_that_carried_a_secret_has_no_public_reply(t, command, typed):
    answer = await t.run(t.alice, command, **typed)
    assert answer.messages and answer.private
    (line,) = t.posts()
    assert "🤫" in line.content and line.interaction_metadata is None and "Zorglub" not in posted(t)


async def test_a_label_that_only_speaks_of_secrecy_is_asked_about(t):
    asked = await t.run(t.alice, "roll", dice="1d20 passage secret")
    assert asked.private and not t.posts() and "en secret" in labels(asked.message)[0]
    assert "passage secret" in await t.click(t.alice, asked.message, "en secret")
    assert "passage" not in posted(t) and "jet secret" in posted(t)


async def test_where_the_line_cannot_be_posted_its_author_is_told(t):
    await t.withhold("send_messages")
    answer = await t.run(t.alice, "roll", dice="1d20", secret=True)
    assert answer.private and "personne n'y a été prévenu" in answer and not t.posts()


async def test_an_import_says_which_notes_the_others_will_see(t):
    notes = "\nApparence : grande ||et Zorglub||\n\nSecret MJ :\nZorglub"
    saved = await t.paste(t.alice, sheet("Ada") + notes)
    assert "ne verront que : « Apparence : grande »" in saved
    seen = await t.run(t.bruno, "character show", character="Ada")
    assert "Apparence : grande" in seen and "Zorglub" not in seen
    assert "||et Zorglub||" in await t.run(t.gm, "character show", character="Ada")


async def test_a_secret_weapon_is_in_no_menu_sheet_or_question(t):
    await t.run(t.gm, "give", characters="Tiago", what="Katana, Poison lent", secret=True)
    await t.run(t.bruno, "character defence", weapon="Katana")
    await t.run(t.bruno, "character voice", prefix="T:")
    await t.run(t.alice, "oppose", aptitude="BAT", target="Tiago")
    await t.bruno.send(t.channel, "T: Voyons. [[AG using:Poison]] [[BAT contre Maëlle arme:Katan]]")
    assert "Poing" in posted(t) and "Katana" not in posted(t) and "Poison lent" not in posted(t)
    assert "Katana" not in await t.run(t.alice, "character show", character="Tiago")
    assert "Arme habituelle : Katana" in await t.run(t.bruno, "character show")


async def test_a_public_take_or_gift_shows_only_the_public_balance(t):
    await t.run(t.gm, "give", characters="Tiago, Maëlle", what="10 Rubis")
    await t.run(t.gm, "give", characters="Tiago", what="777 Rubis", secret=True)
    taken = [
        await t.run(t.gm, "give", characters=name, what="Rubis", amount=-1000) for name in ("Tiago", "Maëlle")
    ]
    assert taken[0].text.replace("Tiago", "Maëlle") == taken[1].text
    assert "787" not in await outlets(t, t.alice) and "777" not in await outlets(t, t.alice)
    assert "Rubis" not in await t.run(t.bruno, "character show")
    await t.run(t.gm, "undo")
    await t.run(t.gm, "undo")
    assert "787 Rubis" in await t.run(t.bruno, "character show")
    assert "10 Rubis" in await t.run(t.alice, "character show", character="Tiago")


async def test_a_post_that_cannot_pay_tells_no_balance(t):
    await t.run(t.gm, "give", characters="Tiago", what="Boule de feu")
    await t.run(t.gm, "give", characters="Tiago", what="Mana", amount=-3, secret=True)
    await t.run(t.bruno, "character voice", prefix="T:")
    await t.bruno.send(t.channel, "T: Feu ! [[CONT using:Boule de feu]]")
    assert "n'a pas de quoi dépenser 2 (Mana)" in posted(t)


async def test_nothing_but_its_own_roll_reveals_a_hidden_character(t):
    await t.run(t.gm, "setup", clock="story")
    await t.run(t.gm, "npc", name="Zorglub", hidden=True)
    assert "Zorglub" in await t.run(t.gm, "damage", target="Zorglub", amount=3)
    for command, options in (
        ("time", {"days": 9}),
        ("undo", {}),
        ("heal", {"character": "Zorglub", "faces": HIT}),
        ("health", {"target": "Zorglub", "value": 0}),
        ("undo", {}),
        ("give", {"characters": "Zorglub, Tiago", "what": "Potion"}),
        ("undo", {}),
        ("whisper", {"characters": "Zorglub, Tiago", "text": "Chut"}),
        ("choose", {"characters": "Zorglub, Tiago", "question": "Où ?"}),
        ("firstaid", {"patient": "Zorglub", "character": "Tiago"}),
        ("assist", {"target": "Zorglub", "character": "Tiago", "aptitude": "AG"}),
        ("test", {"character": "Zorglub", "aptitude": "AG", "secret": True}),
    ):
        answer = await t.run(t.gm, command, **options)
        assert answer.private or "Zorglub" not in str(options), command
        assert "Zorglub" not in posted(t) + await outlets(t, t.alice), command
    await t.run(t.gm, "test", character="Zorglub", aptitude="AG")
    assert "Zorglub" in str(await t.suggest(t.alice, "oppose", "target"))


async def test_a_gm_is_asked_before_a_hidden_character_is_named(t):
    await t.run(t.gm, "npc", name="Zorglub", hidden=True)
    asked = await t.run(t.gm, "choose", characters="Zorglub, Tiago", question="Où ?")
    assert asked.private and not t.posts()
    await t.click(t.gm, asked.message, "Révéler")
    assert "Zorglub" in posted(t) and "Zorglub" in str(await t.suggest(t.alice, "oppose", "target"))


async def test_a_gms_post_gets_no_refusal_that_names_a_hidden_character(t):
    await t.run(t.gm, "npc", name="Zorglub", hidden=True)
    await t.gm.send(t.channel, "Soudain. [[/test AG]] [[/test AG character:Zorglob]]")
    assert len(t.posts()) > 1 and "Zorglub" not in posted(t)


async def test_a_hidden_character_that_rolls_in_a_private_channel_is_known_only_there(t):
    den = await t.private_channel("den", t.alice)
    await t.run(t.gm, "npc", name="Zorglub", hidden=True)
    await t.run(t.gm, "test", at=den, character="Zorglub", aptitude="AG")
    assert "Zorglub" in await t.run(t.alice, "health", at=den, target="Zorg")
    assert "Zorglub" not in await outlets(t, t.bruno)


@pytest.mark.parametrize("is_open_to_a_role", [True, False])
async def test_a_gm_channel_that_players_may_read_gets_no_secret(t, is_open_to_a_role):
    role = t.guild.create_role("membres")
    backstage = await channel_for(t, "mj", **{"allowed" if is_open_to_a_role else "denied": [role]})
    await t.run(t.member("mj", roles=[admin(t)]), "setup", gm_channel=backstage)
    await t.run(t.gm, "npc", name="Zorglub", hidden=True)
    await t.run(t.alice, "whisper", characters="Tiago", text="Zorglub")
    await t.run(t.alice, "test", aptitude="AG", note="Zorglub", secret=True)
    assert len(t.posts(backstage)) == 2
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago", note="Zorglub", secret=True)
    await t.wait(100)
    assert len(t.posts(backstage)) == 2 and "Zorglub" not in posted(t, backstage)
    assert len(direct_messages(t)) == 2 and "Tiago" not in str(direct_messages(t))


async def test_a_channel_for_gms_alone_gets_a_line_that_names_nobody(t):
    role = t.guild.create_role("MJ")
    backstage = await channel_for(t, "mj", allowed=[role])
    await t.run(t.member("owner", roles=[admin(t)]), "setup", gm_channel=backstage, gm_role=role)
    await t.run(t.gm, "npc", name="Garde")
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago", note="Zorglub", secret=True)
    await t.run(t.alice, "oppose", aptitude="AG", target="Garde", note="Zorglub", secret=True)
    waiting, rolled = t.posts(backstage)
    assert not any(word in posted(t, backstage) for word in ("Zorglub", "Tiago", "Maëlle", "Garde"))
    assert "<@&" in waiting.content and not direct_messages(t)
    assert "Zorglub" in await t.click(t.member("mj", roles=[role]), rolled, "Regarder")


async def test_with_no_gm_channel_a_gm_is_told_in_private_and_finds_it_in_play(t):
    await t.run(t.gm, "npc", name="Garde")
    await t.run(t.alice, "oppose", aptitude="AG", target="Garde", secret=True)
    await t.run(t.alice, "whisper", characters="Garde", text="Zorglub")
    assert len(direct_messages(t)) == 2 and "Garde" not in str(direct_messages(t))
    for command in ("play", "pending"):
        panel = await t.run(t.gm, command)
        assert "Confrontation" in panel and "Zorglub" in await t.click(t.gm, panel.message, "Lire")


@pytest.mark.parametrize("may_embed", [True, False])
async def test_a_private_thread_gets_no_mention_of_an_outsider(t, may_embed):
    overwrite = discord.PermissionOverwrite(embed_links=may_embed)
    parent = t.guild.create_text_channel("salon", overwrites={t.guild.default_role: overwrite})
    await t.env.settle()
    made = await t.env.bot.get_channel(parent.id).create_thread(
        name="aparté", type=discord.ChannelType.private_thread
    )
    await made.add_user(discord.Object(t.alice.id))
    await t.env.settle()
    thread, mark = next(one for one in parent.threads if one.id == made.id), t.mark()
    await t.run(t.alice, "whisper", at=thread, characters="Tiago", text="Chut")
    assert "pas dans ce fil" in await t.run(t.alice, "oppose", at=thread, aptitude="AG", target="Tiago")
    await t.run(t.member("mj", roles=[admin(t)]), "ask", at=thread, aptitude="AG", characters="all")
    await t.wait(30)
    assert len(t.posts(thread)) > 3 and str(t.bruno.id) not in str([m.content for m in t.posts(thread)])
    assert t.alice.id in t.pinged(mark) and t.bruno.id not in t.pinged(mark)


async def test_an_outsider_learns_nothing_of_a_private_scene_from_health(t):
    async def seen():
        commands = (("health", {"target": "Maëlle"}), ("character show", {"character": "Maëlle"}))
        return [(await t.run(t.bruno, c, **o)).text for c, o in (*commands, ("character list", {}))]

    await t.run(t.gm, "damage", target="Maëlle", amount=2)
    before = await seen()
    await t.run(t.gm, "initiative", at=await t.private_channel("den", t.alice), characters="Maëlle")
    assert await seen() == before and "après la scène" in await t.run(t.alice, "health")


async def test_a_roll_in_a_spoiler_is_masked_in_the_log_and_the_recap(t):
    await t.run(t.alice, "say", text="Chut. ||[[AG diff:2 # Zorglub]]||")
    for command in ("history", "recap"):
        parts = (await t.run(t.bruno, command)).text.split("||")
        assert "Zorglub" in parts[1] and "Zorglub" not in str(parts[::2])


async def test_a_roll_from_before_places_were_recorded_stays_hidden_once_its_channel_is_gone(t):
    den = await t.private_channel("den", t.alice)
    await t.run(t.alice, "test", at=den, aptitude="AG", note="Zorglub")
    async with t.services.database.write(t.guild.id) as session:
        await session.execute(text("UPDATE entries SET was_public = NULL"))
    await t.env.bot.get_channel(den.id).delete()
    await t.env.settle()
    assert "Zorglub" not in await outlets(t, t.bruno) and "aucun jet" in await t.run(t.bruno, "luck")
    assert "Zorglub" in await t.run(t.alice, "history")


async def test_what_a_secret_roll_spent_stays_on_the_sheet_that_others_see(t):
    await t.run(t.gm, "give", characters="Maëlle", what="Boule de feu")

    async def shown():
        return str(await t.run(t.bruno, "character show", character="Maëlle"))

    before = await shown()
    rolled = await t.run(t.alice, "test", "4 4", aptitude="CONT", using="Boule de feu", secret=True)
    assert await shown() == before
    await t.click(t.alice, rolled.message, "Révéler")
    assert await shown() != before
    await t.run(t.gm, "undo")
    assert await shown() == before


async def test_a_recap_has_no_line_for_a_secret_that_was_undone(t):
    await t.run(t.alice, "test", HIT, aptitude="AG")
    before = str(await t.run(t.bruno, "recap"))
    await t.run(t.gm, "give", characters="Maëlle", what="Katana", secret=True)
    await t.run(t.gm, "undo")
    assert str(await t.run(t.bruno, "recap")) == before


async def test_a_secret_confrontation_is_not_posted_when_its_gm_goes_away(t):
    role = t.guild.create_role("MJ")
    await t.run(t.gm, "setup", gm_role=role)
    await t.run(t.alice, "oppose", aptitude="AG", target="Tiago", secret=True)
    await t.run(t.gm, "away", days=2)
    assert "Tiago" not in posted(t)


async def test_secret_play_does_not_change_which_gm_is_called(t):
    other = t.guild.add_member(t.env.create_user("Gaël"), roles=[admin(t)])
    await t.run(t.gm, "give", characters="Maëlle", what="xp")
    await t.run(other, "give", characters="Maëlle", what="Katana", secret=True)
    await t.run(t.alice, "damage", target="Maëlle", amount=6)
    assert f"<@{t.gm.id}>" in posted(t) and f"<@{other.id}>" not in posted(t)


async def test_secret_play_does_not_keep_a_scene_open(t):
    async def last_played():
        async with t.services.database.read() as session:
            return await session.scalar(text("SELECT active_at FROM scenes"))

    await t.run(t.gm, "initiative", characters="Maëlle, Tiago")
    before = await last_played()
    t.clock.advance(hours=5)
    await t.run(t.gm, "effect add", target="Tiago", name="Maudit", dice=-1, secret=True)
    assert await last_played() == before
    await t.run(t.gm, "effect add", target="Tiago", name="Trempé", dice=-1)
    assert await last_played() > before


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("give", {"characters": "Tiago", "what": "5 Pièces en secret"}),
        ("give", {"characters": "Tiago", "what": "Lettre du roi (en cachette)"}),
        ("give", {"characters": "Tiago secrètement", "what": "Katana"}),
        ("give", {"characters": "Tiago", "what": "Katana", "reason": "en secret"}),
        ("give", {"characters": "Tiago", "what": "Katana, 10 Pièces secret:True"}),
        ("effect add", {"target": "Tiago", "name": "Empoisonné en secret", "dice": -1}),
        ("effect add", {"target": "Tiago", "name": "Maudit dice:-1 secret:True"}),
    ],
)
async def test_a_gift_or_an_effect_is_secret_when_its_words_say_so(t, command, typed):
    done = await t.run(t.gm, command, **typed)
    assert done.private and "⚠️" not in done and not t.posts()
    assert "En secret" in await t.run(t.bruno, "pending")


@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("test", {"aptitude": "AG # en secret"}),
        ("test", {"aptitude": "AG", "note": "en secret"}),
        ("test", {"aptitude": "AG diff:2 en secret"}),
        ("roll", {"dice": "1d20", "note": "pour le MJ"}),
        ("roll", {"dice": "1d20 en mp"}),
    ],
)
async def test_a_roll_is_secret_when_its_note_says_only_that(t, command, typed):
    assert (await t.run(t.alice, command, **typed)).private
    assert [entry["kind"] for entry in await t.log(who=t.bruno)][-1] == "secret"


async def test_a_thing_may_be_called_secret_and_be_given_in_public(t):
    await t.run(t.gm, "give", characters="Tiago", what="Lettre secrète", reason="il agit en secret")
    assert "Lettre secrète" in posted(t)


@pytest.mark.parametrize("words", ["caché", "pour le MJ"])
async def test_a_question_about_words_of_secrecy_offers_a_secret_roll(t, words):
    asked = await t.run(t.alice, "test", aptitude=f"PER {words}")
    await t.click(t.alice, asked.message, "en secret")
    assert [entry["kind"] for entry in await t.log(who=t.bruno)][-1] == "secret"


async def test_a_secret_that_was_undone_is_no_news_to_its_receiver(t):
    await t.run(t.gm, "give", characters="Tiago", what="Poison", secret=True, reason="Zorglub")
    await t.run(t.gm, "undo")
    await t.run(t.gm, "effect add", target="Tiago", name="Gelé", dice=-1, secret=True)
    await t.run(t.gm, "undo")
    assert "En secret" not in await t.run(t.bruno, "pending")


async def test_an_effect_on_a_hidden_character_and_a_player_is_asked_about(t):
    await t.run(t.gm, "npc", name="Ombre", hidden=True)
    asked = await t.run(t.gm, "effect add", target="Maëlle, Ombre", name="Gelé", dice=-1)
    assert asked.private and controls(asked.message) and not await t.log("effect")


async def test_a_refused_roll_hands_back_its_note(t):
    refused = await t.run(t.alice, "roll", dice="1d0 # une légende")
    assert "une légende" in (await t.file(refused.message)).decode()


@pytest.mark.parametrize(
    "lines",
    [
        "Atouts :\n- ||Tueuse|| ► 1PAt",
        "- ||Poisons (CONN) ► 1R||",
        "Atouts secrets (MJ) :\n- Contacts ► 1PAt",
    ],
)
async def test_a_sheet_that_hides_what_rolls_would_show_is_sent_back(t, lines):
    assert "tous les joueurs le verront" in await t.paste(t.alice, f"{sheet('Ninon')}\n\n{lines}")
    assert "Ninon" not in await t.run(t.bruno, "character list")


@pytest.mark.parametrize(
    "lines",
    [
        "Atouts :\n- Contacts ► 1PAt (||Zorglub||)",
        "Atouts :\n- Contacts ||Zorglub|| ► 1PAt",
        "Inventaire : Corde, Fiole de Zorglub (cachée, secret MJ), 10 Pièces",
        "Apparence :\nGrande.\nEn vérité (MJ seulement) c'est Zorglub.",
        "Apparence :\nGrande.\nÀ ne pas dire aux autres joueurs.\nC'est Zorglub.",
    ],
)
async def test_what_a_sheet_marks_as_secret_reaches_no_other_player(t, lines):
    await t.paste(t.alice, f"{sheet('Ninon')}\n\n{lines}")
    await t.run(t.gm, "character approve", character="Ninon")
    shown = await t.run(t.bruno, "character show", character="Ninon")
    assert "Aptitudes" in shown or "BAT" in shown
    assert "Zorglub" not in shown and "Zorglub" not in posted(t)


async def test_undoing_a_secret_does_not_edit_the_tracker(t):
    await t.run(t.gm, "initiative", characters="Maëlle, Tiago")
    edits = len([request for request in t.env.http_requests if request.method == "PATCH"])
    await t.run(t.gm, "give", characters="Tiago", what="Katana", secret=True)
    await t.run(t.gm, "undo")
    assert len([request for request in t.env.http_requests if request.method == "PATCH"]) == edits


async def test_the_list_of_fighters_ticks_nobody_for_a_secret_roll(t):
    await t.run(t.alice, "test", aptitude="CONN")
    await t.run(t.gm, "test", aptitude="CONN", character="Tiago", secret=True)
    menu = controls((await t.run(t.alice, "initiative")).message)[0]
    assert [option.label for option in menu.options if option.default] == ["Maëlle"]


async def test_a_title_that_another_member_gave_is_neither_exported_nor_erased_with_the_opener(t):
    await t.run(t.alice, "story open")
    await t.run(t.gm, "story open", title="Le complot")
    for who, is_theirs in ((t.alice, False), (t.gm, True)):
        exported = await t.file((await t.run(who, "privacy", action="export")).message)
        assert (b"Le complot" in exported) == is_theirs
    await t.run(t.alice, "privacy", action="erase", confirm=True)
    assert "Maëlle" not in await t.run(t.gm, "character list")
    assert "Le complot" in await t.run(t.gm, "story list")
