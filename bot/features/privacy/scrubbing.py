"""Taking a member out of JSON that belongs to somebody else, and leaving all the rest."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from engine.text.names import SIGNED_END, fold

# What another member wrote is theirs, whomever it names.
_PROSE = ("text", "note", "reason", "title")
_NOBODY = "?"


@dataclass(frozen=True, slots=True)
class ErasedMember:
    """Who is being erased, and the names of the characters that go with them."""

    user_id: int
    names: Collection[str] = ()

    def is_in(self, data: object) -> bool:
        """Return whether the JSON holds the member's id, or the name of one of their characters."""
        text = json.dumps(data)
        return str(self.user_id) in text or any(json.dumps(name)[1:-1] in text for name in self.names)

    def remove_from(self, data: Any) -> Any:
        """Return the JSON without the member's id, notes and characters' names.

        Lists of names keep their length.
        """
        if isinstance(data, dict):
            kept = _PROSE if data.get("user_id") != self.user_id else ()
            data = data | ({"note": None} if "note" in data and not kept else {})
            return {key: item if key in kept else self.remove_from(item) for key, item in data.items()}
        if isinstance(data, list):
            return [self.remove_from(item) for item in data if item != self.user_id]
        if isinstance(data, str):
            return ",".join(_NOBODY if self._is_name(part) else part for part in data.split(","))
        return None if data == self.user_id else data

    def _is_name(self, text: str) -> bool:
        """Return whether a text is one of their characters' names, with or without a modifier after it."""
        return fold(SIGNED_END.sub("", text)) in map(fold, self.names)
