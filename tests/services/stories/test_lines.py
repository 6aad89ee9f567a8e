"""Each line of `lines.txt` means what its label says."""

from pathlib import Path

from tests.support.lines import Labelled, reading_of, set_table

LINES = Labelled.all_in(Path(__file__).with_name("lines.txt"))


async def test_every_line_is_understood_or_asked_about(desk):
    await set_table(desk)
    wrong = [
        f"{line.text}: {found}" for line in LINES if not line.accepts(found := await reading_of(desk, line))
    ]
    assert len(LINES) >= 200 and not wrong, "\n".join(wrong)
