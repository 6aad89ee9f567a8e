"""Deciding which of a game's outcomes a roll earns."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor, inf
from typing import NamedTuple, get_args

from engine.defined import formulas
from engine.defined.definition import Conditions, Definition, Outcome, Result, RollRule, Span
from engine.defined.roll_kinds import ATTACK_KIND
from engine.dice.free_roll import values_of
from engine.dice.roll import Check, Difficulty, Roll

RESULTS: tuple[str, ...] = get_args(Result)


class DiceResult(NamedTuple):
    """The figures of a roll that an outcome's conditions may test.

    `natural` is the dice without any constant, and `tops` and `ones` count the highest and lowest faces.
    `first_ones` leaves out the ones that followed an explosion. Only `total` includes a player's bonus dice.
    """

    total: int
    natural: int
    tops: int
    ones: int
    first_ones: int = 0


class Verdict(NamedTuple):
    """A roll's result, the outcome that gave it, and its margin. Each is None when nothing decides it."""

    result: str | None
    outcome: Outcome | None
    margin: int | None


def _dice_result(roll: Roll) -> DiceResult:
    """Return the figures of a roll that was made."""
    rolled = formulas.replay_formula(roll.check.formula, roll.faces)
    natural = tops = ones = first_ones = 0
    own = len(formulas.parse_formula(roll.check.formula.removesuffix(roll.check.extra)).terms)
    for term, dice, value in zip(rolled.formula.terms[:own], rolled.groups, values_of(rolled), strict=False):
        if term.sides:
            faces, shown = formulas.faces_of(term), [mark.face for die in dice for mark in die]
            natural += term.sign * value
            tops, ones = tops + shown.count(faces[-1]), ones + shown.count(faces[0])
            first_ones += [mark.face for die in dice for mark in die if mark.link != "→"].count(faces[0])
    return DiceResult(roll.score, natural, tops, ones, first_ones)


def _per_cent(total: int, whole: int | None) -> float | Fraction | None:
    """Return a total in per cent of a number, which is endless if that is 0 or less, or None with none."""
    return None if whole is None else Fraction(100 * total, whole) if whole > 0 else inf


def judges_of(definition: Definition) -> dict[str, "Judge"]:
    """Return the judge of each kind of roll, and under the empty name that of a plain test."""
    judges = {"": Judge(definition.outcomes, definition.roll)}
    for kind, own in definition.rolls.items():
        usual = {} if own.difficulty is None else {"difficulty": own.difficulty}
        judges[kind] = Judge(own.outcomes or definition.outcomes, definition.roll.model_copy(update=usual))
    if definition.combat and definition.combat.outcomes:
        judges[ATTACK_KIND] = Judge(definition.combat.outcomes, definition.roll)
    return judges


class Judge:
    """Applies one list of outcomes to rolls."""

    def __init__(self, outcomes: tuple[Outcome, ...], rule: RollRule) -> None:
        self.outcomes, self._rule = outcomes, rule
        self._last: tuple[Roll, int | None, Verdict] | None = None

    def target(self, check: Check, difficulty: int | None) -> int | None:
        """Return the total to reach, or to stay at or under.

        With no `difficulty`, the game's default is used.
        """
        difficulty = self._rule.difficulty if difficulty is None else difficulty
        if self._rule.divide:
            return check.rating // max(difficulty or 1, 1)
        return check.rating + (difficulty or 0) if self._rule.under else difficulty

    def verdict(self, check: Check, result: DiceResult, difficulty: int | None) -> Verdict:
        """Return the verdict of the first outcome that fits, or else a plain success or failure."""
        target = self.target(check, difficulty)
        margin = (
            None if target is None else target - result.total if self._rule.under else result.total - target
        )

        def figure(name: str) -> float | Fraction | None:
            """Return the roll's figure that a condition names, or None if it needs a target and has none."""
            match name:
                case "margin":
                    return margin
                case "score":
                    return check.rating
                case "target":
                    return target
                case "share":
                    return _per_cent(result.total, target)
                case "score_share":
                    return _per_cent(result.total, check.rating)
                case "ones_share":
                    own = formulas.parse_formula(check.formula.removesuffix(check.extra))
                    return Fraction(100 * result.first_ones, own.dice or 1)
            return int(getattr(result, name))

        def are_met(conditions: Conditions) -> bool:
            """Return whether the roll meets all of these conditions."""
            for name, (low, high) in conditions.spans:
                value = figure(name)
                if value is None or (low is not None and value < low) or (high is not None and value > high):
                    return False
            return True

        for outcome in self.outcomes:
            if are_met(outcome) and (not outcome.when or any(map(are_met, outcome.when))):
                return Verdict(outcome.result, outcome, margin)
        return Verdict(None if margin is None else "success" if margin >= 0 else "failure", None, margin)

    def judge_roll(self, roll: Roll, difficulty: Difficulty | None) -> Verdict:
        """Return the verdict of a roll that was made."""
        if roll.check.is_plain:
            return Verdict(None, None, None)
        # The last verdict is kept, because one roll is asked for its outcome, its label and its headline.
        value, last = difficulty.value if difficulty else None, self._last
        if last is None or last[0] is not roll or last[1] != value:
            last = self._last = (roll, value, self.verdict(roll.check, _dice_result(roll), value))
        return last[2]

    def standing(self, check: Check, total: int, verdict: Verdict) -> tuple[int, ...]:
        """Return the key that a confrontation compares. A roll with no result ranks as a success."""
        measures = {
            "result": (
                RESULTS.index(verdict.result or "success"),
                verdict.outcome.rank if verdict.outcome else 0,
            ),
            "margin": (total if verdict.margin is None else verdict.margin,),
            "total": (-total if self._rule.under else total,),
            "score": (check.rating,),
        }
        return tuple(figure for name in self._rule.compare for figure in measures[name])

    def face_count_caps(self, dice: int) -> tuple[int, int, int]:
        """Return the counts of top faces, ones and first ones past which more of them change no outcome."""
        most = {"tops": 0, "ones": 0, "ones_share": 0}
        for name, (low, high) in self._spans():
            counted, scale = name, dice / 100 if name == "ones_share" else 1
            if counted in most:
                bounds = (
                    floor((low or 0) * scale) + (name == "ones_share"),
                    floor(high * scale) + 1 if high is not None else 0,
                )
                most[counted] = max(most[counted], *bounds, 1)
        return most["tops"], most["ones"], most["ones_share"]

    def depends_on(self, *figures: str) -> bool:
        """Return whether any outcome depends on one of these figures, such as `margin`."""
        return any(name in figures for name, _ in self._spans())

    def covers_range(self, low: float, high: float, figures: tuple[str, ...]) -> bool:
        """Return whether outcomes that test only one of `figures` cover all totals from `low` to `high`."""
        plain = (o for o in self.outcomes if not o.when and not o.spans[1:])
        spans = [
            o.spans[0][1] if o.spans else (None, None)
            for o in plain
            if not o.spans or o.spans[0][0] in figures
        ]
        for start, end in sorted((-inf if a is None else a, inf if b is None else b) for a, b in spans):
            if start <= low:
                low = max(low, end + 1)
        return low == inf or low > high

    def _spans(self) -> Iterator[tuple[str, Span]]:
        """Yield every range that any outcome tests, with the name of its figure."""
        for outcome in self.outcomes:
            for conditions in (outcome, *outcome.when):
                yield from conditions.spans


def subtract_handicap(total: int, handicap: int) -> int:
    """Return a pool's total less a handicap, which cannot take it below 0."""
    return max(total - handicap, 0) if handicap else total
