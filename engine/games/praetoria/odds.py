"""The exact odds of a Praetoria Prima test."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from engine.dice.roll import Check
from engine.games.praetoria.check import SIDES


def distribution(check: Check) -> Mapping[int, Fraction]:
    """Return the chance of each total, from the lowest up."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    faces = range(1, SIDES + 1)
    for kept in faces:
        weight = Fraction(kept**check.dice - (kept - 1) ** check.dice, SIDES**check.dice)
        sign = 1 if kept == SIDES else -1 if kept == 1 else 0
        for fortune in faces:
            chances[check.bonus + kept + sign * fortune] += weight / SIDES
    return dict(sorted(chances.items()))
