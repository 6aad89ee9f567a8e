"""Long jobs go a batch a transaction, resume after a crash, and fail alone."""

import asyncio
from dataclasses import replace
from itertools import pairwise

import pytest
from sqlalchemy import update

from bot.core import stored_jobs
from bot.core.transaction import Actor
from bot.features.autoplay import automatic_turns, standing_orders, timers
from bot.features.characters import npcs, sheets
from bot.features.economy import shop
from bot.features.house_rules.rollout import Misfits
from bot.features.house_rules.rule_editing import set_rule
from bot.features.pending import reminders
from bot.features.requests import asked_rolls
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.runner.services import Services
from bot.state import pending_list
from bot.store.tables import Character, Scene, Start, Wait
from bot.undo.undo_last import undo
from engine.text.options import Line
from tests.support.desk import ALICE, GM, GUILD, THERE
from tests.support.rules import adopt, holds, line
from tests.support.sheets import reading_of

BOT = Actor(GUILD)


class Killed(BaseException):
    pass


def kill_after(monkeypatch, batches, method="_play_batch"):
    play_batch, left = getattr(Services, method), iter(range(batches))

    async def mortal(*arguments):
        if next(left, None) is None:
            raise Killed
        return await play_batch(*arguments)

    monkeypatch.setattr(Services, method, mortal)


@pytest.fixture
async def armies(desk):
    """One more order sets off a fight that wounds nobody, and so lasts its twenty rounds."""
    for name in ("Rouge", "Bleu"):
        await desk(GM, npcs.create_npcs, name, "AG 3", 1, None, None, None)
    await desk(GM, combat.open_scene, "Rouge, Bleu")
    await desk(GM, standing_orders.give_orders, Line("AG", {"character": "Rouge", "targets": "Bleu"}))
    return desk


def set_off(desk):
    return desk(GM, standing_orders.give_orders, Line("AG", {"character": "Bleu", "targets": "Rouge"}))


async def test_others_play_between_the_acts_of_a_fight(armies):
    fight = asyncio.ensure_future(set_off(armies))
    while not fight.done():
        await armies(replace(ALICE, channel_id=THERE), checks.roll_test, line("AG"))
    await fight
    numbers = [entry["id"] for entry in await armies.log("test")]
    assert len(numbers) > 10 and max(later - one for one, later in pairwise(numbers)) < 20


async def test_a_fight_resumes_after_a_crash_with_each_act_played_once(armies, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Killed):
        kill_after(patch, 3)
        await set_off(armies)
    assert 2 < len(await armies.log("oppose")) < 30
    assert GUILD in await reminders.guilds_with_work(armies.services)
    await asyncio.gather(armies(BOT, timers.run_due_timers), armies(BOT, timers.run_due_timers))
    turns = [(entry["character"], entry["detail"]["round"]) for entry in await armies.log("turn")]
    assert sorted(turns) == [(name, n) for name in ("Bleu", "Rouge") for n in range(1, 21)]
    assert len(await armies.log("oppose")) == 80 and not (await armies.rows(Scene))[0].notes.run


@pytest.mark.logs_an_error
async def test_a_scene_that_cannot_be_played_stops_no_other(desk, monkeypatch):
    for actor, name in ((GM, "Rouge"), (replace(GM, channel_id=THERE), "Bleu")):
        await desk(actor, npcs.create_npcs, name, "AG 3", 2, None, None, None)
        await desk(actor, combat.open_scene, name)
        await desk(
            actor,
            standing_orders.give_orders,
            Line("AG", {"character": f"{name} 1", "targets": f"{name} 2", "when": "deadline"}),
        )
    act = automatic_turns._Autoplay._act
    monkeypatch.setattr(
        automatic_turns._Autoplay, "_act", lambda self: act(self) if self._scene.id == 2 else 1 / 0
    )
    desk.clock.advance(49)
    await desk(BOT, timers.run_due_timers)
    assert {entry["character"] for entry in await desk.log("oppose")} == {"Bleu 1", "Bleu 2"}


async def test_a_damaged_wait_spoils_no_reminder_and_no_list(desk):
    await desk(GM, asked_rolls.ask, line("PER"), "Maëlle, Tiago")
    await desk.execute(update(Wait).filter_by(id=1).values(data={"nonsense": 1}))
    desk.clock.advance(25)
    (due,) = (await desk.services.write(BOT, reminders.queue_reminders)).messages
    assert due.for_players == (2,)
    assert [view.id for view in (await desk(GM, pending_list.list_pending)).others] == [2]


@pytest.mark.logs_an_error
async def test_an_idle_scene_that_cannot_be_closed_stops_no_command(desk):
    await desk(GM, combat.open_scene, "Maëlle")
    await desk(replace(GM, channel_id=THERE), combat.open_scene, "Tiago")
    await desk.execute(update(Wait).filter_by(scene_id=1).values(scene_id=None))
    async with desk.services.database.write() as session:
        await (await session.connection()).exec_driver_sql("UPDATE scenes SET turns = '{}' WHERE id = 1")
    desk.clock.advance(8 * 24)
    assert (await desk(replace(ALICE, channel_id=THERE), checks.roll_test, line("AG"))).roll
    assert [scene.end_reason for scene in await desk.rows(Scene, Scene.id == 2)] == ["idle"]


@pytest.fixture
async def crowd(desk):
    reading = reading_of("Un")
    for number in range(118):
        named = replace(reading, sheet=replace(reading.sheet, name=f"Héros {number}"))
        await desk(replace(ALICE, user_id=1000 + number), sheets.import_sheet, named)
    return desk


async def purses(desk):
    return [character.holdings.counters.get("Pièces", 0) for character in await desk.rows(Character)]


async def test_starting_amounts_reach_a_crowd_once_across_a_crash_and_are_undone(crowd, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Killed):
        kill_after(patch, 1, "_do_batch")
        await adopt(crowd)
    assert 0 < sum(await purses(crowd)) < 30 * 120
    await crowd(BOT, timers.run_due_timers)
    assert await purses(crowd) == [30] * 120 and len(await crowd.log("ledger")) == 240
    await crowd(replace(ALICE, user_id=1117, channel_id=THERE), shop.buy, "Potion", 1, None)
    await crowd(GM, undo)
    assert sum(await purses(crowd)) == 20 and await holds(crowd, "Héros 117") == {"Pièces": 20, "Potion": 1}
    assert [row.user_id for row in await crowd.rows(Start)] == [1117]
    assert (await crowd.services.write(BOT, stored_jobs.do_one_batch)).queued == ()


async def test_every_sheet_that_new_rules_put_out_is_counted(crowd):
    done = await crowd.services.write(GM, set_rule, "creation.aptitudes", "20", None)
    (later,) = [event.result for event in done.messages if isinstance(event.result, Misfits)]
    assert done.value.misfit_count + later.count == 120
