"""Making some changes again, on a sheet that has moved on since they were written."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from engine.sheets.diff import Change, all_changes
from engine.sheets.model import Sheet, Speciality
from engine.text.names import fold

_T = TypeVar("_T")


def replay(
    changes: Iterable[Change], source: Sheet, onto: Sheet, *, insist: bool = False
) -> tuple[Sheet, list[str]]:
    """Return `onto` with the `changes` that led to `source`, and the labels of those that were overtaken.

    A change is overtaken when `onto` holds neither its before nor its after. It is made only with `insist`.
    """
    expected: dict[str, set[str]] = {}
    for label, before, _ in changes:
        expected.setdefault(fold(label), set()).add(before)
    needed = [(label, now) for label, now, _ in all_changes(onto, source) if fold(label) in expected]
    overtaken = [label for label, now in needed if now not in expected[fold(label)]]
    taken = expected.keys() - ({} if insist else set(map(fold, overtaken)))
    if not any(fold(label) not in taken for label, _, _ in all_changes(onto, source)):
        return source, overtaken
    merged = replace(
        onto,
        name=source.name if fold("Nom") in taken else onto.name,
        notes=source.notes if "notes" in taken else onto.notes,
        max_health=source.max_health if fold("Santé") in taken else onto.max_health,
        traits=_keyed(onto.traits, source.traits, taken),
        pairings=_keyed(onto.pairings, source.pairings, taken),
        details=_keyed(onto.details, source.details, taken),
        rolls=_keyed(onto.rolls, source.rolls, taken),
        specialities=_listed(onto.specialities, source.specialities, taken, _label),
        assets=_listed(onto.assets, source.assets, taken, lambda asset: asset.name),
    )
    return merged, overtaken


def _label(item: Speciality) -> str:
    return f"{item.name} ({item.trait})" if item.trait else item.name


def _keyed(onto: Mapping[str, _T], source: Mapping[str, _T], taken: Collection[str]) -> dict[str, _T]:
    sides = ((key, source if fold(key) in taken else onto) for key in {**onto, **source})
    return {key: side[key] for key, side in sides if key in side}


def _listed(
    onto: Sequence[_T], source: Sequence[_T], taken: Collection[str], label: Callable[[_T], str]
) -> tuple[_T, ...]:
    keys = dict.fromkeys(fold(label(item)) for item in (*onto, *source))
    return tuple(
        item for key in keys for item in (source if key in taken else onto) if fold(label(item)) == key
    )
