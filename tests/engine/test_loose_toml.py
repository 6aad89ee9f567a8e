"""Where a faulty TOML file is said to be faulty."""

import pytest

from bot.i18n import locale
from engine.formats.loose_toml import read_toml

BEFORE = '[effects.Las]\non = [\n  "AG",\n]\n'
UNCLOSED = [
    'description = "ouvert',
    'description = """ouvert',
    'description = """\nUne ligne.\n\nUne autre.',
    "description = '''ouvert\nencore",
    'lasts = ["a", "b"',
    'lasts = ["a", "b',
    'lasts = [\n  "a",\n  "b",',
    "lasts = [a, b",
    "when = [\n  { total = 1 },\n  { total = 2 },",
    "cost = { Mana = 2",
    "cost = { Mana = [1,",
]
AFTER = [
    "",
    "\n",
    "\ndice = 1\n[items.Épée]\nweapon = Couteau\n",
    '\n\n# Suite\n[items.Épée]\non = [\n  "AG",\n]\n',
    '\n[items.Épée]\ndescription = """courte"""\n',
    '\n[items.Épée]\ndescription = """\nlongue\n"""\n',
]


@pytest.mark.parametrize("value", UNCLOSED)
def test_an_unclosed_value_is_one_fault_on_the_line_that_opens_it(value):
    for after in AFTER:
        document = read_toml(BEFORE + value + after)
        assert [(line, fault.values["typed"]) for line, fault in document.faults] == [
            (5, value.splitlines()[0])
        ], after
        assert document.data == read_toml(BEFORE + after).data, after


def test_each_unclosed_value_is_named():
    document = read_toml('a = [1,\nb = 2\nc = { d = 1\ne = """x\nf = 3')
    assert [line for line, _ in document.faults] == [1, 3, 4] and document.data == {"b": 2, "f": 3}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('a = [\n  "x",\n  oups,\n]\nb = 1', 3),
        ("a = [\n  { b = 1 },\n  { b = oups },\n]", 3),
        ('a = """\nbien\nmal \\q\n"""', 3),
        ('a = """\nmal \\q\n"""', 2),
        ("a = [\n  1,\n]\nb = = 2 = [\n", 4),
    ],
)
def test_a_fault_in_or_after_a_closed_value_is_named_on_its_own_line(text, line):
    assert [number for number, _ in read_toml(text).faults] == [line]


def test_the_fault_is_worded_in_the_readers_language():
    ((_, fault),) = read_toml('description = """ouvert\n').faults
    assert fault.key == "rules-syntax" and fault.values == {"typed": 'description = """ouvert'}
    assert "en refermant guillemets et crochets" in locale("fr").plain(fault)
