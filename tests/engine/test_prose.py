import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.text.prose import is_aside, split_post


@pytest.mark.parametrize("mark", ["*", "**", "_", "__", "||", "~~"])
def test_a_mark_goes_on_in_the_next_part(mark):
    parts = split_post(f"{mark}{'Une phrase. ' * 30}Fin.{mark}", 150)
    assert len(parts) > 2 and all(
        re.fullmatch(rf"{re.escape(mark)}[\w .]+\.{re.escape(mark)}", p) for p in parts
    )


def test_code_quotes_and_paragraphs():
    assert all(
        p.startswith("```py\n") and p.endswith("\n```")
        for p in split_post("```py\n" + "a*b\n" * 60 + "```", 99)
    )
    for lead in (">>> ", "> "):
        assert all(part.startswith(lead) for part in split_post(lead + "mot " * 60, 99))
    assert split_post(f"{'a' * 40}\n\n{'b. ' * 25}", 99)[0] == "a" * 40


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["*", "**", "_", "||", "~~", "__", "```", "\n", " ", "> ", ">>> ", "É", "É" * 90]),
        max_size=80,
    )
)
def test_every_part_fits_and_no_letter_is_lost(pieces):
    parts = split_post("".join(pieces), 200)
    assert all(len(part) <= 200 for part in parts) and "".join(parts).count("É") == "".join(pieces).count("É")


def test_asides():
    assert all(map(is_aside, ("(a)", " // b", "HRP : c", "[hrp] d"))) and not is_aside("Hrpagon entre.")
