"""The grammar: which part each word plays, in any order.

Amounts are read first, by patterns over the words' kinds. Every other word then takes its part from its
kind and the preposition before it. A word with no part is left over, and will be asked about.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.sentences.common_words import Kind
from engine.sentences.vocabulary import Word

_QUIET = (Kind.FILLER, Kind.WITH, Kind.OF, Kind.ME)
_PREPOSITIONS = (Kind.AGAINST, Kind.WITH, Kind.OF, Kind.WITHOUT)
_PARTS = {
    Kind.VERB: "verb",
    Kind.TRAIT: "trait",
    Kind.SPECIALITY: "spe",
    Kind.THING: "using",
    Kind.WEAPON: "weapon",
    Kind.WHO: "target",
    Kind.SWITCH: "switch",
}


@dataclass(slots=True)
class Parse:
    """One way to read a sentence: the values given for each part, and the words that have none."""

    parts: dict[str, list[Any]] = field(default_factory=dict)
    left: list[int] = field(default_factory=list)

    def put(self, part: str, value: object) -> None:
        if part in ("mod", "rerolls") or value not in self.parts.get(part, ()):
            self.parts.setdefault(part, []).append(value)

    def all(self, part: str) -> list[Any]:
        return self.parts.get(part, [])

    def one(self, part: str) -> Any:
        return next(iter(self.all(part)), None)


def _size(words: Sequence[Word]) -> int:
    """Return the number among these words. With none, they hold `un`."""
    return next((int(str(word.value)) for word in words if word.kind == Kind.NUMBER), 1)


def _signed(words: Sequence[Word]) -> int:
    is_minus = any(word.kind in (Kind.SIGN, Kind.MORE, Kind.BONUS) and word.value == -1 for word in words)
    return -_size(words) if is_minus else _size(words)


def _figure(words: Sequence[Word]) -> str:
    return str(_size(words))


def _level(words: Sequence[Word]) -> object:
    return words[-1].value


def _pool(words: Sequence[Word]) -> str:
    units = {Kind.DIE: "D ", Kind.REROLL: "R"}
    return "".join(
        units.get(word.kind) or str(word.value) for word in words if word.kind != Kind.AGAINST
    ).strip()


# In order of preference. The letters are those of `Kind`.
_AMOUNTS: tuple[tuple[re.Pattern[str], str, Callable[[Sequence[Word]], object]], ...] = tuple(
    (re.compile(pattern), part, read)
    for pattern, part, read in (
        ("A?u?d+[Nu]S?|A?[Nu]S|Nd(?![NL])", "diff", _figure),
        ("A?u?d?L", "diff", _level),
        ("A?u?dsN(?![DR])", "diff", lambda words: f"{_signed(words):+}"),
        ("AND(?:NR)?", "target_pool", _pool),
        ("AN(?![DR])", "diff", _figure),
        ("u?H[Nu]|NH", "handicap", _size),
        ("[sPB]*[Nu]P?R(?:[PB](?![sNu]))?|Rs?N", "rerolls", _signed),
        ("u?Bs?[Nu]D?|s?ND?B(?!s?N)|u[DP]+B|[Nu]PD|[sP][Nu]D?P?(?!N)|[sP][Nu]D?|[Nu]DP", "mod", _signed),
        ("ND(?:NR)?", "pool", _pool),
    )
)


def parse(words: Sequence[Word]) -> Parse:
    """Give each word its part."""
    parsed = Parse()
    places = _read_amounts(words, parsed)
    preposition, is_theirs = None, False
    for place in places:
        word = words[place]
        if word.kind in _PREPOSITIONS:
            if preposition == Kind.WITHOUT:
                parsed.left.append(place - 1)
            preposition, is_theirs = (
                word.kind,
                word.kind == Kind.AGAINST or (is_theirs and word.kind == Kind.OF),
            )
            continue
        if word.kind in (Kind.FILLER, Kind.ONE, Kind.ME) or (
            word.kind == Kind.SPECIALITY_WORD and preposition != Kind.WITHOUT
        ):
            is_theirs = is_theirs and word.text not in ",;"
            continue
        if not _take(parsed, words, place, preposition, is_theirs):
            parsed.left.append(place)
        preposition = preposition if word.kind == Kind.ORDINAL else None
    if preposition == Kind.WITHOUT:
        parsed.left.append(places[-1])
    return parsed


def _read_amounts(words: Sequence[Word], parsed: Parse) -> list[int]:
    """Read the numbers with their units, and return the places of the words that remain."""
    places = [place for place, word in enumerate(words) if word.kind not in _QUIET]
    kinds, taken, start = "".join(words[place].kind for place in places), set[int](), 0
    while start < len(kinds):
        rules = ((pattern.match(kinds, start), part, read) for pattern, part, read in _AMOUNTS)
        found, part, read = next((rule for rule in rules if rule[0]), (None, "", _size))
        if found is None or kinds[start - 1 : start] in (Kind.WITHOUT, Kind.NOT):
            start += 1
            continue
        phrase = [words[place] for place in places[start : found.end()]]
        # `Saut 2R` says what the sheet gives, and `2 relances` asks for more.
        if found[0] == "NR" and phrase[-1].value == "r":
            part, read = "pool", _pool
        parsed.put(part, read(phrase))
        if part == "mod" and Kind.DIE in found[0]:
            parsed.put("in_dice", True)
        taken.update(places[start : found.end()])
        start = found.end()
    return [place for place in range(len(words)) if place not in taken]


def _take(
    parsed: Parse, words: Sequence[Word], place: int, preposition: Kind | None, is_theirs: bool
) -> bool:
    """Give one word its part. Returns False if it has none."""
    word = words[place]
    if preposition == Kind.WITHOUT:
        is_skill = word.kind in (Kind.SPECIALITY, Kind.SPECIALITY_WORD)
        if is_skill:
            parsed.put("no_spe", True)
        return is_skill
    if word.kind == Kind.SELF:
        parsed.put("subject" if preposition != Kind.AGAINST else "on_self", word.value)
    elif word.kind == Kind.SIGN:
        # `Dextérité + Artisanat`, `BAT - Mains nues`
        return place + 1 < len(words) and words[place + 1].kind in _PARTS
    elif word.kind == Kind.ORDINAL:
        figure = next((other.value for other in words[place + 1 : place + 2] if other.kind == Kind.WHO), None)
        return getattr(figure, "name", "").endswith(f" {word.value}")
    elif (
        word.kind in (Kind.TRAIT, Kind.SPECIALITY)
        and is_theirs
        and (parsed.all("trait") or parsed.all("spe"))
    ):
        parsed.put(f"target_{_PARTS[word.kind]}", word.value)
    elif word.kind == Kind.WHO:
        parsed.put("target", word.value)
        parsed.put("bond", _bond(words, place, preposition, is_theirs))
    elif word.kind in _PARTS:
        parsed.put(_PARTS[word.kind], word.value)
    else:
        return False
    return True


def _bond(words: Sequence[Word], place: int, preposition: Kind | None, is_theirs: bool) -> str:
    """Return how a named character stands in the sentence: against, beside, subject or object."""
    if is_theirs or preposition:
        return "against" if is_theirs else "beside"
    kinds = [word.kind for word in words]
    leads = not {Kind.VERB, Kind.TRAIT, Kind.SPECIALITY, Kind.WEAPON, Kind.THING} & set(kinds[:place])
    return "subject" if leads and not {Kind.ME, Kind.SELF} & set(kinds) else "object"
