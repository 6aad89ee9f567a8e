"""Pictures that are small as files and large once decoded."""

import io
import struct

from PIL import Image


def picture(size, form, mode="RGB", colour="teal", **options):
    Image.new(mode, size, colour).save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def exif(*tags, padding=0):
    """Raw EXIF of (tag, type, count, value or offset)."""
    entries = b"".join(struct.pack("<HHII", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4 + padding)


def photo(size=(8000, 6000), quality=60):
    """A grainy JPEG, which takes as long to decode as a camera's."""
    grain = Image.effect_noise((size[0] // 4, size[1] // 4), 30).resize(size).convert("RGB")
    grain.save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()
