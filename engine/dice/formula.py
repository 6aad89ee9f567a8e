"""A free roll as data: its dice, how they combine, and what came."""

from dataclasses import dataclass

from engine.dice.marks import Piece
from engine.dice.roll import Mark


@dataclass(frozen=True, slots=True)
class Comparison:
    sign: str
    value: int

    def holds(self, number: int) -> bool:
        return (
            ("<" in self.sign and number < self.value)
            or (">" in self.sign and number > self.value)
            or ("=" in self.sign and number == self.value)
        )


@dataclass(frozen=True, slots=True)
class Term:
    """`count` dice of `sides` faces, or with no sides the constant `count`."""

    sign: int
    count: int
    sides: int = 0
    explodes: bool = False
    keep: int | None = None
    lowest: bool = False
    # Three sides, worth -1, 0 and 1.
    fudge: bool = False
    rerolls: Comparison | None = None
    rerolls_again: bool = False
    # With it, the term is worth its number of such faces.
    counts: Comparison | None = None


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    terms: tuple[Term, ...]
    # Operators and places in `terms`: as written, and in the order of working out. A plain sum needs neither.
    written: tuple[int | str, ...] = ()
    postfix: tuple[int | str, ...] = ()
    target: Comparison | None = None
    repeats: int = 1
    label: str | None = None

    @property
    def dice(self) -> int:
        return self.repeats * sum(term.count for term in self.terms if term.sides)

    @property
    def counts(self) -> bool:
        return any(term.counts for term in self.terms)


@dataclass(frozen=True, slots=True)
class FreeRoll:
    formula: Formula
    faces: tuple[int, ...]
    # For each term of each repeat, its dice as drawn.
    groups: tuple[tuple[tuple[Mark, ...], ...], ...]
    total: int
    # The dice with the signs and constants between them.
    drawn: tuple[Piece, ...] = ()
    # Each repeat's, of which `total` is the sum.
    totals: tuple[int, ...] = ()
