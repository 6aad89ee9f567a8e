"""Sumnium Mundum's creation rules: 35D of Aptitudes, 30 points of Spécialités and 5 PAt of Atouts."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.games.sumnium.aptitudes import ASSETS, MAX_HEALTH
from engine.games.sumnium.asset_rules import asset_faults, asset_kinds
from engine.phrase import Phrase, say
from engine.ruleset import HouseRules
from engine.sheets.model import AssetKind, Review, Sheet
from engine.text.names import fold

DICE = 35
POINTS = 30
ASSET_POINTS = 5
LEVEL_PRICES = (0, 5, 15, 30)


BUDGETS = {"aptitudes": DICE, "specialities": POINTS, "assets": ASSET_POINTS}


def review(sheet: Sheet, earned: Mapping[str, int] | None = None, rules: HouseRules | None = None) -> Review:
    """Check a sheet against the creation budgets, as the house `rules` set them and with `earned` added."""
    allowed = Counter(BUDGETS | (rules.creation.model_dump(exclude_none=True) if rules else {}))
    allowed.update(earned)
    kinds = asset_kinds(rules) if rules else ASSETS
    over = [
        say("sumnium-over-trait", trait=code, score=score)
        for code, score in sheet.traits.items()
        if not 1 <= score <= 5
    ]
    over += [say("sumnium-over-health", size=sheet.max_health)] if sheet.max_health != MAX_HEALTH else []
    budgets = (
        (
            say("sumnium-budget-dice"),
            sum(sheet.traits.values()),
            allowed["aptitudes"] + len(_asset_costs(sheet, "Aptitude")),
        ),
        (
            say("sumnium-budget-points"),
            sum(LEVEL_PRICES[speciality.level] for speciality in sheet.specialities),
            # Higher levels cost multiples of 15, so these 5 points can only buy a Spécialité at 1R.
            allowed["specialities"] + LEVEL_PRICES[1] * len(_asset_costs(sheet, "Spécialité")),
        ),
        (say("sumnium-budget-assets"), sum(asset.cost for asset in sheet.assets), allowed["assets"]),
    )
    lines: list[Phrase] = []
    for what, spent, budget in budgets:
        key = "budget-over" if spent > budget else "budget-left"
        lines.append(say(key, what=what, spent=spent, budget=budget, gap=abs(budget - spent)))
        if spent > budget:
            over.append(lines[-1])
    return Review((*over, *_asset_price_faults(sheet, kinds)), tuple(lines))


def _asset_costs(sheet: Sheet, name: str) -> list[int]:
    """Return the cost of each of the sheet's Atouts that has this name."""
    return [asset.cost for asset in sheet.assets if fold(asset.name) == fold(name)]


def _asset_price_faults(sheet: Sheet, kinds: Sequence[AssetKind]) -> list[Phrase]:
    """Return a message for each Atout whose cost or detail breaks the creation rules."""
    faults = [say("sumnium-over-free", asset=asset.name) for asset in sheet.assets if asset.cost < 1]
    faults += [fault for asset in sheet.assets for fault in asset_faults(asset)]
    for kind in kinds:
        costs = _asset_costs(sheet, kind.name)
        # The costs are summed, so that taking an Atout twice does not get round its ceiling.
        if kind.high and sum(costs) and (min(costs) < kind.low or sum(costs) > kind.high):
            price = say(
                "price-fixed" if kind.low == kind.high else "price-range", low=kind.low, high=kind.high
            )
            faults.append(say("sumnium-over-price", asset=kind.name, cost=sum(costs), price=price))
    return faults
