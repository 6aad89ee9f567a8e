"""A Praetoria Prima sheet as text."""

import re

from engine.games.praetoria.traits import FACULTIES, GOVERNED_BY, LAYOUT, SKILLS, VALUES
from engine.sheets.model import Sheet
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import has_content
from engine.sheets.reading.scanner import Grammar, Passage, scan
from engine.sheets.reading.scores import LINKS, MAX_ITEM, Scores, Statement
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
)
_LEVEL = re.compile(r"\(?(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9}(?:[.,][0-9]+)?)\)?(?= |\.?$)")
_KNOWN = {fold(name) for name in SKILLS}


def read(text: str, *, terse: bool = False) -> SheetBuilder:
    draft = SheetBuilder(LAYOUT)
    for passage in scan(text, _GRAMMAR, draft):
        items = _SCORES.items(passage.text)
        vouched = terse or _SCORES.lists_scores(items)
        for item in items:
            if len(item) > MAX_ITEM:
                draft.leave(passage.line, item)
                continue
            statements, rest = _SCORES.read_among_words(item, vouched)
            for statement in statements:
                _state(draft, passage.line, statement)
            _read_skills(draft, passage, rest, listing=terse or passage.section == "skills")
    return draft


def _state(draft: SheetBuilder, line: int, statement: Statement) -> None:
    draft.set_trait(line, statement.trait, statement.score)
    for note in statement.notes:
        other = _SCORES.trait_named(note)
        if other is None:
            draft.leave(line, note)
        elif other in VALUES and statement.trait in GOVERNED_BY:
            draft.pairings[statement.trait] = other
        else:
            draft.fault(line, "sheet-two-traits", first=statement.trait, second=other)


def _read_skills(draft: SheetBuilder, passage: Passage, item: str, *, listing: bool) -> None:
    levels = list(_LEVEL.finditer(item))
    if not levels or has_content(item[levels[-1].end() :]):
        name, _, typed = item.partition(":")
        if fold(name) in _KNOWN:
            draft.fault(passage.line, "sheet-not-number", what=draft.shown(name), typed=draft.shown(typed))
        else:
            draft.leave(passage.line, item)
        return
    start = 0
    for level in levels:
        name = item[start : level.start()].strip(LINKS).removeprefix("et ")
        # Without a bullet, a long run of words before a number is chatter.
        plausible = listing and (passage.listed or len(name.split()) <= 3)
        if fold(name) not in _KNOWN and not plausible:
            draft.leave(passage.line, item[start : level.end()])
        elif level[1].lstrip("-").isdigit():
            draft.add_speciality(passage.line, name, None, int(level[1]))
        else:
            draft.fault(passage.line, "sheet-not-number", what=draft.shown(name), typed=level[1])
        start = level.end()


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
