"""Checking and shrinking an uploaded portrait."""

import io

from engine.errors import Refusal

MAX_BYTES = 10 * 2**20
MAX_PIXELS = 50_000_000
SIDE = 256
FILE_NAME = "portrait.png"


def too_large() -> Refusal:
    return Refusal("portrait-too-large", size=MAX_BYTES // 2**20, pixels=MAX_PIXELS // 10**6)


def shrink(upload: bytes) -> bytes:
    """A square PNG with no metadata. It blocks, so run it in a thread."""
    # Few commands need Pillow, and it weighs.
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(upload), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large()
            image.draft("RGB", (SIDE, SIDE))
            # A tall picture has its face near the top.
            square = ImageOps.fit(
                ImageOps.exif_transpose(image).convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.2)
            )
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("portrait-unreadable") from None
    square.info.clear()
    square.quantize().save(shrunk := io.BytesIO(), "PNG", optimize=True)
    return shrunk.getvalue()
