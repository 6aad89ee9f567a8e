"""What changed between two sheets."""

from engine.sheets.model import Sheet
from engine.text.names import fold

# (what, before, after); a side is empty where the sheet has no such thing.
Change = tuple[str, str, str]


def _numbers(sheet: Sheet) -> dict[str, tuple[str, str]]:
    facts = {code: (code, str(score)) for code, score in sheet.traits.items()}
    for code, other in sheet.pairings.items():
        facts[code] = (code, f"{sheet.traits[code]} ({other})")
    for item in sheet.specialities:
        label = f"{item.name} ({item.trait})" if item.trait else item.name
        facts[f"speciality {fold(label)}"] = (label, str(item.level))
    for asset in sorted(sheet.assets, key=lambda asset: (asset.cost, asset.detail)):
        key = f"asset {fold(asset.name)}"
        while key in facts:
            key += "+"
        facts[key] = (asset.name, f"{asset.cost} {asset.detail}".strip())
    facts |= {f"roll {fold(name)}": (name, dice) for name, dice in sheet.rolls.items()}
    if sheet.max_health:
        facts["health"] = ("Santé", str(sheet.max_health))
    return facts


def rule_changes(old: Sheet, new: Sheet) -> list[Change]:
    """The changes that the rules care about: not the name, the age or the concept."""
    before, after = _numbers(old), _numbers(new)
    changes = []
    for key, (label, _) in (before | after).items():
        was, now = (side[key][1] if key in side else "" for side in (before, after))
        if was != now:
            changes.append((label, was, now))
    return changes


def all_changes(old: Sheet, new: Sheet) -> list[Change]:
    """The name, the details by their keys, then the rules' changes."""
    texts = [("Nom", old.name, new.name)]
    texts += [
        (key, old.details.get(key, ""), new.details.get(key, "")) for key in {**old.details, **new.details}
    ]
    texts.append(("notes", " ".join(old.notes), " ".join(new.notes)))
    return [change for change in texts if change[1] != change[2]] + rule_changes(old, new)
