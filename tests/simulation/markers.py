"""Marker words: each text carries its own, so that a loss or a leak is found by searching."""

import io
import json
import re
import zipfile
from dataclasses import dataclass

from tests.simulation.server import GM, MEMBERS

_LETTERS = "bcdfghjklmnprstv"
_WORD = re.compile(f"zqx[{_LETTERS}]{{4}}", re.IGNORECASE)
_INLINE_PICTURE = re.compile(r"base64,[\w+/=]+")


@dataclass
class Marker:
    """Its `kind` is prose, note, secret (a secret roll's note), title, name, sheet, absence,
    confided (to the players of some characters) or sealed (until a group of waits has closed).
    """

    word: str
    kind: str
    author: int
    place_id: int
    # Whoever has had the right to read it, at any time since it was written.
    readers: set
    about: tuple = ()


_UNPLACED = ("secret", "confided", "sealed")


class Markers(dict):
    def __init__(self, server):
        super().__init__()
        self._server = server

    def new(self, kind, author, place_id, about=()):
        word = "zqx" + "".join(_LETTERS[len(self) >> shift & 15] for shift in (12, 8, 4, 0))
        is_public = kind in ("name", "sheet", "absence")
        readers = MEMBERS if is_public else () if kind in _UNPLACED else self._server.readers(place_id)
        self[word] = Marker(
            word, kind, author, place_id, {author, *[GM] * (kind != "sealed"), *readers}, about
        )
        return word

    def found_in(self, text):
        words = dict.fromkeys(map(str.lower, _WORD.findall(text)))
        return [self[word] for word in words if word in self]

    def admit_new_readers(self):
        readers = {place_id: self._server.readers(place_id) for place_id in self._server.names}
        for marker in self.values():
            marker.readers |= set() if marker.kind in _UNPLACED else readers[marker.place_id]


def text_of_file(data):
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            return "\n".join(text_of_file(book.read(name)) for name in book.namelist())
    return "" if data.startswith(b"\x89PNG") else _INLINE_PICTURE.sub("", data.decode(errors="replace"))


def text_of_message(message, files):
    """All that its reader sees or can download."""
    shown = [message[part] for part in ("content", "embeds", "components")]
    attached = (text_of_file(files.get(file["id"], b"")) for file in message["attachments"])
    return "\n".join([json.dumps(shown, ensure_ascii=False), *attached])
