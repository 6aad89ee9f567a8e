"""Turning an uploaded file's bytes into text."""

import charset_normalizer
from ftfy import fix_encoding

from engine.errors import Refusal

MAX_BYTES = 64 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".avif", ".bmp", ".tiff")


def check_file(filename: str, size: int, limit: int = MAX_BYTES) -> None:
    """Refuse a picture, a PDF or a file that is too large, from its name and size alone."""
    if filename.lower().endswith(_PICTURE_ENDINGS):
        raise Refusal("file-picture")
    if filename.lower().endswith(".pdf"):
        raise Refusal("file-pdf")
    if size > limit:
        raise Refusal("file-too-large", limit=limit // 1024)


def decode(data: bytes, limit: int = MAX_BYTES) -> str:
    """Return a file's text, or refuse a file that holds none."""
    check_file("", len(data), limit)
    if data.startswith(_PICTURES):
        raise Refusal("file-picture")
    if data.startswith(b"%PDF"):
        raise Refusal("file-pdf")
    # At its default threshold, a sheet's ornaments would pass for the noise of a wrong encoding.
    found = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if found is None or data.startswith((b"PK\x03\x04", b"{\\rtf")):
        raise Refusal("file-not-text")
    # The best guess for UTF-8 with a rare sign, such as `Léa™`, is Windows-1252, which garbles it.
    return fix_encoding(str(found))
