"""How a game defined in a file shows a roll."""

from dataclasses import replace

from engine.defined import formulas
from engine.defined.definition import Definition
from engine.defined.outcomes import Judge, Verdict
from engine.defined.wording import format_signed, label_of
from engine.dice.roll import Check, Difficulty, Mark, Roll
from engine.phrase import Phrase, say
from engine.system import Contests, RollDisplay


class DefinedDisplay(Contests, RollDisplay):
    """The part of `DefinedGame` that shows its rolls."""

    stores_phrases = True
    _definition: Definition
    _judge: Judge

    def draw(self, roll: Roll) -> tuple[tuple[Mark, ...], ...]:
        """Return each die of a roll as the faces that it showed, marked for display."""
        return tuple(
            die for group in formulas.replay_formula(roll.check.formula, roll.faces).groups for die in group
        )

    def describe(self, check: Check) -> Phrase:
        """Return the description of a check: its trait and skill, its dice, and any advantage."""
        what = " + ".join(filter(None, (check.trait and self.trait_name(check.trait), check.speciality)))
        is_under = (
            self._definition.roll.under
            and check.trait
            and not (check.is_plain and not self._definition.initiative_rolls_under)
        )
        dice = f"{check.formula} ≤ {check.rating}" if is_under else check.formula
        if check.edge:
            return say("defined-check-edge", what=what or None, dice=dice, edge=check.edge)
        return say("defined-check", what=what, dice=dice) if what else say("as-is", text=dice)

    def with_difficulty(self, check: Check, difficulty: Difficulty | None) -> Check:
        """Return the check with the difficulty added to its score in a roll-under game, else unchanged."""
        moves_target = self.rolls_under and not check.is_plain
        target = self._judge.target(check, difficulty.value if difficulty else None) if moves_target else None
        return check if target is None or target == check.rating else replace(check, rating=target)

    def name_difficulty(self, difficulty: Difficulty) -> Phrase:
        """Return the message that gives a difficulty's value, with its name if the game has one."""
        if difficulty.value is None:
            return say("defined-passing")
        named = (
            name for name, value in self._definition.roll.difficulties.items() if value == difficulty.value
        )
        value = (
            format_signed(difficulty.value)
            if self._definition.roll.under
            else str(difficulty.value).replace("-", "−")
        )
        return say("defined-difficulty", name=next(named, None), value=value)

    def verdict(self, score: int, difficulty: Difficulty | None, result: str | None = None) -> Phrase:
        """Return the headline for a score and its logged result, without a target or a margin."""
        return self._headline(score, Verdict(result, None, None), None)

    def headline(self, roll: Roll, difficulty: Difficulty | None, result: str | None) -> Phrase:
        """Return the headline of a roll that was just made, with its outcome, its target and its margin."""
        verdict, value = self._judge.judge_roll(roll, difficulty), difficulty.value if difficulty else None
        stated = difficulty if difficulty and difficulty.is_stated else None
        against = None if stated is None else self.name_difficulty(stated)
        if self._definition.roll.under and verdict.result:
            against = say("defined-under", target=self._judge.target(roll.check, value), difficulty=against)
        return self._headline(roll.score, verdict, against)

    def _headline(self, score: int, verdict: Verdict, against: Phrase | None) -> Phrase:
        """Return the headline for a score and its verdict. `against` names the difficulty or the target."""
        if verdict.result is None:
            return say("defined-verdict-open", score=score)
        margin = None if verdict.margin is None else format_signed(verdict.margin)
        label, result = label_of(verdict), verdict.result
        return say("defined-verdict", result=result, label=label, score=score, against=against, margin=margin)

    def label(self, roll: Roll, difficulty: Difficulty | None) -> Phrase | None:
        """Return the name of the outcome that a roll earns, or None if it earns none."""
        return label_of(self._judge.judge_roll(roll, difficulty))

    def explain(self, roll: Roll) -> tuple[Phrase, ...]:
        """Return the lines that mention an untrained skill and a bonus or malus."""
        check, lines = roll.check, []
        if check.untrained:
            lines.append(say("defined-untrained", name=check.speciality or check.trait))
        if check.mod:
            lines.append(say("defined-mod", mod=format_signed(check.mod)))
        return tuple(lines)
