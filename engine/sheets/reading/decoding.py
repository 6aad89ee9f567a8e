"""From a file's bytes to text."""

import codecs
import re

from engine.errors import Refusal

MAX_BYTES = 64 * 1024

_FRENCH, _SIGNS = "àâæçéèêëîïôœùûüÿ", "«»“”•·…–—€°\u00a0"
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
    if data.startswith((b"PK\x03\x04", b"{\\rtf")) or "\0" in (text := _decode(data)):
        raise Refusal("file-not-text")
    return text


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return _decode_legacy(data)


def _decode_legacy(data: bytes) -> str:
    """Nothing marks these encodings, so the one that gives the likeliest French wins."""
    readings = [data.decode(encoding, "replace") for encoding in ("cp1252", "mac_roman", "cp850")]
    # UTF-8 with a few lines pasted from Windows.
    mixed = data.decode("utf-8-sig", "surrogateescape")
    readings.append(
        re.sub("[\udc80-\udcff]", lambda b: bytes([ord(b[0]) & 0xFF]).decode("cp1252", "replace"), mixed)
    )
    best = max(readings, key=_likelihood)
    if "\0" not in best and (_likelihood(best) < 0 or "\ufffd" in best):
        raise Refusal("file-encoding")
    return best


def _likelihood(text: str) -> float:
    padded = f"  {text} "
    return sum(
        _weigh(*padded[place - 2 : place + 2]) for place, char in enumerate(padded) if not char.isascii()
    )


def _weigh(earlier: str, before: str, char: str, after: str) -> float:
    if char.isalpha() and not (earlier.isascii() or before.isascii()):
        return -2
    if char.isupper():
        misplaced = before.islower() or (before.isalpha() and after.islower())
        return -2 if misplaced else 0.5 if char.lower() in _FRENCH else -0.5
    if char.isalpha():
        return 1 if char in _FRENCH else 0.25 if char in "áíóúñäößåøãõ" else -1
    if char == "’":
        return 1 if before.isalpha() and after.isalpha() else -1
    return -2 if before.isalpha() and after.isalpha() and char != "\u00a0" else 0.5 if char in _SIGNS else -1


def repaired(text: str) -> str:
    """UTF-8 that some program once read as Windows-1252: `HÃ©lÃ¨ne`."""

    def repair(garbled: re.Match[str]) -> str:
        try:
            return garbled[0].encode("cp1252").decode()
        except UnicodeError:
            return garbled[0]

    return re.sub(r"[ÃÂÅ][^\x00-\x7f]|â[€–†ž][^\x00-\x7f]", repair, text)
