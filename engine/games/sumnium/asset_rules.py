"""The rules of Atouts: their prices, and what their names and details may say."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from engine.games.sumnium.aptitudes import ASSETS
from engine.phrase import Phrase, clip, say
from engine.ruleset import HouseRules
from engine.sheets.model import Asset, AssetKind, Sheet
from engine.sheets.reading.builder import asset_key
from engine.sheets.reading.cleaning import lower_unaccented

NUMBER_WORDS = ("un", "deux", "trois", "quatre", "cinq", "six")
POWER_FAMILIES = ("Contrôle des éléments", "Social", "Altération du réel", "Soutien", "Combat")
_FAMILY_WORDS = re.compile(r"element|social|alteration|reel|soutien|combat")
_LIST = re.compile(r"[,;/+&]| et ")


def resembled_asset(name: str) -> str | None:
    """Return the game's Atout that this name misspells or contains, unless it is that Atout's own name."""
    key = asset_key(name)
    for kind in ASSETS:
        known = asset_key(kind.name)
        contains_it = " " in kind.name and known in key
        if key != known and (contains_it or OSA.distance(key, known) <= 1 + len(known) // 9):
            return kind.name
    return None


def _split_list(detail: str) -> list[str]:
    """Return the items that an Atout's detail lists, without their remarks in brackets."""
    listing = re.sub(r"(?<=\w) ?\([^()]*\)", "", detail)
    return [name for part in _LIST.split(listing) if (name := part.strip(" ()[]:.-"))]


def count_contacts(detail: str) -> int:
    """Return how many contacts the detail of a Contacts Atout names.

    A number at its start wins. Otherwise its proper names are counted, or all its items if it has none.
    """
    if counted := re.match(
        rf"[( ]*[x×]? ?(\d{{1,2}}|{'|'.join(NUMBER_WORDS[1:])})\b", lower_unaccented(detail)
    ):
        return int(counted[1]) if counted[1].isdigit() else NUMBER_WORDS.index(counted[1]) + 1
    parts = _split_list(detail)
    return sum(part[0].isupper() for part in parts) or len(parts)


def unknown_families(detail: str) -> list[str]:
    """Return the items in the detail of a Maîtrise pouvoir that are not a family of powers."""
    return [
        part
        for part in _split_list(detail.partition(" - ")[0])
        if not _FAMILY_WORDS.search(lower_unaccented(part))
    ]


def mastery(sheet: Sheet, family: str | None) -> Asset | None:
    """Return the sheet's Maîtrise pouvoir for a family of powers (any family with None), if it has one.

    One that names no family is taken to cover them all.
    """
    wanted = set(_FAMILY_WORDS.findall(lower_unaccented(family or "")))
    for asset in sheet.assets:
        named = set(_FAMILY_WORDS.findall(lower_unaccented(asset.detail)))
        if asset.name == "Maîtrise pouvoir" and (family is None or not named or named & wanted):
            return asset
    return None


def asset_kinds(rules: HouseRules) -> tuple[AssetKind, ...]:
    """Return the game's Atouts at the prices of these house rules, then the Atouts that the rules add."""
    kinds = {kind.name: kind for kind in ASSETS}
    for name, rule in rules.assets.items():
        fixed = AssetKind(name, rule.cost, rule.cost) if isinstance(rule.cost, int) else None
        kinds[name] = fixed or kinds.get(name) or AssetKind(name, 1, None)
    return tuple(kinds.values())


def asset_faults(asset: Asset) -> Iterator[Phrase]:
    """Yield a message for each creation rule that an Atout's name or detail breaks."""
    if meant := resembled_asset(asset.name):
        yield say("sumnium-over-resembles", asset=asset.name, name=meant)
    if asset.name == "Contacts" and count_contacts(asset.detail) > asset.cost:
        yield say("sumnium-over-contacts", count=count_contacts(asset.detail), cost=asset.cost)
    if asset.name == "Maîtrise pouvoir" and (unknown := unknown_families(asset.detail)):
        yield say("sumnium-over-family", typed=clip(unknown[0]), families=POWER_FAMILIES)
