"""Cleaning, comparing and matching the names that people type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from rapidfuzz.distance import OSA

from engine.errors import AmbiguousName, NearMiss, Refusal
from engine.phrase import clip

T = TypeVar("T")

MAX_NAME = 64
# In the label of an autocomplete suggestion, this separates the value from its description.
LABEL_MARK = " · "
APOSTROPHES = "’‘ʼ′´"
POOL = re.compile(r"([+-]?\d{1,20}) ?d(?: ?[+,]? ?([+-]?\d{1,20}) ?r)?", re.IGNORECASE)
# A difficulty that the GM raises, such as `2+1` or `15 + 2`. In `2 +1` and `2+1D`, the 1 is a bonus.
RAISED_DIFFICULTY = re.compile(
    r"[0-9]{1,9}(?:(?:\+| \+ )[0-9]{1,9}(?![0-9]| ?(?:d6?|d[ée]s?|dice|r|relances?|rerolls?)\b)){1,9}",
    re.IGNORECASE,
)
SIGNED_END = re.compile(r"[+\-−] ?\d{1,20}$")

_IGNORED = re.compile(rf"[\s'`{APOSTROPHES}_\-‐-―−]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})
COLOUR_CODE = re.compile("\x1b\\[[0-9;]{0,20}m")
_INVISIBLE = re.compile(
    COLOUR_CODE.pattern + "|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def tidy(text: str) -> str:
    """Return the text on one line with single spaces, and without invisible or control characters."""
    visible = text if text.isprintable() else _INVISIBLE.sub("", text)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(name: str) -> str:
    """Return the key that compares names, which ignores case, accents, spaces, hyphens and apostrophes."""
    return _fold_short(name) if len(name) <= MAX_NAME else _fold(name)


def _fold(name: str) -> str:
    """Compute a name's comparison key, without the cache that `fold` uses for short names."""
    plain = unicodedata.normalize("NFKD", _IGNORED.sub("", name)).casefold().translate(_LIGATURES)
    if plain.isalnum():
        return plain
    return "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cc", "Cf", "Cs", "Zs"))


_fold_short = lru_cache(maxsize=4096)(_fold)


def strip_decoration(name: str) -> str:
    """Return a name without the emoji and signs around it, so that `🌙 Luna 🌙` gives `Luna`."""
    return re.sub(r"^[\W_]+|[\W_]+$", "", name)


def means_none(typed: str) -> bool:
    """Return whether the text is a word for "none", as typed to go without a speciality or a weapon."""
    return fold(typed) in ("none", "aucun", "aucune", "neant")


def underscores_to_spaces(typed: str) -> str:
    """Return the text with a space for each underscore between words, as in `Krav_Maga`."""
    return re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", typed) if "_" in typed else typed


def suggestion_value(text: str) -> str:
    """Return the value that starts a suggestion's label, because some clients send the whole label."""
    return text.partition(LABEL_MARK)[0].strip()


def bare_difficulty(text: str) -> str:
    """Return a difficulty without the words around it, so that `difficulté 3 (difficile)` gives `3`."""
    if text.isascii() and text.isdigit():
        return text
    text = re.sub(r"(?i)^(?:difficult[éey]|seuil|threshold) ", "", suggestion_value(tidy(text)))
    if raised := RAISED_DIFFICULTY.match(text):
        text = f"{sum(map(int, raised[0].split('+')))}{text[raised.end() :]}"
    return re.sub(r"(?i)(?<=\d) (?:\([^\d()]+\)|r[ée]ussites?|succ[èe]s(?:ses)?)$", "", text)


def matches(typed: str, candidates: Iterable[tuple[str, T]]) -> list[T]:
    """Return the values whose name is the typed one or, if there are none, whose name starts with it."""
    key = fold(typed)
    exact: list[T] = []
    begun: list[T] = []
    for name, value in candidates:
        known = fold(name)
        if key and known.startswith(key):
            found = exact if known == key else begun
            if value not in found:
                found.append(value)
    return exact or begun


def closest(typed: str, names: Iterable[str], limit: int = 3) -> list[str]:
    """Return up to `limit` names that look like the typed one, best first, to be suggested but never used."""
    key = fold(typed)[: MAX_NAME * 2]

    def likeness(name: str) -> float:
        """Return how much a name looks like the typed one, from 0 to 1."""
        known = fold(name)
        if len(key) > 2 and key in known:
            return 0.9
        return max(OSA.normalized_similarity(key, form) for form in (known, known[: max(len(key), 4)]))

    scored = sorted((-likeness(name), name) for name in set(names))
    return [name for score, name in scored[:limit] if score <= -0.6]


def is_misspelling(typed: str, name: str) -> bool:
    """Return whether `typed` is within a few typing mistakes of `name`, or is `name` and then a number."""
    key, known = fold(typed), fold(name)
    max_typos = 1 if len(known) < 7 else 2 if len(known) < 14 else 3
    # "Mains_nues diff 3" is a forgotten colon, not another Spécialité.
    has_number_after = key.startswith(known) and any(char.isdigit() for char in key[len(known) :])
    return has_number_after or OSA.distance(key, known, score_cutoff=max_typos) <= max_typos


def pick(typed: str, candidates: Sequence[tuple[str, T]], unknown: str) -> T:
    """Return the one candidate that a typed name means, or refuse.

    `unknown` is the message key of the refusal when no name is even close.
    """
    found = matches(typed, candidates)
    if len(found) == 1:
        return found[0]
    if found:
        names = [name for name, value in candidates if value in found[:10]]
        raise AmbiguousName(clip(typed), names)
    near = closest(typed, (name for name, _ in candidates))
    if near:
        raise NearMiss(clip(typed), near)
    raise Refusal(unknown, typed=clip(typed))


def check_character_name(name: str) -> str:
    """Return a character's name tidied, or refuse one that could not stand in `Maëlle, Tiago -1`."""
    name = tidy(name)
    if not fold(name):
        raise Refusal("name-empty")
    if len(name) > MAX_NAME:
        raise Refusal("name-too-long", limit=MAX_NAME)
    if POOL.fullmatch(name):
        raise Refusal("name-is-pool", name=name)
    if "," in name:
        raise Refusal("name-has-comma", name=name)
    if SIGNED_END.search(name):
        raise Refusal("name-ends-signed", name=name)
    return name
