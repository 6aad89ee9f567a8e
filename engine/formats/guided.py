"""Guided creation, as small changes to an unfinished sheet. Any game's layout drives it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from engine.errors import Refusal
from engine.formats.json_sheet import rechecked
from engine.phrase import clip
from engine.sheets.model import Asset, Layout, Sheet, Speciality
from engine.sheets.reading.builder import asset_key
from engine.text.names import check_character_name, fold, tidy


@dataclass(frozen=True, slots=True)
class Unfinished:
    """The sheet so far, and the trait and speciality that the menus are on."""

    sheet: Sheet
    page: str
    trait: str
    speciality: str | None = None
    layout: Layout = field(kw_only=True, compare=False, repr=False)

    @property
    def home(self) -> str | None:
        """The trait that a speciality added now would stand under."""
        return self.trait if self.layout.binds_specialities else None


Step = Callable[[Unfinished], Unfinished]


def pages(layout: Layout) -> tuple[str, ...]:
    has = {"traits": True, "specialities": layout.has_specialities, "assets": layout.assets}
    return tuple(page for page, is_there in has.items() if is_there)


def blank(layout: Layout) -> Unfinished:
    traits = {trait.code: layout.default_of(trait.code) for trait in layout.traits}
    return Unfinished(
        Sheet(layout.system, "", traits, max_health=layout.fixed_health),
        "traits",
        layout.traits[0].code,
        layout=layout,
    )


def _checked(progress: Unfinished, sheet: Sheet) -> Unfinished:
    checked = rechecked(progress.layout, replace(sheet, name=sheet.name or "?")).sheet
    return replace(progress, sheet=replace(checked, name=sheet.name))


def _number(option: str, typed: str) -> int:
    typed = tidy(typed)
    if not (found := re.fullmatch(r"([+−–-]?) ?([0-9]{1,9}) ?%?", typed)):
        raise Refusal("option-not-number", option=option, typed=clip(typed))
    return int(found[2]) if found[1] in ("", "+") else -int(found[2])


def turn_to(progress: Unfinished, page: str) -> Unfinished:
    return replace(progress, page=page, speciality=None) if page in pages(progress.layout) else progress


def focus(progress: Unfinished, trait: str) -> Unfinished:
    return replace(progress, trait=trait, speciality=None) if trait in progress.sheet.traits else progress


def identify(progress: Unfinished, fields: Mapping[str, str]) -> Unfinished:
    layout = progress.layout
    gauge = _number("Santé", fields["health"]) if fields.get("health", "").strip() else layout.fixed_health
    details = {key: fields.get(key, "") for key in layout.details}
    name = check_character_name(fields["name"])
    return _checked(progress, replace(progress.sheet, name=name, details=details, max_health=gauge))


def score(progress: Unfinished, trait: str, value: int) -> Unfinished:
    """Set a trait and move on to the next, so that ten traits take ten taps."""
    codes = list(progress.sheet.traits)
    following = codes[(codes.index(trait) + 1) % len(codes)]
    sheet = replace(progress.sheet, traits={**progress.sheet.traits, trait: value})
    return replace(_checked(progress, sheet), trait=following)


def type_scores(progress: Unfinished, typed: Mapping[str, str]) -> Unfinished:
    """Set several traits from what was typed for each, and move on past the last."""
    for code, text in ((code, text) for code, text in typed.items() if code in progress.sheet.traits):
        progress = score(progress, code, _number(code, text))
    return progress


def type_level(progress: Unfinished, typed: str) -> Unfinished:
    """Set the chosen speciality's level from what was typed."""
    return level(progress, _number(progress.speciality or "", typed))


def refitted(progress: Unfinished) -> Unfinished:
    """Return a sheet that was begun before its game changed, with the traits that the game has now."""
    layout, sheet = progress.layout, progress.sheet
    traits = {}
    for trait in layout.traits:
        kept = layout.score(sheet, trait.code)
        traits[trait.code] = kept if kept in layout.scores_of(trait.code) else layout.default_of(trait.code)
    return replace(
        progress,
        sheet=replace(sheet, traits=traits, max_health=layout.fixed_health or sheet.max_health),
        page=progress.page if progress.page in pages(layout) else "traits",
        trait=progress.trait if progress.trait in traits else layout.traits[0].code,
    )


def choose_speciality(progress: Unfinished, name: str) -> Unfinished:
    """Turn the level menu to a speciality, adding it at level 1 if it is new."""
    if not any(_is(item, name, progress.home) for item in progress.sheet.specialities):
        levels = progress.layout.levels
        added = (
            *progress.sheet.specialities,
            Speciality(name, progress.home, min(max(1, levels[0]), levels[-1])),
        )
        progress = _checked(progress, replace(progress.sheet, specialities=added))
        name = progress.sheet.specialities[-1].name
    return replace(progress, speciality=name)


def level(progress: Unfinished, value: int) -> Unfinished:
    """Set the chosen speciality's level; 0 takes it off the sheet."""
    kept = tuple(
        replace(item, level=value) if _is(item, progress.speciality or "", progress.home) else item
        for item in progress.sheet.specialities
    )
    progress = _checked(
        progress, replace(progress.sheet, specialities=tuple(item for item in kept if item.level))
    )
    return progress if value else replace(progress, speciality=None)


def _is(item: Speciality, name: str, trait: str | None) -> bool:
    return (fold(item.name), item.trait) == (fold(name), trait)


def set_asset(
    progress: Unfinished, name: str, cost: str, detail: str, replaces: int | None = None
) -> Unfinished:
    """Put an asset on the sheet.

    A cost of 0 takes the asset off the sheet. `replaces` is the place of the one whose form this was.
    """
    price = _number("PAt", cost)
    others = tuple(
        asset
        for place, asset in enumerate(progress.sheet.assets)
        if place != replaces and asset_key(asset.name) != asset_key(name)
    )
    return _checked(
        progress, replace(progress.sheet, assets=(*others, Asset(name, price, detail)) if price else others)
    )
