"""Working out and judging a free sheet's named roll. A bonus always helps, even in a roll under a target."""

import re
from dataclasses import replace
from functools import lru_cache

from engine.dice import notation
from engine.dice.formula import Comparison, Formula
from engine.dice.roll import Check, Difficulty, Modifier, Terms
from engine.dice.terms import MAX_DICE
from engine.errors import Refusal, check_range
from engine.phrase import clip
from engine.sheets.model import Sheet
from engine.text.names import (
    MAX_NAME,
    bare_difficulty,
    fold,
    matches,
    suggestion_value,
    tidy,
    underscores_to_spaces,
)

_MAX_MOD = 100
_NO_DICE = "0"
_COUNT = re.compile(r"^[0-9]*")


@lru_cache(maxsize=1024)
def parse_formula(text: str) -> Formula:
    """Parse a check's formula, which may have no die at all."""
    return notation.parse(text, needs_dice=False)


def plan(sheet: Sheet, terms: Terms) -> Check:
    """Return the check for the roll that a player typed.

    A roll that the sheet lacks is untrained, and fails.
    """
    if terms.rerolls:
        raise Refusal("free-no-rerolls")
    if terms.spe:
        raise Refusal("free-no-speciality", typed=clip(terms.spe))
    typed = underscores_to_spaces(suggestion_value(tidy(terms.aptitude)))
    if not fold(typed) or len(typed) > MAX_NAME:
        raise Refusal("free-unknown-trait", typed=clip(typed), name=sheet.name, traits=[])
    found = matches(typed, [(name, name) for name in sheet.rolls])
    if len(found) != 1:
        return replace(_build_check(sheet, typed, _NO_DICE, terms.mod), untrained=True)
    return _build_check(sheet, found[0], sheet.rolls[found[0]], terms.mod)


def initiative(sheet: Sheet, mod: int) -> Check:
    """Return the check for the sheet's roll named Initiative. A sheet without one scores 0."""
    name = next((name for name in sheet.rolls if fold(name) == "initiative"), None)
    return _build_check(sheet, name, sheet.rolls[name] if name else _NO_DICE, mod)


def _build_check(sheet: Sheet, name: str | None, dice: str, mod: int) -> Check:
    """Return the check that rolls this formula with a bonus or malus, or refuse one out of range."""
    formula = parse_formula(dice)
    size = formula.dice
    low, high = (1 - size, min(MAX_DICE - size, _MAX_MOD)) if _is_pool(formula) else (-_MAX_MOD, _MAX_MOD)
    return modify(
        Check(sheet.system, 0, trait=name, mod=check_range("mod", mod, low, high), formula=formula.text), ()
    )


def modify(check: Check, modifiers: tuple[Modifier, ...]) -> Check:
    """Return the check with these modifiers in place of its own. In a pool, a bonus is a number of dice."""
    check, formula = replace(check, modifiers=modifiers), parse_formula(check.formula)
    bonus, handicap = check.mod + check.added("dice"), check.added("handicap")
    if _is_pool(formula):
        return replace(check, dice=min(max(formula.dice + bonus, 1), MAX_DICE), bonus=-handicap)
    return replace(check, dice=formula.dice, bonus=bonus - handicap)


def _is_pool(formula: Formula) -> bool:
    """Return whether a formula is one group of dice whose successes are counted."""
    return formula.written == (0,) and formula.counts and formula.terms[0].keep is None


def dice_of(check: Check) -> Formula:
    """Return the formula that a check rolls, with any dice that modifiers added to its pool or took away."""
    formula = parse_formula(check.formula)
    return (
        formula if formula.dice == check.dice else parse_formula(_COUNT.sub(str(check.dice), formula.text, 1))
    )


def rolls_under(check: Check) -> bool:
    """Return whether the check aims under a target, so that a lower total is better."""
    target = parse_formula(check.formula).target
    return target is not None and "<" in target.sign


def bonus_to_total(check: Check) -> int:
    """Return the bonus added to the dice. It is 0 in a roll under a target, where it raises the target."""
    return 0 if rolls_under(check) else check.bonus


def target_of(check: Check, difficulty: Difficulty | None) -> Comparison | None:
    """Return the comparison that the total must satisfy, if any. A difficulty replaces the sheet's number."""
    target = parse_formula(check.formula).target
    if difficulty and difficulty.value is not None:
        target = Comparison(target.sign if target else ">=", difficulty.value)
    return target and replace(target, value=target.value + check.bonus - bonus_to_total(check))


def result_of(check: Check, score: int, difficulty: Difficulty | None) -> str | None:
    """Return `success` or `failure` for a total, or None if the check has no target."""
    if check.untrained:
        return "failure"
    target = target_of(check, difficulty)
    return None if target is None else "success" if target.holds(score) else "failure"


def margin_of(check: Check, score: int) -> int:
    """Return by how much a total beats the sheet's target, or the total itself if there is no target."""
    target = target_of(check, None)
    if target is None:
        return score
    gap = score - target.value
    return -gap if "<" in target.sign else gap if ">" in target.sign else -abs(gap)


def standing(check: Check, score: int, handicap: int = 0) -> tuple[bool, int]:
    """Return the key that a confrontation compares: whether the roll has not failed, then its margin."""
    score += handicap if rolls_under(check) else -handicap
    return result_of(check, score, None) != "failure", margin_of(check, score)


def parse_difficulty(text: str) -> Difficulty:
    """Read a difficulty, which is a number, or refuse it."""
    typed = re.sub("[−–\u2011]", "-", bare_difficulty(text))
    if not re.fullmatch(r"-?[0-9]{1,6} ?%?", typed):
        raise Refusal("free-bad-difficulty", typed=clip(text))
    return Difficulty(int(typed.rstrip(" %")))
