"""Our few facts about each language, against Babel's own."""

import subprocess
import sys

import pytest
from fluent.runtime import FluentBundle, FluentResource

from bot.i18n import LANGUAGES
from bot.number_styles import Bundle

MESSAGE = """
shown = { $n } { NUMBER($n, minimumFractionDigits: 2, maximumFractionDigits: 2) } { $n ->
    [one] die
   *[other] dice
}
"""


def worded(bundle, number):
    bundle.add_resource(FluentResource(MESSAGE))
    return bundle.format_pattern(bundle.get_message("shown").value, {"n": number})


@pytest.mark.parametrize("language", LANGUAGES)
def test_numbers_and_plurals_are_babels(language):
    for number in (0, 1, 2, -1, -3, 21, 1000, 1_000_000, 0.0, 0.004, 0.5, 1.0, 1.5, 2.25, -12345.678):
        assert worded(Bundle([language]), number) == worded(FluentBundle([language]), number), number


def test_wording_loads_none_of_babels_data():
    script = (
        "import babel.localedata; from bot.i18n import locale; babel.localedata.load = None;"
        "print(ascii(locale('fr').percent(0.125)), locale('en')('sumnium-granted', count=2))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "12,50" in ran.stdout and "2" in ran.stdout.partition("%")[2] and not ran.stderr
