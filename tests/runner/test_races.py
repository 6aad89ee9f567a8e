"""Overlapping calls, from two processes' worth of connections."""

import asyncio
from dataclasses import replace

import pytest

from bot.app import open_services
from bot.core.transaction import Actor
from bot.features.answers import answering
from bot.features.characters import sheets
from bot.features.duels import challenges
from bot.features.health import healing, wounds
from bot.features.pending import reminders
from bot.features.rolls import checks
from bot.features.scenes import combat, tracker, turns
from bot.state import wait_views
from bot.state.wait_rules import Reply
from bot.store.guilds import AlreadyDone
from bot.store.tables import OutboxRow
from engine.errors import Refusal
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM, GUILD, Desk
from tests.support.sheets import reading_of


@pytest.fixture
async def race(desk, url, tmp_path):
    twin = Desk(await open_services(url, tmp_path, dice=desk.dice, clock=desk.clock))

    async def run(actors, *call):
        runs = [(desk, twin)[n % 2](actor, *call) for n, actor in enumerate(actors)]
        results = await asyncio.gather(*runs, return_exceptions=True)
        assert all(isinstance(r, Refusal | AlreadyDone) for r in results if isinstance(r, Exception)), results
        return [result for result in results if not isinstance(result, Exception)]

    yield run
    await twin.services.database.close()


async def test_no_update_is_lost(race, desk):
    await race([ALICE] * 100, checks.roll_test, parse_line("AG"))
    assert [entry["id"] for entry in await desk.log("test")] == list(range(3, 103))
    await race([GM] * 5, wounds.damage, "Tiago", None, 1)
    assert await desk.health("Tiago") == 1


async def test_a_new_server_and_a_name_are_made_once(race):
    newcomers = [Actor(5, 6, user) for user in range(1, 7)]
    assert len(await race(newcomers, sheets.import_sheet, reading_of("Ada"))) == 1


async def test_one_interaction_acts_once(race):
    assert len(await race([replace(ALICE, origin_id=2**62)] * 4, checks.roll_test, parse_line("AG"))) == 1


async def test_a_players_click_and_the_gms_give_one_roll_one_wound_and_one_turn(race, desk):
    desk.dice.load("4 4 4 4 4 4 4 4 1 1 1 1 1 1 1 1")
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    await desk(ALICE, challenges.oppose, parse_line("BAT"), "Tiago")
    desk.dice.load("4 4 4 4 1 1 1 1 5")
    assert len(await race([BRUNO, GM] * 2, answering.answer, 2, None, Reply())) == 1
    assert await desk.health("Tiago") == 5
    assert len(await race([ALICE, GM] * 2, turns.end_turn_by_id, 1)) == 1
    assert [wait.card.name for wait in (await desk(GM, tracker.view_tracker, 1)).awaited] == ["Tiago"]


async def test_two_heals_make_one_attempt(race, desk):
    await desk(GM, wounds.damage, "Tiago", None, 3)
    await race([BRUNO] * 4, healing.heal, None, None)
    assert len(await desk.log("heal")) == 1


async def test_one_process_reminds(race, desk):
    await desk(ALICE, challenges.oppose, parse_line("AG"), "Tiago")
    await desk(GM, wait_views.mark_shown, 1, (1, 1))
    desk.clock.advance(24)
    await race([Actor(GUILD)] * 4, reminders.queue_reminders)
    assert len(await desk.rows(OutboxRow, OutboxRow.kind == "reminder")) == 1
