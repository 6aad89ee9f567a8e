"""A Sumnium Mundum sheet as text."""

import re

from engine.games.sumnium.asset_text import COST, read_assets
from engine.games.sumnium.speciality_text import LEVEL, SCORES, read_specialities
from engine.games.sumnium.traits import LAYOUT, MAX_HEALTH, SCORE_NAMES
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import shadow
from engine.sheets.reading.scanner import Grammar, Passage, scan
from engine.sheets.reading.scores import MAX_ITEM, Statement
from engine.sheets.reading.writing import Quote, identity_lines
from engine.text.names import fold

_FIELDS = {"age": ("Age",), "concept": ("Concept",)}
_GRAMMAR = Grammar(
    SCORES,
    _FIELDS,
    sections={
        "traits": ("Aptitudes", "Aptitude", "Stats", "Caractéristiques", "Caracs"),
        "specialities": ("Spécialités", "Spécialité", "Spés", "Spé", "Specialities", "Specialties"),
        "assets": ("Atouts", "Atout", "Assets"),
    },
    item=f"{LEVEL.pattern}|{COST.pattern}",
    also_items=("Aptitude", "Spécialité"),
)
_SCORE_NAMES = {fold(name) for name in SCORE_NAMES}


def read(text: str, *, terse: bool = False) -> SheetBuilder:
    draft = SheetBuilder(LAYOUT)
    for passage in scan(text, _GRAMMAR, draft):
        dark = shadow(passage.text)
        items = SCORES.items(passage.text)
        in_assets = passage.section == "assets" and not LEVEL.search(dark)
        if COST.search(dark) or (in_assets and not SCORES.starts(next(iter(items), ""))):
            read_assets(draft, passage)
        else:
            vouched = SCORES.lists_scores(items)
            for item in items:
                _read_item(draft, passage, item, vouched)
    return draft


def _read_item(draft: SheetBuilder, passage: Passage, item: str, vouched: bool) -> None:
    if len(item) > MAX_ITEM:
        return draft.leave(passage.line, item)
    listing = passage.section == "specialities"
    statements, rest = SCORES.read(item)
    whole = not rest and all(isinstance(stated.score, int) for stated in statements)
    if not whole and LEVEL.search(shadow(item)):
        # "BAT 4 Mains nues 1R" opens with a score; "Viser (PER) 1R" does not.
        if not statements or re.match(r"r\b|relance", shadow(rest)) or isinstance(statements[0].score, str):
            statements, rest = [], item
    elif not whole:
        statements, rest = ([], item) if listing else SCORES.read_among_words(item, vouched)
    for statement in statements:
        _state(draft, passage.line, statement)
    if rest:
        read_specialities(draft, passage.line, rest, None, listing=listing, listed=passage.listed)
    return None


def _state(draft: SheetBuilder, line: int, statement: Statement) -> None:
    draft.set_trait(line, statement.trait, statement.score)
    for note in statement.notes:
        other = SCORES.trait_named(note)
        if other and other != statement.trait:
            draft.fault(line, "sheet-two-traits", first=statement.trait, second=other)
        elif not other and fold(note) not in _SCORE_NAMES:
            for item in SCORES.items(note):
                read_specialities(draft, line, item, statement.trait, listing=False, listed=False)


def write(sheet: Sheet, health: int | None, quote: Quote) -> str:
    lines = identity_lines(sheet, _FIELDS, quote)
    if health not in (None, MAX_HEALTH):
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
