"""Sumnium Mundum as a `System`."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from types import MappingProxyType
from typing import Self

from engine.dice.roll import Check, Difficulty, Roll
from engine.games.sumnium import asset_rules, creation, odds, pool, pool_display, sheet_text
from engine.games.sumnium import difficulty as difficulties
from engine.games.sumnium.activities import ACTIVITIES, WEAPON_SPECIALITIES, WEAPONS_OF_VERBS
from engine.games.sumnium.aptitudes import ID, LAYOUT, TRAITS
from engine.games.sumnium.damage import Damage
from engine.games.sumnium.recovery import PERIOD, Recovery
from engine.games.sumnium.synonyms import SYNONYMS
from engine.health import HOUR, Care, Combat, Gauge
from engine.ruleset import HouseRules
from engine.sheets.model import Sheet, Speciality, Trait
from engine.system import System
from engine.text.verbs import Activity


class Sumnium(System):
    """The game Sumnium Mundum."""

    id = ID
    name = "Sumnium Mundum"
    sides = pool.SIDES
    layout = LAYOUT
    rollable: tuple[Trait, ...] = TRAITS
    mission_asset: str | None = "Toujours actif"
    ladder: tuple[str, ...] = ("facile", "1", "2", "3", "4", "impossible")
    difficulty_names: tuple[str, ...] = difficulties.WORDS
    counts_dice = True
    synonyms = SYNONYMS
    activities: tuple[Activity, ...] = ACTIVITIES
    weapons_of_verbs = WEAPONS_OF_VERBS
    weapon_specialities = WEAPON_SPECIALITIES
    assistance: Difficulty | None = Difficulty(2)
    gauge: Gauge = Recovery()
    care: Care | None = Recovery()
    combat: Combat | None = Damage()
    families: tuple[str, ...] = asset_rules.POWER_FAMILIES
    settings: Mapping[str, int | bool | None] = MappingProxyType(
        {
            **{f"creation.{name}": budget for name, budget in creation.BUDGETS.items()},
            "creation.approve_all": False,
            "tests.exceptional_margin": 1,
            "advance.aptitude": None,
            "advance.asset_point": None,
            "health.recovery_hours": PERIOD // HOUR,
            "health.heal_in_scenes": False,
            "health.minimum_wounds": 0,
            "health.initiative_malus": 0,
            "weapons.owned_only": False,
        }
    )

    read = staticmethod(sheet_text.read)
    write = staticmethod(sheet_text.write)
    review = staticmethod(creation.review)
    outcome = staticmethod(difficulties.outcome)
    modify = staticmethod(pool.modify)
    mastery = staticmethod(asset_rules.mastery)
    plan_bare_pool = staticmethod(pool.plan_pool)
    plan = staticmethod(pool.plan)
    roll = staticmethod(pool.roll)
    difficulty = staticmethod(difficulties.parse)
    verdict = staticmethod(difficulties.verdict)
    name_difficulty = staticmethod(difficulties.name_difficulty)
    draw = staticmethod(pool_display.draw)
    describe = staticmethod(pool_display.describe)
    explain = staticmethod(pool_display.explain)

    def with_rules(self, rules: HouseRules) -> Self:
        """Return a copy of the game that plays by these house rules."""
        game, hours = super().with_rules(rules), rules.health.recovery_hours
        game.layout = replace(LAYOUT, assets=asset_rules.asset_kinds(rules))
        game.gauge = game.care = Recovery(period=hours * HOUR if hours else PERIOD)
        outcome = partial(difficulties.outcome, exceptional_margin=rules.tests.exceptional_margin or 1)
        vars(game).update(review=partial(creation.review, rules=rules), outcome=outcome)
        return game

    def level_price(self, level: int) -> int | None:
        """Return the points that it costs to raise a Spécialité to this level from the one below."""
        return creation.LEVEL_PRICES[level] - creation.LEVEL_PRICES[level - 1]

    def specialities_for(self, sheet: Sheet, trait: str) -> tuple[Speciality, ...]:
        """Return the sheet's Spécialités of this Aptitude that give at least one Relance."""
        return tuple(item for item in sheet.specialities if item.trait == trait and item.level)

    def best_speciality(self, sheet: Sheet, trait: str) -> Speciality | None:
        """Return the sheet's highest Spécialité of this Aptitude, or None if it has none."""
        return max(self.specialities_for(sheet, trait), key=lambda item: item.level, default=None)

    def opposing_trait(self, trait: str) -> str:
        """Return the Aptitude that opposes this one: CONT against IMP, and otherwise the same one."""
        return "CONT" if trait == "IMP" else trait

    def initiative(self, sheet: Sheet, mod: int) -> Check:
        """Return a sheet's initiative check, which is a pool of AG plus IMP dice."""
        base = sheet.traits["AG"] + sheet.traits["IMP"]
        dice, _ = pool.pool_size(base, 0, mod)
        return Check(ID, dice, trait="AG+IMP", mod=mod, shortfall=dice - base - mod)

    def rank(self, roll: Roll) -> tuple[int, ...]:
        """Return the key that orders an initiative roll: its successes, then the sum of its faces."""
        return roll.score, sum(roll.faces)

    def apply_handicap(self, score: int, handicap: int) -> int:
        """Return a number of successes less a handicap, which cannot take it below 0."""
        return max(score - handicap, 0)

    def distribution(self, check: Check) -> Mapping[int, Fraction]:
        """Return the chance of each number of successes, after any handicap."""
        chances = odds.distribution(check.dice, check.rerolls)
        if not check.handicap:
            return chances
        lowered: dict[int, Fraction] = defaultdict(Fraction)
        for score, weight in chances.items():
            lowered[self.apply_handicap(score, check.handicap)] += weight
        return dict(lowered)
