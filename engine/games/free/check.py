"""Working out and judging a sheet's named roll. A bonus always helps, whichever way its target points."""

import re
from dataclasses import replace
from functools import lru_cache

from engine.dice import notation
from engine.dice.formula import Comparison, Formula
from engine.dice.roll import Check, Difficulty, Modifier, Terms
from engine.dice.terms import MAX_DICE
from engine.errors import Refusal, within
from engine.phrase import clip
from engine.sheets.model import Sheet
from engine.text.names import MAX_NAME, bare_difficulty, fold, matches, spaced, tidy, unlabelled

_MAX_MOD = 100
_NO_DICE = "0"
_COUNT = re.compile(r"^[0-9]*")


@lru_cache(maxsize=1024)
def parsed(text: str) -> Formula:
    """Parse a check's dice, of which there may be none."""
    return notation.parse(text, needs_dice=False)


def plan(sheet: Sheet, terms: Terms) -> Check:
    """Return the check for what was typed. A roll that the sheet lacks is untrained, and fails."""
    if terms.rerolls:
        raise Refusal("free-no-rerolls")
    if terms.spe:
        raise Refusal("free-no-speciality", typed=clip(terms.spe))
    typed = spaced(unlabelled(tidy(terms.aptitude)))
    if not fold(typed) or len(typed) > MAX_NAME:
        raise Refusal("free-unknown-trait", typed=clip(typed), name=sheet.name, traits=[])
    found = matches(typed, [(name, name) for name in sheet.rolls])
    if len(found) != 1:
        return replace(_check(sheet, typed, _NO_DICE, terms.mod), untrained=True)
    return _check(sheet, found[0], sheet.rolls[found[0]], terms.mod)


def initiative(sheet: Sheet, mod: int) -> Check:
    """Return the sheet's roll named Initiative. Without one, its initiative is 0."""
    name = next((name for name in sheet.rolls if fold(name) == "initiative"), None)
    return _check(sheet, name, sheet.rolls[name] if name else _NO_DICE, mod)


def _check(sheet: Sheet, name: str | None, dice: str, mod: int) -> Check:
    formula = parsed(dice)
    size = formula.dice
    low, high = (1 - size, min(MAX_DICE - size, _MAX_MOD)) if _is_pool(formula) else (-_MAX_MOD, _MAX_MOD)
    return modify(
        Check(sheet.system, 0, trait=name, mod=within("mod", mod, low, high), formula=formula.text), ()
    )


def modify(check: Check, modifiers: tuple[Modifier, ...]) -> Check:
    """Return the check with these modifiers in place of its own. A pool's bonus is so many dice."""
    check, formula = replace(check, modifiers=modifiers), parsed(check.formula)
    more, less = check.mod + check.added("dice"), check.added("handicap")
    if _is_pool(formula):
        return replace(check, dice=min(max(formula.dice + more, 1), MAX_DICE), bonus=-less)
    return replace(check, dice=formula.dice, bonus=more - less)


def _is_pool(formula: Formula) -> bool:
    """Return whether it is one group of dice whose successes are counted."""
    return formula.written == (0,) and formula.counts and formula.terms[0].keep is None


def dice_of(check: Check) -> Formula:
    """Return the dice that a check rolls."""
    formula = parsed(check.formula)
    return formula if formula.dice == check.dice else parsed(_COUNT.sub(str(check.dice), formula.text, 1))


def is_under(check: Check) -> bool:
    """Return whether a lower total is the better."""
    target = parsed(check.formula).target
    return target is not None and "<" in target.sign


def added(check: Check) -> int:
    """Return what is added to the dice. Under a target, the bonus raises that instead."""
    return 0 if is_under(check) else check.bonus


def target_of(check: Check, difficulty: Difficulty | None) -> Comparison | None:
    """Return what the total must meet. A difficulty takes the place of the line's own number."""
    target = parsed(check.formula).target
    if difficulty and difficulty.value is not None:
        target = Comparison(target.sign if target else ">=", difficulty.value)
    return target and replace(target, value=target.value + check.bonus - added(check))


def result_of(check: Check, score: int, difficulty: Difficulty | None) -> str | None:
    """Return a total's outcome, or None if it has no target."""
    if check.untrained:
        return "failure"
    target = target_of(check, difficulty)
    return None if target is None else "success" if target.holds(score) else "failure"


def margin_of(check: Check, score: int) -> int:
    """Return by how much a total beats its line's target, or with none the total itself."""
    target = target_of(check, None)
    if target is None:
        return score
    gap = score - target.value
    return -gap if "<" in target.sign else gap if ">" in target.sign else -abs(gap)


def standing(check: Check, score: int, handicap: int = 0) -> tuple[bool, int]:
    """Return what a confrontation compares: whether a side has not failed, then its margin."""
    score += handicap if is_under(check) else -handicap
    return result_of(check, score, None) != "failure", margin_of(check, score)


def difficulty(text: str) -> Difficulty:
    """Read a difficulty, which is a number."""
    typed = re.sub("[−–\u2011]", "-", bare_difficulty(text))
    if not re.fullmatch(r"-?[0-9]{1,6} ?%?", typed):
        raise Refusal("free-bad-difficulty", typed=clip(text))
    return Difficulty(int(typed.rstrip(" %")))
