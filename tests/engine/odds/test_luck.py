import pytest

from engine.dice.roll import Check
from engine.odds.luck import Tally
from engine.registry import system_named


def test_bonuses_count_in_the_expected_total():
    tally = Tally(system_named("praetoria"))
    for bonus in (3, 7):
        tally.add(Check("praetoria", 1, bonus=bonus), [5], 5 + bonus)
    assert (tally.luck().score, tally.luck().expected) == (20, pytest.approx(2 * 5.5 + 10))
