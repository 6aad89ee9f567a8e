"""A character's post, against the rules of webhooks that simcord does not hold."""

import asyncio
import itertools
from collections import Counter
from dataclasses import replace

import pytest
from sqlalchemy import update

from bot.features.characters import sheets
from bot.features.voices import prefixes
from bot.store.tables import OutboxRow
from tests.support.desk import ALICE
from tests.support.loopback import answers, until, user
from tests.support.sheets import reading_of
from tests.wire.test_outbox import all_sent

HERE = ALICE.channel_id
# What happens while an original lingers is in test_words.py.
pytestmark = pytest.mark.shorter_waits("bot.features.posts.delivery.reposting._LINGER_SECONDS=0.1")


async def written(discord, desk, actor, text):
    """Its dice are logged and all that it owes is sent."""
    before = len(await desk.log("test"))
    await discord.write(actor, f"{text} [[AG]]")
    while len(await desk.log("test")) == before:  # noqa: ASYNC110
        await asyncio.sleep(0.03)
    await all_sent(desk)
    return [
        (m["author"]["username"], bool(m["embeds"]))
        for m in discord.channels.holding(actor.channel_id, text[2:])
    ]


@pytest.mark.parametrize("parent_type", [0, 15], ids=["thread", "forum"])
async def test_in_a_thread_the_parents_webhook_posts_edits_and_deletes(discord, desk, reading, parent_type):
    alice = await discord.open_thread(ALICE, 501, 500, parent_type)
    assert await written(discord, desk, alice, "M:Je bondis") == [("Maëlle", True)]
    assert len(discord.webhooks.of(500)) == 1 and not discord.channels.public(500)
    form = await answers(await discord.command(alice, "post", action="edit"))
    await discord.submit(alice, form, text="Je rampe")
    await until(lambda: discord.channels.holding(501, "Je rampe"))
    assert discord.channels.public(501)[0]["embeds"]
    await answers(await discord.command(alice, "post", action="delete"))
    assert not discord.channels.public(501) and len(await desk.log("test")) == 1
    assert "<#501>" in (await answers(await discord.command(alice, "story list"))).text


async def test_a_forum_posts_first_message_stays(discord, desk, reading):
    alice = await discord.open_thread(ALICE, 501, 500, 15)
    await discord.write(alice, "M: Je bondis [[AG]]", message_id=501)
    await until(lambda: discord.channels.holding(501, "· n°"))
    assert [m["id"] for m in discord.channels.holding(501, "Je bondis")] == ["501"]


async def test_a_deleted_or_moved_webhook_is_made_again(discord, desk, reading):
    alice = await discord.open_thread(ALICE, 501, HERE)
    for number, (actor, moved) in enumerate(itertools.product((ALICE, alice), (False, True))):
        assert await written(discord, desk, actor, f"M:avant {number}") == [("Maëlle", True)]
        (hook,) = discord.webhooks.of(HERE)
        if moved:
            hook["channel_id"] = "777"
        else:
            del discord.webhooks.hooks[hook["id"]]
        assert await written(discord, desk, actor, f"M:après {number}") == [("Maëlle", True)]
    assert not discord.channels.public(777)


async def test_forbidden_names_a_full_channel_and_rate_limits(discord, desk, reading):
    for name in ("Clyde Discordia", "X", "Sir Everyone", "Tabou"):
        await desk(ALICE, sheets.import_sheet, reading_of(name))
        await desk(ALICE, prefixes.set_voice, name, f"{name[0]}:", None, None, False)
    for text in ("C:premier", "X:deuxième", "S:troisième"):
        discord.faults.append((r"/webhooks/\d+/hook", 429))
        ((name, has_dice),) = await written(discord, desk, ALICE, text)
        assert name[0] == text[0] and has_dice and not discord.faults

    discord.webhooks.secretly_forbidden.add("Tabou")
    assert await written(discord, desk, ALICE, "T:je reste") == [(f"user{ALICE.user_id}", False)]
    assert discord.channels.public(HERE)[-1]["embeds"]

    for _ in range(15):
        discord.webhooks.create(600, user(5))
    await discord.command(
        replace(ALICE, channel_id=600), "say", text="\n\n".join(["a" * 1500] * 3), character="Maëlle"
    )
    await until(lambda: discord.channels.public(600))
    await all_sent(desk)
    assert [m["content"] for m in discord.channels.public(600)] == ["-# 🎭 **Maëlle**\n" + "a" * 1500] * 3


async def test_the_copy_goes_if_a_moderator_was_first(discord, desk, reading):
    async def moderate(channel_id, moment):
        for message in discord.channels.holding(HERE, "M:"):
            del discord.channels.messages[message["id"]]

    discord.gate = moderate
    assert await written(discord, desk, ALICE, "M:une insulte") == []
    assert len(discord.channels.holding(HERE, "· n°")) == 1


@pytest.mark.parametrize("moment", ["before", "after"])
async def test_a_kill_at_each_step_rolls_once_and_keeps_the_text_once(discord, desk, start_reading, moment):
    """Each channel has a post of two parts, cut at a step of its own: by prefix below 100, else by `/say`."""
    steps, seen, held = range(1, 9), Counter(), set()
    channels = [1000 + way + step for way in (0, 100) for step in steps]
    text = "Le début. " + "mot " * 500 + "\n\nLa fin. [[AG]]"

    async def gate(channel_id, now):
        seen[channel_id] += now == "before"
        if (seen[channel_id], now) == (channel_id % 100, moment):
            held.add(channel_id)
            await asyncio.Event().wait()

    async with start_reading() as bot:
        await bot.ready()
        discord.gate = gate
        for channel_id in channels:
            alice = replace(ALICE, channel_id=channel_id)
            await (
                discord.write(alice, f"M: {text}")
                if channel_id < 1100
                else discord.command(alice, "say", text=text)
            )
        await until(lambda: len(seen) == len(channels))
        while not {debt.channel_id for debt in await desk.rows(OutboxRow)} <= held:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    del discord.gate
    assert {1001, 1005, 1101, 1106} <= held and not {1008, 1108} & held
    await desk.execute(update(OutboxRow).values(leased_until=0))
    async with start_reading() as bot:
        await bot.ready()
        await all_sent(desk)
    for channel_id, wanted in itertools.product(channels, ("Le début.", "La fin.", "· n°")):
        assert len(discord.channels.holding(channel_id, wanted)) == 1, (channel_id, wanted)
    assert len(await desk.log("test")) == len(channels)


async def test_a_long_thread_is_read_from_its_start_and_split_to_fit(discord, desk, reading):
    for number in range(450):
        discord.channels.write(HERE, user(ALICE.user_id), f"Passage n°{number}. " + "mot " * 100)
    discord.upload_limit = 100_000
    exchange = await discord.command(ALICE, "story export")
    await until(lambda: any(b"n\xc2\xb0449." in file for file in exchange.files))
    book = b"".join(exchange.files).decode()
    places = [book.index(f"n°{number}.") for number in range(450)]
    assert places == sorted(places) and len(exchange.files) == 3 and max(map(len, exchange.files)) < 100_000
    assert "tome 3" in book and exchange.private and "jusqu'ici" in exchange.progress[0]

    discord.channels.unreadable.add(HERE)
    await asyncio.sleep(0.3)
    assert "anciens messages" in (await answers(await discord.command(ALICE, "story export"))).text


async def test_a_book_says_what_a_missing_intent_left_out(discord, bot):
    for text in ("", "", "Celui-ci mentionne le bot."):
        discord.channels.write(HERE, user(ALICE.user_id), text)
    exchange = await answers(await discord.command(ALICE, "story export"))
    assert "Message Content" in exchange.text and b"le texte de 2 messages" in exchange.files[0]
