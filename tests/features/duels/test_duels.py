import pytest

from bot.features.answers import answering
from bot.features.characters import npcs, profiles
from bot.features.duels import challenges
from bot.features.health import wounds
from bot.features.health import wounds as health
from bot.features.scenes import combat, tracker, turns
from bot.features.server import settings
from bot.state import pending_list
from bot.state.wait_rules import Reply
from bot.undo.undo_last import undo
from engine.errors import Refusal
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM

OPTIONS = dict.fromkeys(
    ("character", "target_aptitude", "target_spe", "handicap", "target_handicap", "weapon")
)


async def oppose(desk, line, faces="", target="Tiago", actor=ALICE):
    desk.dice.load(faces)
    return await desk(actor, challenges.oppose, parse_line(line, **OPTIONS), target)


@pytest.fixture
async def fight(desk):
    await desk(BRUNO, profiles.set_defence, None, True, None, None)
    desk.dice.load("4 4 4 4 4 4 4 4 1 1 1 1 1 1 1 1")
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    return desk


async def awaited(desk):
    return [wait.card.name for wait in (await desk(GM, tracker.view_tracker, 1)).awaited]


@pytest.mark.parametrize(
    ("rule", "faces", "wounds"),
    [
        ("weapon", "4 4 4 1  4 1 1 1  4 1 1 5", 2),
        ("successes", "4 4 4 1 5  4 1 1 1", 3),
        ("margin", "4 4 4 1 5  4 1 1 1", 2),
    ],
)
async def test_the_three_damage_rules(fight, rule, faces, wounds):
    await fight(GM, settings.configure, {"damage": rule})
    await oppose(fight, "BAT weapon:Pelle handicap:1", faces)
    assert await fight.health("Tiago") == 6 - wounds and not fight.dice.faces


@pytest.mark.parametrize(
    ("line", "faces", "left"),
    [
        ("BAT", "1 1 1 1  4 1 1 1  5", (5, 6)),
        ("BAT", "4 1 1 1  4 1 1 1", (6, 6)),
        ("FOR", "4 4 4  1 1 1", (6, 6)),
        ("VIS", "4 4 4  1 1 1", (6, 6)),
        ("VIS weapon:lance", "4 4 4  1 1 1  4 5", (6, 4)),
    ],
    ids=["the defender wounds", "a draw", "another aptitude", "no ranged weapon", "a ranged weapon"],
)
async def test_who_wounds(fight, line, faces, left):
    await oppose(fight, line, faces)
    assert (await fight.health("Maëlle"), await fight.health("Tiago")) == left and not fight.dice.faces


async def test_the_usual_weapon_serves_only_if_it_fits(fight):
    await fight(ALICE, profiles.set_defence, None, None, None, "Pistolet")
    with pytest.raises(Refusal, match="weapon-unfit"):
        await oppose(fight, "BAT weapon:Pistolet")
    assert (await oppose(fight, "BAT", "4 4 4 4 1 1 1 1 1")).blow.weapon == "Poing"
    assert (await oppose(fight, "VIS character:Maëlle", "4 4 4 1 1 1", actor=GM)).blow.weapon == "Pistolet"


async def test_handicaps_stop_at_zero_and_the_log_keeps_the_raw_score(desk):
    result = await oppose(desk, "2D handicap:3", "4 4 1 1", target="2D")
    assert (result.attacker.score, result.defender.score) == (0, 0)
    assert [(entry["score"], entry["outcome"]) for entry in await desk.log("oppose")] == [
        (2, "draw"),
        (0, "draw"),
    ]


async def test_when_a_confrontation_waits(desk):
    await desk(GM, npcs.create_npcs, "Garde", "Esquive (AG) 1R, Parade (AG) 2R", None, None, None, None)
    assert await oppose(desk, "AG") is None
    assert await oppose(desk, "AG character:Maëlle", actor=GM) is None
    assert await oppose(desk, "AG character:Maëlle target_spe:Saut", actor=GM)
    assert (await oppose(desk, "AG", target="Garde")).defender.roll.roll.check.speciality == "Parade"
    await desk(BRUNO, profiles.set_defence, None, True, "saut", None)
    assert (await oppose(desk, "AG")).defender.roll.roll.check.rerolls == 2
    assert (await oppose(desk, "END")).defender.roll.roll.check.rerolls == 0
    drawn = desk.dice.drawn
    for terms in ("target_aptitude:CONT", "target_spe:aucune", "target_handicap:1"):
        for target in ("Tiago", "Garde"):
            assert await oppose(desk, f"AG {terms}", target=target) is None
    assert desk.dice.drawn == drawn


async def test_an_attack_out_of_turn_waits_and_lapses_when_a_side_falls(fight):
    await fight(ALICE, profiles.set_defence, None, True, None, None)
    assert await oppose(fight, "BAT", target="Maëlle", actor=BRUNO) is None
    await fight(GM, health.damage, "Tiago", None, 6)
    with pytest.raises(Refusal, match="nothing-waits"):
        await fight(ALICE, answering.answer, None, None, Reply())
    with pytest.raises(Refusal, match="is-down"):
        await oppose(fight, "BAT")


async def test_a_loser_cannot_withdraw_its_own_wounds(desk):
    await desk(GM, wounds.set_health, "Tiago", 5)
    await oppose(desk, "BAT")
    desk.dice.load("1 1 1 1 4 4 4 4 5")
    await desk(BRUNO, answering.answer, None, None, Reply())
    (declined,) = await desk(ALICE, answering.decline, None)
    assert not declined.withdrawn
    assert [view.kind for view in (await desk(GM, pending_list.list_pending)).mine] == ["wound"]


async def test_undoing_a_fall_and_a_turn_gives_the_turns_back(fight):
    await fight(ALICE, turns.end_turn, None)
    await fight(GM, health.damage, "Tiago", None, 6)
    assert await awaited(fight) == ["Maëlle"]
    await fight(GM, undo)
    assert await awaited(fight) == ["Tiago"]
    await fight(GM, undo)
    assert await awaited(fight) == ["Maëlle"] and (await fight(GM, tracker.view_tracker, 1)).round == 1
