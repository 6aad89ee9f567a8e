"""Reading and writing a Sumnium Mundum sheet as text."""

import re

from engine.games.sumnium.aptitudes import ASSETS, LAYOUT, MAX_HEALTH, SUGGESTED, TRAITS
from engine.games.sumnium.asset_text import COST, read_assets
from engine.games.sumnium.speciality_text import LEVEL, SCORES, read_specialities
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import lower_unaccented
from engine.sheets.reading.labels import OTHER, SheetLabels
from engine.sheets.reading.ornaments import bare_name
from engine.sheets.reading.scanner import Passage, scan
from engine.sheets.reading.scores import MAX_ITEM, TraitScore
from engine.sheets.reading.writing import Quote, identity_lines

_FIELDS = {"age": ("Age",), "concept": ("Concept",)}
_LABELS = SheetLabels(
    SCORES,
    _FIELDS,
    sections={
        "traits": ("Aptitudes", "Aptitude", "Stats", "Caractéristiques", "Caracs"),
        "specialities": (
            "Spécialités",
            "Spécialité",
            "Spés",
            "Spé",
            "Spécialisations",
            "Talents",
            "Compétences",
            "Skills",
            "Specialities",
            "Specialties",
        ),
        "assets": ("Atouts", "Atout", "Assets"),
    },
    item=f"{LEVEL.pattern}|{COST.pattern}",
    also_items=("Aptitude", "Spécialité"),
    known=(*SUGGESTED, *(kind.name for kind in ASSETS)),
)


def read(text: str, *, one_line: bool = False, npc_limits: bool = False) -> SheetBuilder:
    """Read a sheet's text, and return a builder that holds what was found and any faults."""
    builder = SheetBuilder(LAYOUT.with_npc_limits() if npc_limits else LAYOUT)
    reader = _Reader(builder, one_line)
    for passage in scan(text, _LABELS, builder):
        reader.read(passage)
    return builder


class _Reader:
    def __init__(self, builder: SheetBuilder, one_line: bool) -> None:
        self._draft, self._terse = builder, one_line
        self._section: str | None = None
        # The Aptitude that the next Spécialités are written under, and whether any has been so far.
        self._under: str | None = None
        self._nests = False

    def read(self, passage: Passage) -> None:
        lowered = lower_unaccented(passage.text)
        if passage.section != self._section:
            self._section, self._under = passage.section, None
        items = SCORES.split_items(passage.text, "/," if passage.is_list_item and not self._terse else "/")
        if passage.is_free_text and not self._terse and not SCORES.lists_scores(items):
            return self._draft.add_unused(passage.line, passage.text)
        in_assets = passage.section == "assets" and not LEVEL.search(lowered)
        if COST.search(lowered) or (in_assets and not SCORES.starts_with_score(next(iter(items), ""))):
            return read_assets(self._draft, passage)
        among_scores, stated = SCORES.lists_scores(items), len(self._draft.stated)
        several = sum(map(SCORES.starts_with_score, items)) > 1
        for item in items:
            self._item(passage, item, among_scores)
            if several and not self._terse:
                self._under = None
        is_last = len(self._draft.stated) == len(TRAITS) and self._under == TRAITS[-1].code
        # What follows a plain list of Aptitudes is not thereby under its last one.
        if len(self._draft.stated) > stated + 1 or (is_last and not self._nests):
            self._under = None
        return None

    def _item(self, passage: Passage, item: str, among_scores: bool) -> None:
        if len(item) > MAX_ITEM:
            return self._draft.add_unused(passage.line, item)
        listing = passage.section == "specialities"
        if (listing or self._is_stated(item)) and (heading := SCORES.trait_named(bare_name(item))):
            self._under = heading
            return None
        statements, rest = SCORES.read(item)
        whole = not rest and all(isinstance(stated.score, int) for stated in statements)
        if not whole and LEVEL.search(lower_unaccented(item)):
            # "BAT 4 Mains nues 1R" opens with a score; "Viser (PER) 1R" does not.
            if (
                not statements
                or re.match(r"r\b|relance", lower_unaccented(rest))
                or isinstance(statements[0].score, str)
            ):
                self._under = statements[0].trait if statements else self._under
                statements, rest = [], item
        elif not whole:
            statements, rest = ([], item) if listing else SCORES.read_among_words(item, among_scores)
        for statement in statements:
            self._state(passage.line, statement, restated=listing)
        if rest:
            count = len(self._draft.specialities)
            sure = {
                "listing": listing,
                "listed": passage.is_list_item,
                "aside": passage.section == OTHER and not self._terse,
            }
            read_specialities(self._draft, passage.line, rest, None, under=self._under, **sure)
            self._nests |= bool(self._under) and len(self._draft.specialities) > count
        return None

    def _is_stated(self, item: str) -> bool:
        return SCORES.trait_named(bare_name(item)) in self._draft.stated

    def _state(self, line: int, statement: TraitScore, *, restated: bool) -> None:
        builder, self._under = self._draft, statement.trait
        if not (restated and builder.traits.get(statement.trait) == statement.score):
            builder.set_trait(line, statement.trait, statement.score)
        for note in statement.notes:
            other = SCORES.trait_named(note)
            if other and other != statement.trait:
                builder.add_fault(line, "sheet-two-traits", first=statement.trait, second=other)
            elif not other:
                for item in SCORES.split_items(note):
                    read_specialities(builder, line, item, statement.trait, listing=False, listed=False)


def write(sheet: Sheet, health: int | None, quote: Quote) -> str:
    """Return the sheet as text that `read` gives back."""
    lines = identity_lines(sheet, _FIELDS, quote)
    if sheet.max_health != MAX_HEALTH:
        lines.append(f"Santé : {sheet.max_health if health is None else health}/{sheet.max_health}")
    elif health not in (None, MAX_HEALTH):
        lines.append(f"Santé : {health}")
    lines += ["", "Aptitudes :", " / ".join(f"{code}: {score}" for code, score in sheet.traits.items())]
    lines += ["", "Spécialités :"]
    lines += [f"- {quote(item.name)} ({item.trait}) ► {item.level}R" for item in sheet.specialities]
    lines += ["", "Atouts :"]
    for asset in sheet.assets:
        link = " " if quote(asset.detail).startswith("(") else " - "
        detail = link + quote(asset.detail) if asset.detail else ""
        lines.append(f"- {quote(asset.name)}{detail} ► {asset.cost}PAt")
    return "\n".join(lines)
