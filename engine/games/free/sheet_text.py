"""A free sheet's text: its name, its gauge, its named rolls, and notes."""

import re

from engine.dice import notation
from engine.errors import Refusal
from engine.sheets.model import Layout, Sheet
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import clean_lines, without_markup
from engine.sheets.reading.labels import FIELDS
from engine.sheets.reading.page_layout import PageLayout
from engine.sheets.reading.writing import Quote
from engine.text.names import fold

_NAMES = frozenset(map(fold, FIELDS["name"]))
_GAUGES = frozenset(map(fold, (*FIELDS["health"], "HP", "Hit points", "Jauge", "Gauge")))
_LABELLED = re.compile(r"(?P<label>[^:=]{1,200}?) ?(?P<link>[:=]) ?(?P<value>.*)")
_GAUGE = re.compile(r"(?:([0-9]{1,9}) ?/ ?)?([0-9]{1,9})")
_OPENS_ON_DICE = re.compile(r"(?i)[(+-]* ?(?:[0-9]+ ?[x#*+-] ?\(?)?[0-9]*d(?:[0-9%]|f\b)|[0-9]+d\b")
# In one line, a comma parts two rolls.
_NEXT_ROLL = re.compile(r"[,;](?=[^,;:=]{1,200}[:=])")


def _checked_dice(typed: str) -> str:
    """Return a line's dice with any label, or refuse them."""
    if notation.parse(typed).repeats > 1:
        raise Refusal("free-one-roll")
    return typed


LAYOUT = Layout(
    system="free",
    details=(),
    traits=(),
    scores=range(1),
    default_score=0,
    levels=range(1),
    suggestions={None: ()},
    is_open=False,
    checked_dice=_checked_dice,
)


def read(text: str, *, terse: bool = False, lifted: bool = False) -> SheetBuilder:
    """Read a sheet. What is no name, gauge or roll is a note."""
    draft = SheetBuilder(LAYOUT)
    text = draft.vault.protect(text)
    draft.margin.layout = PageLayout(text)
    for line in clean_lines(_NEXT_ROLL.sub("\n", text) if terse else text):
        number, found = 0 if terse else line.number, _LABELLED.fullmatch(line.text)
        label, link, value = found.groups() if found else ("", "", "")
        label, value = without_markup(label).strip(), value.strip("` ")
        if fold(label) in _NAMES and draft.name is None:
            draft.set_name(number, without_markup(value))
        elif fold(label) in _GAUGES and (gauge := _GAUGE.fullmatch(value)):
            if draft.max_health:
                draft.fault(number, "sheet-twice", what=label)
            draft.set_health(number, int(gauge[1] or gauge[2]), int(gauge[2]))
        elif _is_roll(draft.vault.restore(value), link) and fold(label) not in ("note", "notes"):
            draft.add_roll(number, label, value)
        elif fold(label) not in ("note", "notes") or value:
            draft.margin.whole[number].append(line.text)
            draft.leave(number, line.text)
            # `Force = 12` was most likely meant to be rolled, so its writer is told.
            if link != "=":
                draft.margin.asides.add(number)
    return draft


def _is_roll(value: str, link: str) -> bool:
    """Return whether a line means dice. After `=` they may be faulty; after `:` they must be all of it."""
    try:
        formula = notation.parse(value)
    except Refusal:
        return link == "=" and bool(_OPENS_ON_DICE.match(value))
    return link == "=" or formula.label is None


def write(sheet: Sheet, health: int | None, quote: Quote) -> str:
    """Return a sheet's text. It names its game, which is never guessed."""
    lines = [f"Nom : {quote(sheet.name)}", "Jeu : libre"]
    if sheet.max_health:
        wounded = "" if health in (None, sheet.max_health) else f"{health}/"
        lines.append(f"Santé : {wounded}{sheet.max_health}")
    return "\n".join([*lines, *(f"{quote(name)} = {quote(dice)}" for name, dice in sheet.rolls.items())])
