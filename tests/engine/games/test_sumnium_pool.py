from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.dice.roll import Check, Terms
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.odds.contest import side_outcome
from engine.registry import SYSTEMS
from engine.sheets.model import Speciality
from engine.shipped import read_sheet
from tests.support.fakes import SeededDice
from tests.support.sheets import sheet

GAME = SYSTEMS["sumnium"]
SHEET = read_sheet(sheet("Maëlle")).sheet


def roll(pool, faces):
    dice = ScriptedDice(map(int, faces.split()))
    result = GAME.roll(GAME.plan_bare_pool(Terms(pool)), dice)
    assert not dice.faces
    return result


@pytest.mark.parametrize(
    ("pool", "faces", "successes", "chains"),
    [
        ("4D", "5 6 2 3 6 3", 3, [[5], [6, 6, 3], [2], [3]]),
        ("4D 1R", "5 6 2 3 6 3 6 4", 5, [[5], [6, 6, 3], [2, 6, 4], [3]]),
        ("5D", "2 3 1 6 2 3", 1, [[2], [3], [1], [6, 3], [2]]),
        ("4D", "6 6 2 3 4 1", 3, [[6, 4], [6, 1], [2], [3]]),
        ("4D 3R", "4 5 4 1 2 3 5", 4, [[4], [5], [4], [1, 2, 3, 5]]),
        ("2D 3R", "4 5", 2, [[4], [5]]),
        ("1D 1R", "6 2 5", 2, [[6, 2, 5]]),
        ("0D 2R", "", 0, []),
    ],
)
def test_the_rules_examples(pool, faces, successes, chains):
    result = roll(pool, faces)
    assert (result.score, list(map(list, result.chains))) == (successes, chains)


@pytest.mark.parametrize(
    ("score", "difficulty", "outcome"),
    [
        (3, "4", "failure"),
        (5, "très difficile", "exceptional"),
        (2, "MOYENNE", "success"),
        (0, "1", "critical"),
        (0, None, "critical"),
        (3, None, None),
        (0, "facile", "success"),
        (0, "0", "success"),
        (0, "impossible", "failure"),
        (10, "10", "success"),
    ],
)
def test_outcomes(score, difficulty, outcome):
    assert GAME.outcome(score, difficulty and GAME.difficulty(difficulty)) == outcome


@pytest.mark.parametrize("typed", ["11", "-1", "2.5", "dur", "²"])
def test_bad_difficulties(typed):
    with pytest.raises(Refusal, match="bad-difficulty"):
        GAME.difficulty(typed)


def test_the_rules_confrontation():
    first, second = roll("5D 1R", "4 4 5 1 2 5"), roll("5D 2R", "4 4 5 1 2 5 4")
    assert (first.score, second.score, side_outcome(first.score, second.score)) == (4, 5, "loss")
    assert (GAME.apply_handicap(5, 1), GAME.apply_handicap(1, 3)) == (4, 0)
    assert (GAME.opposing_trait("IMP"), GAME.opposing_trait("BAT")) == ("CONT", "BAT")


@given(st.integers(0, 50), st.integers(0, 20), st.integers())
def test_any_pool_follows_the_rules(dice, rerolls, seed):
    result = GAME.roll(Check("sumnium", dice, rerolls), SeededDice(seed))
    assert [chain[0] for chain in result.chains] == list(result.faces[:dice])
    assert sorted(result.faces) == sorted(face for chain in result.chains for face in chain)
    assert result.score == sum(face >= 4 for face in result.faces)
    assert all(chain[-1] != 6 and not {4, 5} & set(chain[:-1]) for chain in result.chains)
    spent = sum(face < 4 for chain in result.chains for face in chain[:-1])
    assert spent == rerolls or (spent < rerolls and all(chain[-1] >= 4 for chain in result.chains))
    assert GAME.roll(result.check, ScriptedDice(result.faces)) == result


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        (Terms("bat", "Mains_nues"), ("BAT", "Mains nues", 4, 1)),
        (Terms("se battre", "mains"), ("BAT", "Mains nues", 4, 1)),
        (Terms("S’imposer"), ("IMP", None, 3, 0)),
        (Terms("simposer"), ("IMP", None, 3, 0)),
        (Terms("Intimidation"), ("IMP", "Intimidation", 3, 1)),
        (Terms("Saut (AG) · 2R"), ("AG", "Saut", 5, 2)),
        (Terms("BAT · Se battre · 4D", "Mains nues · BAT · 1R"), ("BAT", "Mains nues", 4, 1)),
        (Terms("BAT", "Krav_Maga"), ("BAT", "Krav Maga", 4, 0)),
        (Terms("CONT", mod=-5), ("CONT", None, 0, 0)),
        (Terms("AG", "saut", 2, 1), ("AG", "Saut", 7, 3)),
    ],
)
def test_planning(terms, expected):
    check = GAME.plan(SHEET, terms)
    assert (check.trait, check.speciality, check.dice, check.rerolls) == expected


@pytest.mark.parametrize(
    ("terms", "key"),
    [
        (Terms("CON"), "ambiguous-name"),
        (Terms("Percevoire"), "near-miss"),
        (Terms("xyzzy"), "sumnium-unknown-trait"),
        (Terms("BAT", "Main_nues"), "near-miss"),
        (Terms("BAT", "Mains_nues diff 3"), "near-miss"),
        (Terms("AG", "Mains nues"), "speciality-elsewhere"),
        (Terms("BAT", mod=47), "sumnium-dice-limit"),
        (Terms("BAT", "Mains nues", rerolls=20), "sumnium-rerolls-limit"),
        (Terms("BAT", rerolls=-1), "sumnium-rerolls-limit"),
    ],
)
def test_nothing_is_guessed(terms, key):
    with pytest.raises(Refusal, match=key):
        GAME.plan(SHEET, terms)


def test_one_name_under_two_aptitudes():
    thrower = replace(SHEET, specialities=(Speciality("Lancer", "FOR", 1), Speciality("Lancer", "VIS", 2)))
    assert GAME.plan(thrower, Terms("VIS", "lancer")).rerolls == 2
    assert GAME.plan(thrower, Terms("Lancer (avec force)")).trait == "FOR"
    with pytest.raises(Refusal, match="ambiguous-name"):
        GAME.plan(thrower, Terms("Lancer"))


def test_initiative_is_one_pool_ranked_by_successes_then_sum():
    check = GAME.initiative(SHEET, -1)
    assert (check.dice, check.rerolls) == (7, 0)
    assert GAME.rank(GAME.roll(check, ScriptedDice([6, 4, 1, 1, 1, 1, 2, 3]))) == (2, 19)


def test_endless_sixes_are_stopped():
    with pytest.raises(Refusal, match="too-many-faces"):
        GAME.roll(Check("sumnium", 1), ScriptedDice([6] * 9999))
