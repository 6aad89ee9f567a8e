"""The next step that points can buy on a sheet."""

import re
from dataclasses import dataclass, replace

from engine.errors import AmbiguousName, NearMiss, Refusal
from engine.formats.json_sheet import rechecked
from engine.phrase import clip
from engine.sheets.model import Asset, AssetKind, Sheet, Speciality
from engine.sheets.picking import pick_trait
from engine.sheets.reading.builder import asset_key
from engine.system import System
from engine.text.names import fold, is_misspelling, spaced, tidy, unlabelled

# Each with its trait.
_Names = list[tuple[str, str | None]]


@dataclass(frozen=True, slots=True)
class Advance:
    """One improvement of a sheet.

    `worth` is what it adds to that creation `budget`. With no `price`, it cannot be bought.
    """

    what: str
    before: int
    after: int
    price: int | None
    budget: str
    worth: int
    sheet: Sheet


def steps(game: System, sheet: Sheet) -> list[Advance]:
    """Return the advances that have a price, among what the sheet holds and what the game lists."""
    held, listed = _speciality_names(game, sheet)
    found = [
        *(_speciality(game, sheet, *pair) for pair in held),
        *(_trait(game, sheet, trait.code) for trait in game.layout.traits),
        *(_asset(game, sheet, name) for name in _asset_names(game, sheet)),
        *(_speciality(game, sheet, *pair) for pair in listed if pair not in held),
    ]
    return [step for step in found if step and step.price]


def next_step(game: System, sheet: Sheet, typed: str, aptitude: str | None) -> Advance:
    typed = spaced(unlabelled(tidy(typed)))
    if bracketed := re.fullmatch(r"(.+?) ?\(([^()]+)\)", typed):
        typed, aptitude = bracketed[1], aptitude or bracketed[2]
    under = None
    if aptitude and game.layout.binds_specialities:
        under, _ = pick_trait(game.layout.traits, replace(sheet, specialities=()), aptitude, game.words)
    step = _named(game, sheet, typed, under)
    if step is None:
        raise Refusal("advance-at-most", what=clip(typed))
    if step.price is None:
        raise Refusal("advance-no-price", what=step.what, budget=step.budget, game=game.id)
    # Through the checks of any sheet, for its limits.
    return replace(step, sheet=rechecked(game.layout.lift(), step.sheet).sheet)


def _named(game: System, sheet: Sheet, typed: str, under: str | None) -> Advance | None:
    layout, key = game.layout, fold(typed)
    traits = {fold(spelling): trait.code for trait in layout.traits for spelling in trait.spellings}
    assets = {asset_key(name): name for name in _asset_names(game, sheet)}
    held, listed = _speciality_names(game, sheet)
    if key in traits:
        return _trait(game, sheet, traits[key])
    if asset_key(typed) in assets and not under:
        return _asset(game, sheet, assets[asset_key(typed)])
    for known in (held, listed):
        found = [(name, trait) for name, trait in known if fold(name) == key and under in (None, trait)]
        if found[1:]:
            raise AmbiguousName(typed, [f"{name} ({trait})" for name, trait in found])
        if found:
            return _speciality(game, sheet, *found[0])
    # Points must not go on a slip of the thumb.
    names = [*(name for name, _ in (*held, *listed)), *assets.values(), *(t.name for t in layout.traits)]
    slips = (n for n in names if fold(n) != key and (is_misspelling(typed, n) or fold(n).startswith(key)))
    if near := list(dict.fromkeys(slips)):
        raise NearMiss(clip(typed), near[:3])
    if layout.binds_specialities and under is None:
        raise Refusal("advance-needs-aptitude", what=clip(typed))
    return _speciality(game, sheet, typed, under)


def _trait(game: System, sheet: Sheet, code: str) -> Advance | None:
    score = game.layout.score(sheet, code)
    if score + 1 not in game.layout.scores_of(code):
        return None
    raised = replace(sheet, traits={**sheet.traits, code: score + 1})
    return Advance(code, score, score + 1, game.rules.advance.aptitude, "aptitudes", 1, raised)


def _speciality_names(game: System, sheet: Sheet) -> tuple[_Names, _Names]:
    """Return the specialities that the sheet holds, and those that the game lists."""
    held = [(item.name, item.trait) for item in sheet.specialities]
    return held, [(name, trait) for trait, names in game.layout.suggestions.items() for name in names]


def _speciality(game: System, sheet: Sheet, name: str, trait: str | None) -> Advance | None:
    held = next((item for item in sheet.specialities if (item.name, item.trait) == (name, trait)), None)
    new = Speciality(name, trait, (held.level if held else game.untrained_level(name)) + 1)
    if new.level not in game.layout.levels:
        return None
    items = [new if item is held else item for item in sheet.specialities] + ([new] if held is None else [])
    price, raised = game.level_price(new.level), replace(sheet, specialities=tuple(items))
    what = f"{name} ({trait})" if trait else name
    return Advance(what, new.level - 1, new.level, price, "specialities", price or 0, raised)


def _asset_names(game: System, sheet: Sheet) -> list[str]:
    of_budgets = {kind.name for kind in game.layout.assets if kind.raises_budget}
    names = (*(asset.name for asset in sheet.assets), *(kind.name for kind in game.layout.assets))
    return [name for name in dict.fromkeys(names) if name not in of_budgets]


def _asset(game: System, sheet: Sheet, name: str) -> Advance | None:
    kind = next((kind for kind in game.layout.assets if kind.name == name), AssetKind(name, 1, None))
    held = [asset for asset in sheet.assets if asset.name == name]
    before, points = sum(asset.cost for asset in held), 1 if held else kind.low
    if kind.high and before + points > kind.high:
        return None
    assets = [replace(a, cost=a.cost + 1) if held and a is held[0] else a for a in sheet.assets]
    raised = replace(sheet, assets=(*assets, *([] if held else [Asset(name, points)])))
    price = game.rules.advance.asset_point
    return Advance(name, before, before + points, price and price * points, "assets", points, raised)
