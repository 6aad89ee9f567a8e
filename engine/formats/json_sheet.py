"""A sheet as JSON: the format of exports, and of the store."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from engine.errors import Refusal
from engine.phrase import clip, say
from engine.sheets.model import Asset, Layout, Sheet, Speciality
from engine.sheets.reading.builder import Reading, SheetBuilder, UnreadableSheet
from engine.system import Games, game_named
from engine.text.names import fold, tidy

FORMAT = 1
# Format 1 leaves out `max_health` where it is this.
_IMPLIED_HEALTH = {"sumnium": 6}
# Any other key is one of the game's details.
_KEYS = (
    *("format", "system", "name", "traits", "pairings", "specialities", "assets", "health", "max_health"),
    *("notes", "counters", "effects", "rolls"),
)


def to_json(sheet: Sheet, health: int | None = None) -> dict[str, Any]:
    data: dict[str, Any] = {"format": FORMAT, "system": sheet.system, "name": sheet.name, **sheet.details}
    data["traits"] = dict(sheet.traits)
    data["specialities"] = [{"name": s.name, "trait": s.trait, "level": s.level} for s in sheet.specialities]
    data["assets"] = [
        {"name": asset.name, "cost": asset.cost} | ({"detail": asset.detail} if asset.detail else {})
        for asset in sheet.assets
    ]
    if sheet.pairings:
        data["pairings"] = dict(sheet.pairings)
    if sheet.rolls:
        data["rolls"] = dict(sheet.rolls)
    if sheet.notes:
        data["notes"] = list(sheet.notes)
    data["health"] = health if sheet.max_health else None
    if sheet.max_health != _IMPLIED_HEALTH.get(sheet.system):
        data["max_health"] = sheet.max_health
    return data


def from_trusted(data: Mapping[str, Any]) -> Sheet:
    """Read what `to_json` wrote, unchecked, so that it opens even if its game has changed or gone."""
    return Sheet(
        data["system"],
        data["name"],
        data["traits"],
        tuple([Speciality(item["name"], item["trait"], item["level"]) for item in data["specialities"]]),
        tuple([Asset(**item) for item in data["assets"]]),
        {key: text for key, text in data.items() if key not in _KEYS},
        data.get("pairings", {}),
        data.get("max_health", _IMPLIED_HEALTH.get(data["system"])),
        tuple(data.get("notes", ())),
        data.get("rolls", {}),
    )


def sheet_from_json(games: Games, text: str, *, lifted: bool = False) -> Reading:
    """Read and check a sheet's JSON text."""
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        fault = say("on-line", line=error.lineno, text=say("json-broken", column=error.colno))
        raise UnreadableSheet([fault]) from None
    except (ValueError, RecursionError):
        raise UnreadableSheet([say("json-not-sheet")]) from None
    return sheet_from_data(games, data, lifted=lifted)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise UnreadableSheet([say("sheet-twice", what=clip(key))])
        data[key] = value
    return data


def sheet_from_data(games: Games, data: object, *, lifted: bool = False) -> Reading:
    """Check parsed JSON against the game that it names."""
    if not isinstance(data, dict) or not isinstance(data.get("system"), str):
        raise UnreadableSheet([say("json-not-sheet")])
    version = _whole(data.get("format", FORMAT))
    if version is None:
        raise UnreadableSheet([say("json-wrong-type", what="format")])
    if version != FORMAT:
        raise UnreadableSheet([say("json-format", typed=clip(str(version), 20), known=FORMAT)])
    try:
        layout = game_named(games, data["system"].strip().lower()).layout
    except Refusal as refusal:
        raise UnreadableSheet([refusal.phrase]) from None
    return _read(layout.lift() if lifted else layout, data)


def rechecked(layout: Layout, sheet: Sheet) -> Reading:
    """Pass a sheet that was made in code through the checks that a file gets."""
    return _read(layout, to_json(sheet))


def _read(layout: Layout, data: dict[str, Any]) -> Reading:
    draft = SheetBuilder(layout)
    reader = _JsonReader(draft)
    reader.read(data)
    counters, effects = reader.counters(data), reader.effects(data)
    return replace(draft.finish(), counters=counters, effects=effects)


def _whole(value: object) -> int | None:
    if isinstance(value, str) and value.strip().isascii() and value.strip().isdigit() and len(value) < 10:
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


class _JsonReader:
    def __init__(self, draft: SheetBuilder) -> None:
        self._draft = draft
        self._codes = {fold(s): trait.code for trait in draft.layout.traits for s in trait.spellings}

    def read(self, data: dict[str, Any]) -> None:
        draft, layout = self._draft, self._draft.layout
        if data.get("name") is not None:
            draft.set_name(0, self._text(data, "name"))
        for key in layout.details:
            draft.set_detail(0, key, self._text(data, key))
        for name, score in self._part(data, "traits", dict).items():
            if code := self._code(name):
                number = _whole(score)
                draft.set_trait(0, code, json.dumps(score) if number is None else number)
        for name, other in self._part(data, "pairings", dict).items():
            code, paired = self._code(name), self._code(other)
            if code and paired and paired in layout.pairings.get(code, ()):
                draft.pairings[code] = paired
            elif code and paired:
                draft.fault(0, "sheet-two-traits", first=code, second=paired)
        for item in self._objects(data, "specialities", ("name", "trait", "level")):
            bound = layout.binds_specialities and item.get("trait") is not None
            trait = self._code(item["trait"]) if bound else None
            draft.add_speciality(0, self._text(item, "name"), trait, self._number(item, "level"))
        for item in self._objects(data, "assets", ("name", "cost", "detail")):
            if layout.assets:
                draft.add_asset(
                    0, self._text(item, "name"), self._number(item, "cost"), self._text(item, "detail")
                )
            else:
                draft.leave(0, self._text(item, "name"))
        for name, dice in self._part(data, "rolls", dict).items():
            if isinstance(dice, str):
                draft.add_roll(0, name, dice)
            else:
                self._wrong(clip(tidy(name)))
        health, size = (
            None if data.get(k) is None else self._number(data, k) for k in ("health", "max_health")
        )
        draft.set_health(0, health, size)
        notes = (
            data["notes"].splitlines()
            if isinstance(data.get("notes"), str)
            else self._part(data, "notes", list)
        )
        draft.notes += [tidy(line) for note in notes for line in str(note).splitlines() or [""]]
        self._leave_others(data, (*_KEYS, *layout.details))

    def counters(self, data: dict[str, Any]) -> dict[str, int]:
        counters = self._part(data, "counters", dict)
        return {name: self._number(counters, name) for name in counters}

    def effects(self, data: dict[str, Any]) -> dict[str, dict[str, Any]]:
        known = ("name", "dice", "rerolls", "handicap", "on", "lasts")
        return {
            self._text(item, "name"): {key: item[key] for key in known[1:] if item.get(key) is not None}
            for item in self._objects(data, "effects", known)
        }

    def _leave_others(self, data: dict[str, Any], known: tuple[str, ...]) -> None:
        for key in data:
            if key not in known:
                self._draft.leave(0, key)

    def _wrong(self, key: str) -> None:
        self._draft.fault(0, "json-wrong-type", what=key)

    def _part(self, data: dict[str, Any], key: str, kind: type) -> Any:
        if isinstance(data.get(key), kind):
            return data[key]
        if data.get(key) is not None:
            self._wrong(key)
        return kind()

    def _objects(self, data: dict[str, Any], key: str, known: tuple[str, ...]) -> Iterator[dict[str, Any]]:
        for item in self._part(data, key, list):
            if isinstance(item, dict):
                self._leave_others(item, known)
                yield item
            else:
                self._wrong(key)

    def _text(self, data: dict[str, Any], key: str) -> str:
        return str(data[key] if type(data.get(key)) is int else self._part(data, key, str))

    def _number(self, data: dict[str, Any], key: str) -> int:
        number = _whole(data.get(key))
        if number is None:
            self._draft.fault(0, "sheet-not-number", what=key, typed=clip(json.dumps(data.get(key))))
        return 1 if number is None else number

    def _code(self, name: object) -> str | None:
        code = self._codes.get(fold(str(name)))
        if code is None:
            self._draft.fault(0, "json-unknown-trait", typed=self._draft.shown(str(name)))
        return code
