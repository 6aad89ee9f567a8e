"""Sumnium Mundum as a `System`."""

from collections.abc import Mapping
from fractions import Fraction

from engine.dice.roll import Check, Difficulty, Roll
from engine.games.sumnium import creation, drawing, odds, pool, sheet_text
from engine.games.sumnium import difficulty as difficulties
from engine.games.sumnium.damage import Damage
from engine.games.sumnium.recovery import Recovery
from engine.games.sumnium.traits import ID, LAYOUT, TRAITS
from engine.health import Care, Combat, Gauge
from engine.sheets.model import Sheet, Speciality, Trait


class Sumnium:
    id = ID
    name = "Sumnium Mundum"
    sides = pool.SIDES
    layout = LAYOUT
    rollable: tuple[Trait, ...] = TRAITS
    ladder: tuple[str, ...] = ("facile", "1", "2", "3", "4", "impossible")
    difficulty_names: tuple[str, ...] = difficulties.WORDS
    counts_dice = True
    assistance: Difficulty | None = Difficulty(2)
    gauge: Gauge = Recovery()
    care: Care | None = Recovery()
    combat: Combat | None = Damage()

    read = staticmethod(sheet_text.read)
    write = staticmethod(sheet_text.write)
    review = staticmethod(creation.review)
    bare = staticmethod(pool.bare)
    plan = staticmethod(pool.plan)
    roll = staticmethod(pool.roll)
    difficulty = staticmethod(difficulties.parse)
    outcome = staticmethod(difficulties.outcome)
    verdict = staticmethod(difficulties.verdict)
    name_difficulty = staticmethod(difficulties.name)
    draw = staticmethod(drawing.draw)
    describe = staticmethod(drawing.describe)
    explain = staticmethod(drawing.explain)

    def fitting(self, sheet: Sheet, trait: str) -> tuple[Speciality, ...]:
        return tuple(item for item in sheet.specialities if item.trait == trait and item.level)

    def best(self, sheet: Sheet, trait: str) -> Speciality | None:
        return max(self.fitting(sheet, trait), key=lambda item: item.level, default=None)

    def opposing(self, trait: str) -> str:
        return "CONT" if trait == "IMP" else trait

    def initiative(self, sheet: Sheet, mod: int) -> Check:
        dice, _ = pool.pool(sheet.traits["AG"] + sheet.traits["IMP"], 0, mod)
        return Check(ID, dice, trait="AG+IMP", mod=mod)

    def rank(self, roll: Roll) -> tuple[int, ...]:
        return roll.score, sum(roll.faces)

    def handicapped(self, score: int, handicap: int) -> int:
        return max(score - handicap, 0)

    def distribution(self, check: Check) -> Mapping[int, Fraction]:
        return odds.distribution(check.dice, check.rerolls)
