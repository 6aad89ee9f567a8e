"""What an Atout's name and detail may say, for its price."""

import re
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from engine.games.sumnium.aptitudes import ASSETS
from engine.phrase import Phrase, clip, say
from engine.ruleset import HouseRules
from engine.sheets.model import Asset, AssetKind, Sheet
from engine.sheets.reading.builder import asset_key
from engine.sheets.reading.cleaning import shadow

NUMBER_WORDS = ("un", "deux", "trois", "quatre", "cinq", "six")
POWER_FAMILIES = ("Contrôle des éléments", "Social", "Altération du réel", "Soutien", "Combat")
_FAMILY_WORDS = re.compile(r"element|social|alteration|reel|soutien|combat")
_LIST = re.compile(r"[,;/+&]| et ")


def resembled_asset(name: str) -> str | None:
    """The game's Atout that this name misspells or wraps, if it is not that Atout itself."""
    key = asset_key(name)
    for kind in ASSETS:
        known = asset_key(kind.name)
        wraps = " " in kind.name and known in key
        if key != known and (wraps or OSA.distance(key, known) <= 1 + len(known) // 9):
            return kind.name
    return None


def _parts(detail: str) -> list[str]:
    listing = re.sub(r"(?<=\w) ?\([^()]*\)", "", detail)
    return [name for part in _LIST.split(listing) if (name := part.strip(" ()[]:.-"))]


def contacts_in(detail: str) -> int:
    """By its own count, or else by its list: the proper names there, if it has any."""
    if counted := re.match(rf"[( ]*[x×]? ?(\d{{1,2}}|{'|'.join(NUMBER_WORDS[1:])})\b", shadow(detail)):
        return int(counted[1]) if counted[1].isdigit() else NUMBER_WORDS.index(counted[1]) + 1
    parts = _parts(detail)
    return sum(part[0].isupper() for part in parts) or len(parts)


def unknown_families(detail: str) -> list[str]:
    return [part for part in _parts(detail.partition(" - ")[0]) if not _FAMILY_WORDS.search(shadow(part))]


def mastery(sheet: Sheet, family: str | None) -> Asset | None:
    """A Maîtrise pouvoir that names no family is taken to cover them all."""
    wanted = set(_FAMILY_WORDS.findall(shadow(family or "")))
    for asset in sheet.assets:
        named = set(_FAMILY_WORDS.findall(shadow(asset.detail)))
        if asset.name == "Maîtrise pouvoir" and (family is None or not named or named & wanted):
            return asset
    return None


def priced_by(rules: HouseRules) -> tuple[AssetKind, ...]:
    """The game's Atouts at a table's prices, then the table's own."""
    kinds = {kind.name: kind for kind in ASSETS}
    for name, rule in rules.assets.items():
        fixed = AssetKind(name, rule.cost, rule.cost) if isinstance(rule.cost, int) else None
        kinds[name] = fixed or kinds.get(name) or AssetKind(name, 1, None)
    return tuple(kinds.values())


def asset_faults(asset: Asset) -> Iterator[Phrase]:
    if meant := resembled_asset(asset.name):
        yield say("sumnium-over-resembles", asset=asset.name, name=meant)
    if asset.name == "Contacts" and contacts_in(asset.detail) > asset.cost:
        yield say("sumnium-over-contacts", count=contacts_in(asset.detail), cost=asset.cost)
    if asset.name == "Maîtrise pouvoir" and (unknown := unknown_families(asset.detail)):
        yield say("sumnium-over-family", typed=clip(unknown[0]), families=POWER_FAMILIES)
