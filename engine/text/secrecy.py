"""Recognising the words with which players ask for a roll to be secret."""

import re

from engine.text.names import fold

_WORD = (
    r"secr[eè]te?s?|secr[eè]tement|secretly|cach[ée]e?s?|cachette|hidden|blind(?:ly)?|aveugle"
    r"|priv[ée]e?|private(?:ly)?|masqu[ée]e?|invisible|whisper(?:ed)?|mj|gm|dm|mp"
)
_ANYWHERE = re.compile(rf"(?i)(?<!\w)(?:{_WORD})(?!\w)")
_AROUND = r"en|in|a|à|l|le|au|the|to|for|pour|jet|roll|mode|only|seul(?:ement)?|uniquement"
_ALONE = re.compile(rf"(?i)\W*(?:(?:{_AROUND})\W+)*(?:{_WORD})(?:\W+(?:{_AROUND}|{_WORD}))*\W*")
# These words say how something is done. `secret` alone may describe a thing, as in `Passage secret`.
_MANNER = (
    r"en (?:secret|cachette|priv[ée]|mp)|secr[eè]tement|secretly|privately|in (?:secret|private)"
    r"|[àa] l['’]aveugle|en aveugle"
)
_FOR_THE_GM = r"(?:pour le|for the|to the|au) (?:mj|gm)(?: seul(?:ement)?| uniquement| only)?"
_CLOSING_MANNER = re.compile(rf"(?i)[ ,;#(-]+(?:{_MANNER})[ ).!]*$")
_ONLY_MANNER = re.compile(rf"(?i)\W*(?:{_MANNER}|{_FOR_THE_GM}|(?:jet )?secret|jet cach[ée])\W*")


def mentions_secrecy(text: str) -> bool:
    """Return whether a word such as `secret` or `MJ` appears anywhere in the text."""
    return bool(_ANYWHERE.search(text))


def asks_for_secrecy(text: str) -> bool:
    """Return whether the text only says that a roll is secret, as `en secret`, `caché` or `blind` do."""
    return bool(fold(text) and _ALONE.fullmatch(text))


def is_secrecy_request(note: str) -> bool:
    """Return whether a note can only mean that its command is secret. `caché` may just describe a scene."""
    return bool(_ONLY_MANNER.fullmatch(note))


def strip_secrecy_request(text: str) -> str | None:
    """Return the text without a final request such as `en secret`, or None if it does not end with one."""
    before, _, note = text.rpartition("#")
    if before.strip() and is_secrecy_request(note):
        return before.strip()
    return text[: found.start()] or None if (found := _CLOSING_MANNER.search(text)) else None


def strip_secrecy_words(text: str) -> str | None:
    """Return the text without its last words if they may be asking for secrecy, and else None."""
    words = text.split()
    starts = range(max(len(words) - 5, 1), len(words))
    return next((" ".join(words[:at]) for at in starts if asks_for_secrecy(" ".join(words[at:]))), None)
