"""What a commit owes to a channel arrives, and once, whatever happens to the process or to Discord."""

import asyncio
import itertools
import signal
from collections import Counter
from dataclasses import replace

import pytest
from sqlalchemy import update

from bot.features.characters import npcs, profiles, sheets
from bot.features.duels import challenges
from bot.features.scenes import combat
from bot.features.server import pruning, settings
from bot.store.tables import Guild, OutboxRow, Receipt
from engine.text.options import parse_line
from tests.conftest import POSTGRES
from tests.support.desk import ALICE, BRUNO, GM, GUILD
from tests.support.loopback import answers, until
from tests.support.sheets import reading_of


class Story:
    """One exchange in a channel and with players of its own, so that many can be cut at once."""

    def __init__(self, desk, discord, number):
        self.desk, self.discord, self.channel = desk, discord, 1000 + number
        self.gm, self.alice, self.bruno = (
            replace(actor, channel_id=self.channel) for actor in (GM, ALICE, BRUNO)
        )
        self.alice, self.bruno = (
            replace(self.alice, user_id=5000 + number),
            replace(self.bruno, user_id=6000 + number),
        )
        self.ada, self.bob = f"Ada{number}x", f"Bob{number}x"

    async def seat(self):
        for player, name in ((self.alice, self.ada), (self.bruno, self.bob)):
            await self.desk(player, sheets.import_sheet, reading_of(name))

    def holding(self, text):
        return self.discord.channels.holding(self.channel, text)

    def pings(self, actor):
        return sum(
            actor.user_id in message["pinged"] for message in self.discord.channels.public(self.channel)
        )

    def oppose(self):
        return self.discord.command(self.alice, "oppose", aptitude="AG", target=self.bob)

    def open_scene(self):
        return self.discord.command(self.gm, "initiative", characters=self.bob)


class Challenge(Story):
    async def prepare(self):
        pass

    act = Story.oppose

    def check(self):
        assert len(self.holding("affronte")) == 1 == self.pings(self.bruno)


class Duel(Story):
    prepare = Story.oppose

    def act(self):
        return self.discord.command(self.bruno, "answer")

    def check(self):
        # The challenge, edited, and the line that pings its author.
        assert len(self.holding("Jets n°")) == 2 and self.pings(self.alice) == 1
        assert not self.holding("custom_id")


class HandOver(Story):
    prepare = Story.oppose

    def act(self):
        return self.discord.command(self.bruno, "answer", decline=True)

    def check(self):
        assert len(self.holding("conteste l'attaque")) == 1 == self.pings(self.gm)


class Fall(Story):
    prepare = Story.open_scene

    def act(self):
        return self.discord.command(self.gm, "damage", target=self.bob, amount=6)

    def check(self):
        assert (
            len(self.holding("**6 blessures**")) == len(self.holding("tombe à 0")) == 1 == self.pings(self.gm)
        )
        assert len(self.holding("Il ne reste qu'un")) == 1


class NextTurn(Story):
    prepare = Story.open_scene

    def act(self):
        return self.discord.command(self.gm, "scene next")

    def check(self):
        (tracker,) = self.holding("Au tour de")
        assert "2" in tracker["embeds"][0]["title"] and tracker["pinged"] == [self.bruno.user_id]


class SceneEnd(Story):
    prepare = Story.open_scene

    def act(self):
        return self.discord.command(self.gm, "scene end")

    def check(self):
        assert len(self.holding("est terminée")) == 1 and not self.holding("custom_id")


class Orders(Story):
    """A guard with orders plays when the player's turn ends, whichever of them the dice put first."""

    async def prepare(self):
        self.guard = f"Garde{self.channel}x"
        await self.desk(self.gm, npcs.create_npcs, self.guard, "BAT 1", 1, None, 20, None)
        await self.desk(self.bruno, profiles.set_defence, self.bob, True, None, None)
        for command, options in (
            ("initiative", {"characters": f"{self.bob}, {self.guard} -5"}),
            ("orders", {"character": self.guard, "aptitude": "BAT", "targets": self.bob}),
        ):
            await answers(await self.discord.command(self.gm, command, **options))
        await all_sent(self.desk)
        self.played = len(self.holding("selon les ordres"))

    def act(self):
        return self.discord.command(self.bruno, "scene done")

    def check(self):

        assert len(self.holding("selon les ordres")) == self.played + 1


async def all_sent(desk):
    async with asyncio.timeout(60):
        while await desk.rows(OutboxRow):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def cut_at(discord, desk, stories, step, moment):
    """Run each story up to that request, which never returns. Says whether any had so many."""
    seen, held = Counter(), set()

    async def gate(channel_id, now):
        seen[channel_id] += now == "before"
        if (seen[channel_id], now) == (step, moment):
            held.add(channel_id)
            await asyncio.Event().wait()

    discord.gate = gate
    sent = {int((await story.act()).payload["id"]) for story in stories}
    async with asyncio.timeout(60):
        while True:
            # On a busy machine the first request may be a deferral, which comes before the commit.
            committed = {receipt.id for receipt in await desk.rows(Receipt)}
            started = len(seen) == len(stories) and sent <= committed
            if started and {debt.channel_id for debt in await desk.rows(OutboxRow)} <= held:
                del discord.gate
                return bool(held)
            await asyncio.sleep(0.05)


@pytest.mark.parametrize("moment", ["before", "after"])
async def test_a_kill_at_every_step_between_commit_and_reply(discord, desk, start, moment):
    """Half of the channels hide their history, which leaves the interaction's reply and the nonce."""
    numbers, stories = itertools.count(), []
    await desk(GM, settings.configure, {})
    for step in itertools.count(1):
        if POSTGRES:
            # Another process might be alive there, so a start waits for the lease to run out.
            await desk.execute(update(OutboxRow).values(leased_until=0))
        async with start() as bot:
            await bot.ready()
            await all_sent(desk)
            for story in stories:
                story.check()
            kinds = (Challenge, Duel, HandOver, Fall, NextTurn, SceneEnd, Orders)
            stories = [kind(desk, discord, next(numbers)) for kind in kinds * 2]
            discord.channels.unreadable |= {story.channel for story in stories[len(kinds) :]}
            for story in stories:
                await story.seat()
            await answers(
                *filter(None, [await story.prepare() for story in stories]), await discord.command(GM, "help")
            )
            await all_sent(desk)
            if not await cut_at(discord, desk, stories, step, moment):
                break
    assert step > 3


async def owe_a_challenge(desk, channel_id):
    await desk(replace(ALICE, channel_id=channel_id), challenges.oppose, parse_line("AG"), "Tiago")
    await desk.execute(update(OutboxRow).values(leased_until=0))


async def test_a_channel_that_fails_holds_up_neither_the_others_nor_a_stop(discord, desk, start):
    discord.broken = {1: 429, 2: 500}
    for channel_id in (1, 2, 3):
        await owe_a_challenge(desk, channel_id)
    async with start() as bot:
        await until(lambda: discord.channels.holding(3, "affronte") and len(discord.refusals) == 2)
        bot.child.send_signal(signal.SIGTERM)
        assert await bot.ended() == 0
    # discord.py alone would have asked five times, over 25 s.
    assert discord.refusals[1] == 1 and discord.refusals[2] < 5
    assert sorted(debt.channel_id for debt in await desk.rows(OutboxRow)) == [1, 2]


async def test_a_ping_after_a_defer_goes_in_a_new_message(discord, desk, bot):
    await desk(GM, combat.open_scene, "Maëlle")

    async def hold(tx):
        sent = [
            await discord.command(replace(ALICE, channel_id=1), "oppose", aptitude="AG", target="Tiago"),
            await discord.command(replace(GM, channel_id=2), "ask", aptitude="AG", characters="Tiago"),
            await discord.command(GM, "scene next"),
        ]
        await until(lambda: all(exchange.deferred for exchange in sent))
        return sent

    for exchange, pinged in zip(await answers(*await desk(GM, hold)), (BRUNO, BRUNO, ALICE), strict=True):
        assert [m["pinged"] for m in discord.channels.public(exchange.channel_id)] == [[pinged.user_id]]


async def test_an_upload_waits_for_the_acknowledgement(discord, bot):
    exchanges = await answers(
        await discord.command(ALICE, "history", export="csv"), await discord.click(ALICE, "my-data")
    )
    assert all(e.uploads_after_acknowledging and all(e.uploads_after_acknowledging) for e in exchanges)


async def test_a_server_without_the_bot_scope_is_kept_and_told(discord, desk, start):
    discord.outside.add(GUILD)
    await desk(GM, settings.configure, {"gm_role_id": 77})
    async with start() as bot:
        await bot.ready()
        await desk.execute(update(Guild).values(left_at=desk.clock.now - 29 * 86400))
        exchange = await discord.command(replace(ALICE, role_ids={77}), "damage", target="Tiago", amount=1)
        await until(lambda: len(exchange.messages) == 2)
    assert "Santé 5/6" in exchange.text and "scope=bot" in exchange.text and exchange.private
    # That is past the thirty days, and short of the two that would heal the wound.
    desk.clock.advance(47)
    await pruning.prune(desk.services, lambda _: True)
    assert await desk.health("Tiago") == 5


async def test_a_name_that_the_console_cannot_print_stops_nothing(discord, desk, start):
    discord.name = "Relance 🎲"
    await owe_a_challenge(desk, 1)
    async with start(PYTHONIOENCODING="cp1252") as bot:
        await bot.says("Its data is in")
        await until(lambda: discord.channels.holding(1, "affronte"))
