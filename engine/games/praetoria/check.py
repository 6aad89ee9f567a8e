"""Working out, rolling and judging a Praetoria Prima test."""

import re
from dataclasses import replace

from engine.dice.roll import Check, Difficulty, Modifier, Roll, Terms
from engine.dice.sources import Dice, RecordingDice
from engine.errors import Refusal, check_range
from engine.games.praetoria.characteristics import FACULTIES, GOVERNED_BY, ID, LAYOUT, ROLLABLE, SKILLS
from engine.phrase import clip
from engine.sheets.model import Sheet
from engine.sheets.trait_lookup import pick_speciality, pick_trait, split_speciality
from engine.text.names import bare_difficulty, fold, matches, suggestion_value, tidy, underscores_to_spaces

SIDES = 10
MAX_THRESHOLD = 60
NAMED_THRESHOLDS = {"enfantin": 1, "impossible": 30}


def plan(sheet: Sheet, terms: Terms) -> Check:
    """Return the check for the Caractéristique or Faculté, and any Compétence, that a player typed."""
    if terms.rerolls:
        raise Refusal("praetoria-no-rerolls")
    check_range("mod", terms.mod, -MAX_THRESHOLD, MAX_THRESHOLD)
    terms = Terms(*split_speciality(ROLLABLE, sheet, terms.aptitude, terms.spe, SKILLS), terms.mod)
    trait, _ = pick_trait(ROLLABLE, sheet, terms.aptitude)
    bonus = sheet.traits[trait] + terms.mod
    if trait in FACULTIES:
        if terms.spe:
            raise Refusal("praetoria-faculty-alone", trait=trait)
        return Check(ID, 1, bonus=bonus, trait=trait, mod=terms.mod)
    dice = max(sheet.traits[sheet.pairings.get(trait, GOVERNED_BY[trait])], 1)
    if not terms.spe:
        return Check(ID, dice, bonus=bonus, trait=trait, mod=terms.mod)
    typed = suggestion_value(tidy(terms.spe))
    if other := next((t.name for t in LAYOUT.traits if fold(t.name) == fold(typed)), None):
        raise Refusal("praetoria-not-skill", trait=other)
    skill = pick_speciality(sheet, trait, typed, SKILLS)
    name, level = (skill.name, skill.level) if skill else (underscores_to_spaces(typed), 0)
    return Check(ID, dice, 0, bonus + level, trait, name, level, skill is None, terms.mod)


def roll(check: Check, dice: Dice) -> Roll:
    """Roll a check and keep the best die. On a 10 a Fortune die is added, and on a 1 it is subtracted."""
    recorder = RecordingDice(dice)
    chains: list[tuple[int, ...]] = [(recorder.roll(SIDES),) for _ in range(check.dice)]
    kept = max(recorder.faces)
    total = kept + check.bonus
    if kept in (1, SIDES):
        fortune = recorder.roll(SIDES)
        chains[recorder.faces.index(kept)] += (fortune,)
        total += fortune if kept == SIDES else -fortune
    return Roll(check, tuple(recorder.faces), tuple(chains), total)


def parse_threshold(text: str) -> Difficulty:
    """Read a difficulty typed as a number or a name, or refuse it."""
    text = bare_difficulty(text)
    if re.fullmatch("[0-9]{1,2}", text) and 1 <= int(text) <= MAX_THRESHOLD:
        return Difficulty(int(text))
    if named := matches(text, NAMED_THRESHOLDS.items()):
        return Difficulty(named[0])
    raise Refusal("praetoria-bad-difficulty", typed=clip(text), limit=MAX_THRESHOLD)


def outcome(score: int, difficulty: Difficulty | None, exceptional_margin: int | None = None) -> str | None:
    """Return a score's outcome against a threshold, or None if there is no threshold."""
    if difficulty is None or difficulty.value is None:
        return None
    if exceptional_margin and score >= difficulty.value + exceptional_margin:
        return "exceptional"
    return "success" if score >= difficulty.value else "failure"


def modifier_points(check: Check) -> int:
    """Return what a check's modifiers add to its total. Their `dice` count as points in this game."""
    return check.added("dice") - check.added("handicap")


def modify(check: Check, modifiers: tuple[Modifier, ...]) -> Check:
    """Return the check with these modifiers in place of its own."""
    new = replace(check, modifiers=modifiers)
    return replace(new, bonus=check.bonus - modifier_points(check) + modifier_points(new))
