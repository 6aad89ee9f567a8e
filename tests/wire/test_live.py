"""What the real Discord does and simcord does not: permissions in threads, the sync, downtime and intents."""

import signal
from dataclasses import replace

import pytest
from sqlalchemy import update

from bot.features.scenes import combat
from bot.features.stories import following
from bot.store.tables import Guild, Scene, Writer
from engine.health import DAY
from tests.support.desk import ALICE, BRUNO, GM, GUILD, HERE, THERE
from tests.support.forked import relance
from tests.support.loopback import APPLICATION, Fault, Upload, answers, until
from tests.support.strict.guilds import FORUM, TEXT
from tests.wire.test_outbox import all_sent

SILENT = 4096


@pytest.mark.parametrize("kind", [TEXT, FORUM])
async def test_a_thread_whose_parent_the_bot_may_not_write_in(discord, desk, start, url, tmp_path, kind):
    discord.add_channel(GUILD, 500, kind)
    discord.overwrite(500, APPLICATION, deny=["send_messages"])
    discord.add_thread(500, 501)
    await desk(replace(GM, channel_id=501, parent_id=500), combat.open_scene, "Maëlle")
    async with start() as bot:
        await bot.ready()
        await until(lambda: discord.channels.holding(501, "Au tour de"))
    assert discord.channels.holding(501, "Au tour de")[0]["embeds"]
    async with relance(tmp_path, discord.port, "doctor", url=url) as doctor:
        assert await doctor.ended() == 0 and "denies" not in doctor.output, doctor.output


@pytest.mark.shorter_waits("bot.client.command_sync._FIRST_PAUSE=1")
async def test_commands_are_synced_only_when_they_differ_and_later_if_discord_is_busy(discord, desk, start):
    discord.faults.append(Fault("/commands", 503, method="PUT"))
    async with start() as bot:
        await bot.ready()
        assert "Jet n°" in (await answers(await discord.command(ALICE, "test", aptitude="AG"))).text
        await until(lambda: discord.commands.overwrites == 1)
    async with start() as bot:
        await bot.ready()
    assert discord.commands.overwrites == 1

    stale = discord.commands.listed(localized=True)
    stale[0]["description_localizations"] = {"fr": "Autre chose"}
    discord.commands.overwrite(stale)
    discord.faults.append(Fault("/commands", 429, method="PUT", retry_after=900))
    async with start() as bot:
        await bot.ready()
        bot.child.send_signal(signal.SIGTERM)
        assert await bot.ended() == 0 and not discord.faults and discord.commands.overwrites == 2


async def test_posts_written_while_the_bot_was_off_count_and_roll_nothing(discord, desk, start_reading):
    await desk(BRUNO, following.open_story, None, "Maëlle")
    await desk(
        replace(BRUNO, origin_id=int((await discord.write(BRUNO, "Alors ?"))["id"])), following.note_post
    )
    await desk(replace(GM, channel_id=THERE), combat.open_scene, "Tiago")
    long_ago = int(desk.clock.now) - 30 * DAY
    await desk.execute(
        update(Writer).filter_by(user_id=ALICE.user_id).values(unread_at=long_ago, remind_at=1)
    )
    await desk.execute(update(Scene).values(active_at=long_ago))
    await desk.execute(update(Guild).values(first_idle_at=long_ago))
    first = await discord.write(ALICE, "M: Me voilà")
    await discord.write(ALICE, "Et je saute [[AG]]")
    await discord.write(replace(BRUNO, channel_id=THERE), "Je réfléchis.")
    for _ in range(2):
        async with start_reading() as bot:
            await bot.ready()
            await until(lambda: discord.channels.holding(HERE, "hors ligne"))
            await answers(await discord.command(ALICE, "pending"))
            await all_sent(desk)
        assert "Traceback" not in bot.output, bot.output
    *posts, notice = discord.channels.public(HERE)
    assert len(posts) == 3 and notice["pinged"] == [ALICE.user_id] and first["id"] in notice["content"]
    assert [writer.user_id for writer in await desk.rows(Writer) if writer.unread_at] == [BRUNO.user_id]
    assert (await desk.rows(Scene))[0].open_in == THERE and not await desk.log("test")


async def test_a_book_needs_no_intent_for_what_characters_said(discord, desk, bot):
    alice = await discord.open_thread(ALICE, 501, HERE)
    await discord.command(alice, "say", text="La pluie redouble.")
    await until(lambda: discord.channels.holding(501, "La pluie"))
    await all_sent(desk)
    book = await answers(await discord.command(alice, "story export"))
    assert b"La pluie redouble." in book.files[0] and "Message Content" not in book.text


async def test_a_copy_keeps_its_emojis_silence_pings_and_photos(discord, desk, start_reading):
    discord.guilds[GUILD].emojis[10**17] = "ici"
    discord.set_role(GUILD, 71, mentionable=True)
    discord.set_role(GUILD, 72)
    discord.overwrite(HERE, ALICE.user_id, deny=["mention_everyone"])
    photos = [Upload(f"{number}.jpg", bytes(4_000_000)) for number in range(3)]
    async with start_reading() as bot:
        await bot.ready()
        foreign = await discord.write(ALICE, f"M: <:ailleurs:{10**17 + 1}>")
        await discord.write(ALICE, f"M: <:ici:{10**17}>")
        await discord.write(ALICE, f"M: chut <@{BRUNO.user_id}>", flags=SILENT)
        await discord.write(ALICE, "M: photos", files=photos)
        await until(lambda: len(discord.channels.holding(HERE, "photos")) == 2)
        await discord.command(ALICE, "say", text="À moi <@&71> <@&72>")
        await until(lambda: discord.channels.holding(HERE, "À moi"))
        await all_sent(desk)
    original, emoji, silent, album, call = discord.channels.public(HERE)
    assert original == foreign and all(copy["webhook_id"] for copy in (emoji, silent, album, call))
    assert silent["flags"] & SILENT and not silent["pinged"]
    assert len(album["attachments"]) == 3 and call["pinged_roles"] == [71]


@pytest.mark.parametrize("moment", ["after", "before"])
async def test_a_form_whose_sending_fails_is_no_unexpected_error(discord, bot, moment):
    discord.faults.append(Fault("/callback", 502 if moment == "after" else 404, moment))
    opened = await answers(await discord.command(ALICE, "character import"))
    await until(lambda: moment == "before" or discord.refused)
    bot.child.send_signal(signal.SIGTERM)
    await bot.ended()
    assert bool(opened.form) == (moment == "after") and "Unexpected" not in bot.output
    assert len(opened.messages) == 1 and ("Réessayez" in opened.text) == (moment == "before")


async def test_a_deleted_thread_is_no_longer_judged_by_its_parent(discord, bot):
    async def bruno_reads_it():
        return "Zorglub" in (await answers(await discord.command(BRUNO, "history"))).text

    discord.add_channel(GUILD, 500, only_for=[APPLICATION, ALICE.user_id, BRUNO.user_id])
    discord.add_thread(500, 501)
    await answers(
        await discord.command(replace(ALICE, channel_id=501), "test", aptitude="AG", note="Zorglub")
    )
    discord.archive(501)
    assert await bruno_reads_it()
    discord.delete_channel(501)
    assert not await bruno_reads_it()
