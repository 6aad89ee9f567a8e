"""A Praetoria Prima sheet as text."""

import re

from engine.games.praetoria.traits import FACULTIES, GOVERNED_BY, LAYOUT, SKILLS, VALUES
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import ARROW, any_of, has_content, shadow
from engine.sheets.reading.labels import Grammar
from engine.sheets.reading.ornaments import bare_name
from engine.sheets.reading.scanner import Passage, scan
from engine.sheets.reading.scores import LEVEL_WORD, MAX_ITEM, Scores, Statement
from engine.sheets.reading.writing import Quote, identity_lines
from engine.text.names import fold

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
_NUMBER = r"(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9}(?:[.,][0-9]+)?)"
_LEVEL = re.compile(rf"\(?(?:{LEVEL_WORD})?{_NUMBER}(?:/[0-9]{{1,2}})?[)\]]?(?= |[^\w]?$)")
_REMARK = re.compile(r" (?:\(|- )")
_VALUE = re.compile(any_of(VALUES))
_VALUE_HEADING = re.compile(rf"({any_of(VALUES)})[ :(]{{0,3}}[0-9]{{1,2}}\)? ?[:{ARROW}]")
_KNOWN = {fold(name) for name in SKILLS}


def read(text: str, *, terse: bool = False, lifted: bool = False) -> SheetBuilder:
    draft = SheetBuilder(LAYOUT)
    for passage in scan(text, _GRAMMAR, draft):
        listing = terse or passage.section == "skills"
        items = _SCORES.items(passage.text, "/" if listing else "")
        vouched = terse or _SCORES.lists_scores(items)
        value = _heading_value(passage.text)
        for item in items:
            if len(item) > MAX_ITEM:
                draft.leave(passage.line, item)
                continue
            statements, rest = _SCORES.read_among_words(item, vouched)
            for statement in statements:
                _state(draft, passage.line, statement, value)
            if passage.is_shut and not terse:
                draft.leave(passage.line, rest)
            else:
                _read_skills(draft, passage, rest, listing=listing)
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


def _read_skills(draft: SheetBuilder, passage: Passage, item: str, *, listing: bool) -> None:
    levels = list(_LEVEL.finditer(shadow(item)))
    remark = item[levels[-1].end() :] if levels else ""
    if not levels or (has_content(remark) and not _REMARK.match(remark)):
        name, _, typed = item.partition(":")
        if fold(name) in _KNOWN:
            draft.fault(passage.line, "sheet-not-number", what=draft.shown(name), typed=draft.shown(typed))
        else:
            draft.leave(passage.line, item)
        return
    start, name = 0, ""
    for level in levels:
        earlier, name = name, bare_name(item[start : level.start()]).removeprefix("et ")
        # Without a bullet, a long run of words before a number is chatter.
        plausible = listing and ":" not in name and (passage.listed or len(name.split()) <= 3)
        if earlier and not name and (plausible or fold(earlier) in _KNOWN):
            draft.fault(passage.line, "sheet-two-numbers", what=draft.shown(earlier), typed=draft.shown(item))
        elif fold(name) not in _KNOWN and not plausible:
            draft.leave(passage.line, item[start : level.end()])
        elif level[1].lstrip("-").isdigit():
            draft.add_speciality(passage.line, name, None, int(level[1]))
        else:
            draft.fault(passage.line, "sheet-not-number", what=draft.shown(name), typed=level[1])
        start = level.end()
    draft.leave(passage.line, remark)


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
