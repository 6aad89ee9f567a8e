"""The notes of a sheet that only its owner and GMs read."""

import re
from collections.abc import Iterable

from engine.sheets.reading.cleaning import shadow
from engine.sheets.reading.labels import is_other_label

_FOR_GM = r"(?:(?:pour|reserve) (?:le |au )?|for the )?(?:mj|gm)(?: seul\w*| only)?"
_LABEL = rf"(?:(?:mes|mon|son|ses|notes?|infos?|my) )?(?:secrets?|secretes?|hrp|ooc|{_FOR_GM})"
_OPENING = re.compile(rf"\W*{_LABEL}\W*?(?: ?\([^()]*\))?(?: ?[:=]|\W*$)")


def may_hold_secrets(text: str) -> bool:
    """Return whether a label of secrets stands anywhere in the text."""
    return bool(re.search(rf"\b{_LABEL}\b", shadow(text)))


def public_notes(notes: Iterable[str]) -> tuple[str, ...]:
    """Return the notes that others may read.

    All that follows `Secret`, `HRP` or `Pour le MJ` is kept back, up to a label that sheets usually have,
    such as `Histoire :`. Under a heading of its own, that label must be a heading too.
    """
    public, is_secret, is_section = [], False, False
    for note in notes:
        label, _, rest = note.partition(":")
        if _OPENING.match(shadow(note)):
            is_secret, is_section = True, is_section or not rest.strip()
        elif is_other_label(label) and not (is_section and rest.strip()):
            is_secret = is_section = False
        public += [] if is_secret else [note]
    return tuple(public)
