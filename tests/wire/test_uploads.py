"""Portraits, sheets and rules files that are awkward, or small and very costly."""

import io

import pytest
from PIL import Image

from bot.features.voices.commands.portraits import shrink
from engine.errors import Refusal
from engine.formats import rule_files
from engine.formats.loose_toml import read_toml
from engine.registry import SYSTEMS
from engine.shipped import read_sheet
from tests.support.sheets import sheet
from tests.support.uploads import exif, picture

TEAL, ORIENTATION = (0, 128, 128), 0x0112


def colour(upload, at=(128, 128)):
    shown = Image.open(io.BytesIO(shrink(upload)))
    assert shown.size == (256, 256) and not shown.getexif()
    return shown.convert("RGBA").getpixel(at)[:3]


@pytest.mark.parametrize(
    ("size", "form", "options"),
    [
        ((8000, 6000), "JPEG", {}),
        ((4032, 3024), "JPEG", {"progressive": True}),
        ((4032, 3024), "PNG", {}),
        ((2048, 2048), "WEBP", {"method": 0}),
        ((600, 900), "AVIF", {"speed": 10}),
        ((1, 1), "GIF", {}),
        ((300, 400), "JPEG", {"exif": exif((ORIENTATION, 3, 1, 6), (0x011A, 2, 2, 65))}),
        ((300, 400), "PNG", {"exif": b"Exif\0\0broken"}),
    ],
)
def test_what_a_phone_or_an_editor_makes_is_shown(size, form, options):
    assert colour(picture(size, form, **options)) == pytest.approx(TEAL, abs=4)


def test_sixteen_bits_of_grey_stay_grey():
    assert colour(picture((300, 300), "PNG", "I;16", 0x6400)) == (100, 100, 100)


def test_a_picture_on_its_side_is_set_upright_and_cut_near_its_top():
    stored = Image.new("RGB", (900, 300), "teal")
    stored.paste("red", (0, 0, 200, 300))
    stored.save(file := io.BytesIO(), "PNG", exif=exif((ORIENTATION, 3, 1, 6)))
    top, bottom = (colour(file.getvalue(), (128, y)) for y in (10, 245))
    assert (*top, *bottom) == pytest.approx((255, 0, 0, *TEAL), abs=4)


@pytest.mark.parametrize(
    ("size", "form", "options"),
    [
        ((7000, 7000), "WEBP", {"lossless": True, "method": 0}),
        ((7000, 7000), "PNG", {"mode": "1", "colour": 0}),
        ((7000, 7000), "JPEG", {"progressive": True}),
        ((1, 9_000_000), "PNG", {"mode": "1", "colour": 0}),
        # Each tag is read into a copy of its own.
        ((9, 9), "JPEG", {"exif": exif(*((1000 + n, 1, 60_000, 8) for n in range(5000)), padding=2000)}),
    ],
)
def test_a_picture_that_would_take_too_much_memory_is_refused(size, form, options):
    with pytest.raises(Refusal) as refused:
        shrink(picture(size, form, **options))
    assert refused.value.key == "portrait-too-large"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a." * 20_000 + "a=1", "rules-syntax"),
        ("[" + '"a" . ' * 9000 + "a]", "rules-syntax"),
        ("x = {" + "a." * 20_000 + "a=1}", "rules-syntax"),
        ("é b." * 400 + "a=1", "rules-syntax"),
        ("a=[" + "1," * 30_000 + "]", "rules-too-long"),
    ],
    ids=["key", "heading", "inline", "loose", "values"],
)
def test_a_rules_file_that_would_take_too_long_is_refused(text, fault):
    document = read_toml(text)
    assert [phrase.key for _, phrase in document.faults] == [fault] and not document.data


def test_the_search_for_faults_in_rules_stops():
    document = read_toml("".join(f"clef{number} = 1\n" for number in range(5000)))
    with pytest.raises(Refusal) as refused:
        rule_files.validate_rules(document, SYSTEMS["sumnium"], ())
    assert len(refused.value.details) == 200


@pytest.mark.parametrize("unit", ["a\n", "\n", "AG,", "|a", "a "])
def test_a_sheet_that_would_take_too_long_is_refused(unit):
    with pytest.raises(Refusal) as refused:
        read_sheet(sheet("Ana") + unit * 20_000)
    assert [phrase.key for phrase in refused.value.details] == ["sheet-too-much"]


def test_a_sheet_with_a_long_story_or_a_spreadsheets_empty_rows_is_read():
    story = "Elle naquit au bord du fleuve, un soir de crue où personne ne dormait.\n" * 300
    for rest in (f"\nHistoire :\n{story}", "\n,,,,,,,,," * 1000):
        assert read_sheet(sheet("Ana") + rest).sheet.name == "Ana"
