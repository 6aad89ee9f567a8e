"""Turning a game's dice template, where N stands for the score, into the dice formula of one roll."""

import re
from functools import lru_cache

from engine.dice import free_roll, notation
from engine.dice.formula import Formula, FreeRoll, Term
from engine.dice.terms import MAX_DICE
from engine.errors import UnreadableDice

_SCORE = re.compile(r"(?<![^\W_])n(?![^\W_])", re.IGNORECASE)
_POOL = re.compile(r"(?<![^\W_])n(d[\w%!]+)", re.IGNORECASE)
_DROPPED = re.compile(r"(?<=.)d[hl]?([0-9]{1,3})", re.IGNORECASE)
_KEPT = re.compile(r"(k[hl]?)([0-9]{1,3})", re.IGNORECASE)


def counts_dice(template: str) -> bool:
    """Return whether N is a number of dice in this template, as in `Nd6`."""
    return bool(_POOL.search(template))


def first_dice(template: str) -> Term | None:
    """Return the first group of dice that a template rolls at a high score, or None if it has no dice."""
    return next((term for term in parse_formula(fill_score(template, 20)).terms if term.sides), None)


def uses_score(template: str) -> bool:
    """Return whether the score N appears anywhere in a template."""
    return counts_dice(template) or bool(_SCORE.search(template))


@lru_cache(maxsize=1024)
def fill_score(template: str, score: int) -> str:
    """Return a template's formula with the score in place of N.

    A pool keeps no more dice than it has, and a pool of no dice is worth 0.
    """

    def pool(found: re.Match[str]) -> str:
        """Return the pool that one match such as `Nd6kh1` becomes at this score."""
        count, dropped = min(score, MAX_DICE), _DROPPED.search(found[1])
        if count <= (int(dropped[1]) if dropped else 0):
            return "0"
        return f"{count}{_KEPT.sub(lambda kept: f'{kept[1]}{min(int(kept[2]), count)}', found[1])}"

    text = _SCORE.sub(str(score), _POOL.sub(pool, template))
    return re.sub(r"(?<=.)[+-]0(?=[+-]|$)", "", text.replace("+-", "-").replace("--", "+"))


@lru_cache(maxsize=1024)
def parse_formula(text: str) -> Formula:
    """Parse a formula that may have no die at all, such as an empty pool or a weapon that always does 2."""
    return notation.parse(text, needs_dice=False)


@lru_cache(maxsize=256)
def replay_formula(text: str, faces: tuple[int, ...]) -> FreeRoll:
    """Return the result that a formula gives when its dice show these faces."""
    return free_roll.replay(parse_formula(text), faces)


def faces_of(term: Term) -> range:
    """Return the faces that a term's dice can show."""
    return range(-1, 2) if term.fudge else range(1, term.sides + 1)


def normalize_dice(typed: str) -> str:
    """Return a typed formula in its standard spelling, or refuse one with a target, repeats or a label."""
    formula = notation.parse(typed, needs_dice=False)
    if formula.target or formula.label or formula.repeats > 1:
        raise UnreadableDice("game-dice-plain")
    return re.sub(r" ?([-+*/()]) ?", r"\1", formula.text)
