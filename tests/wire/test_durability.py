"""The real `relance run`, over real sockets, while things go wrong."""

import asyncio
import re
import signal
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import insert, update

from bot.chat.interaction.in_flight import MAX_IN_FLIGHT
from bot.chat.sending.sender import MAX_DEFERRALS
from bot.core import outbox
from bot.features.duels import challenges
from bot.features.health import wounds
from bot.state import wait_views
from bot.store.tables import Entry, Erasure, Guild, OutboxRow
from engine.text.options import parse_line
from tests.conftest import POSTGRES
from tests.support.desk import ALICE, BRUNO, GM
from tests.support.loopback import answers, until

on_sqlite = pytest.mark.skipif(bool(POSTGRES), reason="it works on the SQLite file")


async def burst(discord, count):
    return [await discord.command(ALICE, "test", aptitude="BAT spe:Mains_nues diff:3") for _ in range(count)]


def shown(exchanges):
    """Each result that Discord received: its number and its faces."""
    results = {}
    for embed in (embed for e in exchanges for message in e.messages for embed in message.get("embeds", ())):
        number = int(embed["footer"]["text"].split()[-1])
        assert number not in results
        results[number] = sorted(map(int, re.findall(r"\d", embed["description"].splitlines()[-1])))
    return results


async def logged(desk):
    return {entry["id"]: sorted(entry["faces"]) for entry in await desk.log("test")}


def integrity(url):
    with closing(sqlite3.connect(url.database)) as database:
        return database.execute("PRAGMA integrity_check").fetchall()


async def test_kill_9_in_a_burst_loses_no_result_that_was_shown(discord, desk, start, url):
    sent = []
    for answered in (1, 15, 40, 70):
        await desk.services.database.close()
        async with start() as bot:
            await bot.ready()
            members = (replace(ALICE, user_id=n + 1) for n in range(300))
            exchanges = [await discord.command(member, "test", aptitude="4D 1R diff:3") for member in members]
            await answers(*exchanges[:answered])
            bot.child.kill()
        sent += exchanges
        assert shown(sent).items() <= (await logged(desk)).items()
        assert POSTGRES or integrity(url) == [("ok",)]
    assert 126 <= len(shown(sent)) < len(sent)


@on_sqlite
async def test_a_burst_is_deferred_over_a_bounded_number_of_sockets(discord, desk, bot, url):
    held, released = [], asyncio.Event()

    async def gate(_channel_id, moment):
        if moment == "before" and not released.is_set():
            held.append(moment)
            await released.wait()

    discord.gate = gate
    with closing(sqlite3.connect(url.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        members = (replace(ALICE, user_id=n + 1) for n in range(MAX_DEFERRALS + 40))
        exchanges = [await discord.command(member, "test", aptitude="4D 1R diff:3") for member in members]
        await until(lambda: len(held) >= MAX_DEFERRALS)
        await asyncio.sleep(1)
        assert len(held) == MAX_DEFERRALS
        released.set()
        await until(lambda: all(exchange.deferred for exchange in exchanges))
    assert shown(await answers(*exchanges)) == await logged(desk)


async def test_an_erasure_goes_on_after_kill_9(discord, desk, start):
    hers = {"guild_id": ALICE.guild_id, "user_id": ALICE.user_id, "channel_id": 1, "at": 0, "npc": False}
    hers |= {"kind": "free", "visibility": "public", "detail": {}, "note": "à moi"}
    async with desk.services.database.write() as session:
        await session.execute(insert(Entry), [hers | {"number": n} for n in range(3, 30_003)])
        await session.execute(update(Guild).values(last_number=30_002, totalled=30_002))

    async def erasing_is(under_way):
        async with asyncio.timeout(120):
            while bool(await desk.rows(Erasure)) != under_way:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    async with start() as bot:
        await bot.ready()
        await discord.command(ALICE, "privacy", action="erase", confirm=True)
        await erasing_is(True)
        bot.child.kill()
    assert await desk.rows(Entry, Entry.number == 30_002, Entry.user_id == ALICE.user_id)
    async with start():
        await erasing_is(False)
    assert not await desk.rows(Entry, (Entry.user_id == ALICE.user_id) | Entry.note.is_not(None))


async def test_what_may_happen_once_happens_once(discord, desk, bot):
    await answers(await discord.command(ALICE, "oppose", aptitude="AG", target="Tiago"))
    clicks = await answers(*[await discord.click(actor, "answer:1") for actor in (BRUNO, GM, BRUNO)])
    assert sum("déjà réglé" in str(click.messages) for click in clicks) == 2
    assert len(await desk.log("oppose")) == 2

    await desk(GM, wounds.damage, "Tiago", None, 4)
    await answers(*[await discord.command(BRUNO, "heal") for _ in range(2)])
    assert len(await desk.log("heal")) == 1

    (twice,) = await burst(discord, 1)
    await answers(await discord.deliver(twice))
    await discord.deliver(twice)
    await answers(*await burst(discord, 2))
    assert len(twice.messages) == 1 and len(await desk.log("test")) == 3


async def test_a_command_or_button_that_this_release_lacks_is_answered(discord, bot):
    for exchange in await answers(
        await discord.command(ALICE, "teleport"), await discord.click(ALICE, "warp:9")
    ):
        assert exchange.private and "Je ne connais pas" in exchange.text


async def test_a_429_a_500_and_a_dropped_gateway_are_survived(discord, desk, bot):
    exchanges = []
    for status in (429, 500):
        discord.faults.append(("/callback", status))
        exchanges.append(await answers(*await burst(discord, 1)))
    discord.drop_gateway()
    exchanges += await answers(*await burst(discord, 2))
    assert discord.resumed == 1 and not discord.faults
    assert shown(exchanges) == await logged(desk) and len(shown(exchanges)) == 4
    # discord.py logs the lost connection with its traceback.
    bot.output = ""


async def test_a_locked_database_is_acknowledged_before_it_is_free(discord, desk, bot):
    """The lock is only released after the acknowledgement; the benchmark times it."""

    async def hold(tx):
        exchanges = [*await burst(discord, 1), await discord.command(ALICE, "test", aptitude="Zzz")]
        await asyncio.wait_for(asyncio.gather(*(exchange.acknowledged.wait() for exchange in exchanges)), 15)
        return exchanges

    good, bad = await answers(*await desk(GM, hold))
    assert good.deferred and not good.private and shown([good]) == await logged(desk)
    assert bad.deferred and bad.private


@on_sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file sizes")
async def test_a_full_disk_gives_a_clear_reply_and_no_half_made_change(discord, desk, bot, url):
    import resource

    await answers(*await burst(discord, 1))
    before = await desk.log()
    # Room for one page, not counted from the write-ahead file's size: the first sweep may still empty that.
    room = 6000
    resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    refused = await answers(await discord.command(GM, "damage", target="Tiago", amount=2))
    assert refused.private and "Le disque du bot est plein" in refused.text
    resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert await desk.log() == before and await desk.health("Tiago") == 6 and integrity(url) == [("ok",)]
    assert "Santé 4/6" in (await answers(await discord.command(GM, "damage", target="Tiago", amount=2))).text


async def test_past_a_members_limit_the_refusal_comes_at_once_and_others_play_on(discord, desk, bot):
    async def hold(tx):
        exchanges = await burst(discord, MAX_IN_FLIGHT + 1)
        refused = await answers(exchanges.pop())
        assert refused.private and f"{MAX_IN_FLIGHT} commandes" in refused.text
        return [*exchanges, await discord.command(BRUNO, "test", aptitude="AG")]

    exchanges = await answers(*await desk(GM, hold))
    assert shown(exchanges) == await logged(desk) and len(shown(exchanges)) == MAX_IN_FLIGHT + 1
    assert min(shown(exchanges[-1:])) < 10


async def test_sigterm_finishes_what_is_in_flight(discord, desk, bot):
    async def hold(tx):
        exchanges = await burst(discord, 50)
        await asyncio.wait_for(asyncio.gather(*(exchange.acknowledged.wait() for exchange in exchanges)), 15)
        bot.child.send_signal(signal.SIGTERM)
        await bot.says("Stopping")
        assert "redémarre" in (await answers(*await burst(discord, 1))).text
        return exchanges

    exchanges = await desk(GM, hold)
    assert await bot.ended() == 0
    assert len(shown(exchanges)) == 50 and shown(exchanges) == await logged(desk)


@pytest.mark.skipif(not POSTGRES, reason="several processes share a PostgreSQL database")
async def test_several_processes_act_and_remind_once(discord, desk, start):
    desk.clock.advance(-30)
    await desk(ALICE, challenges.oppose, parse_line("AG"), "Tiago")
    await desk(GM, wait_views.mark_shown, 1, (1, 1))
    await desk(GM, outbox.record_delivery, [debt.id for debt in await desk.rows(OutboxRow)])
    # Two on shard 0, as during a badly timed restart.
    first, twin, second = (start(RELANCE_SHARD_COUNT="2", RELANCE_SHARD_IDS=ids) for ids in "001")
    async with first, twin, second:
        await asyncio.gather(first.ready(), twin.ready(), second.ready())
        elsewhere = replace(ALICE, guild_id=discord.guild_ids[1])
        assert "Jet n° 1" in (await answers(await discord.command(elsewhere, "test", aptitude="5D"))).text
        exchanges = await answers(*await burst(discord, 30))
        for process in (first, twin, second):
            process.child.terminate()
            assert await process.ended() == 0
    assert len(shown(exchanges)) == 30 and shown(exchanges) == await logged(desk)
    assert ["Petit rappel" in body["content"] for _, body in discord.posts] == [True]
