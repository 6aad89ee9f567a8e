"""Free dice, against examples and against a slow, plain evaluator."""

import random

import pytest

from bot.i18n import locale
from engine.dice import free_roll, notation
from engine.dice.marks import write_marks
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from tests.support.fakes import SeededDice


def roll(text, faces):
    dice = ScriptedDice(faces)
    rolled = free_roll.roll(notation.parse(text), dice)
    assert not dice.faces
    return rolled


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("4d6dl1", [1, 5, 3, 6], 14),
        ("4d6d1", [1, 5, 3, 6], 14),
        ("4d6 k3", [1, 5, 3, 6], 14),
        ("3d6dh", [1, 5, 3], 4),
        ("(2d6+1)*2", [3, 4], 16),
        ("2d6 × 10", [3, 4], 70),
        ("3d6x2", [1, 1, 1], 6),
        ("1d6/2", [5], 2),
        ("(1d4-4)÷2", [1], -2),
        ("2d6–1", [3, 4], 6),
        ("1dé100", [73], 73),
        ("2 dés 6", [1, 2], 3),
        ("d%", [9], 9),
        ("4dF+1", [1, 2, 3, 3], 2),
        ("8d10>=7", [7, 1, 10, 6, 2, 9, 3, 4], 3),
        ("3d6 t5", [5, 6, 4], 2),
        ("2d6!>=5", [6, 2, 5], 2),
        ("3d6=1", [1, 1, 2], 2),
        ("2d6r1", [1, 4, 1], 5),
        ("2d6r2", [2, 1, 6, 5], 11),
        ("1d6rr1", [1, 1, 3], 3),
        ("2d6r=2", [2, 1, 6], 7),
        ("-1d6+10", [4], 6),
        ("+2d20", [1, 2], 3),
        ("10-2d4-1", [1, 2], 6),
        ("2d6 +1", [1, 2], 4),
    ],
)
def test_totals(text, faces, total):
    assert roll(text, faces).total == total


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("1d100 chance", "chance"),
        ("1d100 # jet n° 2 +1", "jet n° 2 +1"),
        ("1d20+3 [feu]", "feu"),
        ("2d6 dégâts de chute", "dégâts de chute"),
        ("1d6 ! piège", "piège"),
        ("1d100<=60 tir à 30 m", "tir à 30 m"),
    ],
)
def test_labels(text, label):
    assert notation.parse(text).label == label


@pytest.mark.parametrize(
    "text", ["1d100<=60", "3d6≤12", "2d6>=7", "(2d6)>=5", "2d6+1>=5", "2d20kh1>=15", "2d6 vs 5"]
)
def test_a_target_is_for_the_total_unless_a_pool_can_meet_it_die_by_die(text):
    formula = notation.parse(text)
    assert formula.target and not formula.counts


@pytest.mark.parametrize("text", ["3x 2d6", "3x2d6", "3 2d6", "3#2d6", "3 fois 2d6"])
def test_repeats(text):
    rolled = roll(text, [1, 2, 3, 4, 5, 6])
    assert rolled.totals == (3, 7, 11) and write_marks(rolled.drawn).startswith("[1*] [2*] = 3 \n [3*]")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("+d20+3", "dice-advantage"),
        ("-d20", "dice-advantage"),
        ("1d20 adv", "dice-unreadable"),
        ("4d6 e6", "dice-unreadable"),
        ("1d20 force +3", "dice-unreadable"),
        ("2d6 3d6", "dice-unreadable"),
        ("(1d6", "dice-unreadable"),
        ("1d6/0", "dice-zero"),
        ("6/(1d6-1)", "dice-zero"),
        ("1d6rr6", "dice-endless"),
        ("21x 1d6", "dice-repeats"),
        ("20x 11d6", "dice-too-many"),
        ("(" * 9 + "1d6" + ")" * 9, "dice-too-deep"),
        ("1d6" + "*999999" * 3, "dice-too-large"),
        ("4d6kh3kl1", "dice-twice"),
        ("6 x 3d6", "two-readings"),
    ],
)
def test_what_is_unsure_or_past_a_limit_is_refused_before_any_die(text, key):
    with pytest.raises(Refusal, match=key) as refused:
        notation.parse(text)
    assert locale("fr")(refused.value.phrase) and locale("en")(refused.value.phrase)


def any_expression(pick, dice, depth=0):
    """Its text, and the same in Python with each group of dice already rolled, the plain way."""
    if depth < 3 and pick.random() < 0.6:
        left, sign = any_expression(pick, dice, depth + 1), pick.choice("+-*/")
        right = (str(pick.randint(1, 9)),) * 2 if sign in "*/" else any_expression(pick, dice, depth + 1)
        form = pick.choice(["{}{}{}", "({} {} {})"])
        return form.format(left[0], sign, right[0]), form.format(left[1], sign.replace("/", "//"), right[1])
    count, sides = pick.randint(1, 4), pick.choice([4, 6, 10])
    text, faces = f"{count}d{sides}", [dice.roll(sides) for _ in range(count)]
    if pick.random() < 0.3:
        text, faces = text + "r2", [dice.roll(sides) if face <= 2 else face for face in faces]
    if pick.random() < 0.3:
        text += "!"
        for place in range(count):
            while faces[place] % sides == 0:
                faces[place] += dice.roll(sides)
    n = pick.randint(1, count)
    faces.sort()
    ending, kept = pick.choice(
        [("", faces), (f"kh{n}", faces[-n:]), (f"kl{n}", faces[:n]), (f"dl{n - 1}", faces[n - 1 :])]
    )
    return text + ending, str(sum(kept))


def test_any_expression_agrees_with_a_plain_evaluator():
    pick = random.Random(0)
    for seed in range(1500):
        text, python = any_expression(pick, SeededDice(seed))
        if len(text) <= notation.MAX_LENGTH:
            assert free_roll.roll(notation.parse(text), SeededDice(seed)).total == eval(python), text
