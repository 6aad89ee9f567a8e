import json
import sys

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.chat.errors import refusal_message
from bot.i18n import locale
from engine.errors import Refusal
from engine.formats.json_sheet import to_json
from engine.registry import SYSTEMS
from engine.shipped import read_sheet, write_sheet
from tests.engine.shipped_games import check_json
from tests.support.sheets import reading_of, roman, sheet

PIECES = [
    "Nom : ",
    "AG",
    " 5",
    "2R",
    "(BAT)",
    "3 PAt",
    "Atouts",
    "TOTAL 3",
    "**",
    "_",
    "|",
    "/",
    ",",
    "►",
    "⟦",
    "⟧",
]
PIECES += [
    "(",
    ")",
    "\\",
    ":",
    "Saut",
    "Virtus",
    "Compétences",
    "Santé 3",
    "🎲",
    "’",
    "-",
    " ",
    "\t",
    "\n",
    '{"',
]
pieces = st.sampled_from(PIECES) | st.text(max_size=4)
words = st.lists(pieces, min_size=1, max_size=5).map("".join)


@st.composite
def valid_readings(draw):
    layout = draw(st.sampled_from(list(SYSTEMS.values()))).layout
    codes = [trait.code for trait in layout.traits]
    names = words.map(lambda word: f"{word}x")
    speciality = {
        "name": names,
        "trait": st.sampled_from(codes or [None]),
        "level": st.sampled_from(layout.levels),
    }
    dice = st.sampled_from(["1d100<=70", "2d6*2+1*3", "5d10!>=8", "1d20 # vif", "4dF - 1 >= -2"])
    asset = {"name": names, "cost": st.integers(0, 9), "detail": words}
    size = layout.fixed_health or draw(st.none() | st.integers(1, 30))
    data = {
        "system": layout.system,
        "name": draw(names).replace(",", ""),
        **{key: draw(words) for key in layout.details},
        "traits": {code: draw(st.sampled_from(layout.scores)) for code in codes},
        "pairings": {c: draw(st.sampled_from(o)) for c, o in layout.pairings.items() if draw(st.booleans())},
        "specialities": draw(st.lists(st.fixed_dictionaries(speciality), max_size=4 if codes else 0)),
        "rolls": draw(st.dictionaries(names, dice, max_size=0 if codes else 4)),
        "assets": draw(st.lists(st.fixed_dictionaries(asset), max_size=3 if layout.assets else 0)),
        "max_health": size,
        "health": size and draw(st.integers(0, size)),
    }
    try:
        return check_json(data)
    except Refusal:
        assume(False)


@settings(max_examples=400)
@given(valid_readings())
def test_any_valid_sheet_survives_text_and_json(reading):
    assert read_sheet(write_sheet(reading.sheet, reading.health)) == reading
    assert read_sheet(json.dumps(to_json(reading.sheet, reading.health))) == reading


def sheet_or_worded_error(text):
    try:
        return read_sheet(text).sheet.name
    except Refusal as refusal:
        return all(refusal_message(locale(language), refusal).content for language in ("fr", "en"))


@settings(max_examples=600)
@given(
    st.sampled_from(["", sheet("Ada"), roman("Ada"), "Nom : Ada\nJeu : libre\nPV : 3/9\nArc = 1d100<=70"]),
    st.lists(st.tuples(st.integers(0, 500), pieces), max_size=30),
)
def test_any_text_gives_a_sheet_or_a_worded_error(text, insertions):
    for place, piece in insertions:
        text = text[:place] + piece + text[place:]
    assert sheet_or_worded_error(text)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "level", "AG"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=400)
@given(st.dictionaries(st.sampled_from([*to_json(reading_of("Ada").sheet), "pairings"]), json_values))
def test_any_json_gives_a_sheet_or_a_worded_error(changes):
    assert sheet_or_worded_error(json.dumps(to_json(reading_of("Ada").sheet) | changes))


def steps(text):
    """Calls made, and characters handed to string methods: a measure of work that no clock blurs."""
    count = 0

    def note(frame, event, called):
        nonlocal count
        target = getattr(called, "__self__", None) if event == "c_call" else None
        count += 1 + (len(target) // 64 if isinstance(target, str) else 0)

    sheet_or_worded_error(text)
    sys.setprofile(note)
    try:
        sheet_or_worded_error(text)
    finally:
        sys.setprofile(None)
    return count


@settings(max_examples=25)
@given(words.filter(bool))
def test_work_grows_in_line_with_the_text(unit):
    times = 1000 // len(unit)
    assert steps(unit * times * 4) <= 4.6 * steps(unit * times) + 3000


@pytest.mark.parametrize(
    "text", ['{"a":' * 9000, '{"name": ' + "9" * 9000 + "}"], ids=["deep", "huge number"]
)
def test_hostile_json(text):
    assert sheet_or_worded_error(text) is True
