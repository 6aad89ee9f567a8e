"""A sheet as the other players see it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.sheets.diff import Change
from engine.sheets.model import Sheet
from engine.sheets.private_notes import public_notes, without_spoilers


def public_sheet(sheet: Sheet) -> Sheet:
    """Return what is public of a player's sheet. Each field is named here, so that a new one is private."""
    return Sheet(
        system=sheet.system,
        name=sheet.name,
        traits=sheet.traits,
        specialities=sheet.specialities,
        assets=tuple(replace(asset, detail=without_spoilers(asset.detail)) for asset in sheet.assets),
        details={key: shown for key, text in sheet.details.items() if (shown := without_spoilers(text))},
        pairings=sheet.pairings,
        max_health=sheet.max_health,
        notes=public_notes(sheet.notes),
        rolls=sheet.rolls,
    )


def public_changes(changes: Iterable[Sequence[str]]) -> list[Change]:
    """Return the changes of a sheet that other players may learn of: none of its notes, and no spoiler."""
    shown = ((what, without_spoilers(before), without_spoilers(after)) for what, before, after in changes)
    return [(what, before, after) for what, before, after in shown if what != "notes" and before != after]
