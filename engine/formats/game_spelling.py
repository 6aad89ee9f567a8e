"""A game's file in its one spelling: short forms written out, and keys as they are meant."""

from collections.abc import Callable, Mapping
from math import isinf, isnan
from typing import Any

from engine.text.names import fold, tidy

# The definition's share of a file. [health] is shared with the house rules.
SECTIONS = ("name", "traits", "skills", "roll", "outcomes", "initiative", "combat")
_HEALTH_KEYS = ("label", "max", "recovery_hours")
_SPANS = ("natural", "total", "margin", "score", "share", "tops", "ones", "ones_share")
_WORDS = {
    "critical": "critique echeccritique",
    "failure": "echec",
    "partial": "partiel partielle reussitepartielle",
    "success": "succes reussite",
    "exceptional": "exceptionnel exceptionnelle reussiteexceptionnelle",
    "alone": "seul seule seules",
    "added": "ajoute ajoutee ajoutees",
}
_ENDLESS = ("inf", "+inf", "∞", "+∞", "infini", "infinity")


def is_game(data: Mapping[str, Any]) -> bool:
    """Return whether a file defines a game, or means to and lacks its [roll]."""
    return any(key.lower() in ("roll", "traits") for key in data)


def split(data: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return a file's definition as the model takes it, and the rest, which is its house rules."""
    own = {key.lower(): value for key, value in data.items() if key.lower() in SECTIONS}
    rest = {key: value for key, value in data.items() if key.lower() not in SECTIONS}
    for key, table in rest.items():
        if key.lower() == "health" and isinstance(table, dict):
            own["health"] = {k: v for k, v in table.items() if k.lower() in _HEALTH_KEYS}
            rest[key] = {k: v for k, v in table.items() if k.lower() not in _HEALTH_KEYS}
    roll = _table(own.get("roll"))
    is_under = isinstance(roll, dict) and roll.get("under") is True
    spellers: dict[str, Callable[[Any], Any]] = {
        "name": _text,
        "traits": _traits,
        "skills": lambda table: _skills(table, is_under=is_under),
        "roll": _roll,
        "outcomes": lambda tables: [_outcome(table) for table in _listed(tables)],
        "combat": _combat,
    }
    return {key: spellers.get(key, _table)(value) for key, value in own.items()}, rest


def _text(value: Any) -> Any:
    """Return a text tidied, and a number as the text that it is too: `name = 1984`, `unarmed = 1`."""
    return tidy(str(value)) if type(value) in (str, int) else value


def _word(value: Any) -> Any:
    key = fold(value) if isinstance(value, str) else None
    return next((word for word, others in _WORDS.items() if key in (word, *others.split())), value)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _table(value: Any) -> Any:
    """Return a table with its keys in lower case, as a phone gives them a capital, and its texts tidied."""
    if not isinstance(value, dict):
        return value
    texts = ("name", "label", "trait", "dodge", "dice", "advantage", "disadvantage", "zero")
    table = {key.lower(): _text(v) if key.lower() in texts else v for key, v in value.items()}
    lists = {
        key: list(map(_text, _listed(table[key]))) for key in ("aliases", "traits", "compare") if key in table
    }
    return table | lists


def _named(value: Any, short: str | None) -> Any:
    """Return a table of named entries. An entry that is no table is the value of its key `short`."""
    if not isinstance(value, dict):
        return value
    return {
        tidy(name): _table(entry if isinstance(entry, dict) or not short else {short: entry})
        for name, entry in value.items()
    }


def _traits(value: Any) -> Any:
    traits = _named(value, "name")
    return (
        {code: {"name": code} | rule for code, rule in traits.items()} if isinstance(traits, dict) else traits
    )


def _skills(value: Any, *, is_under: bool) -> Any:
    if not isinstance(table := _table(value), dict):
        return table
    listed = table.get("listed", {})
    if isinstance(listed, list):
        listed = {str(name): {} for name in listed}
    use = _word(table.get("use", "alone" if is_under else "added"))
    return {"open": not listed} | table | {"use": use, "listed": _named(listed, "level")}


def _roll(value: Any) -> Any:
    if not isinstance(table := _table(value), dict):
        return table
    table["difficulties"] = named = _named(table.get("difficulties", {}), None)
    if isinstance(usual := table.get("difficulty"), str) and isinstance(named, dict):
        table["difficulty"] = next(
            (value for name, value in named.items() if fold(name) == fold(usual)), usual
        )
    return table


def _outcome(value: Any) -> Any:
    if not isinstance(table := _table(value), dict):
        return table
    table |= {key: _span(table[key]) for key in _SPANS if key in table}
    table |= {"result": _word(table["result"])} if "result" in table else {}
    return table | ({"when": [_outcome(way) for way in _listed(table["when"])]} if "when" in table else {})


def _span(value: Any) -> Any:
    """Return a range with None for no end. One number is both ends; anything else is left to be refused."""
    ends = _listed(value) * 2 if len(_listed(value)) == 1 else _listed(value)
    if len(ends) != 2:
        return value
    span = []
    for end, outward in zip(ends, (-1, 1), strict=True):
        if isinstance(end, str) and (word := end.lower().replace("−", "-")).removeprefix("-") in _ENDLESS:
            end = float("-inf" if word.startswith("-") else "inf")
        if type(end) not in (int, float) or (
            type(end) is float and (isnan(end) or end * outward == float("-inf"))
        ):
            return "?"
        span.append(None if type(end) is float and isinf(end) else end)
    return span


def _combat(value: Any) -> Any:
    if not isinstance(table := _table(value), dict):
        return table
    if "unarmed" in table:
        table["unarmed"] = _table(bare if isinstance(bare := table["unarmed"], dict) else {"dice": bare})
    return table | {"weapons": _named(table.get("weapons", {}), "dice")}
