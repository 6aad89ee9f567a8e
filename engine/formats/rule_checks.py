"""Checking house rules: each key alone, then against the game and the others. Every fault is named."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from engine.errors import Refusal
from engine.formats.loose_toml import Path, write_key
from engine.health import Weapon
from engine.phrase import Phrase, clip, say
from engine.ruleset import CATALOGUES, MAX_ENTRIES, SETTINGS, HouseRules, discounted, name_in
from engine.sheets.reading.builder import asset_key
from engine.state import INITIATIVE, XP, is_xp, parse_lasts
from engine.system import System
from engine.text.names import (
    LABEL_MARK,
    MAX_NAME,
    closest,
    fold,
    is_misspelling,
    matches,
    spaced,
    tidy,
    unlabelled,
)

Fault = tuple[Path, Phrase]

MAX_COSTS = 5
# Each fault costs a search for what was meant, and only the first few dozen are shown.
_ENOUGH_FAULTS = 200
_KINDS_OF_VALUE = {"int": "number", "bool": "switch", "string": "text", "list": "list"}
_LIMITS = {"greater_than_equal": "ge", "less_than_equal": "le", "string_too_long": "max_length"}


def keys_of(game: System, section: str) -> list[str]:
    """Return the keys of a section that mean something in this game."""
    if section in SETTINGS:
        return [key for key in SETTINGS[section].model_fields if f"{section}.{key}" in game.settings]
    if section == "assets" and not game.layout.assets:
        return []
    foreign = ([] if game.has_rerolls else ["rerolls"]) + (
        ["weapon", "armour"] if game.combat is None else []
    )
    return [key for key in CATALOGUES[section].model_fields if key not in foreign]


def sections_of(game: System) -> list[str]:
    return [section for section in (*SETTINGS, *CATALOGUES) if keys_of(game, section)]


def rolls_named(game: System, typed: Iterable[str]) -> list[str]:
    """Return the rolls that `on` lists: traits' codes, and `initiative`."""
    spellings = [(s, t.code) for t in game.rollable for s in t.spellings] + [(INITIATIVE, INITIATIVE)]
    codes = []
    names = dict.fromkeys(part.strip() for text in typed for part in re.split("[,;/]| et | and ", text))
    for name in filter(None, names):
        found = matches(unlabelled(name), spellings)
        words = [matches(word, spellings) for word in dict.fromkeys(name.split())]
        if len(found) != 1 and not all(len(meant) == 1 for meant in words):
            known = [*(trait.code for trait in game.rollable), INITIATIVE]
            raise Refusal("rules-unknown-name", typed=clip(name), names=closest(name, known, 1) or known)
        codes += found if len(found) == 1 else [meant[0] for meant in words]
    return list(dict.fromkeys(codes))


def check_thing_name(name: str) -> str:
    name = spaced(tidy(name[: 20 * MAX_NAME]))
    if not fold(name) or len(name) > MAX_NAME or "," in name or LABEL_MARK in name:
        raise Refusal("thing-bad-name", typed=clip(name, 30), limit=MAX_NAME)
    return name


def unknown_key(key: str, known: Collection[str], elsewhere: Collection[str] = ()) -> Phrase:
    """Describe an unknown key.

    `elsewhere` are dotted keys, for one that was written under the wrong heading.
    """
    near = [dotted for dotted in elsewhere if dotted.endswith(f".{key}")] or closest(key, known, 1)
    return say("rules-near-key", names=near) if near else say("rules-unknown-key", names=list(known))


class _Enough(Exception):
    """The signal that so many faults were found that the rest is not looked at."""


class Checker:
    """A checker of house rules, which collects their faults.

    `weapons` are the names in the server's table.
    """

    def __init__(self, game: System, weapons: Collection[str]) -> None:
        self._game, self._weapons = game, weapons
        self.faults: list[Fault] = []
        # Where each entry was written, by the name that it is given here.
        self._written: dict[Path, Path] = {}

    def check(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Check the rules, and return them in their one spelling, without what the game says already."""
        try:
            return self._check(data)
        except _Enough:
            return {}

    def _check(self, data: Mapping[str, Any]) -> dict[str, Any]:
        rules: dict[str, Any] = {}
        sections = sections_of(self._game)
        for typed, table in data.items():
            if (section := typed.lower()) not in sections or section in rules:
                self._fault((typed,), unknown_key(typed, sections, self._game.settings))
            elif not isinstance(table, dict):
                self._fault((typed,), say("rules-wrong-type", kind="table"))
            elif section in SETTINGS:
                given = self._section((typed,), section, table)
                rules[section] = {
                    k: v for k, v in given.items() if v != self._game.settings[f"{section}.{k}"]
                }
            else:
                rules[section] = self._catalogue(typed, section, table)
        self._cross_check(rules)
        return {section: rules[section] for section in sections if rules.get(section)}

    def _fault(self, path: Path, fault: Phrase) -> None:
        self.faults.append(((*self._written.get(path[:2], path[:2]), *path[2:]), fault))
        if len(self.faults) >= _ENOUGH_FAULTS:
            raise _Enough

    def _catalogue(self, heading: str, section: str, table: Mapping[str, Any]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        if len(table) > MAX_ENTRIES:
            self._fault((heading,), say("rules-too-many", limit=MAX_ENTRIES))
        for typed, values in list(table.items())[:MAX_ENTRIES]:
            path = (heading, typed)
            try:
                name = self._name(section, typed)
                if not isinstance(values, dict):
                    raise Refusal("rules-needs-name", example=f"{section}.Potion")
                if name_in(entries, name):
                    raise Refusal("rules-twice", typed=name)
            except Refusal as refusal:
                self._fault(path, refusal.phrase)
            else:
                entries[name] = self._section(path, section, values)
                self._written[section, name] = path
        return entries

    def _name(self, section: str, typed: str) -> str:
        name = check_thing_name(typed)
        if section != "assets":
            return XP if is_xp(name) and section != "effects" else name
        known = [kind.name for kind in self._game.under(HouseRules()).layout.assets]
        if same := next((other for other in known if asset_key(other) == asset_key(name)), None):
            return same
        if near := [other for other in known if is_misspelling(name, other)]:
            raise Refusal("rules-unknown-name", typed=name, names=near)
        return name

    def _section(self, path: Path, section: str, table: Mapping[str, Any]) -> dict[str, Any]:
        model, known = (SETTINGS | CATALOGUES)[section], keys_of(self._game, section)
        values: dict[str, Any] = {}
        for typed, value in table.items():
            key = typed.lower()
            if key not in known or key in values:
                foreign = (
                    say("rules-not-this-game", game=self._game.name) if key in model.model_fields else None
                )
                self._fault((*path, typed), foreign or unknown_key(typed, known, self._game.settings))
                continue
            value = _as_meant(key, value)
            value = path[-1] if key == "weapon" and value is True else value
            try:
                values |= model.model_validate({key: value}).model_dump(exclude_defaults=True)
            except ValidationError as error:
                self._fault((*path, typed), _explain(error))
        return values

    def _cross_check(self, rules: dict[str, Any]) -> None:
        for section in CATALOGUES:
            for name, values in rules.get(section, {}).items():
                for key, value in list(values.items()):
                    try:
                        values[key] = self._reference(rules, section, key, value)
                    except Refusal as refusal:
                        self._fault((section, name, key), refusal.phrase)
        for path, fault in _contradictions(HouseRules.model_validate(rules)):
            self._fault(path, fault)

    def _reference(self, rules: dict[str, Any], section: str, key: str, value: Any) -> Any:
        game = self._game
        match key:
            case "on":
                return rolls_named(game, value)
            case "lasts":
                return str(parse_lasts(value))
            case "aptitude":
                return _one_of(value, {s: t.code for t in game.rollable for s in t.spellings})
            case "effect" | "backlash":
                return _one_of(value, {name: name for name in rules.get("effects", {})}, "effects")
            case "currency":
                moneys = {name: name for name, c in rules.get("counters", {}).items() if c.get("money")}
                return _one_of(value, moneys, "counters")
            case "family" if game.families:
                return _one_of(value, {name: name for name in game.families})
            case "weapon" if not weapon_written(game, "", value):
                return _one_of(value, {name: name for name in self._weapons})
            case "cost" if isinstance(value, dict):
                if len(value) > MAX_COSTS:
                    raise Refusal("rules-too-many", limit=MAX_COSTS)
                return {_spent(rules, name): amount for name, amount in value.items()}
        return value


def _as_meant(key: str, value: Any) -> Any:
    if not isinstance(value, str):
        return value
    value = tidy(value)
    if key != "description" and re.fullmatch("-?[0-9]{1,12}", value):
        return int(value)
    if key == "on":
        return [value]
    if key == "cost" and (found := re.fullmatch(r"(\d{1,9}) (\D+)|(\D+?) ?[ =:] ?(\d{1,9})", value)):
        return {found[2] or found[3]: int(found[1] or found[4])}
    return value


def _explain(error: ValidationError) -> Phrase:
    faults = error.errors()
    if beyond := next((fault for fault in faults if fault["type"] in _LIMITS), None):
        bound = _LIMITS[beyond["type"]]
        return say("rules-beyond", bound=bound, limit=beyond["ctx"][bound])
    return say("rules-wrong-type", kind=_KINDS_OF_VALUE.get(faults[0]["type"].partition("_")[0], "table"))


def _one_of(typed: str, known: Mapping[str, str], section: str | None = None) -> str:
    if name := name_in(known, typed):
        return known[name]
    near = closest(typed, known, 1)
    if section and not near:
        raise Refusal("rules-undefined", typed=clip(typed), heading=write_key((section, clip(typed))))
    raise Refusal("rules-unknown-name", typed=clip(typed), names=near or list(dict.fromkeys(known.values())))


def _spent(rules: Mapping[str, Any], typed: str) -> str:
    """Return the name of what a cost spends.

    A cost may name a counter that has no rule of its own, but not misspell one that has.
    """
    known = {XP: {}, **rules.get("counters", {}), **rules.get("items", {})}
    name = name_in(known, typed)
    if name is None and (near := [other for other in known if other != XP and is_misspelling(typed, other)]):
        raise Refusal("rules-unknown-name", typed=clip(typed), names=near)
    return name or check_thing_name(typed)


def weapon_written(game: System, name: str, text: str) -> Weapon | None:
    """Return the weapon whose dice are written so, with its trait after them if it has one: `3D 1R VIS`."""
    for trait in game.combat.traits if game.combat else ():
        if text.upper().endswith(f" {trait.upper()}"):
            return game.weapon_from(name, text[: -len(trait) - 1], trait)
    return game.weapon_from(name, text, None)


def _contradictions(rules: HouseRules) -> Iterator[Fault]:
    seen: dict[str, object] = {}
    for section, names in (("counters", rules.counters), ("items", rules.items), ("powers", rules.powers)):
        for name in names:
            if name_in(seen, name) or (name == XP and section != "counters"):
                yield (section, name), say("rules-twice", typed=name)
        seen |= names
    for name, counter in rules.counters.items():
        if counter.max and counter.start > counter.max:
            yield ("counters", name, "start"), say("rules-beyond", bound="le", limit=counter.max)
    best = max((asset.discount for asset in rules.assets.values()), default=0)
    for name, item in rules.items.items():
        if (item.price or item.sell) and not rules.moneys:
            yield ("items", name, "price" if item.price else "sell"), say("rules-needs-money")
        if item.price and item.sell and item.sell >= (lowest := discounted(item.price, best)):
            yield ("items", name, "sell"), say("rules-sell-too-high", lowest=lowest)
