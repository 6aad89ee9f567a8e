"""JSON columns that hold frozen values: a change is an assignment, so none goes unnoticed."""

from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import JSON, Dialect, Text, TypeDecorator

from bot.store.payloads.base import Payload
from bot.store.payloads.engine_values import dump_turns, load_turns
from engine.formats.json_sheet import from_stored_json, to_json
from engine.sheets.model import Sheet
from engine.turns import Turns


class EnumColumn(TypeDecorator[str]):
    """Plain text in the database. A value that the enum lacks is read as that text."""

    impl = Text
    cache_ok = True

    def __init__(self, members: type[StrEnum]) -> None:
        super().__init__()
        self.members = members
        self._by_value = {member.value: member for member in members}

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and str(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> str | None:
        return self._by_value.get(value) or (value and str(value))


class SheetColumn(TypeDecorator[Sheet]):
    """A sheet, stored as JSON."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Sheet | None, dialect: Dialect) -> Any:
        return value and to_json(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Sheet | None:
        return None if value is None else from_stored_json(value)

    def compare_values(self, x: Sheet | None, y: Sheet | None) -> bool:
        """Return whether two sheets are the same. `==` alone would ignore their notes."""
        return x == y and getattr(x, "notes", ()) == getattr(y, "notes", ())


class TurnsColumn(TypeDecorator[Turns]):
    """A scene's turn order, stored as JSON."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Turns | None, dialect: Dialect) -> Any:
        return value and dump_turns(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Turns | None:
        return None if value is None else load_turns(value)


class PayloadColumn(TypeDecorator[Payload]):
    """A payload, stored as JSON. NULL is read as None if it is `optional`, and otherwise as its defaults."""

    impl = JSON(none_as_null=True)
    cache_ok = True

    def __init__(self, shape: type[Payload], *, optional: bool = False) -> None:
        super().__init__()
        self.shape, self.optional = shape, optional
        self.empty = None if optional else shape()

    def process_bind_param(self, value: Payload | None, dialect: Dialect) -> Any:
        return (value and value.model_dump(mode="json", exclude_defaults=True)) or None

    def process_result_value(self, value: Any, dialect: Dialect) -> Payload | None:
        return self.empty if value is None else self.shape.load(value)


class TypedJsonColumn(TypeDecorator[Any]):
    """A JSON column that is read as a Python type, such as `tuple[int, ...]`."""

    impl = JSON
    cache_ok = True

    def __init__(self, python_shape: Any) -> None:
        super().__init__()
        self.python_shape = python_shape
        self._adapter = TypeAdapter[Any](python_shape)

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return self._adapter.dump_python(value, mode="json")

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return self._adapter.validate_python(value)
