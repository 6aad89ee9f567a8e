"""A Praetoria Prima sheet as text."""

import re

from engine.games.praetoria.characteristics import FACULTIES, GOVERNED_BY, LAYOUT, SKILLS, VALUES
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import ARROW, any_of, shadow
from engine.sheets.reading.labels import Grammar
from engine.sheets.reading.scores import Scores, Statement
from engine.sheets.reading.skills import read_passages
from engine.sheets.reading.writing import Quote, identity_lines

_SCORES = Scores(LAYOUT.traits)
_FIELDS = {"people": ("Peuple", "People"), "archetype": ("Archétype",)}
_GRAMMAR = Grammar(
    _SCORES,
    _FIELDS,
    sections={
        "traits": ("Valeurs", "Caractéristiques", "Caracs", "Facultés"),
        "skills": ("Compétences", "Compétence", "Skills"),
    },
    known=SKILLS,
)
_VALUE = re.compile(any_of(VALUES))
_VALUE_HEADING = re.compile(rf"({any_of(VALUES)})[ :(]{{0,3}}[0-9]{{1,2}}\)? ?[:{ARROW}]")


def read(text: str, *, terse: bool = False, lifted: bool = False) -> SheetBuilder:
    draft = SheetBuilder(LAYOUT)
    for passage, statement in read_passages(text, _GRAMMAR, draft, terse=terse):
        _state(draft, passage.line, statement, _heading_value(passage.text))
    return draft


def _heading_value(text: str) -> str | None:
    """The one Valeur that heads this line, as in `Virtus 2 : Constitution 5, Dextérité 6`."""
    found = _VALUE_HEADING.match(shadow(text))
    return _SCORES.trait_named(found[1]) if found and len(_VALUE.findall(shadow(text))) == 1 else None


def _state(draft: SheetBuilder, line: int, statement: Statement, value: str | None) -> None:
    draft.set_trait(line, statement.trait, statement.score)
    if value and GOVERNED_BY.get(statement.trait, value) != value:
        draft.pairings[statement.trait] = value
    for note in statement.notes:
        other = _SCORES.trait_named(note)
        if other in VALUES and statement.trait in GOVERNED_BY:
            draft.pairings[statement.trait] = str(other)
        elif other:
            draft.fault(line, "sheet-two-traits", first=statement.trait, second=other)
        else:
            for inner, rest in map(_SCORES.read, _SCORES.items(note)):
                for governed in inner:
                    _state(draft, line, governed, statement.trait if statement.trait in VALUES else None)
                draft.leave(line, rest)


def write(sheet: Sheet, health: int | None, quote: Quote) -> str:
    def scores(names: tuple[str, ...]) -> str:
        paired = {name: f" ({value})" for name, value in sheet.pairings.items()}
        return " / ".join(f"{name}{paired.get(name, '')} {sheet.traits[name]}" for name in names)

    lines = identity_lines(sheet, _FIELDS, quote)
    if sheet.max_health:
        wounded = "" if health in (None, sheet.max_health) else f"{health}/"
        lines.append(f"Santé : {wounded}{sheet.max_health}")
    lines += [f"Valeurs : {scores(VALUES)}", f"Caractéristiques : {scores(tuple(GOVERNED_BY))}"]
    lines += [f"Facultés : {scores(FACULTIES)}", "Compétences :"]
    lines += [f"- {quote(skill.name)} {skill.level}" for skill in sheet.specialities]
    return "\n".join(lines)
