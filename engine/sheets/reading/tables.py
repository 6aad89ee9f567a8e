"""Turning a table's rows into the lines that a person would have typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import ARROW, EDGES, SheetLine, has_content, without_markup
from engine.sheets.reading.ornaments import count_pips
from engine.sheets.reading.scores import Scores
from engine.text.names import fold

_ROLES = {
    "name": "nom name intitule specialite specialites spe competence competences skill atout atouts",
    "trait": "aptitude aptitudes caracteristique caracteristiques carac trait stat stats code",
    "level": "niveau niv level rang score valeur des d relance relances r",
    "cost": "cout prix pat cost points pts",
    "remark": "remarque remarques note notes commentaire commentaires description detail details effet",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
_SEPARATORS = "\t|;,"


class Labels(Protocol):
    scores: Scores

    def key_of(self, label: str) -> str | None: ...


def untabled(lines: Sequence[SheetLine], labels: Labels, builder: SheetBuilder) -> Iterator[SheetLine]:
    place = 0
    while place < len(lines):
        line, below = lines[place], lines[place + 1 : place + 2]
        place += 1
        header = _header(line.text, labels.scores)
        if below and not header and (pairs := _across(line.text, below[0].text, labels)):
            yield from (replace(below[0], text=f"{label} : {value}") for label, value in pairs if value)
            place += 1
        elif header:
            separator, titles = header
            roles = [_role(title) for title in titles]
            if heading := next(
                (title for title in titles[:1] if labels.key_of(title) not in (None, "name")), None
            ):
                yield SheetLine(line.number, f"{heading} :", False)
            while place < len(lines) and (
                cells := _row(lines[place].text, separator, len(roles), labels.scores)
            ):
                yield from _item(lines[place], list(zip(roles, cells, strict=False)), labels.scores, builder)
                place += 1
        else:
            yield line


def _across(top: str, bottom: str, labels: Labels) -> list[tuple[str, str]] | None:
    """A row of labels over a row of values."""
    if re.fullmatch(r"[0-9]{1,2} ?[dD]?", bottom) and labels.scores.trait_named(top.rstrip(" :")):
        return [(top.rstrip(" :"), bottom)]
    top = without_markup(top).strip(EDGES)
    for separator in filter(top.__contains__, "\t|;/, "):
        titles = [cell.strip() for cell in top.split(separator)]
        if not 3 <= len(titles) <= 30 or re.search(r"[\d:]", top):
            continue
        kinds = ["trait" if labels.scores.trait_named(title) else labels.key_of(title) for title in titles]
        known = sum(bool(kind) or fold(title) == "total" for kind, title in zip(kinds, titles, strict=True))
        is_list = {"traits", "specialities", "assets", "skills"} & set(kinds)
        if known == len(titles) or (separator != " " and known >= max(3, len(titles) - 2) and not is_list):
            values = [cell.strip() for cell in bottom.strip(EDGES).split(separator)]
            if known <= len(values) <= len(titles):
                return list(zip(titles, values, strict=False))
    return None


def _role(title: str) -> str | None:
    return _ROLE_OF.get(fold(re.split(r"[ (]", title)[0]).rstrip("."))


def _header(text: str, scores: Scores) -> tuple[str, list[str]] | None:
    """A row that says what each column of a list holds."""
    if len(text) > 200 or re.search(r"[\d:]", text):
        return None
    for separator in filter(text.__contains__, _SEPARATORS):
        titles = [cell.strip() for cell in without_markup(text).strip(EDGES).split(separator)]
        roles = set(map(_role, titles))
        if (
            roles & {"name", "trait"}
            and roles & {"level", "cost"}
            and not any(map(scores.trait_named, titles))
        ):
            return separator, titles
    return None


def _row(text: str, separator: str, width: int, scores: Scores) -> list[str] | None:
    cells = [
        cell.strip() for cell in count_pips(without_markup(text)).strip(EDGES).split(separator, width - 1)
    ]
    return cells if len(cells) > 1 and ":" not in cells[0] and not _header(text, scores) else None


def _item(
    line: SheetLine, cells: list[tuple[str | None, str]], scores: Scores, builder: SheetBuilder
) -> Iterator[SheetLine]:
    row: dict[str | None, str] = {}
    remarks = []
    for role, cell in cells:
        if role in (None, "remark") or role in row:
            remarks.append(cell)
        elif has_content(cell):
            row[role] = cell
    name, trait, level, cost = (row.get(role) for role in ("name", "trait", "level", "cost"))
    if name and cost and not (trait or level or fold(name) == "total"):
        text = f"{name} - {' '.join(remarks)} {ARROW} {cost}" + (" PAt" if cost.isdigit() else "")
        remarks = []
    elif name and trait and not scores.trait_named(name):
        text = f"{name} ({trait}) {ARROW} {level or ''}"
    else:
        text = f"{name or trait or ''} : {level or cost or ''}"
    for remark in remarks:
        if not scores.trait_named(remark) and not scores.is_rank(remark):
            builder.leave(line.number, remark)
    yield SheetLine(line.number, text, True)
