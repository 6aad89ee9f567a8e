"""What a character gains in play, beside the sheet: the names of counters, and the durations of effects."""

import re
from dataclasses import dataclass
from functools import lru_cache

from engine.errors import Refusal
from engine.phrase import clip
from engine.text.names import fold

XP = "xp"
INITIATIVE = "initiative"
MAX_BALANCE = 999_999_999
MAX_DURATION = 999

_XP_NAMES = ("xp", "px", "exp", "experience", "points", "pointsdexperience")
_UNITS = {"roll": "roll", "jet": "roll", "round": "round", "tour": "round", "day": "day", "jour": "day"}
_DURATION = re.compile(rf"([0-9]{{1,9}}|une?|an?)({'|'.join(_UNITS)})s?")


@dataclass(frozen=True, slots=True)
class Duration:
    """How long an effect lasts: a `count` of a `unit`, which is `roll`, `round`, `day` or `scene`."""

    unit: str
    count: int = 1

    def __str__(self) -> str:
        """Return the duration as a rules file writes it, such as `3 rounds`."""
        return self.unit if self.unit == "scene" else f"{self.count} {self.unit}{'s' * (self.count > 1)}"


def parse_duration(typed: str) -> Duration:
    """Read a duration typed in French or English, such as `3 tours` or `scene`, or refuse it."""
    key = fold(typed)
    if key in ("scene", "lascene", "1scene", "unescene", "thescene"):
        return Duration("scene")
    # Folding drops hyphens, so it would read `2-3` as 23 and `-2` as 2.
    found = None if re.search(r"\d\D+\d|[-−.,]\s*\d", typed) else _DURATION.fullmatch(key)
    count = 0 if not found else int(found[1]) if found[1].isdigit() else 1
    if not found or not 1 <= count <= MAX_DURATION:
        raise Refusal("lasts-unreadable", typed=clip(typed), limit=MAX_DURATION)
    return Duration(_UNITS[found[2]], count)


def is_xp(name: str) -> bool:
    """Return whether a name is one of the words for experience points."""
    return fold(name) in _XP_NAMES


@lru_cache(maxsize=1024)
def thing_key(name: str) -> str:
    """Return the key that compares names of items and counters, ignoring case, accents and plurals.

    `Pièces` has the same key as `pièce`, and `Potions de soin` the same as `Potion de soin`.
    """
    words = (fold(word) for word in name.replace("_", " ").split())
    return XP if is_xp(name) else "".join(re.sub("(?<=..)[sx]$", "", word) for word in words)
