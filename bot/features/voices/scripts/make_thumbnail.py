"""From any picture to a small square PNG.

Run as a script, it reads and writes the standard streams under the system's limits on memory and time. It
imports nothing of Relance, which would take most of both.
"""

import io
import sys
from contextlib import suppress

# The plugins are imported one by one, or Pillow would load all its formats to find them.
from PIL import (
    AvifImagePlugin,
    Image,
    ImageOps,
)

MAX_PIXELS = 50_000_000
SIDE = 256
_UNREADABLE_STATUS = 3
_MEMORY, _CPU_SECONDS = 88 * 2**20, 2

# Each decoder may produce this many pixels. A JPEG's produces one in 64, and the last two keep four copies.
_MAX_DECODED = {"JPEG": 12_600_000, "PNG": 12_600_000, "GIF": 12_600_000, "WEBP": 2048**2, "AVIF": 2048**2}
# A progressive JPEG is held whole, at two bytes a sample.
_MAX_PROGRESSIVE_SAMPLES = 30_000_000
# Each scan of a progressive JPEG goes over all its samples, and an encoder makes a dozen.
_MAX_SCANS = 32
_MAX_SIDE = 30_000
_ORIENTATION = 0x0112
# For each EXIF orientation, this says where the square is cut: a tall picture has its face near the top.
_CENTRES = {1: (0.5, 0.2), 2: (0.5, 0.2), 3: (0.5, 0.8), 4: (0.5, 0.8)}
_CENTRES |= {5: (0.2, 0.5), 6: (0.2, 0.5), 7: (0.8, 0.5), 8: (0.8, 0.5)}


class TooLarge(Exception):
    """The picture would take too much memory or time."""


class Unreadable(Exception):
    """The file is damaged, or is no picture."""


def make_thumbnail(upload: bytes) -> bytes:
    """Return a picture as a small square PNG with no metadata. Raise `TooLarge` or `Unreadable`."""
    try:
        with Image.open(io.BytesIO(upload), formats=tuple(_MAX_DECODED)) as image:
            _prepare(image, upload)
            image.load()
            orientation = _orientation(image)
            # It is first reduced by picking pixels, which needs no second copy of a large picture.
            side = min(*image.size, 4 * SIDE)
            square = ImageOps.fit(image, (side, side), Image.Resampling.NEAREST, 0, _CENTRES[orientation])
            image.close()
        if square.mode.startswith("I"):
            # This mode has sixteen bits of grey, which a plain conversion would clip to white.
            square = square.convert("I").point(lambda level: level / 256).convert("L")
        square = square.convert("RGBA").resize((SIDE, SIDE), Image.Resampling.LANCZOS)
    except TooLarge:
        raise
    except (Image.DecompressionBombError, MemoryError):
        raise TooLarge from None
    except Exception:
        # Pillow's decoders raise all kinds of error on a damaged file.
        raise Unreadable from None
    square.info.clear()
    square.getexif()[_ORIENTATION] = orientation
    square = ImageOps.exif_transpose(square)
    square.info.clear()
    square.quantize().save(shrunk := io.BytesIO(), "PNG", optimize=True)
    return shrunk.getvalue()


def _prepare(image: Image.Image, upload: bytes) -> None:
    """Ask for the smallest decoding that will do, and refuse a picture whose header shows it too costly."""
    pixels = image.width * image.height
    if pixels > MAX_PIXELS or max(image.size) > _MAX_SIDE:
        raise TooLarge
    if image.info.get("progressive"):
        samples = [across * down for _, across, down, _ in getattr(image, "layer", ())] or [1]
        if pixels * sum(samples) > _MAX_PROGRESSIVE_SAMPLES * max(samples):
            raise TooLarge
        if upload.count(b"\xff\xda") > _MAX_SCANS:
            raise TooLarge
    image.draft("RGB", (SIDE, SIDE))
    # A phone's JPEG with a second picture in it is an "MPO".
    if image.width * image.height > _MAX_DECODED.get(image.format or "", _MAX_DECODED["JPEG"]):
        raise TooLarge


def _orientation(image: Image.Image) -> int:
    """Return a picture's EXIF orientation, or 1 for upright if that cannot be read."""
    with suppress(Exception):
        if (orientation := image.getexif().get(_ORIENTATION)) in _CENTRES:
            return int(orientation)
    return 1


def _limit_resources() -> None:
    """Limit this process's memory and processor time, where the system can."""
    # Each thread's stack would count as memory.
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1
    # Windows has no such limits, and macOS not all of them.
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))


def _main() -> None:
    """Read a picture from the standard input, and write its thumbnail to the standard output."""
    upload = sys.stdin.buffer.read()
    if upload[8:12] == b"WEBP":
        # Its decoder reserves the whole canvas unused, and under the limit would call a large file damaged.
        with suppress(OSError):
            _prepare(Image.open(io.BytesIO(upload), formats=("WEBP",)), upload)
    _limit_resources()
    try:
        sys.stdout.buffer.write(make_thumbnail(upload))
    except Unreadable:
        sys.exit(_UNREADABLE_STATUS)


if __name__ == "__main__":
    _main()
