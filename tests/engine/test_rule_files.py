import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import locale
from engine.errors import Refusal
from engine.formats import rule_files
from engine.formats.goods import goods_in
from engine.formats.json_sheet import to_json
from engine.formats.loose_toml import read_toml
from engine.registry import SYSTEMS
from engine.ruleset import HouseRules
from engine.sheets.reading.decoding import decode
from engine.shipped import read_sheet, write_sheet
from tests.engine.shipped_games import check_json
from tests.support.rules import EXAMPLE
from tests.support.sheets import sheet

SUMNIUM, PRAETORIA = SYSTEMS["sumnium"], SYSTEMS["praetoria"]


def read(text, game=SUMNIUM):
    return rule_files.validate_rules(read_toml(text), game, ["Couteau"])


def faults(text, game=SUMNIUM):
    with pytest.raises(Refusal) as refused:
        read(text, game)
    return [locale("en").plain(fault) for fault in refused.value.details]


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace("\n", "\r"),
        EXAMPLE.replace('"', ""),
        re.sub('"(.*?)"', r"“\1”", EXAMPLE),
        re.sub('"(.*?)"', "«\u00a0\\1\u00a0»", EXAMPLE).replace(" = ", "\u00a0= "),
        EXAMPLE.replace("true", "True").replace("price", "Price").replace("'", "’").replace("= -", "= −"),
        unicodedata.normalize("NFD", EXAMPLE),
        *(decode(EXAMPLE.encode(encoding)) for encoding in ("cp1252", "utf-16", "utf-8-sig")),
    ],
    ids=range(10),
)
def test_files_from_windows_and_phones_read_the_same(text):
    assert read(text) == read(EXAMPLE)


def test_the_games_own_values_are_no_house_rule():
    assert read("") == read("[creation]\naptitudes = 35\n[tests]\nexceptional_margin = 1") == {}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[creaton]\naptitudes = 3", "Line 1: creaton: unknown key. Did you mean creation?"),
        (
            "[tests]\n\nrecovery_hours = 3",
            "Line 3: tests.recovery_hours: unknown key. Did you mean health.recovery_hours?",
        ),
        ("[tests]\nexceptional_margin = 11", "the most is 10"),
        ("[tests]\nexceptional_margin = true", "a whole number"),
        ('[tests]\nexceptional_margin = "2 + 1"', "a whole number"),
        ("[tests]\n[tests]\nexceptional_margin = 2", "Line 2"),
        ("[items]\nprice = 3", "it takes a name"),
        ("[items.Corde]\nprice = 3", "needs a money"),
        ("[items.Épée]\nweapon = Couto", "Try: Couteau"),
        ("[items.Mana]\n[counters.mana]", "twice"),
        ("[assets.Cariere]\ndice = 1", "Try: Carrière"),
        ("[effects.A]\non = [AG, Voler]", '"Voler" is unknown'),
        ('[effects.A]\ndescription = "open', "Line 2"),
        ("[effects.Las]\n[powers.Feu]\nbacklash = Lass", "Line 3: powers.Feu.backlash"),
        (EXAMPLE.replace("sell = 4", "sell = 8"), "discounts included: 8"),
        ("".join(f"[items.n{n}]\n" for n in range(101)), "more than 100"),
        ("format = 2", "format 2"),
    ],
    ids=range(17),
)
def test_a_fault_is_named_with_its_place(text, words):
    (fault,) = faults(text)
    assert words in fault


def test_keys_of_another_game_are_refused():
    assert (
        len(faults("[health]\nrecovery_hours = 1\n[items.Cuirasse]\narmour = 1\n[assets.A]", PRAETORIA)) == 3
    )


@pytest.mark.parametrize(
    ("key", "value", "change"),
    [
        (
            "effects.fatigue.on",
            "agir, PER",
            ("effects.Fatigué.on", '["AG", "END", "initiative"]', '["AG", "PER"]'),
        ),
        (
            'powers."Boule de feu".cost',
            "3 mana",
            ("powers.Boule de feu.cost", "{ Mana = 2 }", "{ Mana = 3 }"),
        ),
        ("powers.Boule de feu.cost.Mana", "1", ("powers.Boule de feu.cost", "{ Mana = 2 }", "{ Mana = 1 }")),
        ("assets.J'aime l'Abysse.rerolls", "2", ("assets.J'aime l'Abysse.rerolls", "1", "2")),
        ("items.Corde.price", "1 200", ("items.Corde.price", "", "1200")),
        ("tests.exceptional_margin", "défaut", ("tests.exceptional_margin", "2", "1")),
    ],
)
def test_one_key_at_a_time(key, value, change):
    old = read(EXAMPLE)
    new = rule_files.validate_rules(
        rule_files.with_key(old, rule_files.path_of(old, key), value), SUMNIUM, []
    )
    assert rule_files.house_rule_changes(SUMNIUM, old, new) == [change]


PIECES = [
    *EXAMPLE.splitlines(),
    "[",
    "a = [",
    '"""',
    "x = {",
    "[[items]]",
    "items = 3",
    "cost = 1979-05-27",
    "=",
    "[.]",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=12), max_size=25))
def test_any_text_is_read_or_refused_in_words(lines):
    try:
        assert HouseRules.model_validate(read("\n".join(lines))) is not None
    except Refusal as refusal:
        assert all(locale("fr")(fault) for fault in refusal.details) and refusal.details


@pytest.mark.parametrize(
    ("lines", "goods"),
    [
        (
            "Inventaire :\n- Corde x2\n- 3 potions\nHistoire :\nElle a 2 frères, et un chat.",
            {"Corde": 2, "Potion": 3},
        ),
        ("Argent : 1 200 PO\nXP : 5\nTaille : 170", {"Pièces": 1200, "xp": 5}),
        ("Équipement : aucun\nMétier : marin", {}),
    ],
)
def test_a_sheets_goods_and_notes_survive_its_text_and_json(lines, goods):
    made = read_sheet(sheet("Ada") + lines).sheet
    assert goods_in(made.notes, HouseRules.model_validate(read(EXAMPLE))) == goods
    assert len(made.notes) == len(lines.splitlines())
    assert read_sheet(write_sheet(made)).sheet.notes == check_json(to_json(made)).sheet.notes == made.notes


@given(
    st.lists(
        st.sampled_from(("AG : 6", "Nom : X", "Saut 2R", "**a**", "Notes : b", "⟦")) | st.text(max_size=20)
    )
)
def test_any_notes_come_back_from_the_edit_form(notes):
    made = check_json(to_json(read_sheet(sheet("Ada")).sheet) | {"notes": notes}).sheet
    again = read_sheet(write_sheet(made)).sheet
    assert (again, again.notes) == (made, made.notes)
