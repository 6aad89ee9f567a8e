"""Six published systems, written as game files, against their own rules restated in Python.

A rule that no file can say keeps its true oracle, in a test that is expected to fail.
"""

from fractions import Fraction
from math import comb
from pathlib import Path

import pytest

from engine.dice.roll import Difficulty, Terms
from engine.formats.text_sheet import sheet_from_text
from tests.engine.defined import oracle
from tests.engine.defined.comparing import assert_confronts, assert_odds, assert_plays, load, plan
from tests.engine.defined.oracle import PASSED, Verdict, duel, every, handfuls, plain, tally

FOLDER = Path(__file__).parent / "systems"


def cthulhu(faces, skill, difficulty, edge):
    (die,) = faces
    if die == 1:
        return Verdict(die, "exceptional", "Critical")
    if die >= (96 if skill < 50 else 100):
        return Verdict(die, "critical", "Fumble")
    if die <= skill // 5:
        return Verdict(die, "exceptional", "Extreme")
    if die <= skill // 2:
        return Verdict(die, "success", "Hard")
    return plain(die, die <= skill)


def darkness(faces, pool, difficulty, edge):
    if pool <= 0:
        return (
            Verdict(0, "critical", "Dramatic failure")
            if faces == (1,)
            else plain(faces[0] // 10, 10 in faces)
        )
    successes = sum(face >= 8 for face in faces)
    if successes >= 5:
        return Verdict(successes, "exceptional", "Exceptional success")
    return plain(successes, successes > 0)


def shadowrun(faces, pool, threshold, edge):
    hits = faces.count(5) + faces.count(6)
    passed = hits >= (threshold or 1)
    if 2 * faces.count(1) <= len(faces):
        return plain(hits, passed)
    if not hits:
        return Verdict(0, "critical", "Critical glitch")
    if passed:
        return Verdict(hits, "success", "Success with a glitch")
    return Verdict(hits, "failure", "Failure with a glitch")


def gurps(faces, skill, modifier, edge):
    total, effective = sum(faces), skill + (modifier or 0)
    if total <= 4 or (total == 5 and effective >= 15) or (total == 6 and effective >= 16):
        return Verdict(total, "exceptional", "Critical success")
    if total == 18 or (total == 17 and effective <= 15) or total >= effective + 10:
        return Verdict(total, "critical", "Critical failure")
    return plain(total, total <= min(effective, 16))


def pathfinder(faces, modifier, dc, edge):
    die = max(faces) if edge > 0 else min(faces)
    total = die + modifier
    if dc is None:
        return Verdict(total, None)
    degree = (total > dc - 10) + (total >= dc) + (total >= dc + 10) + (die == 20) - (die == 1)
    if degree >= 3:
        return Verdict(total, "exceptional", "Critical success")
    if degree <= 0:
        return Verdict(total, "critical", "Critical failure")
    return plain(total, degree == 2)


def traveller(faces, modifier, target, edge):
    total = modifier + (oracle.best(faces, 2) if edge > 0 else oracle.worst(faces, 2))
    effect = total - (target or 8)
    if effect >= 6:
        return Verdict(total, "exceptional", "Exceptional success")
    if effect <= -6:
        return Verdict(total, "critical", "Exceptional failure")
    return plain(total, effect >= 0)


def six_sided_pool(count, edge):
    """Return one throw for each number of ones and of hits, or for each set of faces in a small pool."""
    if count <= 6:
        return handfuls(max(count, 0), 6)
    return [
        (
            (1,) * ones + (5, 6) * (hits // 2) + (5,) * (hits % 2) + (4,) * (count - ones - hits),
            Fraction(
                comb(count, ones) * comb(count - ones, hits) * 2**hits * 3 ** (count - ones - hits), 6**count
            ),
        )
        for ones in range(count + 1)
        for hits in range(count - ones + 1)
    ]


RULES = {
    "cthulhu": (oracle.percentile, cthulhu),
    "darkness": (oracle.tens, darkness),
    "shadowrun": (six_sided_pool, shadowrun),
    "gurps": (lambda score, edge: every(6, 6, 6), gurps),
    "pathfinder": (oracle.twenty, pathfinder),
    "traveller": (oracle.pair, traveller),
}
# Scores, difficulties and edges: every combination is compared.
GRIDS = {
    "cthulhu": ((0, 1, 4, 5, 24, 25, 49, 50, 51, 95, 96, 99, 100, 130), (), (0,)),
    "darkness": ((-3, 0, 1, 2, 4, 5, 10, 14), (), (0,)),
    "shadowrun": ((-1, 0, 1, 2, 3, 4, 5, 6, 11, 12, 22), (1, 2, 4, 6), (0,)),
    "gurps": ((7, 8, 10, 12, 14, 15, 16, 17, 18, 25), (4, 1, -1, -4), (0,)),
    "pathfinder": ((-5, 0, 9, 10, 13, 14, 19, 35), (10, 15, 20, 30, 40), (0, 1, -1)),
    "traveller": ((-6, -3, 0, 2, 9), (4, 6, 10, 14), (0, 1, -1)),
}


def game_of(name):
    return load((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def cases_of(name, score, difficulty=None, edge=0):
    throws, rule = RULES[name]
    return [(faces, chance, rule(faces, score, difficulty, edge)) for faces, chance in throws(score, edge)]


@pytest.mark.parametrize(
    ("name", "score", "edge"),
    [(name, score, edge) for name, (scores, _, edges) in GRIDS.items() for score in scores for edge in edges],
)
def test_outcomes_and_odds(name, score, edge):
    game = game_of(name)
    for value in (None, *GRIDS[name][1]):
        difficulty = None if value is None else Difficulty(value)
        assert_plays(game, plan(game, score, edge), difficulty, cases_of(name, score, value, edge))


SHEETS = {
    "cthulhu": "STR 50, CON 60, SIZ 65, DEX 45, APP 40, INT 80, POW 55, EDU 75\nSkills: Spot Hidden 60",
    "darkness": "Intelligence 2, Wits 3, Resolve 2, Strength 3, Dexterity 2, Stamina 2, Presence 1, "
    "Manipulation 2, Composure 3\nSkills: Athletics 2",
    "shadowrun": "BOD 3, AGI 5, REA 4, STR 2, WIL 3, LOG 3, INT 4, CHA 2\nSkills: Pistols 12",
    "gurps": "ST 10, DX 12, IQ 11, HT 10\nSkills: Broadsword 16",
    "pathfinder": "STR 4, DEX 2, CON 1, INT -1, WIS 0, CHA 0\nSkills: Athletics 15",
    "traveller": "STR 0, DEX 1, END -1, INT 2, EDU 1, SOC -2\nSkills: Pilot 0, Broker 2",
}


@pytest.mark.parametrize(
    ("name", "terms", "score"),
    [
        ("cthulhu", Terms("Spot Hidden"), 60),
        ("cthulhu", Terms("Library Use"), 20),
        ("darkness", Terms("Athletics"), 5),
        ("darkness", Terms("Occult"), -1),
        ("darkness", Terms("Occult", mod=2), 1),
        ("darkness", Terms("Persuasion"), 0),
        ("shadowrun", Terms("Pistols"), 17),
        ("shadowrun", Terms("Sneaking"), 4),
        ("gurps", Terms("Broadsword", mod=-1), 15),
        ("pathfinder", Terms("Athletics"), 19),
        ("pathfinder", Terms("Arcana"), -1),
        ("traveller", Terms("DEX"), 1),
        ("traveller", Terms("Pilot"), 1),
        ("traveller", Terms("Medic"), -2),
        ("traveller", Terms("INT", spe="Broker"), 4),
        ("traveller", Terms("INT", spe="Gambler"), -1),
    ],
)
def test_trained_and_untrained_skills(name, terms, score):
    game = game_of(name)
    sheet = sheet_from_text({game.id: game}, f"Name: Ada\n{SHEETS[name]}").sheet
    assert_plays(game, game.plan(sheet, terms), None, cases_of(name, score))


@pytest.mark.parametrize(
    ("name", "own", "other"),
    [
        ("darkness", 6, 3),
        ("traveller", -3, 2),
        ("traveller", 1, 1),
        ("shadowrun", 4, 3),
    ],
)
def test_the_higher_total_wins_an_opposed_roll(name, own, other):
    game = game_of(name)
    if name == "shadowrun":
        return assert_contest(name, own, other, lambda verdict, _: verdict.total)
    sides = [
        (plan(game, score), [(f, chance, v.result, v.total) for f, chance, v in cases_of(name, score)])
        for score in (own, other)
    ]
    return assert_confronts(game, *sides)


def assert_contest(name, own, other, standing):
    game = game_of(name)
    sides = (tally((standing(v, n), chance) for _, chance, v in cases_of(name, n)) for n in (own, other))
    found = game.contest(plan(game, own), plan(game, other))
    assert_odds(dict(zip((1, 0, -1), found, strict=True)), duel(*sides))


def test_a_gurps_quick_contest_goes_to_the_better_margin():
    assert_contest("gurps", 10, 14, lambda verdict, skill: (verdict.result in PASSED, skill - verdict.total))


def test_a_cthulhu_opposed_roll_goes_to_the_better_degree_then_the_higher_skill():
    degrees = ["Fumble", "failure", "success", "Hard", "Extreme", "Critical"]
    assert_contest("cthulhu", 60, 40, lambda v, skill: (degrees.index(v.name or v.result), skill))


@pytest.mark.parametrize(("edge", "keep"), [(1, min), (-1, max)])
def test_a_cthulhu_bonus_die_rolls_only_the_tens_twice(edge, keep):
    game = game_of("cthulhu")
    expected = tally(
        (keep(10 * (tens - 1) + units - 1 or 100 for tens in (first, second)), chance)
        for (first, second, units), chance in every(10, 10, 10)
    )
    for skill in (25, 49, 50, 99):
        check = plan(game, skill, edge)
        assert_odds(game.distribution(check), expected)
        results = tally((cthulhu((die,), skill, None, 0).result, chance) for die, chance in expected.items())
        assert_odds(game.chances(check, None), results)
