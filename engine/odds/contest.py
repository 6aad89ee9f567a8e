"""The chances of a test or a confrontation, in any game."""

from dataclasses import dataclass
from fractions import Fraction

from engine.dice.roll import Check, Difficulty
from engine.system import PASSED, System


@dataclass(frozen=True, slots=True)
class ContestOdds:
    """One side's chances to win, draw and lose a confrontation."""

    win: Fraction
    draw: Fraction
    loss: Fraction


def side_outcome(own: int, other: int) -> str:
    """Return `win`, `draw` or `loss` for the score `own` against `other`, where the higher score wins."""
    return "win" if own > other else "loss" if own < other else "draw"


def chance(system: System, check: Check, difficulty: Difficulty) -> Fraction:
    """Return the chance that a check passes this difficulty."""
    if difficulty.automatic:
        return Fraction(difficulty.automatic in PASSED)
    chances = system.chances(check, difficulty)
    return sum((chances.get(outcome, Fraction()) for outcome in PASSED), Fraction())


def critical_chance(system: System, check: Check) -> Fraction:
    """Return the chance of a critical failure."""
    return system.chances(check, None).get("critical", Fraction())


def exceptional_chance(system: System, check: Check, difficulty: Difficulty) -> Fraction:
    """Return the chance of an exceptional success."""
    return system.chances(check, difficulty).get("exceptional", Fraction())


def contest_odds(system: System, own: Check, other: Check) -> ContestOdds:
    """Return the chances that `own` wins, draws and loses a confrontation against `other`."""
    return ContestOdds(*system.contest(own, other))
