from dataclasses import replace
from fractions import Fraction

import pytest

from engine.dice.roll import Difficulty, Terms
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.odds.contest import chance
from engine.registry import SYSTEMS
from engine.shipped import read_sheet
from tests.support.sheets import roman

GAME = SYSTEMS["praetoria"]
SHEET = read_sheet(roman("Brennos")).sheet
CRAFT = Terms("Dextérité", "Artisanat")


def plan(terms, virtus=2):
    return GAME.plan(replace(SHEET, traits={**SHEET.traits, "Virtus": virtus}), terms)


@pytest.mark.parametrize(
    ("terms", "virtus", "faces", "total"),
    [
        (CRAFT, 1, [3], 15),
        (CRAFT, 1, [2], 14),
        (CRAFT, 2, [2, 8], 20),
        (CRAFT, 1, [10, 4], 26),
        (CRAFT, 1, [1, 6], 7),
        (CRAFT, 2, [1, 4], 16),
        (Terms("Dextérité", mod=-2), 1, [9], 14),
        (CRAFT, 1, [10, 10], 32),
        (CRAFT, 0, [5], 17),
        (Terms("dex", "Archerie"), 1, [5], 12),
        (Terms("Influence"), 3, [1, 10], -7),
    ],
)
def test_the_rules_examples(terms, virtus, faces, total):
    dice = ScriptedDice(faces)
    assert (GAME.roll(plan(terms, virtus), dice).score, list(dice.faces)) == (total, [])


def test_thresholds():
    assert [GAME.outcome(total, Difficulty(15)) for total in (14, 15, 26)] == [
        "failure",
        "success",
        "success",
    ]
    assert [chance(GAME, plan(CRAFT, n), Difficulty(15)) for n in (1, 2)] == [
        Fraction(80, 100),
        Fraction(96, 100),
    ]
    assert [GAME.difficulty(t) for t in ("enfantin", "impossible", "60")] == list(
        map(Difficulty, (1, 30, 60))
    )
    assert GAME.apply_handicap(2, 5) == -3
    with pytest.raises(Refusal):
        GAME.difficulty("61")


def test_a_sheet_may_state_another_pairing():
    sheet = read_sheet(roman("Brennos").replace("Charisme 3", "Charisme (Virtus) 3")).sheet
    assert (GAME.plan(SHEET, Terms("Charisme")).dice, GAME.plan(sheet, Terms("Charisme")).dice) == (1, 2)


@pytest.mark.parametrize(
    ("terms", "key"),
    [
        (Terms("Dextérité", rerolls=1), "no-rerolls"),
        (Terms("Influence", "Artisanat"), "faculty-alone"),
        (Terms("Charisme", "Influence"), "not-skill"),
        (Terms("Artisanat"), "needs-trait"),
        (Terms("BAT"), "unknown-trait"),
    ],
)
def test_what_the_game_lacks_is_refused(terms, key):
    with pytest.raises(Refusal, match=key):
        plan(terms)
