"""The exact distribution of a pool's successes.

Call a run the faces of a die up to its first non-6. A run ends on a success 2 times in 5, however many 6s
it held, and a Relance is one more run. So a pool makes runs until `dice` of them have ended on a success
or `dice + rerolls` are made, and the 6s in those runs add a negative binomial count.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import count
from math import comb

NEGLIGIBLE = Fraction(1, 10**15)


@lru_cache(maxsize=128)
def distribution(dice: int, rerolls: int) -> Mapping[int, Fraction]:
    """Return the chance of each number of successes, from 0 up until the rest is negligible."""
    if dice == 0:
        return {0: Fraction(1)}
    most = dice + rerolls
    # Each ending is a number of runs, how many of them ended on a success, and the ways to get their last
    # faces.
    endings = [(most, won, comb(most, won) * 2**won * 3 ** (most - won)) for won in range(dice)]
    endings += [
        (runs, dice, comb(runs - 1, dice - 1) * 2**dice * 3 ** (runs - dice))
        for runs in range(dice, most + 1)
    ]
    chances: dict[int, Fraction] = {}
    tail = Fraction(1)
    for score in count():
        ways = sum(
            weight * comb(score - won + runs - 1, runs - 1) * 6 ** (most - runs + won)
            for runs, won, weight in endings
            if won <= score
        )
        chances[score] = Fraction(ways, 6 ** (most + score))
        tail -= chances[score]
        if tail < NEGLIGIBLE:
            break
    return chances
