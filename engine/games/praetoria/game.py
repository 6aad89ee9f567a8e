"""Praetoria Prima as a `System`. It has no creation budget, weapons or recovery rule."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType
from typing import Self

from engine.dice.roll import Check, Terms
from engine.games.praetoria import check, odds, roll_display, sheet_text
from engine.games.praetoria.characteristics import FACULTIES, ID, LAYOUT, ROLLABLE
from engine.ruleset import HouseRules
from engine.sheets.model import Sheet, Speciality, Trait
from engine.system import System


class Praetoria(System):
    """The game Praetoria Prima."""

    id = ID
    name = "Praetoria Prima"
    sides = check.SIDES
    layout = LAYOUT
    rollable: tuple[Trait, ...] = ROLLABLE
    ladder: tuple[str, ...] = ("1", "5", "10", "15", "20", "25", "30")
    difficulty_names: tuple[str, ...] = tuple(check.NAMED_THRESHOLDS)
    defence_trait: str | None = "Défense"
    shows_margin = True
    synonyms = MappingProxyType(
        {
            "Dextérité": ("dexterity",),
            "Charisme": ("charisma",),
            "Volonté": ("willpower",),
            "Furtivité": ("stealth",),
        }
    )
    settings: Mapping[str, int | bool | None] = MappingProxyType(
        {
            "creation.approve_all": False,
            "tests.exceptional_margin": None,
            "advance.aptitude": None,
            "advance.speciality": None,
            "health.initiative_malus": 0,
        }
    )

    read = staticmethod(sheet_text.read)
    write = staticmethod(sheet_text.write)
    plan = staticmethod(check.plan)
    roll = staticmethod(check.roll)
    difficulty = staticmethod(check.parse_threshold)
    outcome = staticmethod(check.outcome)
    modify = staticmethod(check.modify)
    distribution = staticmethod(odds.distribution)
    draw = staticmethod(roll_display.draw)
    describe = staticmethod(roll_display.describe)
    explain = staticmethod(roll_display.explain)
    verdict = staticmethod(roll_display.verdict)
    name_difficulty = staticmethod(roll_display.name_difficulty)

    def with_rules(self, rules: HouseRules) -> Self:
        """Return a copy of the game that plays by these house rules."""
        game = super().with_rules(rules)
        outcome = partial(check.outcome, exceptional_margin=rules.tests.exceptional_margin)
        vars(game).update(outcome=outcome)
        return game

    def takes_speciality(self, trait: str) -> bool:
        """Return whether a Compétence may be added to this trait, which is so unless it is a Faculté."""
        return trait not in FACULTIES

    def specialities_for(self, sheet: Sheet, trait: str) -> tuple[Speciality, ...]:
        """Return the sheet's Compétences that may be added to this trait: all, or none for a Faculté."""
        # No rule ties a Compétence to a Caractéristique, so only a person can say which is best.
        return () if trait in FACULTIES else sheet.specialities

    def initiative(self, sheet: Sheet, mod: int) -> Check:
        """Return a sheet's initiative check, which is a test of Dextérité."""
        return check.plan(sheet, Terms("Dextérité", mod=mod))
