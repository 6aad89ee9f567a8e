"""Fancy letters, as people paste them from font generators, turned into the letters that they stand for."""

import re
import unicodedata
from functools import lru_cache

_STYLED = ("<font>", "<wide>", "<circle>", "<square>")
_NAMED = re.compile(
    r"(?:LATIN (?:LETTER SMALL CAPITAL|SMALL CAPITAL LETTER)|NEGATIVE \w+ LATIN CAPITAL LETTER) (\w)"
)


def plain_letters(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", "".join(map(_plain, text)))


@lru_cache(maxsize=2048)
def _plain(char: str) -> str:
    if unicodedata.decomposition(char).startswith(_STYLED):
        return unicodedata.normalize("NFKC", char)
    name = unicodedata.name(char, "")
    if letter := _NAMED.fullmatch(name):
        return letter[1] if name.startswith("NEGATIVE") else letter[1].lower()
    return str(unicodedata.digit(char)) if name.startswith("DINGBAT") and char.isdigit() else char
