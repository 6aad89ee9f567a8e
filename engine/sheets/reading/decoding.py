"""From a file's bytes to text."""

import codecs

from engine.errors import Refusal

MAX_BYTES = 64 * 1024

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".avif", ".bmp", ".tiff")


def check_file(filename: str, size: int) -> None:
    """Refuse what can be refused before downloading it."""
    if filename.lower().endswith(_PICTURE_ENDINGS):
        raise Refusal("file-picture")
    if filename.lower().endswith(".pdf"):
        raise Refusal("file-pdf")
    if size > MAX_BYTES:
        raise Refusal("file-too-large", limit=MAX_BYTES // 1024)


def decode(data: bytes) -> str:
    check_file("", len(data))
    if data.startswith(_PICTURES):
        raise Refusal("file-picture")
    if data.startswith(b"%PDF"):
        raise Refusal("file-pdf")
    text = _decode(data)
    if "\0" in text or data.startswith((b"PK\x03\x04", b"{\\rtf")):
        raise Refusal("file-not-text")
    return text


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
