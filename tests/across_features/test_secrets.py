"""Nobody learns from the bot what they could not see where it happened."""

import discord
import pytest

from bot.core.transaction import Actor
from tests.support.rules import EXAMPLE, adopt
from tests.support.sheets import SCORES, sheet
from tests.support.table import controls, text_of


def client_side(t, place):
    return t.env.bot.get_channel(place.id)


async def shut_out(t, place, member):
    target = discord.Object(member.id, type=discord.Member)
    channel = client_side(t, place)
    await channel.edit(overwrites={target: discord.PermissionOverwrite(view_channel=False)})
    await t.env.settle()


@pytest.fixture
async def den(t):
    """A channel that Bruno cannot see."""
    place = t.guild.create_text_channel("den")
    await t.env.settle()
    await shut_out(t, place, t.bruno)
    return place


async def outlets(t, who):
    asked = [await t.run(who, name) for name in ("history", "pending", "story list", "recap", "answer")]
    suggested = await t.suggest(who, "answer", "id")
    return str([asked, suggested, await t.log(who=who)])


async def test_a_private_channels_entries_are_only_numbers_to_others(t, den):
    await t.run(t.bruno, "away")
    await t.run(t.alice, "test", at=den, aptitude="AG", note="Zorglub")
    await t.run(t.gm, "give", at=den, characters="Tiago", what="xp", amount=5, reason="Zorglub")
    await t.run(t.gm, "effect add", at=den, target="Tiago", name="Zorglub", dice=-1)
    await t.run(t.gm, "test", at=den, aptitude="AG", character="Tiago", note="Zorglub")
    assert "Zorglub" not in await outlets(t, t.bruno)
    assert "rien arrivé" in await t.run(t.bruno, "away", days=0)
    assert [
        (e["id"], e["kind"], e["character"], e["user"], e["link"]) for e in (await t.log(who=t.bruno))[2:]
    ] == [(number, "hidden", None, None, None) for number in (3, 4, 5, 6)]
    assert "Dans un salon privé" in await t.run(t.bruno, "history")
    assert "aucun jet" in await t.run(t.bruno, "luck") and "2 jets" in await t.run(t.alice, "luck")
    for reader in (t.alice, t.gm):
        assert str(await t.log(who=reader)).count("Zorglub") == 5


async def test_its_stories_and_waits_do_not_exist_for_others(t, den):
    await t.run(t.alice, "story open", at=den, title="Zorglub", characters="Tiago")
    await t.run(t.alice, "say", at=den, text="Chut. [[AG note:Zorglub]]")
    await t.run(t.gm, "ask", at=den, aptitude="PER", characters="Tiago, Maëlle", note="Zorglub")
    seen = await outlets(t, t.bruno)
    assert "Zorglub" not in seen and str(den.id) not in seen
    assert (await t.run(t.bruno, "answer", id=1)).refused("Rien n'attend")
    assert "Zorglub" in await t.run(t.alice, "story list")


async def test_an_answer_from_elsewhere_is_logged_where_it_was_asked(t, den):
    await t.run(t.gm, "ask", at=den, aptitude="PER", characters="Maëlle", note="Zorglub")
    assert (await t.run(t.alice, "answer")).private
    assert "Zorglub" not in await outlets(t, t.bruno) and str(den.id) in (await t.log("test"))[0]["link"]


async def test_discord_has_the_last_word_and_the_record_decides_once_the_channel_is_gone(t, den):
    square = t.guild.create_text_channel("square")
    await t.env.settle()
    await t.run(t.alice, "test", at=square, aptitude="AG", note="Public")
    await t.run(t.alice, "test", at=den, aptitude="AG", note="Zorglub")
    await shut_out(t, square, t.bruno)
    await client_side(t, den).edit(overwrites={})
    await t.env.settle()
    assert [entry["note"] for entry in await t.log("test", t.bruno)] == ["Zorglub"]
    for place in (square, den):
        await client_side(t, place).delete()
    await t.env.settle()
    assert [entry["note"] for entry in await t.log("test", t.bruno)] == ["Public"]
    assert len(await t.log("test", t.alice)) == 2


async def test_a_private_thread_is_for_its_members(t):
    made = await client_side(t, t.channel).create_thread(
        name="aparté", type=discord.ChannelType.private_thread
    )
    carla = t.member("carla")
    for member in (t.alice, carla):
        await made.add_user(discord.Object(member.id))
    await t.env.settle()
    thread = next(thread for thread in t.channel.threads if thread.id == made.id)
    await t.run(t.alice, "test", at=thread, aptitude="AG", note="Zorglub")
    assert "Zorglub" not in await outlets(t, t.bruno) and "Zorglub" in await t.run(carla, "history")


async def test_what_a_secret_roll_spent_is_as_secret_until_it_is_revealed(t):
    await adopt(t.services.write, EXAMPLE, gm=Actor(t.guild.id, t.channel.id, t.gm.id, manages_server=True))
    await t.run(t.gm, "give", at=t.channel, characters="Maëlle", what="Boule de feu")
    since = len(await t.log())
    for _ in range(2):
        rolled = await t.run(t.alice, "test", "4 4", aptitude="CONT", using="Boule de feu", secret=True)
    await t.run(t.gm, "undo")
    later = str((await t.log(who=t.bruno))[since:])
    assert "Boule" not in later and "Mana" not in later and "Mana" in str((await t.log(who=t.alice))[since:])
    await t.click(t.alice, rolled.message, "Révéler")
    assert [entry["note"] for entry in (await t.log("ledger", t.bruno)) if entry["id"] > since] == [
        "Boule de feu"
    ]


async def test_a_public_message_names_no_private_scene(t, den):
    await t.run(t.gm, "setup", clock="story")
    await t.run(t.gm, "initiative", at=den, characters="Maëlle")
    await t.run(t.gm, "damage", at=den, target="Maëlle", amount=2)
    healed, passed = await t.run(t.alice, "heal"), await t.run(t.gm, "time", days=1)
    assert healed.private and "après la scène" in healed and not controls(healed.message)
    assert str(den.id) not in passed


async def test_wounds_dealt_out_of_sight_are_not_shown_to_the_strikers_player(t, den):
    await t.run(t.gm, "npc", name="Garde", stats="BAT 1")
    await t.run(t.gm, "character defence", character="Tiago", auto=True)
    attack = {"character": "Garde", "target": "Tiago", "aptitude": "BAT"}
    await t.run(t.gm, "oppose", "1 " + "4 " * 5, at=den, **attack)
    assert "Blessures à accepter" in await t.run(t.gm, "pending")
    assert "Blessures à accepter" not in await outlets(t, t.bruno)


async def test_a_sheet_that_waits_in_the_gm_channel_has_no_link_for_its_player(t, den):
    await t.run(t.gm, "setup", gm_channel=den)
    await t.paste(t.bruno, sheet("Osric", SCORES.replace("CONT: 2", "CONT: 4")))
    waiting = await t.run(t.bruno, "pending")
    assert "Osric" in waiting and str(den.id) not in waiting and str(den.id) in await t.run(t.gm, "pending")


async def test_a_defence_that_an_absence_sets_off_out_of_sight_is_not_echoed(t, den):
    await t.run(t.gm, "initiative", at=den, characters="Maëlle +20, Tiago")
    await t.run(t.alice, "oppose", at=den, aptitude="AG", target="Tiago", note="Zorglub")
    left = await t.run(t.bruno, "away")
    assert "Défense automatique" in text_of(t.last("Zorglub", den)) and "Zorglub" not in left


async def test_a_fight_that_a_command_sets_off_out_of_sight_is_not_copied(t, den):
    await t.run(t.gm, "npc", name="Zorglub", stats="BAT 1")
    await t.run(t.gm, "initiative", at=den, characters="Tiago +20, Zorglub")
    await t.run(t.gm, "orders", at=den, character="Zorglub", aptitude="BAT", targets="Tiago")
    await client_side(t, den).set_permissions(client_side(t, den).guild.default_role, send_messages=False)
    await t.env.settle()
    drawn = t.dice.drawn
    left = await t.run(t.bruno, "away")
    assert t.dice.drawn > drawn and "Zorglub" not in left


async def test_a_public_reminder_has_no_link_to_the_gm_channel(t, den):
    await t.run(t.gm, "setup", gm_channel=den)
    await t.paste(t.bruno, sheet("Osric", SCORES.replace("CONT: 2", "CONT: 4")))
    await t.run(t.gm, "setup", clear="gm_channel")
    await t.wait(49)
    assert str(den.id) not in text_of(t.last("Fiche d"))


async def test_a_character_s_log_does_not_show_that_it_acted_in_a_private_channel(t, den):
    await t.run(t.alice, "test", at=den, aptitude="AG")
    assert "salon privé" not in await t.run(t.bruno, "history", character="Maëlle")
    assert "Agir" in await t.run(t.alice, "history", character="Maëlle")


async def test_a_gm_channel_that_everybody_reads_is_told_nothing_secret(t):
    hall, lair = t.guild.create_text_channel("hall"), await t.private_channel("lair", t.alice)
    assert "en message privé" in await t.run(t.gm, "setup", gm_channel=hall)
    await t.run(t.alice, "test", aptitude="CONT", secret=True)
    await t.run(t.gm, "damage", at=lair, target="Maëlle", amount=6)
    await t.wait(25)
    assert not t.posts(hall) and t.last("tombe à 0", lair)
    await t.run(t.gm, "damage", target="Tiago", amount=6)
    assert t.last("tombe à 0", hall)
