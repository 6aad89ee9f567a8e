"""JSON columns that hold frozen values: a change is an assignment, so none goes unnoticed."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import JSON, Dialect, TypeDecorator

from engine.formats.json_sheet import from_trusted, to_json
from engine.sheets.model import Sheet
from engine.turns import Fighter, Turns

_SETS = ("step", "acted", "attacked")


def dump_turns(turns: Turns) -> dict[str, Any]:
    return asdict(turns) | {name: sorted(getattr(turns, name)) for name in _SETS}


def load_turns(data: dict[str, Any]) -> Turns:
    fighters = tuple(Fighter(**fighter | {"rank": tuple(fighter["rank"])}) for fighter in data["fighters"])
    return Turns(fighters, data["round"], *(frozenset(data[name]) for name in _SETS))


class SheetColumn(TypeDecorator[Sheet]):
    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Sheet | None, dialect: Dialect) -> Any:
        return value and to_json(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Sheet | None:
        return None if value is None else from_trusted(value)


class TurnsColumn(TypeDecorator[Turns]):
    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Turns | None, dialect: Dialect) -> Any:
        return value and dump_turns(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Turns | None:
        return None if value is None else load_turns(value)
