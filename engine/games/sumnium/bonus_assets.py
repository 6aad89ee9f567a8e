"""The two Atouts that change the rest of a sheet: one more Spécialité, and one more die."""

import re

from engine.games.sumnium.creation import DICE
from engine.games.sumnium.speciality_text import LEVEL, SCORES, read_specialities
from engine.sheets.model import Asset
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import lower_unaccented
from engine.text.names import fold


def apply_bonus(builder: SheetBuilder, line: int, asset: Asset) -> None:
    """Make sure that what such an Atout's detail names is on the sheet, once that has been read."""
    detail = re.sub(r"^\((.*)\)$", r"\1", asset.detail)
    if asset.name == "Spécialité" and LEVEL.search(lower_unaccented(detail)):
        if not any(fold(item.name) in fold(detail) for item in builder.specialities):
            read_specialities(builder, line, detail, None, in_section=True, is_list_item=True)
    elif asset.name == "Aptitude" and "+" in detail and sum(builder.traits.values()) == DICE:
        # The bot cannot add the die itself: the score may count it already, with another die left unspent.
        named = {SCORES.trait_named(word) for word in re.findall(r"[^\W\d][\w'-]*", detail)}
        for trait in (code for code in builder.traits if code in named):
            builder.add_fault(line, "sumnium-sheet-bonus-die", trait=trait, score=builder.traits[trait] + 1)
