"""Which prefixes a character may speak under."""

import pytest

from engine.text.prefixes import validate_prefix


@pytest.mark.parametrize("emoji", ["💙", "🩵", "🪿"])
def test_an_emoji_is_a_prefix_however_new_it_is(emoji):
    assert validate_prefix(emoji) == emoji
