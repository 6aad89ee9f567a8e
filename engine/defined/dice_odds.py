"""The exact odds of free dice, from icepool. Only a server that asks for them loads this module.

icepool sets no bound on its work, so each step is counted before it is taken, and a formula is given up
past a fixed budget: the same on every machine. A die's value, top faces and ones are packed in one integer,
as icepool adds those several times faster than vectors.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import ceil, log, prod
from typing import Any, NamedTuple

import icepool

from engine.defined import formulas
from engine.defined.outcomes import Fall
from engine.dice.formula import Term
from engine.dice.free_roll import total_of
from engine.errors import TooCostly

# In steps, of which an addition of two outcomes is one: about a quarter of a second.
_BUDGET = 400_000
_STEPS_A_CALL = 6
_MOST_FALLS = 3000
# An endless tail is cut where what is left is rarer than one in so many.
_RAREST = 10**15
_SLOT = 1 << 16

# How many top faces and ones are told apart.
Caps = tuple[int, int]


class _Costed(NamedTuple):
    die: icepool.Die[int]
    steps: int


def _afford(steps: int) -> int:
    if steps > _BUDGET:
        raise TooCostly
    return steps


def _packed(value: int, tops: int, ones: int, caps: Caps) -> int:
    return (value * _SLOT + min(tops, caps[0])) * _SLOT + min(ones, caps[1])


def _unpacked(code: int) -> tuple[int, int, int]:
    rest, ones = divmod(code, _SLOT)
    return *divmod(rest, _SLOT), ones


def _capped(die: icepool.Die[int], caps: Caps) -> icepool.Die[int]:
    """Return the die with counts past their caps merged, and its rarest high values with the one below."""
    left, highest, whole = 0, 0, die.denominator()
    for code, quantity in reversed(list(die.items())):
        highest, left = _unpacked(code)[0], left + quantity
        if left * _RAREST >= whole:
            break
    merged = Counter[int]()
    for code, quantity in die.items():
        value, tops, ones = _unpacked(code)
        merged[_packed(min(value, highest), tops, ones, caps)] += quantity
    return icepool.Die(merged)


def _depth(chance: float) -> int:
    """Return how many times in a row something that likely must happen to be too rare to count."""
    return ceil(log(_RAREST) / -log(chance))


def _one_die(term: Term, caps: Caps, *, as_sum: bool) -> _Costed:
    """Return one of a term's dice with its rerolls and explosions. `as_sum` adds faces even if it counts."""
    faces = formulas.faces_of(term)
    steps = _afford(len(faces) * _STEPS_A_CALL)

    def shown(face: int, is_kept: bool) -> int:
        value = int(term.counts.holds(face)) if term.counts and not as_sum else face
        return _packed(value * is_kept, face == faces[-1], face == faces[0], caps)

    def step(outcomes: list[Any]) -> icepool.Die[int]:
        nonlocal steps
        sizes = (len(outcome) if isinstance(outcome, icepool.Die) else 1 for outcome in outcomes)
        steps = _afford(steps + _STEPS_A_CALL * sum(sizes))
        return _capped(icepool.Die(outcomes), caps) if caps != (0, 0) else icepool.Die(outcomes)

    landings: list[Any] = [shown(face, True) for face in faces]
    for _ in range(_depth(1 / len(faces)) if term.explodes else 0):
        landings[-1] = step(landings) + shown(faces[-1], True)
    if not term.rerolls:
        return _Costed(step(landings), steps)
    stands = [not term.rerolls.holds(face) for face in faces]
    die = step(
        [landing for landing, ok in zip(landings, stands, strict=True) if ok or not term.rerolls_again]
    )
    tries = (
        1
        if not term.rerolls_again
        else 0
        if caps == (0, 0) or all(stands)
        else _depth(1 - sum(stands) / len(faces))
    )
    for _ in range(tries):
        either = zip(faces, landings, stands, strict=True)
        die = step([landing if ok else die + shown(face, False) for face, landing, ok in either])
    return _Costed(die, steps)


def _all_kept(one: icepool.Die[int], count: int, caps: Caps, steps: int, *, is_endless: bool) -> _Costed:
    """Return the sum of that many such dice, by doubling."""
    total = one
    for bit in f"{count:b}"[1:]:
        for other in (total, one) if bit == "1" else (total,):
            # Long numbers take longer to multiply.
            weight = 1 + total.denominator().bit_length() * other.denominator().bit_length() // 400_000
            steps = _afford(steps + len(total) * len(other) * weight)
            total = _capped(total + other, caps) if is_endless or caps != (0, 0) else total + other
    return _Costed(total, steps)


class _Keeper(icepool.MultisetEvaluator[int, int]):  # type: ignore[misc]
    """Adds up the dice that a term keeps, and the top faces and ones of them all."""

    def __init__(self, term: Term, caps: Caps, steps: int) -> None:
        self._term, self._caps, self.steps = term, caps, steps

    def initial_state(self, order: icepool.Order, *_: Any, **__: Any) -> tuple[int, int, int, int]:
        if (order == icepool.Order.Ascending) != self._term.lowest:
            raise icepool.UnsupportedOrder
        return self._term.keep or 0, 0, 0, 0

    def next_state(self, state: Any, order: icepool.Order, outcome: int, /, *counts: Any) -> Any:
        self.steps = _afford(self.steps + _STEPS_A_CALL)
        (left, value, tops, ones), (shown, its_tops, its_ones) = state, _unpacked(outcome)
        kept = min(left, counts[0])
        return (
            left - kept,
            value + kept * _worth(self._term, shown),
            min(tops + counts[0] * its_tops, self._caps[0]),
            min(ones + counts[0] * its_ones, self._caps[1]),
        )

    def final_outcome(self, state: Any, *_: Any, **__: Any) -> int:
        return _packed(state[1], state[2], state[3], self._caps)


def _worth(term: Term, shown: int) -> int:
    """Return what a kept die is worth, given the sum of its face and its explosions."""
    if term.counts is None:
        return shown
    bursts = (shown - 1) // term.sides if term.explodes else 0
    return bursts * term.counts.holds(term.sides) + term.counts.holds(shown - bursts * term.sides)


@lru_cache(maxsize=128)
def _group(term: Term, caps: Caps) -> _Costed:
    keeps_some = term.keep not in (None, term.count)
    one, steps = _one_die(term, caps, as_sum=keeps_some)
    if not keeps_some:
        return _all_kept(one, term.count, caps, steps, is_endless=term.explodes)
    if term.keep == 1 and caps == (0, 0) and not term.counts:
        steps = _afford(steps + len(one) * term.count)
        return _Costed(one.lowest(term.count) if term.lowest else one.highest(term.count), steps)
    # What icepool does before it calls the evaluator at all.
    keeper = _Keeper(term, caps, _afford(steps + len(one) * term.count**2))
    return _Costed(keeper.evaluate(one.pool(term.count)), keeper.steps)


@lru_cache(maxsize=128)
def _falls(text: str, caps: Caps) -> Mapping[Fall, int] | None:
    formula, steps, groups = formulas.parsed(text), 0, {}
    try:
        for place, term in enumerate(formula.terms):
            if term.sides:
                groups[place], more = _group(term, caps)
                steps = _afford(steps + more)
        _afford(steps + _STEPS_A_CALL * prod(map(len, groups.values())))
    except TooCostly:
        return None
    values, found = [term.count for term in formula.terms], Counter[Fall]()
    for drawn in product(*(die.items() for die in groups.values())):
        natural = tops = ones = 0
        for place, (code, _) in zip(groups, drawn, strict=True):
            values[place], its_tops, its_ones = _unpacked(code)
            natural += formula.terms[place].sign * values[place]
            tops, ones = tops + its_tops, ones + its_ones
        fall = Fall(total_of(formula, values), natural, min(tops, caps[0]), min(ones, caps[1]))
        found[fall] += prod(quantity for _, quantity in drawn)
    return found if len(found) <= _MOST_FALLS else None


def falls(text: str, caps: Caps) -> Mapping[Fall, int]:
    """Return each way that free dice can fall, with its weight. Raises `TooCostly` past the budget."""
    if (found := _falls(text, caps)) is None:
        raise TooCostly
    return found
