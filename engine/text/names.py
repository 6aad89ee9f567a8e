"""Folding and matching typed names."""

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
LABEL_MARK = " · "
APOSTROPHES = "’‘ʼ′´"
POOL = re.compile(r"([+-]?\d{1,20}) ?d(?: ?[+,]? ?([+-]?\d{1,20}) ?r)?", re.IGNORECASE)
SIGNED_END = re.compile(r"[+\-−] ?\d{1,20}$")

_IGNORED = re.compile(rf"[\s'`{APOSTROPHES}_\-‐-―−]")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})
COLOUR_CODE = re.compile("\x1b\\[[0-9;]{0,20}m")
_INVISIBLE = re.compile(
    COLOUR_CODE.pattern + "|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def tidy(text: str) -> str:
    """One line of text, without what could hide in it or break a database."""
    visible = text if text.isprintable() else _INVISIBLE.sub("", text)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def fold(name: str) -> str:
    """The key under which spellings of one name meet."""
    return _fold_short(name) if len(name) <= MAX_NAME else _fold(name)


def _fold(name: str) -> str:
    plain = unicodedata.normalize("NFKD", _IGNORED.sub("", name)).casefold().translate(_LIGATURES)
    return "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cc", "Cf", "Cs", "Zs"))


_fold_short = lru_cache(maxsize=4096)(_fold)


def undecorated(name: str) -> str:
    """Return a name without the emojis and signs around it: `🌙 Luna 🌙` is Luna."""
    return re.sub(r"^[\W_]+|[\W_]+$", "", name)


def means_none(typed: str) -> bool:
    """The word for going without a speciality, a weapon or an asset."""
    return fold(typed) in ("none", "aucun", "aucune", "neant")


def spaced(typed: str) -> str:
    """`Krav_Maga` as it is meant."""
    return re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", typed) if "_" in typed else typed


def unlabelled(text: str) -> str:
    """A suggestion's label starts with its value, as some clients send the label."""
    return text.partition(LABEL_MARK)[0].strip()


def bare_difficulty(text: str) -> str:
    """`difficulté 3 (difficile)`, as the bot prints it, is 3."""
    if text.isascii() and text.isdigit():
        return text
    text = re.sub(r"(?i)^(?:difficult[éey]|seuil|threshold) ", "", unlabelled(tidy(text)))
    return re.sub(r"(?i)(?<=\d) (?:\([^\d()]+\)|r[ée]ussites?|succ[èe]s(?:ses)?)$", "", text)


def matches(typed: str, candidates: Iterable[tuple[str, T]]) -> list[T]:
    """The exact matches if there are any, else those that start with what was typed."""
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
    """Names worth suggesting. Never use one in place of what was typed."""
    key = fold(typed)[: MAX_NAME * 2]

    def likeness(name: str) -> float:
        known = fold(name)
        if len(key) > 2 and key in known:
            return 0.9
        return max(OSA.normalized_similarity(key, form) for form in (known, known[: max(len(key), 4)]))

    scored = sorted((-likeness(name), name) for name in set(names))
    return [name for score, name in scored[:limit] if score <= -0.6]


def is_misspelling(typed: str, name: str) -> bool:
    key, known = fold(typed), fold(name)
    slips = 1 if len(known) < 7 else 2 if len(known) < 14 else 3
    # "Mains_nues diff 3" is a forgotten colon, not another Spécialité.
    ran_on = key.startswith(known) and any(char.isdigit() for char in key[len(known) :])
    return ran_on or OSA.distance(key, known, score_cutoff=slips) <= slips


def pick(typed: str, candidates: Sequence[tuple[str, T]], unknown: str) -> T:
    """The one candidate meant, or a refusal; `unknown` is the key that says where to look."""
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
    """Names must stay readable inside a cast list such as `Maëlle, Tiago -1`."""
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
