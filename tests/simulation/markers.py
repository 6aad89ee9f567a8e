"""Marker words: each text carries its own, so that a loss or a leak is found by searching."""

import io
import json
import re
import zipfile
from dataclasses import dataclass, field

from tests.simulation.server import MEMBERS

_LETTERS = "bcdfghjklmnprstv"
_WORD = re.compile(f"zqx[{_LETTERS}]{{4}}", re.IGNORECASE)
_INLINE_PICTURE = re.compile(r"base64,[\w+/=]+")


@dataclass
class Marker:
    """Its `kind` says who may read it.

    Everybody: name, sheet, absence. The readers of its place: prose, note, title. Its author: secret (a
    secret roll's note). The players of its characters: confided, whisper, private (a sheet's note).
    Nobody until its group of waits has closed: sealed. Those who have met its character: hidden.
    GMs may be shown all but a sealed one, though only in private.
    """

    word: str
    kind: str
    author: int
    place_id: int
    # Whoever has had the right to read it, at any time since it was written.
    readers: set
    about: tuple = ()
    # The marker at the other end of a long text.
    tail: str | None = None
    # The words before it, which a copy of its post must have too.
    opening: str = ""
    # Whether it names a thing of the game, which stays when its author is erased.
    is_a_name: bool = False
    # For a secret, the places where it has rightly been made public.
    published_in: set = field(default_factory=set)


SECRET_KINDS = ("secret", "confided", "whisper", "private", "sealed", "hidden")


class Markers(dict):
    def __init__(self, server):
        super().__init__()
        self._server = server
        # The number that the next word spells.
        self.serial = 0

    def new(self, kind, author, place_id, about=()):
        word = "zqx" + "".join(_LETTERS[self.serial >> shift & 15] for shift in (12, 8, 4, 0))
        self.serial += 1
        is_public = kind in ("name", "sheet", "absence")
        readers = MEMBERS if is_public else () if kind in SECRET_KINDS else self._server.readers(place_id)
        self[word] = Marker(word, kind, author, place_id, {author, *readers}, about)
        return word

    def found_in(self, text):
        words = dict.fromkeys(map(str.lower, _WORD.findall(text)))
        return [self[word] for word in words if word in self]

    def admit_new_readers(self):
        readers = {place_id: self._server.readers(place_id) for place_id in self._server.names}
        for marker in self.values():
            marker.readers |= set() if marker.kind in SECRET_KINDS else readers[marker.place_id]


def text_of_file(data):
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            return "\n".join(text_of_file(book.read(name)) for name in book.namelist())
    return "" if data.startswith(b"\x89PNG") else _INLINE_PICTURE.sub("", data.decode(errors="replace"))


def text_of_message(message, files):
    """All that its reader sees or can download."""
    shown = [message.get(part) for part in ("content", "embeds", "components", "command_options")]
    attached = (text_of_file(files.get(file["id"], b"")) for file in message["attachments"])
    return "\n".join([json.dumps(shown, ensure_ascii=False), *attached])
