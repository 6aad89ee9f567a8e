"""A member's text is never left nowhere, and is posted once, however Discord misbehaves."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import update

from bot.core import outbox
from bot.features.characters import sheets
from bot.features.posts import speaking
from bot.store.backup import backup, restore
from bot.store.tables import Draft, OutboxRow, SpokenPart
from tests.support.desk import ALICE, BRUNO, GUILD, HERE
from tests.support.loopback import Fault, answers, until
from tests.support.sheets import reading_of
from tests.wire.test_outbox import all_sent

WEBHOOK = r"/webhooks/\d+/hook[^/]*$"
REPOSTING = "bot.features.posts.delivery.reposting"
LONG = "Le début. " + "mot " * 500 + "\n\nLa fin."


def authors(discord, text, channel_id=HERE):
    return [message["author"]["username"] for message in discord.channels.holding(channel_id, text)]


def handed_back(discord, text):
    return text.encode() in discord.channels.files.values()


async def settled(discord, desk, text):
    await until(lambda: not discord.faults and discord.channels.holding(HERE, text))
    await all_sent(desk)


@pytest.mark.shorter_waits(f"{REPOSTING}._LINGER_SECONDS=0.1")
async def test_a_failure_before_or_after_the_deed_leaves_one_copy(discord, desk, reading):
    for moment in ("before", "after"):
        for pattern, method in ((WEBHOOK, "POST"), (r"/channels/\d+/messages/\d+", "DELETE")):
            discord.faults.append(Fault(pattern, 502, moment, method))
            await discord.write(ALICE, f"M: {moment} {method} [[AG]]")
            await settled(discord, desk, f"{moment} {method}")
            assert authors(discord, f"{moment} {method}") == ["Maëlle"]
    assert len(authors(discord, "· n°")) == len(await desk.rows(SpokenPart)) == 4


@pytest.mark.shorter_waits(f"{REPOSTING}._POST_SECONDS=2")
async def test_a_say_whose_answer_fails_or_never_comes_is_posted_once(discord, desk, bot):
    """Without Message Content, so that the copy can be read only with the webhook's token."""
    for status in (503, None):
        discord.faults.append(Fault(WEBHOOK, status, "after", "POST"))
        await discord.command(ALICE, "say", text=f"Statut {status}. {LONG} {status}")
        await settled(discord, desk, f"La fin. {status}")
        assert authors(discord, f"Statut {status}") == authors(discord, f"La fin. {status}") == ["Maëlle"]


async def test_a_restore_deletes_nothing_and_posts_nothing_again(discord, desk, start_reading, url, tmp_path):
    owed, release = set(), asyncio.Event()
    elsewhere = replace(ALICE, channel_id=700)

    async def hold(channel_id, moment):
        owed.add(channel_id)
        await release.wait()

    async with start_reading() as bot:
        await bot.ready()
        discord.gate = hold
        await discord.write(ALICE, "M: En attente [[AG]]")
        await discord.command(elsewhere, "say", text="En attente [[AG]]")
        await until(lambda: owed == {HERE, 700})
        copy = await asyncio.to_thread(backup, url, tmp_path / "copy")
        release.set()
        await all_sent(desk)
        for actor in (ALICE, elsewhere):
            await discord.write(actor, "M: Plus tard")
        await until(lambda: authors(discord, "Plus tard") == authors(discord, "Plus tard", 700) == ["Maëlle"])
        await all_sent(desk)
    for number in range(1100):
        discord.channels.write(700, {"id": "5", "username": "foule"}, str(number))
    before = [discord.channels.public(channel_id) for channel_id in (HERE, 700)]
    await desk.services.database.close()
    await asyncio.to_thread(restore, url, copy, tmp_path)
    assert len(await desk.rows(OutboxRow)) == 2
    async with start_reading() as bot:
        await bot.ready()
        await all_sent(desk)
    assert [discord.channels.public(channel_id) for channel_id in (HERE, 700)] == before


async def test_the_original_lingers_and_what_happens_to_either_meanwhile_loses_nothing(
    discord, desk, reading
):
    async def copied(text):
        original = await discord.write(ALICE, f"M: {text} [[AG]]")
        await until(lambda: len(authors(discord, text)) == 2)
        return original, discord.channels.holding(HERE, text)[1]

    original, _ = await copied("Une faute")
    discord.channels.edit(original, {"content": "M: Corrigé"})
    _, copy = await copied("Un doublon")
    discord.delete_message(copy["id"])
    original, _ = await copied("Une insulte")
    discord.delete_message(original["id"])
    await all_sent(desk)
    stayed = [f"user{ALICE.user_id}"]
    assert authors(discord, "Corrigé") == authors(discord, "Un doublon") == stayed
    assert not authors(discord, "Une faute") and not authors(discord, "Une insulte")
    assert len(authors(discord, "· n°")) == 3


async def test_a_say_that_no_channel_takes_is_kept_until_its_writer_has_it(discord, desk, start):
    """One channel is deleted, one has failed every try, and one writer takes no direct message."""
    for actor, channel_id in ((ALICE, 1), (ALICE, 2), (BRUNO, 1)):
        writer = replace(actor, channel_id=channel_id, origin_id=discord.clock.new_id())
        await desk(
            writer, speaking.say, None, f"{actor.user_id} dans {channel_id}", False, speaking.WriterRights()
        )
    await desk.execute(update(OutboxRow).values(leased_until=0, tries=outbox.MAX_TRIES))
    discord.add_channel(GUILD, 1)
    discord.delete_channel(1)
    discord.broken[2] = 429
    discord.refuses_direct.add(BRUNO.user_id)
    async with start() as bot:
        await bot.ready()
        await until(lambda: all(handed_back(discord, f"{ALICE.user_id} dans {key}") for key in (1, 2)))
        await bot.says("its writer cannot be reached")
    assert f"{BRUNO.user_id} dans 1" in [debt.data["text"] for debt in await desk.rows(OutboxRow)]


async def test_a_form_or_a_say_that_is_refused_comes_back(discord, desk, bot):
    opened = await answers(await discord.command(ALICE, "character edit"))
    opened.form["custom_id"] = "mended:999"
    text = "Voici toute ma fiche"
    assert (await answers(await discord.submit(ALICE, opened, sheet=text))).files == [text.encode()]

    discord.faults.append(Fault("/webhooks/", 404, method="POST"))
    await discord.command(ALICE, "say", text="Mon texte", character="Personne")
    await until(lambda: ALICE.user_id in discord.direct and handed_back(discord, "Mon texte"))


async def test_the_draft_of_a_say_outlives_a_refusal(discord, desk, bot):
    await desk(ALICE, sheets.import_sheet, reading_of("Elara"))
    asked = await answers(await discord.command(ALICE, "say", text="Qui parle ?"))
    panel = discord.channels.messages[asked.original_id]
    menu = panel["components"][0]["components"][0]["custom_id"]
    discord.overwrite(HERE, ALICE.user_id, deny=["send_messages"])
    assert (await answers(await discord.click(ALICE, menu, panel, ["0"]))).files == [b"Qui parle ?"]
    discord.overwrite(HERE, ALICE.user_id)
    await discord.click(ALICE, menu, panel, ["0"])
    await settled(discord, desk, "Qui parle")
    assert authors(discord, "Qui parle") == ["Elara"] and not await desk.rows(Draft)
