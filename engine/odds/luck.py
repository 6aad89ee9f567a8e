"""Statistics for `/luck`: how the faces and scores that were rolled compare with those of fair dice."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from math import sqrt
from statistics import NormalDist
from typing import cast

from engine.dice.roll import Check
from engine.errors import TooCostly
from engine.system import System

# With fewer than five expected rolls of each face, the approximations used here are misleading.
MIN_PER_FACE = 5

# A check's dice, Relances, handicap and formula.
_Pool = tuple[int, int, int, str]


@dataclass(frozen=True, slots=True)
class Luck:
    """How a series of rolls compares with fair dice.

    `faces_p` and `score_p` are p-values: how often fair dice stray at least this far. They are None when
    there are too few dice to tell.
    """

    system: str
    rolls: int
    faces: tuple[int, ...]
    faces_p: float | None
    score: int
    expected: float
    score_p: float | None


@dataclass(frozen=True, slots=True)
class LuckTotals:
    """The running totals of a series of rolls. The totals of two series can be added together."""

    rolls: int = 0
    faces: tuple[int, ...] = ()
    score: int = 0
    expected: float = 0
    variance: float = 0

    def __add__(self, other: "LuckTotals") -> "LuckTotals":
        faces = tuple(map(sum, zip_longest(self.faces, other.faces, fillvalue=0)))
        spread = (self.expected + other.expected, self.variance + other.variance)
        return LuckTotals(self.rolls + other.rolls, faces, self.score + other.score, *spread)

    def luck(self, system: System) -> Luck:
        """Return how these totals compare with fair dice."""
        faces_p = score_p = None
        if sum(self.faces) >= MIN_PER_FACE * len(system.face_groups):
            faces_p, gap = _uniformity_p_value(self.faces), abs(self.score - self.expected)
            score_p = 2 * NormalDist().cdf(-gap / sqrt(self.variance)) if self.variance else None
        return Luck(system.id, self.rolls, self.faces, faces_p, self.score, self.expected, score_p)


class Tally:
    """A counter of one game's rolls, which adds them up for `/luck`."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._faces: Counter[int] = Counter()
        self._pools: Counter[_Pool] = Counter()
        self._scores: Counter[_Pool] = Counter()
        self._bonuses = 0

    def add(self, check: Check, faces: Iterable[int], score: int) -> None:
        """Count one roll."""
        pool = (check.dice, check.rerolls, check.handicap, check.formula)
        self._faces.update(faces)
        self._pools[pool] += 1
        self._scores[pool] += score
        self._bonuses += check.bonus

    def sums(self) -> LuckTotals:
        """Return the totals so far. A pool whose odds are too costly counts only for its faces."""
        counts = tuple(sum(self._faces[face] for face in group) for group in self._system.face_groups)
        score, expected, variance = 0, float(self._bonuses), 0.0
        for pool, times in self._pools.items():
            if moments := _mean_and_variance(cast(Hashable, self._system), *pool):
                score += self._scores[pool]
                expected, variance = expected + times * moments[0], variance + times * moments[1]
        return LuckTotals(self._pools.total(), counts, score, expected, variance)

    def luck(self) -> Luck:
        """Return how the rolls counted so far compare with fair dice."""
        return self.sums().luck(self._system)


@lru_cache(maxsize=2048)
def _mean_and_variance(
    system: System, dice: int, rerolls: int, handicap: int, formula: str
) -> tuple[float, float] | None:
    """Return the mean and the variance of a pool's score, or None if its odds are too costly."""
    try:
        weights = system.distribution(
            Check(system.id, dice, rerolls, handicap=handicap, formula=formula)
        ).items()
    except TooCostly:
        return None
    mean = sum(score * float(weight) for score, weight in weights)
    return mean, sum((score - mean) ** 2 * float(weight) for score, weight in weights)


def _uniformity_p_value(counts: tuple[int, ...]) -> float:
    """Return how often fair dice give counts this uneven.

    This is Pearson's chi-squared test, through the Wilson–Hilferty approximation.
    """
    fair = sum(counts) / len(counts)
    freedom = len(counts) - 1
    statistic = sum((count - fair) ** 2 / fair for count in counts)
    spread = 2 / (9 * freedom)
    return 1 - NormalDist(1 - spread, sqrt(spread)).cdf((statistic / freedom) ** (1 / 3))
