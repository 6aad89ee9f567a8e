"""What every payload does: read and write its JSON, and say who may see each field."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")
Json = dict[str, Any]


class Trait(Enum):
    PUBLIC = auto()
    PUBLIC_UNLESS_VEILED = auto()
    IMPERSONAL = auto()


# A field with none of these marks is for GMs alone, and goes when its member is erased.
Public = Annotated[T, Trait.PUBLIC]
# Public, but for a non-player character's numbers and a blind roll's.
PublicUnlessHidden = Annotated[T, Trait.PUBLIC_UNLESS_VEILED]
Impersonal = Annotated[T, Trait.IMPERSONAL]
Fact = Annotated[T, Trait.PUBLIC, Trait.IMPERSONAL]


class Payload(BaseModel):
    """A field added after a release needs a default, as does any that a reader may not see."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> Self:
        return cls.model_validate(data)

    def dump(self) -> Json:
        return self.model_dump(mode="json", exclude_unset=True)

    def with_changes(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    @classmethod
    def for_players(cls, data: Mapping[str, Any], *, veiled: bool) -> Json:
        shown = _marked(cls, Trait.PUBLIC, *(() if veiled else (Trait.PUBLIC_UNLESS_VEILED,)))
        return {key: value for key, value in data.items() if key in shown}

    @classmethod
    def anonymous(cls, data: Mapping[str, Any]) -> Json:
        return {key: value for key, value in data.items() if key in _marked(cls, Trait.IMPERSONAL)}


@cache
def _marked(payload: type[Payload], *traits: Trait) -> frozenset[str]:
    fields = payload.model_fields.items()
    return frozenset(name for name, field in fields if any(trait in field.metadata for trait in traits))
