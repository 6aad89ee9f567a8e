"""The demo's pictures, drawn from a few shapes on a grid of 100."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

_SCALE, _SIDE = 8, 256
_DARK = "#22202b"

# An `ImageDraw` method, its colour, and its coordinates.
Shape = tuple[str, str, Sequence[float]]


def _png(background: str, *shapes: Shape) -> bytes:
    """Return a square PNG picture of these shapes, drawn in order."""
    image = Image.new("RGB", (100 * _SCALE, 100 * _SCALE), background)
    pen = ImageDraw.Draw(image)
    for method, colour, points in shapes:
        getattr(pen, method)([point * _SCALE for point in points], fill=colour)
    image.resize((_SIDE, _SIDE), Image.Resampling.LANCZOS).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def _bust(skin: str, coat: str) -> list[Shape]:
    """Return the shapes of a head and shoulders, in these colours."""
    return [
        ("ellipse", coat, (8, 76, 92, 136)),
        ("ellipse", skin, (41, 62, 59, 85)),
        ("ellipse", skin, (29, 22, 71, 74)),
        ("ellipse", _DARK, (38.5, 46, 43.5, 51)),
        ("ellipse", _DARK, (56.5, 46, 61.5, 51)),
    ]


def maelle() -> bytes:
    """Return Maëlle's portrait, as a PNG."""
    hair = "#b5451f"
    return _png(
        "#2f7f86",
        ("ellipse", hair, (23, 14, 77, 70)),
        *_bust("#f3c9a6", "#f0b429"),
        ("polygon", hair, (27, 44, 32, 23, 52, 17, 70, 26, 73, 44, 60, 30, 44, 38)),
        *(("ellipse", hair, (64 + step, 56 + 3 * step, 77 + step, 69 + 3 * step)) for step in (0, 3, 6, 9)),
        ("polygon", "#a8443c", (43, 61, 57, 61, 53, 65, 47, 65)),
    )


def tiago() -> bytes:
    """Return Tiago's portrait, as a PNG."""
    return _png(
        "#d98e48",
        *_bust("#a9714b", "#27406b"),
        ("polygon", _DARK, (29, 50, 35, 58, 50, 55, 65, 58, 71, 50, 69, 68, 58, 79, 42, 79, 31, 68)),
        ("polygon", "#f4ede4", (43, 62, 57, 62, 54, 66, 46, 66)),
        ("ellipse", "#b3262e", (29, 9, 71, 39)),
        ("rectangle", "#8c1d24", (27, 28, 73, 39)),
    )


def guard() -> bytes:
    """Return the guard's portrait, as a PNG."""
    return _png(
        "#8b93a1",
        *_bust("#e2b694", "#343a46"),
        ("polygon", "#343a46", (29, 36, 22, 19, 50, 11, 78, 19, 71, 36)),
        ("polygon", _DARK, (28, 34, 72, 34, 66, 43, 34, 43)),
        ("ellipse", "#e8c547", (45, 19, 55, 29)),
        ("polygon", "#5a4632", (37, 64, 43, 57, 57, 57, 63, 64, 50, 61)),
    )


def die() -> bytes:
    """Return the bot's avatar, a die, as a PNG."""
    pips = [("ellipse", "#4450c8", (x - 5, y - 5, x + 5, y + 5)) for x in (39, 61) for y in (36, 50, 64)]
    return _png("#4450c8", ("rectangle", "white", (24, 24, 76, 76)), *pips)
