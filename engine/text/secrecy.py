"""The words by which players ask for a roll to be secret."""

import re

from engine.text.names import fold

_WORD = (
    r"secr[eè]te?s?|secr[eè]tement|secretly|cach[ée]e?s?|cachette|hidden|blind(?:ly)?|aveugle"
    r"|priv[ée]e?|private(?:ly)?|masqu[ée]e?|invisible|whisper(?:ed)?|mj|gm|dm"
)
_ANYWHERE = re.compile(rf"(?i)(?<!\w)(?:{_WORD})(?!\w)")
_AROUND = r"en|in|a|à|l|le|au|the|to|for|pour|jet|roll|mode|only|seul(?:ement)?|uniquement"
_ALONE = re.compile(rf"(?i)\W*(?:(?:{_AROUND})\W+)*(?:{_WORD})(?:\W+(?:{_AROUND}|{_WORD}))*\W*")


def speaks_of_secrecy(text: str) -> bool:
    """Return whether a word of secrecy stands anywhere in the text."""
    return bool(_ANYWHERE.search(text))


def asks_for_secrecy(text: str) -> bool:
    """Return whether the text says nothing else than that a roll is secret: `en secret`, `caché`, `blind`."""
    return bool(fold(text) and _ALONE.fullmatch(text))
