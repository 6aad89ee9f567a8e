"""How a Praetoria Prima test is shown: the kept die, the Fortune die and the sum."""

from engine.dice.roll import Check, Difficulty, Mark, Roll
from engine.games.praetoria.check import SIDES, modifier_points, outcome
from engine.phrase import Phrase, say


def _kept_index(roll: Roll) -> int:
    """Return the index of the die that a roll keeps, which is its highest."""
    pool = roll.faces[: roll.check.dice]
    return pool.index(max(pool))


def draw(roll: Roll) -> tuple[tuple[Mark, ...], ...]:
    """Return each die's faces, with the kept die and its Fortune die marked as counting."""
    kept = _kept_index(roll)
    return tuple(
        (Mark(face, index == kept), *(Mark(extra, True, "+" if face == SIDES else "−") for extra in fortune))
        for index, (face, *fortune) in enumerate(roll.chains)
    )


def describe(check: Check) -> Phrase:
    """Return the description of what a check rolls: its names, its dice and its bonus."""
    what = f"{check.trait} + {check.speciality}" if check.speciality else check.trait
    return say("praetoria-check", what=what, dice=check.dice, bonus=f"{check.bonus:+}")


def explain(roll: Roll) -> tuple[Phrase, ...]:
    """Return the lines that show how a roll's total adds up."""
    check = roll.check
    face, *fortune = roll.chains[_kept_index(roll)]
    parts = [f"{check.trait} {check.bonus - check.level - check.mod - modifier_points(check)}"]
    if check.speciality and not check.untrained:
        parts.append(f"+ {check.speciality} {check.level}")
    parts += [
        f"{'+' if shift > 0 else '−'} {abs(shift)}" for shift in (check.mod, modifier_points(check)) if shift
    ]
    die = say("praetoria-kept", face=face)
    if fortune:
        die = say("praetoria-smiles" if face == SIDES else "praetoria-frowns", kept=die, fortune=fortune[0])
    total = say("praetoria-sum", die=die, parts=" ".join(parts), total=roll.score)
    if check.untrained:
        return total, say("praetoria-untrained", speciality=check.speciality)
    return (total,)


def name_difficulty(difficulty: Difficulty) -> Phrase:
    """Return the message that names a threshold."""
    return say("praetoria-difficulty", value=difficulty.value)


def verdict(score: int, difficulty: Difficulty | None, result: str | None = None) -> Phrase:
    """Return the headline for a score. `result` is the logged outcome, which wins over today's rules."""
    if difficulty is None or difficulty.value is None:
        return say("praetoria-verdict-open", score=score)
    key = f"praetoria-verdict-{result or outcome(score, difficulty)}"
    return say(key, score=score, difficulty=name_difficulty(difficulty), margin=abs(score - difficulty.value))
