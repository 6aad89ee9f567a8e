"""One start with the clock a year ahead destroys nothing, and all recovers."""

from dataclasses import replace

from bot.core.transaction import Actor
from bot.features.autoplay import absences, timers
from bot.features.characters import guided_creation, profiles
from bot.features.economy import manual_effects
from bot.features.health import wounds
from bot.features.pending import reminders
from bot.features.scenes import combat
from bot.features.server import pruning
from bot.store.tables import DeletedCharacter, Draft, Scene, Seat, UndoStep
from tests.support.desk import ALICE, BRUNO, GM, GUILD, THERE
from tests.support.rules import bears

YEAR = 365 * 24


async def prune_hourly(desk, hours):
    for _ in range(hours):
        await pruning.prune(desk.services, lambda _: True)
        desk.clock.advance(1)


async def kept(desk):
    return [len(await desk.rows(table)) for table in (UndoStep, DeletedCharacter, Draft)]


async def test_nothing_is_pruned_until_a_jump_has_held_a_day(desk):
    await desk(GM, profiles.delete_character, 1)
    await desk(ALICE, guided_creation.start, None)
    for _ in range(2):
        desk.clock.advance(YEAR)
        await prune_hourly(desk, 20)
        desk.clock.advance(-YEAR)
        await prune_hourly(desk, 1)
        assert await kept(desk) == [1, 1, 1]
    desk.clock.advance(YEAR)
    await prune_hourly(desk, 25)
    assert await kept(desk) == [0, 0, 0]


async def test_a_bot_that_runs_an_hour_a_week_still_prunes(desk):
    await desk(ALICE, guided_creation.start, None)
    for _ in range(7):
        await prune_hourly(desk, 1)
        desk.clock.advance(7 * 24)
    assert await desk.rows(Draft) == []


async def test_what_the_wrong_clock_closed_or_dated_comes_back(desk):
    await desk(GM, combat.open_scene, "Maëlle")
    await desk(GM, wounds.damage, "Maëlle", None, 2)
    await desk(BRUNO, absences.go_away, 3, None)
    desk.clock.advance(YEAR)
    await desk(Actor(GUILD), timers.run_due_timers)
    await desk(GM, wounds.damage, "Tiago", None, 2)
    await desk(
        GM, manual_effects.add_effect, "Tiago", "Las", manual_effects.EffectTerms(dice=-1, lasts="2 days")
    )
    assert [scene.end_reason for scene in await desk.rows(Scene)] == ["idle"]
    desk.clock.advance(-YEAR)
    assert GUILD in await reminders.guilds_with_work(desk.services)
    assert await desk.health("Maëlle") == 4 and len(await desk.rows(Seat)) == 1
    desk.clock.advance(49)
    assert await desk.health("Tiago") == 5 and await bears(desk, "Tiago") == []
    desk.clock.advance(6 * 24)
    await desk(Actor(GUILD), timers.run_due_timers)
    assert [scene.end_reason for scene in await desk.rows(Scene)] == ["idle"]


async def test_a_scene_opened_in_the_future_is_reminded_and_closes(desk):
    desk.clock.advance(YEAR)
    await desk(replace(GM, channel_id=THERE), combat.open_scene, "Maëlle, Tiago")
    desk.clock.advance(-YEAR)
    await desk(Actor(GUILD), timers.run_due_timers)
    desk.clock.advance(25)
    assert len((await desk.services.write(Actor(GUILD), reminders.queue_reminders)).queued) == 1
    desk.clock.advance(7 * 24)
    await desk(Actor(GUILD), timers.run_due_timers)
    assert [scene.end_reason for scene in await desk.rows(Scene)] == ["idle"]
