"""Rolling a dice formula.

Each term rolls its dice, then their rerolls from the left, then their explosions.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import repeat

from engine.dice.formula import Comparison, Formula, FreeRoll, Term
from engine.dice.marks import Die, Piece
from engine.dice.roll import Mark
from engine.dice.sources import Dice, RecordingDice

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": operator.floordiv,
}
NEGATION = "neg"


def roll(formula: Formula, dice: Dice) -> FreeRoll:
    """Roll a formula's dice and return the faces with their total."""
    recorder = RecordingDice(dice)
    return _roll_formula(formula, lambda term: recorder.roll(term.sides) - 2 * term.fudge)


def replay(formula: Formula, faces: Iterable[int]) -> FreeRoll:
    """Return the result that a formula gives when its dice show these faces, in order."""
    shown = iter(faces)
    return _roll_formula(formula, lambda _: next(shown))


def total_of(formula: Formula, values: Sequence[int]) -> int:
    """Return a formula's total, given the value of each of its terms."""
    return _evaluate(formula.postfix or _sum_tokens(formula.terms)[1], values)


def values_of(rolled: FreeRoll) -> list[int]:
    """Return the value of each term in a roll's first repeat."""
    return list(map(_term_value, rolled.formula.terms, rolled.groups))


def _roll_formula(formula: Formula, face_for: Callable[[Term], int]) -> FreeRoll:
    """Roll every repeat of a formula, calling `face_for` to get each face."""
    written, postfix = (formula.written, formula.postfix) if formula.postfix else _sum_tokens(formula.terms)
    groups: list[tuple[Die, ...]] = []
    faces: list[int] = []
    drawn: list[Piece] = []
    totals = []
    for _ in range(formula.repeats):
        rolled = [_roll_term(term, face_for, faces) for term in formula.terms]
        totals.append(_evaluate(postfix, list(map(_term_value, formula.terms, rolled))))
        groups += rolled
        drawn += ["\n"] if drawn else []
        for token in written:
            drawn += [token] if isinstance(token, str) else rolled[token] or [str(formula.terms[token].count)]
        if formula.repeats > 1:
            verdict = "" if formula.target is None else " ✅" if formula.target.holds(totals[-1]) else " ❌"
            drawn.append(f"= {totals[-1]}{verdict}")
    return FreeRoll(formula, tuple(faces), tuple(groups), sum(totals), tuple(drawn), tuple(totals))


def _sum_tokens(terms: Sequence[Term]) -> tuple[Sequence[int | str], Sequence[int | str]]:
    """Return the tokens that add up these terms, in written order and in postfix order."""
    written: list[int | str] = []
    postfix: list[int | str] = []
    for position, term in enumerate(terms):
        written += ["−", position] if term.sign < 0 else ["+", position] if position else [position]
        postfix += [position, *[NEGATION] * (term.sign < 0), *["+"] * bool(position)]
    return written, postfix


def _evaluate(postfix: Sequence[int | str], values: Sequence[int]) -> int:
    """Return the value of a postfix expression, whose integers are indexes into `values`."""
    stack: list[int] = []
    for token in postfix:
        if isinstance(token, int):
            stack.append(values[token])
        elif token == NEGATION:
            stack[-1] = -stack[-1]
        else:
            stack[-2:] = [OPERATORS[token](*stack[-2:])]
    return stack[0]


def _term_value(term: Term, dice: tuple[Die, ...]) -> int:
    """Return what a rolled term is worth: its constant, its number of successes, or its sum."""
    if not term.sides:
        return term.count
    counted = [face for die in dice for face, counts, _ in die if counts]
    return len(counted) if term.counts else sum(counted)


def _roll_term(term: Term, face_for: Callable[[Term], int], faces: list[int]) -> tuple[Die, ...]:
    """Roll one term's dice and return them marked for display. Every face is also appended to `faces`."""
    if not term.sides:
        return ()

    def draw() -> int:
        """Roll one more die, and record its face."""
        faces.append(face := face_for(term))
        return face

    # For each die, the faces that a reroll has replaced, then the one that stands and its explosions.
    replaced: list[tuple[int, ...]] = [()] * term.count
    chains: list[tuple[int, ...]] = [(draw(),) for _ in replaced]
    if term.rerolls:
        for index in range(term.count):
            while term.rerolls.holds(chains[index][0]) and (term.rerolls_again or not replaced[index]):
                replaced[index] += chains[index]
                chains[index] = (draw(),)
    if term.explodes:
        for index in range(term.count):
            while term.explodes_on(chains[index][-1]):
                chains[index] += (draw(),)
    return tuple(map(_marked_die, replaced, chains, _kept_dice(term, chains), repeat(term.counts)))


def _kept_dice(term: Term, chains: Sequence[Sequence[int]]) -> list[bool]:
    """Return whether each die is kept. Between equal dice, the earlier one is."""
    if term.keep is None:
        return [True] * len(chains)
    totals = list(map(sum, chains))
    kept = set(sorted(range(len(chains)), key=totals.__getitem__, reverse=not term.lowest)[: term.keep])
    return [index in kept for index in range(len(chains))]


@lru_cache(maxsize=1024)
def _marked_die(
    replaced: tuple[int, ...], chain: tuple[int, ...], is_kept: bool, success: Comparison | None
) -> Die:
    """Return each face that one die showed, with whether it counts and how it followed the last."""
    return tuple(
        Mark(
            face,
            position >= len(replaced) and is_kept and (not success or success.holds(face)),
            "→" if position > len(replaced) else "↻" if position else "",
        )
        for position, face in enumerate(replaced + chain)
    )
