"""From a game's dice, where N stands for the score, to the free dice of one roll."""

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
    """Return whether N is a number of dice there."""
    return bool(_POOL.search(template))


def first_dice(template: str) -> Term | None:
    """Return the first group of dice that it rolls, given enough of them."""
    return next((term for term in parsed(filled(template, 20)).terms if term.sides), None)


def uses_score(template: str) -> bool:
    """Return whether N is in it at all."""
    return counts_dice(template) or bool(_SCORE.search(template))


@lru_cache(maxsize=1024)
def filled(template: str, score: int) -> str:
    """Return the dice for one score. A pool keeps no more dice than it has, and one of no dice is worth 0."""

    def pool(found: re.Match[str]) -> str:
        count, dropped = min(score, MAX_DICE), _DROPPED.search(found[1])
        if count <= (int(dropped[1]) if dropped else 0):
            return "0"
        return f"{count}{_KEPT.sub(lambda kept: f'{kept[1]}{min(int(kept[2]), count)}', found[1])}"

    text = _SCORE.sub(str(score), _POOL.sub(pool, template))
    return re.sub(r"(?<=.)[+-]0(?=[+-]|$)", "", text.replace("+-", "-").replace("--", "+"))


@lru_cache(maxsize=1024)
def parsed(text: str) -> Formula:
    """Parse free dice, which here may have no die at all: a pool of none, or a weapon that always does 2."""
    return notation.parse(text, needs_dice=False)


@lru_cache(maxsize=256)
def replayed(text: str, faces: tuple[int, ...]) -> FreeRoll:
    """Return the roll of those dice that showed these faces."""
    return free_roll.replay(parsed(text), faces)


def faces_of(term: Term) -> range:
    """Return what a term's dice can show."""
    return range(-1, 2) if term.fudge else range(1, term.sides + 1)


def plain_dice(typed: str) -> str:
    """Return typed dice in their one spelling, or refuse those with a target, repeats or a label."""
    formula = notation.parse(typed, needs_dice=False)
    if formula.target or formula.label or formula.repeats > 1:
        raise UnreadableDice("game-dice-plain")
    return re.sub(r" ?([-+*/()]) ?", r"\1", formula.text)
