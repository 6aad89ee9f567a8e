from dataclasses import replace

import pytest

from bot.features.characters import sheets
from bot.features.health import healing, wounds
from bot.features.scenes import combat
from bot.features.server import settings
from bot.undo.undo_last import undo
from engine.errors import Refusal
from tests.support.desk import ALICE, BRUNO, GM, THERE
from tests.support.sheets import reading_of

GM_THERE = replace(GM, channel_id=THERE)


async def wound(desk, amount, gm=GM):
    await desk(gm, wounds.damage, "Tiago", None, amount)


async def heal(desk, faces=""):
    desk.dice.load(faces)
    return await desk(BRUNO, healing.heal, None, None)


async def at(desk, hour):
    desk.clock.now = desk.clock.START + round(hour * 3600)
    return await desk.health("Tiago")


async def test_the_rules_example(desk):
    await wound(desk, 4)
    assert await at(desk, 1) == 2
    failed = await heal(desk, "4 4 4 1")
    assert (failed.roll.difficulty.value, failed.roll.outcome) == (4, "failure")
    refused = await heal(desk)
    assert (refused.roll, refused.outlook.at) == (None, desk.clock.START + 48 * 3600)
    assert (await at(desk, 47.999), await at(desk, 48), await at(desk, 50)) == (2, 3, 3)
    passed = await heal(desk, "4 4 4 4")
    assert (passed.roll.difficulty.value, passed.card.health) == (3, 4)
    await at(desk, 60)
    await desk(GM, combat.open_scene, "Tiago")
    await at(desk, 84)
    await desk(GM, combat.end_scene)
    assert [await at(desk, hour) for hour in (96, 119.999, 120, 167.999, 168)] == [4, 4, 5, 5, 6]


async def test_nothing_is_banked_and_later_wounds_restart_nothing(desk):
    await at(desk, 500)
    await wound(desk, 2)
    await at(desk, 540)
    await wound(desk, 3)
    assert (await at(desk, 547), await at(desk, 548), await at(desk, 644)) == (1, 2, 4)
    assert (await heal(desk, "1 1 1 1")).roll and not (await heal(desk)).roll


async def test_at_zero_the_clock_stands_until_first_aid(desk):
    await wound(desk, 1)
    await at(desk, 40)
    await wound(desk, 9)
    assert await at(desk, 1000) == 0 and (await heal(desk)).card.down
    desk.dice.load("4 4 4 1 5")
    aided = await desk(ALICE, healing.first_aid, "Tiago", None, "Premiers secours")
    assert (aided.roll.difficulty.value, aided.change.card.health) == (4, 1)
    assert (await at(desk, 1007), await at(desk, 1008)) == (1, 2)


async def test_first_aid_is_one_try_a_drop_by_somebody_else(desk):
    await desk(BRUNO, sheets.import_sheet, reading_of("Ami"))

    async def refused(actor, healer, key):
        with pytest.raises(Refusal, match=key):
            await desk(actor, healing.first_aid, "Tiago", healer, None)

    await refused(ALICE, None, "aid-unhurt")
    await wound(desk, 6)
    await refused(BRUNO, "Ami", "aid-own")
    desk.dice.load("1 1 1 1")
    await desk(ALICE, healing.first_aid, "Tiago", None, None)
    await wound(desk, 1)
    await refused(ALICE, None, "aid-tomorrow")
    await desk(GM, wounds.set_health, "Tiago", 3)
    await wound(desk, 1)
    await at(desk, 48)
    await refused(ALICE, None, "aid-used")


async def test_changing_the_kind_of_days_keeps_progress(desk):
    await wound(desk, 4)
    await at(desk, 24)
    await desk(GM, settings.configure, {"clock": "story"})
    assert await at(desk, 1000) == 2
    await desk(GM, wounds.pass_time, 2)
    await desk(GM, settings.configure, {"clock": "real"})
    assert (await at(desk, 1023), await at(desk, 1024)) == (3, 4)


async def test_two_scenes_hold_until_the_last_ends_and_an_idle_one_ends_on_time(desk):
    await wound(desk, 4)
    await desk(GM, combat.open_scene, "Tiago")
    await desk(GM_THERE, combat.open_scene, "Tiago")
    await desk(GM, combat.end_scene)
    assert await at(desk, 100) == 2
    await at(desk, 7 * 24 + 96)
    assert (await heal(desk, "1 1 1 1")).free_points == 2


async def test_undoing_a_wound_restores_the_clock(desk):
    await wound(desk, 2)
    await at(desk, 40)
    await wound(desk, 4)
    assert await at(desk, 60) == 0
    await desk(GM, undo)
    assert [await at(desk, hour) for hour in (60, 95, 96)] == [5, 5, 6]


async def test_a_used_attempt_stays_used(desk):
    await wound(desk, 1)
    await wound(desk, 1)
    assert (await heal(desk, "4 4 4 4")).card.health == 5
    for kind, left in (("healing", 4), ("wound", 5)):
        assert (await desk(GM, undo)).kind == kind
        after = await heal(desk)
        assert (after.card.health, after.roll) == (left, None)


async def test_undo_refuses_after_a_change_elsewhere(desk):
    await wound(desk, 1)
    await wound(desk, 2, GM_THERE)
    with pytest.raises(Refusal, match="undo-changed"):
        await desk(GM, undo)
    await desk(GM_THERE, undo)
    await desk(GM, undo)
    assert await desk.health("Tiago") == 6


@pytest.mark.parametrize("held_before", [False, True])
@pytest.mark.parametrize("held_after", [False, True])
async def test_undoing_time_whatever_scenes_did_since(desk, held_before, held_after):
    await desk(GM, settings.configure, {"clock": "story"})
    await wound(desk, 5)
    await desk(GM, wounds.pass_time, 1)
    if held_before:
        await desk(GM_THERE, combat.open_scene, "Tiago")
    await desk(GM, wounds.pass_time, 4)
    assert await desk.health("Tiago") == (1 if held_before else 3)
    if held_before != held_after:
        await (desk(GM_THERE, combat.open_scene, "Tiago") if held_after else desk(GM_THERE, combat.end_scene))
    await desk(GM, undo)
    if held_after:
        await desk(GM_THERE, combat.end_scene)
    assert await desk.health("Tiago") == 1
    await desk(GM, wounds.pass_time, 1)
    assert await desk.health("Tiago") == 2


async def test_undoing_a_scenes_end_holds_the_clock_again(desk):
    await wound(desk, 4)
    await desk(GM, combat.open_scene, "Tiago")
    await desk(GM, combat.end_scene)
    await at(desk, 50)
    assert (await heal(desk, "1 1 1 1")).card.health == 3
    await desk(GM, undo)
    assert await at(desk, 150) == 2
