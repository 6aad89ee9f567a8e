"""The money and gear that a sheet's notes speak of. It is only ever an offer to the GM."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal

from engine.ruleset import HouseRules, name_in
from engine.sheets.reading.labels import is_other_label
from engine.state import thing_key
from engine.text.names import LABEL_MARK, MAX_NAME, fold, means_none

MAX_GOODS = 30

_GEAR = ("Équipement", "Inventaire", "Matériel", "Objets", "Possessions", "Armes", "Arme", "Armure")
_GEAR_KEYS = {fold(label) for label in (*_GEAR, "Equipment", "Inventory", "Gear")}
_PURSES = {fold(label) for label in ("Argent", "Bourse", "Monnaie", "Fortune", "Money", "PO", "Sous")}
_COINS = {fold(label) for label in ("Or", "Pièces", "Sesterces", "Deniers", "Crédits", "Mana")}
_COUNTS = (
    "deux two",
    "trois three",
    "quatre four",
    "cinq five",
    "six",
    "sept seven",
    "huit eight",
    "nine",
    "dix ten",
)
_NUMBER = (
    r"[0-9]{1,3}(?:[ .,'][0-9]{3}){1,2}(?![0-9])|[0-9]{1,3}(?:[.,][0-9])? ?[kK]\b|[0-9]{1,9}(?![.,]?[0-9])"
)
_COUNT_FIRST = re.compile(rf"([+-]?(?:{_NUMBER})) ?(?:[x×*] ?(?![a-z]))?(\D.*)?")
_COUNT_LAST = re.compile(rf"(.+?)(?: ?\([x×]? ?| [x×*] ?| ?[:=] ?)([+-]?(?:{_NUMBER}))\)?")
# Of a thing that is known: `xp 5`. Any other name may end in a number, like `Glock 17`.
_COUNT_BESIDE = re.compile(rf"(\D+?) ?([+-]?(?:{_NUMBER}))")
# Not inside brackets, nor between two figures.
_BETWEEN = re.compile(r"(?:(?<![0-9]),|,(?![0-9])|[;/•\n]| et | and )(?![^()]*\))")
_IN_WORDS = {fold(word): count for count, words in enumerate(_COUNTS, 2) for word in words.split()}
_ARTICLE = re.compile(r"(?i)^(?:une?|des|sa|son|ses|an?) ")


def counted(text: str, known: Mapping[str, object]) -> tuple[str, int | None]:
    """Return the thing that a text names, and any count of it: `2 Potions`, `xp 5`, `Corde (x2)`."""
    if name_in(known, text):
        return text, None
    first, _, rest = text.partition(" ")
    if rest and fold(first) in _IN_WORDS:
        return rest, _IN_WORDS[fold(first)]
    if (
        (found := _COUNT_FIRST.fullmatch(text))
        and found[2]
        and not re.match(r"[0-9]+(?:mm|e|er|ème)\b", text)
    ):
        return re.sub("^(?:de |d')", "", found[2].strip()), _value(found[1])
    found = _COUNT_LAST.fullmatch(text)
    if not found and (beside := _COUNT_BESIDE.fullmatch(text)) and name_in(known, beside[1]):
        found = beside
    return (found[1].strip(), _value(found[2])) if found else (text, None)


def _value(number: str) -> int:
    if number[-1] in "kK":
        return int(Decimal(number[:-1].strip().replace(",", ".")) * 1000)
    return int(re.sub("[ .,']", "", number))


def is_purse(name: str) -> bool:
    """Return whether a word stands for money in general."""
    return fold(name) in _PURSES


def goods_in(notes: Iterable[str], rules: HouseRules) -> dict[str, int]:
    """Return the goods that a sheet's notes speak of. A gauge such as Mana is topped up to what they say."""
    goods = _summed(_stated(notes, rules), rules)
    for name, rule in rules.counters.items():
        if name in goods and not rule.money:
            goods[name] = min(goods[name], rule.max or goods[name]) - rule.start
    return {name: amount for name, amount in goods.items() if amount > 0}


def goods_listed(text: str, rules: HouseRules) -> dict[str, int]:
    """Return the goods of a list, one a line or between commas."""
    return _summed(_listed(text, rules), rules)


def _summed(stated: Iterable[tuple[str, int]], rules: HouseRules) -> dict[str, int]:
    goods: Counter[str] = Counter()
    for typed, amount in stated:
        typed = re.sub(", ?", " + ", typed)
        name = name_in(rules.things, typed) or name_in(goods, typed) or typed[:1].upper() + typed[1:]
        if (
            amount > 0
            and fold(name)
            and len(name) <= MAX_NAME
            and LABEL_MARK not in name
            and not means_none(name)
        ):
            goods[name] += amount
    return dict(list(goods.items())[:MAX_GOODS])


def _stated(notes: Iterable[str], rules: HouseRules) -> Iterator[tuple[str, int]]:
    in_gear = False
    for note in notes:
        label, colon, rest = (part.strip() for part in note.partition(":"))
        key = fold(label)
        if key in _GEAR_KEYS:
            in_gear = not rest
            yield from _listed(rest, rules)
        elif colon and (found := _COUNT_FIRST.fullmatch(rest)) and _is_counted(label, rules):
            unit = (found[2] or "").partition(",")[0].strip(" .")
            if key in _PURSES and not name_in(rules.counters, label):
                label = name_in(rules.counters, unit) or next(iter(rules.moneys), unit or label)
            yield label, _value(found[1])
        elif is_other_label(label) or (colon and not rest.isdigit()):
            in_gear = False
        elif in_gear:
            yield from _listed(note, rules)


def _is_counted(label: str, rules: HouseRules) -> bool:
    return fold(label) in _PURSES | _COINS or name_in(rules.things, label) is not None


def _listed(text: str, rules: HouseRules) -> Iterator[tuple[str, int]]:
    for part in _BETWEEN.split(text):
        name, count = counted(_ARTICLE.sub("", part.strip(" .-")), rules.things)
        money = next((money for money in rules.moneys if is_named_in(money, name.partition(" ")[0])), None)
        if not name.isdigit() and not re.match(
            r"(?i)(?:rien|nothing|pas d|plus d|aucune?\b|sans |no )", name
        ):
            yield (
                money if count and money and not name_in(rules.things, name) else name,
                1 if count is None else count,
            )


def is_named_in(name: str, text: str) -> bool:
    """Return whether a text holds that name among other words, as `pièces d'or` holds `Pièces`."""
    words, own = ([thing_key(word) for word in re.split(r"[ '’]", part)] for part in (text, name))
    return any(words[start : start + len(own)] == own for start in range(len(words)))
