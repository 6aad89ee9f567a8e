"""Free dice: `1d100`, `3D6+2`, `4d6kh3`, `2d20kl1`, `5d6!`, and sums of these."""

import re
from dataclasses import dataclass

from engine.dice.marks import Piece
from engine.dice.roll import Mark
from engine.dice.sources import Dice, Tray
from engine.errors import Refusal
from engine.phrase import clip
from engine.text.names import tidy

MAX_LENGTH = 100
MAX_DICE = 200
MAX_SIDES = 1_000_000

_TERM = re.compile(
    r" ?(?P<sign>[+-])? ?(?:(?P<count>\d*)d(?P<sides>\d+|%)(?P<before>!)?"
    r"(?:k(?P<end>[hl])?(?P<keep>\d+))?(?P<after>!)?|(?P<constant>\d+))",
    re.IGNORECASE | re.ASCII,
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


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    terms: tuple[Term, ...]

    @property
    def dice(self) -> int:
        return sum(term.count for term in self.terms if term.sides)


@dataclass(frozen=True, slots=True)
class FreeRoll:
    formula: Formula
    faces: tuple[int, ...]
    # For each term, its dice as drawn.
    groups: tuple[tuple[tuple[Mark, ...], ...], ...]
    total: int
    # The dice with the signs and constants between them.
    drawn: tuple[Piece, ...] = ()


def parse(text: str) -> Formula:
    text = tidy(text).replace("−", "-")
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    terms: list[Term] = []
    position = 0
    while position < len(text):
        found = _TERM.match(text, position)
        if not found or (terms and not found["sign"]):
            raise Refusal("dice-unreadable", part=clip(text[position:].strip(), 30), position=position + 1)
        terms.append(_term(found))
        position = found.end()
    formula = Formula(text, tuple(terms))
    if not formula.dice:
        raise Refusal("dice-none")
    if formula.dice > MAX_DICE:
        raise Refusal("dice-too-many", part=text, limit=MAX_DICE)
    return formula


def _term(found: re.Match[str]) -> Term:
    part = found[0].strip(" +-")
    sign = -1 if found["sign"] == "-" else 1
    if found["constant"]:
        if int(found["constant"]) > MAX_SIDES:
            raise Refusal("dice-constant", part=part, limit=MAX_SIDES)
        return Term(sign, int(found["constant"]))
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    explodes = bool(found["before"] or found["after"])
    keep = int(found["keep"]) if found["keep"] else None
    if not 1 <= count <= MAX_DICE:
        raise Refusal("dice-too-many", part=part, limit=MAX_DICE)
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal("dice-sides", part=part, limit=MAX_SIDES)
    if explodes and sides == 1:
        raise Refusal("dice-endless", part=part)
    if keep is not None and not 1 <= keep <= count:
        raise Refusal("dice-keep", part=part, count=count)
    return Term(sign, count, sides, explodes, keep, (found["end"] or "h").lower() == "l")


def roll(formula: Formula, dice: Dice) -> FreeRoll:
    tray = Tray(dice)
    groups = tuple(_roll_term(term, tray) for term in formula.terms)
    total = 0
    drawn: list[Piece] = []
    for term, group in zip(formula.terms, groups, strict=True):
        kept = sum(mark.face for die in group for mark in die if mark.counts)
        total += term.sign * (kept if term.sides else term.count)
        drawn += ["−"] if term.sign < 0 else ["+"] if drawn else []
        drawn += group if term.sides else [str(term.count)]
    return FreeRoll(formula, tuple(tray.faces), groups, total, tuple(drawn))


def _roll_term(term: Term, tray: Tray) -> tuple[tuple[Mark, ...], ...]:
    chains = [[tray.roll(term.sides)] for _ in range(term.count if term.sides else 0)]
    for chain in chains:
        while term.explodes and chain[-1] == term.sides:
            chain.append(tray.roll(term.sides))
    order = sorted(range(len(chains)), key=lambda index: sum(chains[index]), reverse=not term.lowest)
    kept = set(order[: term.keep])
    return tuple(
        tuple(Mark(face, index in kept, "→" if place else "") for place, face in enumerate(chain))
        for index, chain in enumerate(chains)
    )
