"""Turning the fancy letters that people paste from font generators into ordinary letters."""

import re
import unicodedata
from functools import lru_cache

_STYLED = ("<font>", "<wide>", "<circle>", "<square>")
_NAMED = re.compile(
    r"(?:LATIN (?:LETTER SMALL CAPITAL|SMALL CAPITAL LETTER)|NEGATIVE \w+ LATIN CAPITAL LETTER) (\w)"
)


def plain_letters(text: str) -> str:
    """Return the text with its fancy letters and digits, such as `𝐂` or `２`, made ordinary."""
    return text if text.isascii() else unicodedata.normalize("NFC", "".join(map(_plain_letter, text)))


@lru_cache(maxsize=2048)
def _plain_letter(char: str) -> str:
    """Return the ordinary letter or digit that a fancy one stands for, and any other character as it is."""
    if unicodedata.decomposition(char).startswith(_STYLED):
        return unicodedata.normalize("NFKC", char)
    name = unicodedata.name(char, "")
    if letter := _NAMED.fullmatch(name):
        return letter[1] if name.startswith("NEGATIVE") else letter[1].lower()
    return str(unicodedata.digit(char)) if name.startswith("DINGBAT") and char.isdigit() else char
