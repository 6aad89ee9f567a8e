from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

import pytest

from engine.dice.roll import Check, Difficulty
from engine.dice.sources import ScriptedDice, SystemDice
from engine.odds.contest import chance, contest_odds, critical_chance
from engine.odds.luck import Tally
from engine.registry import SYSTEMS
from tests.support.fakes import SeededDice

SUMNIUM, PRAETORIA = SYSTEMS["sumnium"], SYSTEMS["praetoria"]


def percent(fraction):
    return round(float(fraction * 100), 2)


@cache
def oracle(needed, to_roll, failed, rerolls):
    """The rules followed one face at a time, sharing nothing with the engine's formula."""
    if needed == 0:
        return Fraction(1)
    if to_roll == 0:
        return oracle(needed, 1, failed - 1, rerolls - 1) if failed and rerolls else Fraction(0)
    six = oracle(needed - 1, to_roll, failed, rerolls)
    hit = oracle(needed - 1, to_roll - 1, failed, rerolls)
    miss = oracle(needed, to_roll - 1, failed + 1, rerolls)
    return (six + 2 * hit + 3 * miss) / 6


@pytest.mark.parametrize(
    ("dice", "rerolls", "needed", "expected"),
    [(4, 0, 4, 19.68), (4, 1, 4, 34.30), (5, 1, 3, 73.05), (3, 3, 4, 39.13)],
)
def test_the_rules_figures(dice, rerolls, needed, expected):
    assert percent(chance(SUMNIUM, Check("sumnium", dice, rerolls), Difficulty(needed))) == expected


def test_the_rules_confrontation_figures():
    odds = contest_odds(SUMNIUM, Check("sumnium", 5, 1), Check("sumnium", 5, 2))
    assert (percent(odds.win), percent(odds.draw), percent(odds.loss)) == (32.76, 15.96, 51.28)


@pytest.mark.parametrize(("dice", "rerolls"), [*product((0, 1, 2, 5, 7), (0, 1, 3)), (1, 20), (50, 20)])
def test_pools_equal_the_oracle_exactly(dice, rerolls):
    check = Check("sumnium", dice, rerolls)
    for needed in range(1, 11):
        assert chance(SUMNIUM, check, Difficulty(needed)) == oracle(needed, dice, 0, rerolls)
    assert critical_chance(SUMNIUM, check) == 1 - oracle(1, dice, 0, rerolls)


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_d10_odds_equal_a_brute_force_count(dice):
    check = Check("praetoria", dice, bonus=12)
    counts = Counter(
        PRAETORIA.roll(check, ScriptedDice(f)).score for f in product(range(1, 11), repeat=dice + 1)
    )
    assert PRAETORIA.distribution(check) == {
        score: Fraction(n, 10 ** (dice + 1)) for score, n in counts.items()
    }


@pytest.mark.parametrize(
    "check", [Check("sumnium", 5, 1), Check("sumnium", 2, 3), Check("praetoria", 2, bonus=7)]
)
def test_the_real_roller_follows_the_odds(check):
    system, dice, rolls = SYSTEMS[check.system], SeededDice(7), 60_000
    seen = Counter(system.roll(check, dice).score for _ in range(rolls))
    for score, weight in system.distribution(check).items():
        assert abs(seen[score] - rolls * weight) <= 4.5 * sqrt(rolls * weight) + 1


def test_the_system_generator_gives_every_face_and_no_other():
    assert {SystemDice().roll(6) for _ in range(2000)} == {1, 2, 3, 4, 5, 6}


def luck_of(dice, rolls):
    tally, check = Tally(SUMNIUM), Check("sumnium", 4, 1)
    for _ in range(rolls):
        roll = SUMNIUM.roll(check, dice)
        tally.add(check, roll.faces, roll.score)
    return tally.luck()


def test_fair_dice_are_called_unusual_about_one_time_in_twenty():
    runs = [luck_of(SeededDice(seed), 30) for seed in range(600)]
    assert 12 <= sum(run.faces_p < 0.05 for run in runs) <= 48
    assert 12 <= sum(run.score_p < 0.05 for run in runs) <= 48


def test_loaded_dice_are_caught_and_few_dice_prove_nothing():
    loaded = luck_of(ScriptedDice([5] * 200), 50)
    assert loaded.faces == (0, 0, 0, 0, 200, 0)
    assert loaded.faces_p < 1e-6 and loaded.score_p < 1e-3
    assert luck_of(ScriptedDice([5] * 8), 2).faces_p is None
