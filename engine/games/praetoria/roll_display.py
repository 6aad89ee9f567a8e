"""How a test is shown: the kept die, Fortune and the sum."""

from engine.dice.roll import Check, Difficulty, Mark, Roll
from engine.games.praetoria.check import SIDES, outcome, shift_of
from engine.phrase import Phrase, say


def _kept(roll: Roll) -> int:
    pool = roll.faces[: roll.check.dice]
    return pool.index(max(pool))


def draw(roll: Roll) -> tuple[tuple[Mark, ...], ...]:
    kept = _kept(roll)
    return tuple(
        (Mark(face, index == kept), *(Mark(extra, True, "+" if face == SIDES else "−") for extra in fortune))
        for index, (face, *fortune) in enumerate(roll.chains)
    )


def describe(check: Check) -> Phrase:
    what = f"{check.trait} + {check.speciality}" if check.speciality else check.trait
    return say("praetoria-check", what=what, dice=check.dice, bonus=f"{check.bonus:+}")


def explain(roll: Roll) -> tuple[Phrase, ...]:
    check = roll.check
    face, *fortune = roll.chains[_kept(roll)]
    parts = [f"{check.trait} {check.bonus - check.level - check.mod - shift_of(check)}"]
    if check.speciality and not check.untrained:
        parts.append(f"+ {check.speciality} {check.level}")
    parts += [f"{'+' if shift > 0 else '−'} {abs(shift)}" for shift in (check.mod, shift_of(check)) if shift]
    die = say("praetoria-kept", face=face)
    if fortune:
        die = say("praetoria-smiles" if face == SIDES else "praetoria-frowns", kept=die, fortune=fortune[0])
    total = say("praetoria-sum", die=die, parts=" ".join(parts), total=roll.score)
    if check.untrained:
        return total, say("praetoria-untrained", speciality=check.speciality)
    return (total,)


def name_difficulty(difficulty: Difficulty) -> Phrase:
    return say("praetoria-difficulty", value=difficulty.value)


def verdict(score: int, difficulty: Difficulty | None, result: str | None = None) -> Phrase:
    if difficulty is None or difficulty.value is None:
        return say("praetoria-verdict-open", score=score)
    key = f"praetoria-verdict-{result or outcome(score, difficulty)}"
    return say(key, score=score, difficulty=name_difficulty(difficulty), margin=abs(score - difficulty.value))
