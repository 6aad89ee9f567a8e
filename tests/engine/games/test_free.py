"""Free sheets: their text, and what their rolls mean."""

from fractions import Fraction

import pytest

from engine.dice.roll import Difficulty, Modifier, Terms
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.formats.json_sheet import to_json
from engine.odds.contest import chance
from engine.registry import SYSTEMS
from engine.shipped import read_sheet, write_sheet
from engine.system import Contender
from tests.engine.shipped_games import check_json

FREE = SYSTEMS["free"]


def sheet_of(*lines):
    return read_sheet("\n".join(("Nom : Ada", "Jeu : libre", *lines))).sheet


def rolled(dice, faces, mod=0):
    return FREE.roll(FREE.plan(sheet_of(f"Jet = {dice}"), Terms("jet", mod=mod)), ScriptedDice(faces))


def test_rolls_are_read_however_they_are_dressed_and_the_rest_is_noted():
    sheet = sheet_of(
        "- **Épée** = `1d20+3`", "Arc : 2d6*2", "PV : 3/9", "Force = 12", "Histoire : 2d6 ans en mer"
    )
    assert sheet.rolls == {"Épée": "1d20+3", "Arc": "2d6*2"} and sheet.max_health == 9
    assert sheet.notes == ("Force = 12", "Histoire : 2d6 ans en mer") and not sheet.is_voice
    assert sheet_of("Tient la taverne.").is_voice


@pytest.mark.parametrize(
    "line", ["A = 1d20+", "A = 3x 1d6", "A = 500d6", "2d6 = 1d6", "A = 1d6\na = 1d8", "PV : 3\nPV : 4"]
)
def test_a_faulty_line_is_never_taken_for_a_note(line):
    with pytest.raises(Refusal, match="sheet-unreadable"):
        sheet_of(line)


def test_the_game_is_never_guessed():
    with pytest.raises(Refusal) as refused:
        read_sheet("Nom : Ada\nBibliothèque = 1d100<=70")
    assert refused.value.details[0].key == "sheet-not-recognised"


@pytest.mark.parametrize("name", ["Nom", "Notes", "Jeu", "PV", "*Tir*", "1. Saut", "🗡️ Lame", "traits"])
def test_any_roll_survives_text_and_json(name):
    data = {
        "system": "free",
        "name": "A_b*",
        "rolls": {name: "2d6*2 >= 9 # vif"},
        "notes": ["Arc = 1d6", "Nom : B"],
    }
    sheet = check_json(data).sheet
    for again in (read_sheet(write_sheet(sheet)).sheet, check_json(to_json(sheet)).sheet):
        assert (again, again.notes) == (sheet, sheet.notes) and list(again.rolls) == [name]


@pytest.mark.parametrize(
    ("dice", "faces", "mod", "diff", "score", "result"),
    [
        ("1d100<=70", [75], 0, None, 75, "failure"),
        ("1d100<=70", [75], 10, None, 75, "success"),
        ("1d100<=70", [55], 0, 50, 55, "failure"),
        ("1d20+3>=15", [10], 2, None, 15, "success"),
        ("1d20+3", [10], 0, None, 13, None),
        ("1d20+3", [10], -1, 13, 12, "failure"),
        ("2d10>=8", [8, 1, 9], 1, 2, 2, "success"),
    ],
)
def test_a_bonus_helps_and_a_difficulty_replaces_the_target(dice, faces, mod, diff, score, result):
    roll = rolled(dice, faces, mod)
    assert (roll.score, FREE.judge(roll, diff and Difficulty(diff))) == (score, result)


def test_odds_follow_effects_and_the_way_that_the_target_points():
    check = FREE.modify(rolled("1d100<=70", [1], 10).check, (Modifier("Peur", "effect", -5, handicap=1),))
    assert FREE.chances(check, None)["success"] == Fraction(74, 100)
    assert (
        chance(FREE, check, Difficulty(20)) == Fraction(24, 100)
        and FREE.threshold(check, Difficulty(20)) == 25
    )


def test_under_a_target_the_wider_margin_wins_and_a_handicap_hurts():
    low, high = rolled("1d100<=70", [20]), rolled("1d100<=70", [30])
    assert FREE.lead(Contender(low, 20), Contender(high, 30)) == 10
    assert FREE.lead(Contender(low, FREE.apply_handicap(20, 15)), Contender(high, 30)) == -5
