"""Bar charts as PNG, for a phone's screen.

They are drawn in greys and given a palette last: that smooths the text, is quick to compress, and leaves
nothing to be told by colour. The paper is opaque, so they look the same in both of Discord's themes.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import ceil
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

WIDTH, HEIGHT, MARGIN = 720, 440, 24
# A phone shows the picture at about two fifths of its size.
TEXT, HEADING, LINE = 28, 32, 38
PAPER, BAR, INK = 0, 160, 255
_COLOURS = {PAPER: (30, 33, 48), BAR: (142, 160, 255), INK: (255, 255, 255)}
_LEFT, _RIGHT = MARGIN, WIDTH - MARGIN


@dataclass(frozen=True, slots=True)
class Bar:
    """One bar: its height as a share of the whole, its label, and whether it is filled or outlined."""

    share: float
    label: str
    is_solid: bool = True


@dataclass(frozen=True, slots=True)
class Chart:
    """One bar chart, with an optional dashed line or a second row of bars."""

    heading: str
    ticks: Sequence[str]
    bars: Sequence[Bar]
    # What the dashed line stands for; with `facing`, whose bars those are.
    caption: str = ""
    # The line is upright before that bar, or else level at that share.
    threshold: int | None = None
    level: float | None = None
    # The other side's bars, which hang below the ticks.
    facing: Sequence[Bar] = ()


def can_write(text: str) -> bool:
    """Return whether the font has all of it. Names may be in any script."""
    return all(" " <= letter <= "~" or "\u00a0" <= letter <= "ž" or letter in "’…−" for letter in text)


@cache
def _font(size: int) -> "FreeTypeFont":
    """Load the charts' font at a size."""
    from PIL import ImageFont

    # Pillow's own font has no é.
    file = files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf"
    return ImageFont.truetype(str(file), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _palette() -> bytes:
    """Return the PNG palette that maps each grey to the charts' colours."""

    def colour(grey: int) -> list[int]:
        low, high = (PAPER, BAR) if grey <= BAR else (BAR, INK)
        blend = (grey - low) / (high - low)
        return [round(a + (b - a) * blend) for a, b in zip(_COLOURS[low], _COLOURS[high], strict=True)]

    return bytes(part for grey in range(256) for part in colour(grey))


class _ChartImage:
    """One chart, drawn in greys on its own image."""

    def __init__(self, chart: Chart) -> None:
        # Few commands need Pillow, and it weighs.
        from PIL import Image, ImageDraw

        self.image = Image.new("L", (WIDTH, HEIGHT), PAPER)
        self._pen = ImageDraw.Draw(self.image)
        self._chart = chart
        self._slot = (_RIGHT - _LEFT) / len(chart.ticks)
        self._tallest = max(chart.level or 0, *(bar.share for bar in (*chart.bars, *chart.facing))) or 1
        self._write(_LEFT, MARGIN, chart.heading, "lt", HEADING)
        if chart.facing:
            self._two_sides()
        else:
            self._one_side()

    def _two_sides(self) -> None:
        """Draw a confrontation: one side's bars rise above the ticks, the other's hang below."""
        above, below = (HEIGHT - LINE) / 2, (HEIGHT + LINE) / 2
        room = above - MARGIN - 2 * LINE
        self._bars(self._chart.bars, above, -room)
        self._ticks(HEIGHT / 2)
        self._bars(self._chart.facing, below, room)
        self._write(_LEFT, HEIGHT - MARGIN, self._chart.caption, "ls", HEADING)

    def _one_side(self) -> None:
        """Draw a single row of bars, with its dashed line and caption."""
        chart, base, caption_at = self._chart, HEIGHT - MARGIN - LINE + 8, MARGIN + 1.5 * LINE
        room = base - caption_at - 1.6 * LINE
        self._bars(chart.bars, base, -room)
        self._ticks(base + LINE / 2 + 2)
        if chart.threshold is not None:
            x = _LEFT + chart.threshold * self._slot
            self._dash((x, caption_at + LINE / 2), (x, base))
            half = _font(TEXT).getlength(chart.caption) / 2
            self._write(min(max(x, _LEFT + half), _RIGHT - half), caption_at, chart.caption, "mm")
        elif chart.level is not None:
            y = base - room * chart.level / self._tallest
            self._dash((_LEFT, y), (_RIGHT, y))
            self._dash((_LEFT, caption_at), (_LEFT + 56, caption_at))
            self._write(_LEFT + 68, caption_at, chart.caption, "lm")
        else:
            self._write(_LEFT, caption_at, chart.caption, "lm")

    def _centre(self, place: int) -> float:
        """Return the x coordinate of the middle of a bar."""
        return _LEFT + (place + 0.5) * self._slot

    def _bars(self, bars: Sequence[Bar], base: float, room: float) -> None:
        """Draw a row of bars.

        `room` is negative for bars that rise. Where their labels would touch, only the tallest has one.
        """
        all_fit = all(_font(TEXT).getlength(bar.label) <= self._slot - 4 for bar in bars)
        tallest = max(range(len(bars)), key=lambda place: bars[place].share)
        half = min(self._slot * 0.4, 48)
        for place, bar in enumerate(bars):
            x, tip = self._centre(place), base + room * bar.share / self._tallest
            box = (x - half, min(base, tip), x + half, max(base, tip))
            is_filled = bar.is_solid or abs(tip - base) < 6
            self._pen.rectangle(box, BAR if is_filled else PAPER, BAR, 0 if is_filled else 3)
            if bar.label and (all_fit or place == tallest):
                self._label(x, tip, bar, base, room)
        self._pen.line((_LEFT, base, _RIGHT, base), BAR, 2)

    def _label(self, x: float, tip: float, bar: Bar, base: float, room: float) -> None:
        """Write a bar's label beyond its tip, clear of the dashed line and the edges."""
        level = base + room * (self._chart.level or 0) / self._tallest
        if room < 0 and 0 < tip - level < LINE:
            tip = level
        half = _font(TEXT).getlength(bar.label) / 2
        x = min(max(x, half + 4), WIDTH - half - 4)
        self._write(x, tip + (LINE if room > 0 else -LINE) / 2, bar.label, "mm")

    def _ticks(self, y: float) -> None:
        """Write the axis labels, skipping some where they would touch."""
        ticks = self._chart.ticks
        every = ceil((max(map(_font(TEXT).getlength, ticks)) + 12) / self._slot)
        for place in range((self._chart.threshold or 0) % every, len(ticks), every):
            self._write(self._centre(place), y, ticks[place], "mm")

    def _dash(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        """Draw a horizontal or vertical dashed line."""
        (x, y), length = start, end[0] - start[0] + end[1] - start[1]
        across, down = (end[0] - x) / length, (end[1] - y) / length
        for near in range(0, int(length), 20):
            far = min(near + 12, length)
            self._pen.line((x + across * near, y + down * near, x + across * far, y + down * far), INK, 4)

    def _write(self, x: float, y: float, text: str, anchor: str, size: int = TEXT) -> None:
        """Write text on the image, cut with an ellipsis if it is wider than the chart."""
        while len(text) > 2 and _font(size).getlength(text) > _RIGHT - _LEFT:
            text = text[:-2] + "…"
        self._pen.text((x, y), text, INK, _font(size), anchor)


def draw(charts: Sequence[Chart]) -> bytes:
    """Draw the charts as one PNG, as Discord would crop several. It blocks, so run it in a thread."""
    from PIL import Image

    picture = Image.new("L", (WIDTH, HEIGHT * len(charts)))
    for place, chart in enumerate(charts):
        picture.paste(_ChartImage(chart).image, (0, HEIGHT * place))
    picture.putpalette(_palette())
    saved = io.BytesIO()
    # Given a file's name and no format, Pillow loads this one codec.
    saved.name = "chart.png"
    picture.save(saved, compress_level=3)
    return saved.getvalue()
