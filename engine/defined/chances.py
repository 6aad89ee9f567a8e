"""The odds of a game defined in a file, and what `/luck` counts of its dice."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from engine.defined import formulas
from engine.defined.definition import Definition
from engine.defined.outcomes import RESULTS, DiceResult, Judge, Verdict, subtract_handicap
from engine.defined.wording import label_of
from engine.dice.formula import Term
from engine.dice.roll import Check, Difficulty
from engine.phrase import Phrase
from engine.system import PASSED, Contests, LuckCounting, compare_distributions

_Key = TypeVar("_Key")

_MAX_FACE_GROUPS = 20


class DefinedChances(Contests, LuckCounting):
    """The part of `DefinedGame` that works out odds."""

    has_slow_odds = True
    _definition: Definition
    _judge: Judge
    # The first group of dice in the game's formula.
    _first_dice: Term

    def _weighted_results(self, check: Check, *, counts_faces: bool = True) -> Mapping[DiceResult, int]:
        """Return each result that a check's dice can give, with its weight.

        Without `counts_faces`, top faces and ones are not counted, which is cheaper.
        """
        # The import is here so that a server that never asks for these odds never loads icepool.
        from engine.defined import dice_odds

        caps = (
            self._judge.face_count_caps(formulas.parse_formula(check.formula).dice)
            if counts_faces
            else (0, 0)
        )
        return dice_odds.weighted_results(check.formula, caps)

    def _weighted_verdicts(
        self, check: Check, difficulty: Difficulty | None
    ) -> Iterator[tuple[int, Verdict, int]]:
        """Yield the total, the verdict and the weight of each result that a check's dice can give."""
        for result, weight in self._weighted_results(check).items():
            result = result._replace(total=subtract_handicap(result.total, check.handicap))
            yield (
                result.total,
                self._judge.verdict(check, result, difficulty.value if difficulty else None),
                weight,
            )

    def distribution(self, check: Check) -> Mapping[int, Fraction]:
        """Return the chance of each total, from the lowest up, after any handicap."""
        results = sorted(self._weighted_results(check, counts_faces=False).items())
        return _to_chances(
            (subtract_handicap(result.total, check.handicap), weight) for result, weight in results
        )

    def chances(self, check: Check, difficulty: Difficulty | None) -> Mapping[str | None, Fraction]:
        """Return the chance of each result, such as `success`, against this difficulty."""
        return _to_chances(
            (verdict.result, weight) for _, verdict, weight in self._weighted_verdicts(check, difficulty)
        )

    def named_chances(
        self, check: Check, difficulty: Difficulty | None
    ) -> tuple[tuple[Phrase, Fraction], ...]:
        """Return the name of each outcome that a check can earn with its chance, the best first."""
        labels: dict[tuple[str, str], Phrase] = {}
        weights = []
        for _, verdict, weight in self._weighted_verdicts(check, difficulty):
            key = (verdict.result or "", (verdict.outcome and verdict.outcome.name) or "")
            weights.append((key, weight))
            if label := label_of(verdict):
                labels[key] = label
        shares, names = _to_chances(iter(weights)), [outcome.name for outcome in self._definition.outcomes]
        best_first = sorted(
            labels, key=lambda k: (-RESULTS.index(k[0]), names.index(k[1]) if k[1] else len(names))
        )
        return tuple((labels[key], shares[key]) for key in best_first)

    def passing_predicate(self, check: Check, difficulty: Difficulty) -> Callable[[int], bool]:
        """Return a function that says whether rolls of a given total pass more often than they fail."""
        balance = Counter[int]()
        for total, verdict, weight in self._weighted_verdicts(check, difficulty):
            balance[total] += weight if verdict.result in PASSED else -weight
        return lambda score: balance[score] > 0

    def threshold(self, check: Check, difficulty: Difficulty) -> int | None:
        """Return the first total after the boundary between passing and failing, if there is only one."""
        passes, totals = self.passing_predicate(check, difficulty), list(self.distribution(check))
        boundaries = [high for low, high in pairwise(totals) if passes(low) != passes(high)]
        return boundaries[0] if len(boundaries) == 1 else None

    def require_affordable(self, check: Check) -> None:
        """Raise `TooCostly` if a check's odds would take too long to work out."""
        self._weighted_results(check)

    def contest(self, own: Check, other: Check) -> tuple[Fraction, Fraction, Fraction]:
        """Return the chances that `own` wins, draws and loses against `other`."""
        mine, theirs = (
            _to_chances(
                (self._judge.standing(check, total, verdict), weight)
                for total, verdict, weight in self._weighted_verdicts(check, None)
            )
            for check in (own, other)
        )
        return compare_distributions(mine, theirs)

    @property
    def die(self) -> str:
        """The name of the game's die, such as `d20` or `dF`."""
        return "dF" if self._first_dice.fudge else f"d{self.sides}"

    @property
    def face_groups(self) -> tuple[range, ...]:
        """The equal ranges of faces that `/luck` counts together, such as the tens of a d100."""
        faces = formulas.faces_of(self._first_dice)
        sizes = (n for n in (1, 10, *range(2, len(faces))) if len(faces) % n == 0 and n < len(faces))
        size = next((n for n in sizes if len(faces) // n <= _MAX_FACE_GROUPS), 1)
        return tuple(faces[start : start + size] for start in range(0, len(faces), size))

    def counts_for_luck(self, check: Check) -> bool:
        """Return whether `/luck` counts this check, which must roll the game's die and no other."""
        return all(
            self._is_games_die(term) for term in formulas.parse_formula(check.formula).terms if term.sides
        )

    def _is_games_die(self, term: Term) -> bool:
        """Return whether a term rolls the same kind of die as the game's main formula."""
        return (term.sides, term.fudge) == (self._first_dice.sides, self._first_dice.fudge)


def _to_chances(weights: Iterator[tuple[_Key, int]]) -> dict[_Key, Fraction]:
    """Add up the weights of each key, and return each key's share of the whole."""
    sums = Counter[_Key]()
    for key, weight in weights:
        sums[key] += weight
    whole = sums.total()
    return {key: Fraction(weight, whole) for key, weight in sums.items()}
