"""How a Sumnium Mundum pool and its dice are shown."""

from functools import lru_cache

from engine.dice.marks import COMMON_DICE
from engine.dice.roll import Check, Mark, Roll
from engine.games.sumnium.aptitudes import TRAITS
from engine.games.sumnium.pool import SIDES, SUCCESS
from engine.phrase import Phrase, say

_NAMES = {trait.code: trait.name for trait in TRAITS}


def draw(roll: Roll) -> tuple[tuple[Mark, ...], ...]:
    """Return each die's faces, with the successes marked as counting."""
    return tuple(map(_draw_die, roll.chains))


@lru_cache(maxsize=COMMON_DICE)
def _draw_die(chain: tuple[int, ...]) -> tuple[Mark, ...]:
    """Return one die's faces, each joined to the last by `→` after a 6 and by `↻` after a Relance."""
    return tuple(
        Mark(face, face >= SUCCESS, "" if not place else "→" if chain[place - 1] == SIDES else "↻")
        for place, face in enumerate(chain)
    )


def describe(check: Check) -> Phrase:
    """Return the description of what a check rolls, such as `Se battre (4D 2R)`."""
    pool = f"{check.dice}D\u00a0{check.rerolls}R" if check.rerolls else f"{check.dice}D"
    if check.trait is None:
        return say("as-is", text=pool)
    trait = _NAMES.get(check.trait, check.trait)
    if check.speciality is None:
        return say("sumnium-check", trait=trait, pool=pool)
    return say("sumnium-check-speciality", trait=trait, speciality=check.speciality, pool=pool)


def explain(roll: Roll) -> tuple[Phrase, ...]:
    """Return the lines that mention an untrained Spécialité, a bonus or malus, and granted Relances."""
    check = roll.check
    lines: list[Phrase] = []
    if check.untrained:
        lines.append(say("sumnium-untrained", speciality=check.speciality))
    if check.mod:
        lines.append(say("sumnium-mod", mod=f"{check.mod:+}"))
    if check.granted:
        lines.append(say("sumnium-granted", count=check.granted))
    return tuple(lines)
