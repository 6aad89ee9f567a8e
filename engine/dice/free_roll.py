"""Rolling a formula. Each term draws its dice, then their rerolls from the left, then their explosions."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence

from engine.dice.formula import Formula, FreeRoll, Term
from engine.dice.marks import Die, Piece
from engine.dice.roll import Mark
from engine.dice.sources import Dice, Tray

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": operator.floordiv,
}
NEGATION = "neg"


def roll(formula: Formula, dice: Dice) -> FreeRoll:
    """Draw a formula's dice and work it out."""
    tray = Tray(dice)
    return _thrown(formula, lambda term: tray.roll(term.sides) - 2 * term.fudge)


def replay(formula: Formula, faces: Iterable[int]) -> FreeRoll:
    """Return the roll that showed these faces."""
    shown = iter(faces)
    return _thrown(formula, lambda _: next(shown))


def total_of(formula: Formula, values: Sequence[int]) -> int:
    """Return a formula's total, given the value of each of its terms."""
    return _work_out(formula.postfix or _as_sum(formula.terms)[1], values)


def values_of(rolled: FreeRoll) -> list[int]:
    """Return the value of each term of a roll's first repeat."""
    return list(map(_value, rolled.formula.terms, rolled.groups))


def _thrown(formula: Formula, face_for: Callable[[Term], int]) -> FreeRoll:
    written, postfix = (formula.written, formula.postfix) if formula.postfix else _as_sum(formula.terms)
    groups: list[tuple[Die, ...]] = []
    faces: list[int] = []
    drawn: list[Piece] = []
    totals = []
    for _ in range(formula.repeats):
        rolled = [_roll_term(term, face_for, faces) for term in formula.terms]
        totals.append(_work_out(postfix, list(map(_value, formula.terms, rolled))))
        groups += rolled
        drawn += ["\n"] if drawn else []
        for token in written:
            drawn += [token] if isinstance(token, str) else rolled[token] or [str(formula.terms[token].count)]
        if formula.repeats > 1:
            verdict = "" if formula.target is None else " ✅" if formula.target.holds(totals[-1]) else " ❌"
            drawn.append(f"= {totals[-1]}{verdict}")
    return FreeRoll(formula, tuple(faces), tuple(groups), sum(totals), tuple(drawn), tuple(totals))


def _as_sum(terms: Sequence[Term]) -> tuple[Sequence[int | str], Sequence[int | str]]:
    written: list[int | str] = []
    postfix: list[int | str] = []
    for place, term in enumerate(terms):
        written += ["−", place] if term.sign < 0 else ["+", place] if place else [place]
        postfix += [place, *[NEGATION] * (term.sign < 0), *["+"] * bool(place)]
    return written, postfix


def _work_out(postfix: Sequence[int | str], values: Sequence[int]) -> int:
    stack: list[int] = []
    for token in postfix:
        if isinstance(token, int):
            stack.append(values[token])
        elif token == NEGATION:
            stack[-1] = -stack[-1]
        else:
            stack[-2:] = [OPERATORS[token](*stack[-2:])]
    return stack[0]


def _value(term: Term, dice: tuple[Die, ...]) -> int:
    counted = [mark.face for die in dice for mark in die if mark.counts]
    return term.count if not term.sides else len(counted) if term.counts else sum(counted)


def _roll_term(term: Term, face_for: Callable[[Term], int], faces: list[int]) -> tuple[Die, ...]:
    def draw() -> int:
        faces.append(face_for(term))
        return faces[-1]

    chains = [[draw()] for _ in range(term.count if term.sides else 0)]
    replaced: list[list[int]] = [[] for _ in chains]
    for chain, earlier in zip(chains, replaced, strict=True):
        while term.rerolls and term.rerolls.holds(chain[0]) and (term.rerolls_again or not earlier):
            earlier.append(chain[0])
            chain[0] = draw()
    for chain in chains:
        while term.explodes and chain[-1] == term.sides:
            chain.append(draw())
    order = sorted(range(len(chains)), key=lambda index: sum(chains[index]), reverse=not term.lowest)
    kept = set(order[: term.keep])

    def marks(index: int) -> Iterator[Mark]:
        earlier = len(replaced[index])
        for place, face in enumerate((*replaced[index], *chains[index])):
            counts = place >= earlier and index in kept and (not term.counts or term.counts.holds(face))
            yield Mark(face, counts, "→" if place > earlier else "↻" if place else "")

    return tuple(tuple(marks(index)) for index in range(len(chains)))
