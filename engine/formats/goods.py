"""Finding the money and equipment in a sheet's notes. What is found is only ever offered to the GM."""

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
# A count with only a space before it, as in `xp 5`, is read for known names only, because of `Glock 17`.
_COUNT_BESIDE = re.compile(rf"(\D+?) ?([+-]?(?:{_NUMBER}))")
# This matches a separator of items, except inside brackets or between two digits.
_BETWEEN = re.compile(r"(?:(?<![0-9]),|,(?![0-9])|[;/•\n]| et | and )(?![^()]*\))")
_IN_WORDS = {fold(word): count for count, words in enumerate(_COUNTS, 2) for word in words.split()}
_ARTICLE = re.compile(r"(?i)^(?:une?|des|sa|son|ses|an?) ")


def split_count(text: str, known: Mapping[str, object]) -> tuple[str, int | None]:
    """Return the name in a text such as `2 Potions`, `xp 5` or `Corde (x2)`, and its count or None."""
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
        return re.sub("^(?:de |d')", "", found[2].strip()), _parse_amount(found[1])
    found = _COUNT_LAST.fullmatch(text)
    if not found and (beside := _COUNT_BESIDE.fullmatch(text)) and name_in(known, beside[1]):
        found = beside
    return (found[1].strip(), _parse_amount(found[2])) if found else (text, None)


def _parse_amount(number: str) -> int:
    """Return the value of a number such as `1 200` or `1,5k`."""
    if number[-1] in "kK":
        return int(Decimal(number[:-1].strip().replace(",", ".")) * 1000)
    return int(re.sub("[ .,']", "", number))


def means_money(name: str) -> bool:
    """Return whether a word stands for money in general, as Argent or Bourse do."""
    return fold(name) in _PURSES


def goods_in(notes: Iterable[str], rules: HouseRules) -> dict[str, int]:
    """Return the amounts to give a character for the money and equipment in a sheet's notes, by name.

    For a counter such as Mana, the amount is what raises it from its starting value to what the notes say.
    """
    goods = _add_up(_goods_in_notes(notes, rules), rules)
    for name, rule in rules.counters.items():
        if name in goods and not rule.money:
            goods[name] = min(goods[name], rule.max or goods[name]) - rule.start
    return {name: amount for name, amount in goods.items() if amount > 0}


def parse_goods(text: str, rules: HouseRules) -> dict[str, int]:
    """Return the amounts, by name, in a list of goods separated by lines or commas."""
    return _add_up(_goods_in_list(text, rules), rules)


def _add_up(stated: Iterable[tuple[str, int]], rules: HouseRules) -> dict[str, int]:
    """Return the total amount of each name, in the rules' spelling, leaving out unusable names."""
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


def _goods_in_notes(notes: Iterable[str], rules: HouseRules) -> Iterator[tuple[str, int]]:
    """Yield each name and amount under a label such as Inventaire, or on a line such as `Argent : 20`."""
    in_gear = False
    for note in notes:
        label, colon, rest = (part.strip() for part in note.partition(":"))
        key = fold(label)
        if key in _GEAR_KEYS:
            in_gear = not rest
            yield from _goods_in_list(rest, rules)
        elif colon and (found := _COUNT_FIRST.fullmatch(rest)) and _is_amount_label(label, rules):
            unit = (found[2] or "").partition(",")[0].strip(" .")
            if key in _PURSES and not name_in(rules.counters, label):
                label = name_in(rules.counters, unit) or next(iter(rules.currencies), unit or label)
            yield label, _parse_amount(found[1])
        elif is_other_label(label) or (colon and not rest.isdigit()):
            in_gear = False
        elif in_gear:
            yield from _goods_in_list(note, rules)


def _is_amount_label(label: str, rules: HouseRules) -> bool:
    """Return whether a label names money, or something that the house rules count."""
    return fold(label) in _PURSES | _COINS or name_in(rules.things, label) is not None


def _goods_in_list(text: str, rules: HouseRules) -> Iterator[tuple[str, int]]:
    """Yield each name and amount in a list such as `une corde, 3 potions et 20 pièces d'or`."""
    for part in _BETWEEN.split(text):
        name, count = split_count(_ARTICLE.sub("", part.strip(" .-")), rules.things)
        money = next(
            (money for money in rules.currencies if is_named_in(money, name.partition(" ")[0])), None
        )
        if not name.isdigit() and not re.match(
            r"(?i)(?:rien|nothing|pas d|plus d|aucune?\b|sans |no )", name
        ):
            yield (
                money if count and money and not name_in(rules.things, name) else name,
                1 if count is None else count,
            )


def is_named_in(name: str, text: str) -> bool:
    """Return whether a text has this name among its words, as `pièces d'or` has `Pièces`."""
    words, own = ([thing_key(word) for word in re.split(r"[ '’]", part)] for part in (text, name))
    return any(words[start : start + len(own)] == own for start in range(len(words)))
