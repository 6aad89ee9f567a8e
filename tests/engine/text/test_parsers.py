import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.rolls.checks import TEST_OPTIONS
from bot.i18n import locale
from engine.dice import free_roll, notation
from engine.dice.roll import Terms
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.registry import DEFAULT
from engine.shipped import read_sheet
from engine.text.inline import find_inline_rolls, is_free_dice
from engine.text.names import check_character_name, fold
from engine.text.options import parse_line
from tests.support.fakes import SeededDice
from tests.support.sheets import sheet

SHEET = read_sheet(sheet("Maëlle")).sheet


def soup(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=12).map("".join)


@pytest.mark.parametrize(
    ("text", "aptitude", "options"),
    [
        ("BAT spe:Mains_nues diff:3", "BAT", {"spe": "Mains_nues", "diff": "3"}),
        (
            "se battre Spé : Mains nues, Diff = très difficile",
            "se battre",
            {"spe": "Mains nues", "diff": "très difficile"},
        ),
        ("5D 2R mod:-1 secret:oui", "5D 2R", {"mod": -1, "secret": True}),
        ("aptitude:AG note:il crie : attention diff:2", "AG", {"note": "il crie : attention", "diff": "2"}),
        ('AG note:"pas de diff:9 ici" diff:2', "AG", {"note": "pas de diff:9 ici", "diff": "2"}),
    ],
)
def test_lines(text, aptitude, options):
    line = parse_line(text, **TEST_OPTIONS)
    assert (line.aptitude, line.options) == (aptitude, TEST_OPTIONS | options)


@pytest.mark.parametrize(
    ("text", "given", "key"),
    [
        ("BAT dif:3", {}, "option-unknown"),
        ("BAT diff:3", {"diff": "2"}, "option-twice"),
        ("BAT mod:1 mod:-1", {}, "option-twice"),
        ("BAT mod:un", {}, "option-not-number"),
        ("BAT diff:", {}, "option-empty"),
        ("diff:3", {}, "line-no-aptitude"),
    ],
)
def test_faulty_lines(text, given, key):
    with pytest.raises(Refusal, match=key):
        parse_line(text, **TEST_OPTIONS | given)


@settings(max_examples=1000)
@given(soup("BAT", "5D", " ", " spe:", " diff:", " mod:", " rerolls:", " note:", '"', "3", "-", "Saut", "2R"))
def test_any_line_gives_a_roll_or_a_worded_error(text):
    try:
        line = parse_line(text, **TEST_OPTIONS)
        terms = Terms(line.aptitude, line.text("spe"), line.number("mod"), line.number("rerolls"))
        check = DEFAULT.plan_bare_pool(terms) or DEFAULT.plan(SHEET, terms)
        DEFAULT.difficulty(line.text("diff") or "1")
    except Refusal as refusal:
        assert locale("fr")(refusal.phrase) and locale("en")(refusal.phrase)
    else:
        assert len(DEFAULT.roll(check, SeededDice()).chains) == check.dice <= 50


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d100", [73], 73),
        ("3D6+2", [1, 2, 3], 8),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("2d20kl1", [17, 4], 4),
        ("2d6!", [6, 2, 6, 1], 15),
        ("d8 - 1d4 + 10", [3, 4], 9),
    ],
)
def test_free_dice(text, faces, total):
    roll = free_roll.roll(notation.parse(text), ScriptedDice(faces))
    assert (list(roll.faces), roll.total) == (faces, total)


@pytest.mark.parametrize(
    ("text", "key", "part"),
    [
        ("2d6+x", "dice-unreadable", "+x"),
        ("1d6+201d6", "dice-too-many", "201d6"),
        ("150d6+51d6", "dice-too-many", "150d6+51d6"),
        ("2d6+1d1000001", "dice-sides", "1d1000001"),
        ("3d1!", "dice-endless", "3d1!"),
        ("2d6kh3", "dice-keep", "2d6kh3"),
        ("1d6" + "+1" * 50, "dice-too-long", None),
        ("12", "dice-none", None),
    ],
)
def test_free_dice_errors_point_at_the_fault(text, key, part):
    with pytest.raises(Refusal, match=key) as refused:
        notation.parse(text)
    assert refused.value.phrase.values.get("part") == part


@settings(max_examples=1000)
@given(soup("d", "D", "2d6", "6", "0", "99", "+", "-", "!", "kh", "kl", "%", " "))
def test_any_formula_gives_a_roll_or_a_worded_error(text):
    try:
        formula = notation.parse(text)
    except Refusal as refusal:
        assert locale("fr")(refusal.phrase) and locale("en")(refusal.phrase)
    else:
        assert len(free_roll.roll(formula, SeededDice()).faces) >= formula.dice > 0


def test_rolls_are_found_outside_code_and_quotes():
    post = "<@1> /test AG\nIl frappe [[BAT diff:3]] `[[1d4]]`\n> [[1d6]]\n```\n[[1d8]]\n```"
    post += "[[2d6+1]]\n>>> a\n[[1d12]]"
    assert [written.text for written in find_inline_rolls(post)] == ["AG", "BAT diff:3", "2d6+1"]
    assert [is_free_dice(text) for text in ("2d6+1", "d20", "5D", "5D2R", "Dextérité")] == [1, 1, 0, 0, 0]


def test_names():
    assert {fold(name) for name in ("Éloïse Cœur-d’Or", "eloise_coeur dor", "ELOISE COEURD'OR")} == {
        "eloisecoeurdor"
    }
    for name in ("5D", "5d 2r", "A, B", "Garde -1", "Garde+2", "x" * 65, "__"):
        with pytest.raises(Refusal):
            check_character_name(name)
