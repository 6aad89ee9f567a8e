"""A game's file as people really save and type it, and what is refused."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.i18n import LANGUAGES, locale
from engine.errors import Refusal
from engine.formats.game_files import read_game
from engine.formats.loose_toml import read_toml
from engine.formats.text_sheet import sheet_as_text, sheet_from_text
from engine.sheets.reading.decoding import decode
from tests.support.games import ABYSSES


def read(text):
    return read_game(read_toml(text), {"sumnium": "Sumnium Mundum"})


def faults(text):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert all(locale(language)(fault) for language in LANGUAGES for fault in refused.value.details)
    return [locale("en").plain(fault) for fault in refused.value.details]


@pytest.mark.parametrize(
    "saved",
    [
        ABYSSES.replace("\n", "\r\n").encode("cp1252"),
        ABYSSES.encode("utf-8-sig"),
        ABYSSES.encode("utf-16"),
        re.sub(r'"([^"]*)"', "“\\1”", ABYSSES).encode(),
        re.sub(r'"([^"]*)"', "«\u00a0\\1\u00a0»", ABYSSES).encode(),
        re.sub(r"(?m)^(\[*)([a-z])", lambda key: key[1] + key[2].upper(), ABYSSES).encode(),
        ABYSSES.replace('"Bibliothèque"', "Bibliothèque")
        .replace("true", "oui")
        .replace("-20", "−20")
        .encode(),
        ABYSSES.replace('"critical"', '"Échec critique"')
        .replace('["FOR"]', '"force"')
        .replace("4+1", "4 + 1")
        .encode(),
        f"```toml\n{ABYSSES}```".encode(),
    ],
)
def test_a_file_as_it_is_really_saved_reads_as_the_clean_one(saved):
    assert read(decode(saved)).definition == read(ABYSSES).definition


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ('"abysses"', '"sumnium"', 2, "cannot be redefined"),
        ('"abysses"', '"les abysses"', 2, "cannot be an id"),
        ('FOR = "Force"', 'FOR = "Force"\nF2 = "Foi"', 7, "letters only"),
        ('FOR = "Force"', 'FOR = "Force"\nVIG = "force"', 7, "twice"),
        ("min = 15", "min = 95", 7, "the most is 90"),
        ("min = 15", 'min = "bas"', 7, "whole number"),
        ('"alone"', '"both"', 10, "alone, added"),
        ('"Bibliothèque" = 20', "Force = 20", 12, "twice"),
        ('"1d100"', '"1d100<=N"', 15, "cannot be rolled"),
        ('"1d100"', '"1d1000"', 15, "2 to 100 faces"),
        ('"1d100"', '"50d100"', 15, "too long to work out"),
        ('"2d100kl1"', '"10d100kh5"', 18, "too long to work out"),
        ("under = true", "", 15, "score does not count"),
        ("advantage =", "zero =", 18, "number of dice"),
        ("[96, 100]", "[96, 100, 3]", 22, "lowest number"),
        ("[30, inf]", "[inf, 30]", 27, "lowest number"),
        ("margin =", "marge =", 27, "margin"),
        ('result = "exceptional"', "", 25, "is needed"),
        ('trait = "POU"', 'trait = "DEX"', 31, "FOR, POU"),
        ('[health]\nlabel = "PV"\nrecovery_hours = 24', "\n\n", 37, "need a gauge"),
        ('"1d3"', '"1d3>=2"', 39, "only dice"),
        ("[combat]", "[combats]", 37, "combat"),
        ("recovery_hours = 24", "recovery_hours = 24\nminimum_wounds = 99", 36, "the most is 20"),
    ],
)
def test_each_fault_is_named_with_its_line(old, new, line, said):
    (fault,) = faults(ABYSSES.replace(old, new))
    assert fault.startswith(f"Line {line}:") and said in fault


def test_the_manuals_example_is_this_game():
    manual = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    assert read(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]).definition == read(ABYSSES).definition


VALUES = [
    "",
    "0",
    "-1",
    "1e9",
    "nan",
    "inf",
    "true",
    '""',
    '"x"',
    '"N"',
    "[]",
    "[[]]",
    "[{}]",
    "{}",
    "{ a = 1 }",
    "1979-05-27",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 39), st.sampled_from(VALUES)), min_size=1, max_size=3))
def test_any_value_anywhere_is_played_or_refused_in_words(changes):
    lines = ABYSSES.splitlines()
    for place, value in changes:
        key = lines[place].strip("[]").partition(" =")[0] or "when"
        lines[place] = value and f"{key} = {value}"
    try:
        game = read("\n".join(lines))
    except Refusal:
        assert faults("\n".join(lines))
    else:
        sheet = sheet_from_text({game.id: game}, f"Nom : Ada\n{game.layout.sample}").sheet
        assert sheet_from_text({game.id: game}, sheet_as_text({game.id: game}, sheet)).sheet == sheet


@pytest.mark.parametrize(
    "text",
    [
        "Nom : Ada\nFOR 50, POU 60\nPV 10\nBibliothèque 70",
        "**Nom** : Ada\n- Force : 50 %\n- Pouvoir : 60 %\nPV : 10/10\n__Compétences__\n- Bibliothèque : 70%",
        "Name: Ada\nGame: Abysses\nHP: 10\nforce 50/100 | pouvoir 60/100\nSkills: bibliotheque 70/100",
        "Nom\tAda\nFOR\t50\nPOU\t60\nPV\t10\nBibliothèque\t70 %",
    ],
)
def test_a_sheet_is_read_as_people_write_it(text):
    reading = sheet_from_text({"abysses": read(ABYSSES)}, text)
    sheet = reading.sheet
    assert (sheet.name, sheet.traits, sheet.max_health, reading.unused) == (
        "Ada",
        {"FOR": 50, "POU": 60},
        10,
        (),
    )
    assert [(skill.name, skill.level) for skill in sheet.specialities] == [("Bibliothèque", 70)]
