"""Checking a game's definition: first each key alone, then the keys against each other."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engine.defined import formulas
from engine.defined.definition import Conditions, Definition
from engine.defined.game import DefinedGame
from engine.defined.sheet_text import highest_score
from engine.dice.roll import Check
from engine.errors import Refusal, TooCostly, TooManyDice, UnreadableDice
from engine.formats.loose_toml import Path
from engine.formats.rule_checks import Fault, unknown_key_message
from engine.phrase import Phrase, clip, say
from engine.sheets.reading.labels import FIELDS
from engine.text.names import LABEL_MARK, closest, fold, means_none
from engine.text.vocabulary import edge_named

MAX_SIDES = 100
# The largest number that a condition may give: for a count of top faces or ones, and for anything else.
_MAX_FACE_COUNT = 200
_MAX_BOUND = 10**6
_CODE = re.compile(r"[^\W\d_]+(?:[ '’_-][^\W\d_]+)*")
_RESERVED = {*map(fold, (*FIELDS["name"], *FIELDS["first_name"])), "jeu", "game", "notes"}
_MAX_PASSES = 4
# Removing a faulty key may cause these faults, so they are not reported beside other faults.
_SIDE_EFFECT_FAULTS = (
    "rules-unknown-name",
    "game-no-score",
    "game-missing",
    "game-needs-health",
    "game-outside",
)
_KINDS = {"int": "number", "bool": "switch", "string": "text", "tuple": "list"}


def check_definition(game_id: str, data: dict[str, Any]) -> tuple[dict[str, Any], list[Fault]]:
    """Return a definition in its stored form, and all its faults. With any fault, it cannot be played."""
    faults: dict[Path, Phrase] = {}
    for _ in range(_MAX_PASSES):
        try:
            definition = Definition.model_validate(data)
            break
        except ValidationError as error:
            found = [_explain_error(fault) for fault in error.errors()]
        # A required key that was removed is now reported missing, so its whole table is removed in turn.
        paths = [
            path[:-1] if any(path == known[: len(path)] for known in faults) else path for path, _ in found
        ]
        faults |= {path: fault for path, fault in reversed(found) if path in paths and path not in faults}
        data = _remove_paths(data, paths)
    else:
        return {}, list(faults.items())
    data = definition.model_dump(mode="json", exclude_defaults=True)
    more = [
        *_name_faults(definition),
        *_range_faults(definition),
        *_normalize_formulas(definition, data),
        *_resolve_references(definition, data),
    ]
    named = [
        *faults.items(),
        *(fault for fault in more if not (faults and fault[1].key in _SIDE_EFFECT_FAULTS)),
    ]
    return data, named or list(_cost_faults(DefinedGame(game_id, data), definition))


def _remove_paths(data: Any, paths: list[Path]) -> Any:
    """Return the data without the keys at these paths, so that the rest can be checked too."""
    if isinstance(data, dict):
        below = {key: [path[1:] for path in paths if path[:1] == (key,)] for key in data}
        return {key: _remove_paths(value, below[key]) for key, value in data.items() if () not in below[key]}
    if isinstance(data, list):
        within = [[path[1:] for path in paths if path[:1] == (str(index),)] for index in range(len(data))]
        # A faulty outcome is replaced and not removed, so that the later ones keep their index.
        return [
            _remove_paths(item, inner) if () not in inner else {"result": "success"}
            for item, inner in zip(data, within, strict=True)
            if () not in inner or isinstance(item, dict)
        ]
    return data


def _keys_at(path: Path) -> list[str]:
    """Return the keys that a definition's table may have at this path."""
    shape: Any = Definition
    for key in path:
        if isinstance(shape, type) and issubclass(shape, BaseModel):
            shape = shape.model_fields[key].annotation
            shape = get_args(shape)[0] if type(None) in get_args(shape) else shape
        else:
            shape = next(part for part in reversed(get_args(shape)) if part is not ...)
    return list(shape.model_fields)


def _explain_error(error: ErrorDetails) -> Fault:
    """Return one of pydantic's errors as the path of the faulty key and a message for the user."""
    path, kind, context = (
        tuple(str(key) for key in error["loc"] if key != "[key]"),
        error["type"],
        error.get("ctx", {}),
    )
    spans = [
        index for index, key in enumerate(path) if key in Conditions.model_fields and path[0] == "outcomes"
    ]
    if spans:
        return path[: spans[0] + 1], say("game-range")
    if kind == "extra_forbidden":
        return path, unknown_key_message(path[-1], _keys_at(path[:-1]))
    if kind in ("missing", "too_short", "string_too_short"):
        return path, say("game-missing")
    if kind == "literal_error":
        names = re.findall(r"'(\w+)'", context["expected"])
        return path, say("rules-unknown-name", typed=clip(str(error["input"])), names=names)
    if kind == "too_long":
        return path, say("rules-too-many", limit=context["max_length"])
    for bound in ("ge", "le", "max_length"):
        if bound in context:
            return path, say("rules-beyond", bound=bound, limit=context[bound])
    return path, say("rules-wrong-type", kind=_KINDS.get(kind.partition("_")[0], "keys"))


def _name_faults(definition: Definition) -> Iterator[Fault]:
    """Yield the names that a player could not type, or that would mean two things."""
    seen: set[str] = set()
    named: list[tuple[Path, tuple[str, ...]]] = [
        (("traits", code), (code, rule.name, *rule.aliases)) for code, rule in definition.traits.items()
    ]
    named += [
        (("skills", "listed", name), (name,))
        for name in (definition.skills.listed if definition.skills else ())
    ]
    if definition.health and definition.health.label:
        named.append((("health", "label"), (definition.health.label,)))
    for path, names in named:
        if path[0] != "skills" and not _CODE.fullmatch(names[0]):
            yield path, say("game-code", typed=names[0])
        elif bad := next((n for n in names if not _is_usable_name(n) or fold(n) in _RESERVED), None):
            yield path, say("game-name", typed=bad)
        elif twice := next((name for name in names if fold(name) in seen), None):
            yield path, say("rules-twice", typed=twice)
        seen.update(map(fold, names))
    combat = definition.combat
    lists = {("roll", "difficulties"): list(definition.roll.difficulties)}
    if combat:
        lists["combat", "weapons"] = [*([combat.unarmed.name] if combat.unarmed else []), *combat.weapons]
    for path, listed in lists.items():
        for index, name in enumerate(listed):
            if not _is_usable_name(name):
                yield (*path, name), say("game-name", typed=name)
            elif fold(name) in map(fold, listed[:index]):
                yield (*path, name), say("rules-twice", typed=name)


def _is_usable_name(name: str) -> bool:
    """Return whether a name has a letter, no separator, and no meaning of its own such as "none"."""
    is_taken = means_none(name) or edge_named(name) is not None
    return any(map(str.isalpha, name)) and "," not in name and LABEL_MARK not in name and not is_taken


def _range_faults(definition: Definition) -> Iterator[Fault]:
    usual = highest_score(definition)
    for code, rule in definition.traits.items():
        high = usual if rule.max is None else rule.max
        if rule.min > high:
            yield ("traits", code, "min"), say("rules-beyond", bound="le", limit=high)
        elif rule.default is not None and not rule.min <= rule.default <= high:
            yield ("traits", code, "default"), say("game-outside", low=rule.min, high=high)
    if (skills := definition.skills) and skills.min > (high := usual if skills.max is None else skills.max):
        yield ("skills", "min"), say("rules-beyond", bound="le", limit=high)
    if skills and not (skills.open or skills.listed):
        yield ("skills", "listed"), say("game-missing")
    for index, outcome in enumerate(definition.outcomes):
        for below, conditions in (
            ((), outcome),
            *((("when", str(n)), way) for n, way in enumerate(outcome.when)),
        ):
            for name, (low, top) in conditions.spans:
                path, limit = (
                    ("outcomes", str(index), *below, name),
                    _MAX_FACE_COUNT if "ones" in name or name == "tops" else _MAX_BOUND,
                )
                if low is not None and top is not None and low > top:
                    yield path, say("game-range")
                elif max(abs(low or 0), abs(top or 0)) > limit:
                    yield path, say("rules-beyond", bound="le", limit=limit)


def _normalize_formulas(definition: Definition, data: dict[str, Any]) -> Iterator[Fault]:
    """Yield the faults of the game's dice formulas, and rewrite the valid ones in `data` in standard form."""
    rule, combat = definition.roll, definition.combat
    paths: list[Path] = [
        ("roll", key) for key in ("dice", "advantage", "disadvantage", "zero") if key in data["roll"]
    ]
    paths += [("initiative", "dice")] if "dice" in data.get("initiative", {}) else []
    paths += [("combat", "unarmed", "dice")] if combat and combat.unarmed else []
    paths += [("combat", "weapons", name, "dice") for name in (combat.weapons if combat else ())]
    for path in paths:
        table = data
        for key in path[:-1]:
            table = table[key]
        try:
            table[path[-1]] = (
                formulas.normalize_dice(table[path[-1]])
                if path[0] == "combat"
                else _normalize_template(table[path[-1]])
            )
            if path[0] == "roll" and (fault := _roll_fault(definition, path[1], table[path[1]])):
                yield path, fault
        except Refusal as refusal:
            yield path, refusal.phrase
    if rule.zero and not formulas.counts_dice(rule.dice):
        yield ("roll", "zero"), say("game-zero")


def _normalize_template(typed: str) -> str:
    """Return a formula with N in its standard spelling, or refuse one that some score makes unreadable."""
    template = re.sub(r" ?([-+*/()]) ?", r"\1", re.sub("[−–]", "-", typed))
    # With one die, `>=5` would be read as a target.
    template = re.sub(
        r"(?i)^(nd[\w!]+) ?(>=?|≥) ?([0-9]{1,3})$", lambda m: f"{m[1]}t{int(m[3]) + (m[2] == '>')}", template
    )
    for score in (1, 2, 0, -1, 200):
        try:
            formulas.normalize_dice(formulas.fill_score(template, score))
        except UnreadableDice:
            raise Refusal("game-dice", typed=typed) from None
        except TooManyDice:
            if score != 200:
                raise
    return template


def _roll_fault(definition: Definition, key: str, template: str) -> Phrase | None:
    """Return what is wrong with the dice under this key of `[roll]`, or None if nothing is."""
    first = formulas.first_dice(template)
    rule, asks_score = definition.roll, any(way.score for o in definition.outcomes for way in (o, *o.when))
    if key != "zero" and first is None:
        return say("game-dice", typed=template)
    if key == "dice" and first and not 2 <= first.sides <= MAX_SIDES:
        return say("game-sides", limit=MAX_SIDES)
    needs_score = (
        not (rule.under or asks_score)
        if key == "dice"
        else key != "zero" and not rule.under and formulas.uses_score(rule.dice)
    )
    return say("game-no-score", typed=template) if needs_score and not formulas.uses_score(template) else None


def _resolve_references(definition: Definition, data: dict[str, Any]) -> Iterator[Fault]:
    """Yield each name that stands for nothing, and store the others as codes."""
    skills, combat, order = definition.skills, definition.combat, definition.initiative
    traits = {
        name: code for code, rule in definition.traits.items() for name in (*rule.aliases, rule.name, code)
    }
    rolls = traits | {name: name for name in (skills.listed if skills else ())}
    faults: list[Fault] = []

    def resolved(path: Path, typed: str, known: Mapping[str, str]) -> str:
        code = next((code for name, code in known.items() if fold(name) == fold(typed)), None)
        if code is None:
            names = closest(typed, known, 1) or list(dict.fromkeys(known.values()))[:15]
            faults.append((path, say("rules-unknown-name", typed=typed, names=names)))
        return code or typed

    def resolve(path: Path, table: dict[str, Any], known: Mapping[str, str]) -> None:
        if path[-1] in table:
            table[path[-1]] = resolved(path, table[path[-1]], known)

    for name, skill in data.get("skills", {}).get("listed", {}).items():
        resolve(("skills", "listed", name, "trait"), skill, traits)
        if skills and skills.use == "alone" and "trait" in skill:
            yield ("skills", "listed", name, "trait"), say("game-home")
    if order:
        resolve(("initiative", "trait"), data["initiative"], rolls)
        if not order.trait and not (order.dice and order.rolled and not formulas.uses_score(order.dice)):
            yield ("initiative", "trait"), say("game-missing")
        elif order.dice and not order.rolled:
            yield ("initiative", "dice"), say("game-not-rolled")
    if combat:
        fight = data["combat"]
        fight["traits"] = list(
            dict.fromkeys(resolved(("combat", "traits"), name, rolls) for name in combat.traits)
        )
        resolve(("combat", "dodge"), fight, rolls if skills and skills.use == "alone" else traits)
        wounding = {name: code for name, code in rolls.items() if code in fight["traits"]}
        resolve(("combat", "unarmed", "trait"), fight.get("unarmed", {}), wounding)
        for name, weapon in fight.get("weapons", {}).items():
            resolve(("combat", "weapons", name, "trait"), weapon, wounding)
        if definition.health is None:
            yield ("combat",), say("game-needs-health")
        if fight.get("dodge") in fight["traits"]:
            yield ("combat", "dodge"), say("game-dodge-wounds")
    yield from faults


def _cost_faults(game: DefinedGame, definition: Definition) -> Iterator[Fault]:
    """Yield a fault for the first formula whose odds take too long to work out at the highest score."""
    layout, skills = game.layout, definition.skills
    best, level = max(layout.scores_of(trait.code)[-1] for trait in layout.traits), layout.levels[-1]
    score = best + level if skills and skills.use == "added" else max(best, level)
    for key in ("dice", "advantage", "disadvantage", "zero"):
        if template := (game.definition or {})["roll"].get(key):
            try:
                formula = formulas.fill_score(template, 0 if key == "zero" else score)
                game.require_affordable(Check(game.id, 0, formula=formula))
            except Refusal as refusal:
                fault = say("game-costly", dice=formula) if isinstance(refusal, TooCostly) else refusal.phrase
                yield ("roll", key), fault
                return
