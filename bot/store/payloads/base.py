"""What every payload does: read and write its JSON, and say who may see each field."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")
Json = dict[str, Any]


class FieldMark(Enum):
    """A mark on a payload's field, which says who may see it and whether it survives an erasure."""

    PUBLIC = auto()
    PUBLIC_UNLESS_HIDDEN = auto()
    IMPERSONAL = auto()


# A field with none of these marks is for GMs alone, and goes when its member is erased. Players may see a
# `Public` one.
Public = Annotated[T, FieldMark.PUBLIC]
# Players may see it, except in a non-player character's numbers and a blind roll's.
PublicUnlessHidden = Annotated[T, FieldMark.PUBLIC_UNLESS_HIDDEN]
# It says nothing of any member, and so stays when its member is erased.
Impersonal = Annotated[T, FieldMark.IMPERSONAL]
# It is both public and impersonal.
Fact = Annotated[T, FieldMark.PUBLIC, FieldMark.IMPERSONAL]


class Payload(BaseModel):
    """The base of all stored JSON.

    A field added after a release needs a default, as does any that a reader may not see.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> Self:
        """Return the payload that stored JSON holds."""
        return cls.model_validate(data)

    def dump(self) -> Json:
        """Return the payload as JSON to store, without the fields that were never set."""
        return self.model_dump(mode="json", exclude_unset=True)

    def with_changes(self, **changes: object) -> Self:
        """Return a copy with these fields changed. The new values are not validated."""
        return self.model_copy(update=changes)

    @classmethod
    def for_players(cls, data: Mapping[str, Any], *, hide_stats: bool) -> Json:
        """Return stored JSON with only its public fields.

        `hide_stats` leaves out `PublicUnlessHidden` ones.
        """
        shown = _fields_marked(
            cls, FieldMark.PUBLIC, *(() if hide_stats else (FieldMark.PUBLIC_UNLESS_HIDDEN,))
        )
        return {key: value for key, value in data.items() if key in shown}

    @classmethod
    def anonymous(cls, data: Mapping[str, Any]) -> Json:
        """Return stored JSON with only the fields that stay when its member is erased."""
        return {key: value for key, value in data.items() if key in _fields_marked(cls, FieldMark.IMPERSONAL)}


@cache
def _fields_marked(payload: type[Payload], *marks: FieldMark) -> frozenset[str]:
    """Return the names of a payload's fields that have any of these marks."""
    fields = payload.model_fields.items()
    return frozenset(name for name, field in fields if any(mark in field.metadata for mark in marks))
