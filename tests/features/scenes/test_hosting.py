"""A host runs one scene, with the others' consent, and has no other power."""

from dataclasses import replace

import pytest

from bot.core.transaction import Actor
from bot.features.announcements import announced_rolls
from bot.features.answers import answering
from bot.features.assists import helping
from bot.features.autoplay import absences, timers
from bot.features.characters import npcs, profiles, sheets
from bot.features.duels import challenges
from bot.features.duels.challenges import OPPOSE_OPTIONS
from bot.features.economy import advancement, giving, item_use, shop
from bot.features.health import healing, wounds
from bot.features.requests import asked_rolls
from bot.features.scenes import agreements, combat, invitations, turns
from bot.features.server import settings
from bot.state.wait_rules import Reply
from bot.store.tables import Character, Scene
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM, GUILD, THERE
from tests.support.sheets import reading_of

CARL = replace(ALICE, user_id=7)
IN_ORDER = "4 " * 15 + "1 " * 9


@pytest.fixture
async def brawl(desk):
    await desk(CARL, sheets.import_sheet, reading_of("Carl"))
    await desk(ALICE, combat.open_scene, "Maëlle, Tiago, Carl")
    await say_yes(desk, BRUNO)
    desk.dice.load(IN_ORDER)
    await say_yes(desk, CARL)
    return desk


def say_yes(desk, actor):
    return desk(actor, answering.answer, None, None, Reply())


async def scene_of(desk):
    return (await desk.rows(Scene))[-1]


async def wait_out(desk, hours=48):
    desk.clock.advance(hours)
    await desk(Actor(GUILD), timers.run_due_timers)


def attack(target, aptitude="BAT", **options):
    return challenges.oppose, parse_line(aptitude, **OPPOSE_OPTIONS | options), target


async def test_nobody_is_in_it_without_saying_so(desk):
    await desk(GM, npcs.create_npcs, "Garde", "BAT 4", 1, None, None, None)
    await desk(CARL, sheets.import_sheet, reading_of("Carl"))
    await desk(ALICE, combat.open_scene, "Maëlle, Tiago, Carl, Garde")
    assert await desk.refusal(ALICE, invitations.start_scene) == "start-needs-two"
    for wait_id in (2, 4):
        assert await desk.refusal(ALICE, answering.answer, wait_id, None, Reply()) == "wait-not-yours"
    await desk(CARL, answering.decline, None)
    await say_yes(desk, BRUNO)
    assert desk.dice.drawn == 0 and not any(character.held for character in await desk.rows(Character))
    await desk(ALICE, invitations.start_scene)
    assert {fighter.id for fighter in (await scene_of(desk)).turns.fighters} == {1, 2}


async def test_a_scene_that_all_decline_frees_its_channel_and_a_gm_can_forbid_them(desk):
    await desk(ALICE, combat.open_scene, "Maëlle, Tiago")
    assert await desk.refusal(BRUNO, combat.open_scene, "Maëlle, Tiago", True) == "scene-taken"
    await desk(BRUNO, answering.decline, None)
    await desk(GM, settings.configure, {"player_scenes": False})
    assert (await scene_of(desk)).open_in is None
    assert await desk.refusal(ALICE, combat.open_scene, "Maëlle, Tiago") == "player-scenes-off"


async def test_a_host_has_no_hold_on_the_others(brawl):
    await brawl(ALICE, turns.end_turn, None)
    refused = [
        (wounds.damage, "Tiago", None, 1),
        (wounds.set_health, "Maëlle", 6),
        (combat.remove_fighter, "Tiago"),
        (turns.skip_step,),
        (turns.end_turn, "Tiago"),
        (combat.leave, "Tiago"),
        (asked_rolls.ask, parse_line("PER", blind=True), "Tiago"),
    ]
    for call in refused:
        await brawl.refusal(ALICE, *call)
    assert (
        await brawl.refusal(
            replace(ALICE, channel_id=THERE), npcs.create_npcs, "X", "BAT 4", 1, None, None, None
        )
        == "gm-only"
    )
    assert await brawl.refusal(BRUNO, combat.end_scene) == "host-only"


async def test_extras_need_everybodys_yes_only_fight_and_vanish(brawl):
    await brawl(GM, npcs.create_npcs, "Garde", "BAT 4", 2, None, None, None)
    assert await brawl.refusal(ALICE, npcs.create_npcs, "Garde", "BAT 6", 1, None, None, None) == "name-taken"
    await brawl(ALICE, npcs.create_npcs, "Brute", "BAT 6", 1, None, None, None)
    await say_yes(brawl, BRUNO)
    assert await brawl.refusal(ALICE, *attack("Tiago", character="Brute")) == "extra-only-fights"
    await say_yes(brawl, CARL)
    assert len((await scene_of(brawl)).turns.fighters) == 4
    await brawl(BRUNO, wounds.damage, "Tiago", None, 1)
    for call in (
        (healing.first_aid, "Tiago", "Brute", None),
        (helping.assist, parse_line("AG", character="Brute"), "Tiago"),
        (sheets.edit_sheet, 6, reading_of("Brute")),
        attack("Garde 1", character="Brute"),
        (profiles.set_defence, "Brute", True, None, None),
        (healing.heal, "Brute", None),
        (giving.give, "Maëlle", "or", 1, None, "Brute"),
        (advancement.advance, "BAT", None, "Brute"),
        (shop.buy, "Potion", 1, "Brute"),
        (item_use.use, "Potion", "Brute", None),
        (announced_rolls.announce, parse_line("AG diff:2", character="Brute", diff=None)),
    ):
        assert await brawl.refusal(ALICE, *call) == "extra-only-fights"
    await brawl(ALICE, combat.end_scene)
    assert "Brute" not in [character.name for character in await brawl.rows(Character)]


async def test_a_host_undoes_a_turn_alone_and_a_wound_by_agreement(brawl):
    await brawl(ALICE, turns.end_turn, None)
    assert (await brawl(ALICE, agreements.undo_or_ask)).kind == "turn"
    await brawl(ALICE, wounds.damage, "Maëlle", None, 2)
    assert await brawl(ALICE, agreements.undo_or_ask) is None and await brawl.health("Maëlle") == 4
    await brawl(BRUNO, answering.decline, None)
    await say_yes(brawl, CARL)
    assert await brawl.health("Maëlle") == 6
    await brawl(GM, wounds.damage, "Maëlle", None, 2)
    assert await brawl.refusal(ALICE, agreements.undo_or_ask) == "undo-not-hosts"


async def test_neither_an_undo_nor_a_return_gives_a_second_roll(brawl):
    await brawl(BRUNO, profiles.set_defence, None, True, None, None)
    await brawl(ALICE, *attack("Tiago", "AG", done=True))
    assert await brawl(ALICE, agreements.undo_or_ask) is None
    for player in (BRUNO, CARL):
        await brawl(player, answering.decline, None)
    assert await brawl(ALICE, *attack("Tiago", "AG")) is None
    await brawl(CARL, combat.leave, None)
    await brawl(ALICE, combat.add_fighters, "Carl")
    await say_yes(brawl, CARL)
    assert len(await brawl.log("initiative")) == 3 and len((await scene_of(brawl)).turns.fighters) == 3


async def test_leaving_comes_after_the_attacks_that_wait(brawl):
    await brawl(ALICE, *attack("Tiago", "AG"))
    assert await brawl(BRUNO, combat.leave, None) == ("Tiago", True)
    assert await brawl.refusal(CARL, *attack("Tiago")) == "is-leaving"
    await say_yes(brawl, BRUNO)
    assert 2 not in (await scene_of(brawl)).turns


@pytest.mark.parametrize("hours", [0, 48])
async def test_a_silent_host_is_skipped_and_replaced_even_with_reminders_off(brawl, hours):
    await brawl(GM, settings.configure, {"deadline_hours": hours, "silence": "wait"})
    await wait_out(brawl)
    assert (await scene_of(brawl)).host_id == BRUNO.user_id
    await brawl(CARL, turns.skip_step)
    await brawl(BRUNO, absences.go_away, 2, None)
    scene = await scene_of(brawl)
    assert (scene.host_id, scene.turns.awaited) == (ALICE.user_id, (3,))


async def test_silence_agrees_to_no_bonus_and_a_contest_with_no_gm_lapses(brawl):
    await brawl(ALICE, *attack("Tiago", rerolls=10))
    await wait_out(brawl)
    await brawl(CARL, *attack("Maëlle"))
    assert (await brawl(ALICE, answering.decline, None))[0].ending == "lapsed"
    assert brawl.dice.drawn == 24 and len(await brawl.log("lapsed")) == 2
