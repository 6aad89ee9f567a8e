"""From a file's bytes to text."""

import re

from engine.errors import Refusal

MAX_BYTES = 64 * 1024

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "mac_roman",
    "cp850",
)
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
    """Return a file's text, or refuse a file that holds none."""
    # Here, as its tables take 28 MiB.
    import chardet

    check_file("", len(data))
    if data.startswith(_PICTURES):
        raise Refusal("file-picture")
    if data.startswith(b"%PDF"):
        raise Refusal("file-pdf")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or data.startswith((b"PK\x03\x04", b"{\\rtf")):
        raise Refusal("file-not-text")
    return data.decode(encoding, "replace")


def repaired(text: str) -> str:
    """Mend UTF-8 that some program once read as Windows-1252: `HÃ©lÃ¨ne`."""

    def repair(garbled: re.Match[str]) -> str:
        try:
            return garbled[0].encode("cp1252").decode()
        except UnicodeError:
            return garbled[0]

    return re.sub(r"[ÃÂÅ][^\x00-\x7f]|â[€–†ž][^\x00-\x7f]", repair, text)
