"""A defined game's odds, and what `/luck` counts of its dice."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from engine.defined import formulas
from engine.defined.definition import Definition
from engine.defined.outcomes import RESULTS, Fall, Judge, Verdict, less
from engine.defined.wording import label_of
from engine.dice.formula import Term
from engine.dice.roll import Check, Difficulty
from engine.phrase import Phrase
from engine.system import PASSED, Contests, Fairness, compare

_Key = TypeVar("_Key")

_MOST_FACE_GROUPS = 20


class DefinedChances(Contests, Fairness):
    """The part of a defined game that knows its odds."""

    has_slow_odds = True
    _defined: Definition
    _judge: Judge
    # The first group of its dice.
    _term: Term

    def _falls(self, check: Check, *, are_judged: bool = True) -> Mapping[Fall, int]:
        # A server that never asks for such odds never loads icepool.
        from engine.defined import dice_odds

        caps = self._judge.enough(formulas.parsed(check.formula).dice) if are_judged else (0, 0)
        return dice_odds.falls(check.formula, caps)

    def _judged(self, check: Check, difficulty: Difficulty | None) -> Iterator[tuple[int, Verdict, int]]:
        """Yield each fall's total and verdict, with its weight."""
        for fall, weight in self._falls(check).items():
            fall = fall._replace(total=less(fall.total, check.handicap))
            yield (
                fall.total,
                self._judge.verdict(check, fall, difficulty.value if difficulty else None),
                weight,
            )

    def distribution(self, check: Check) -> Mapping[int, Fraction]:
        falls = sorted(self._falls(check, are_judged=False).items())
        return _shares((less(fall.total, check.handicap), weight) for fall, weight in falls)

    def chances(self, check: Check, difficulty: Difficulty | None) -> Mapping[str | None, Fraction]:
        return _shares((verdict.result, weight) for _, verdict, weight in self._judged(check, difficulty))

    def named_chances(
        self, check: Check, difficulty: Difficulty | None
    ) -> tuple[tuple[Phrase, Fraction], ...]:
        labels: dict[tuple[str, str], Phrase] = {}
        weights = []
        for _, verdict, weight in self._judged(check, difficulty):
            key = (verdict.result or "", (verdict.outcome and verdict.outcome.name) or "")
            weights.append((key, weight))
            if label := label_of(verdict):
                labels[key] = label
        shares, names = _shares(iter(weights)), [outcome.name for outcome in self._defined.outcomes]
        best_first = sorted(
            labels, key=lambda k: (-RESULTS.index(k[0]), names.index(k[1]) if k[1] else len(names))
        )
        return tuple((labels[key], shares[key]) for key in best_first)

    def passing(self, check: Check, difficulty: Difficulty) -> Callable[[int], bool]:
        balance = Counter[int]()
        for total, verdict, weight in self._judged(check, difficulty):
            balance[total] += weight if verdict.result in PASSED else -weight
        return lambda score: balance[score] > 0

    def threshold(self, check: Check, difficulty: Difficulty) -> int | None:
        passes, totals = self.passing(check, difficulty), list(self.distribution(check))
        turns = [high for low, high in pairwise(totals) if passes(low) != passes(high)]
        return turns[0] if len(turns) == 1 else None

    def require_affordable(self, check: Check) -> None:
        """Raise `TooCostly` if a check's odds are."""
        self._falls(check)

    def contest(self, own: Check, other: Check) -> tuple[Fraction, Fraction, Fraction]:
        mine, theirs = (
            _shares(
                (self._judge.standing(check, total, verdict), weight)
                for total, verdict, weight in self._judged(check, None)
            )
            for check in (own, other)
        )
        return compare(mine, theirs)

    @property
    def die(self) -> str:
        return "dF" if self._term.fudge else f"d{self.sides}"

    @property
    def face_groups(self) -> tuple[range, ...]:
        faces = formulas.faces_of(self._term)
        sizes = (n for n in (1, 10, *range(2, len(faces))) if len(faces) % n == 0 and n < len(faces))
        size = next((n for n in sizes if len(faces) // n <= _MOST_FACE_GROUPS), 1)
        return tuple(faces[start : start + size] for start in range(0, len(faces), size))

    def is_tallied(self, check: Check) -> bool:
        return all(self._is_own(term) for term in formulas.parsed(check.formula).terms if term.sides)

    def _is_own(self, term: Term) -> bool:
        return (term.sides, term.fudge) == (self._term.sides, self._term.fudge)


def _shares(weights: Iterator[tuple[_Key, int]]) -> dict[_Key, Fraction]:
    sums = Counter[_Key]()
    for key, weight in weights:
        sums[key] += weight
    whole = sums.total()
    return {key: Fraction(weight, whole) for key, weight in sums.items()}
