"""The health and the weapons of a game defined in a file."""

from dataclasses import dataclass, replace
from typing import Self

from engine.defined import formulas
from engine.defined.definition import CombatRule
from engine.dice.roll import Check
from engine.health import Vitals, Weapon
from engine.text.names import fold


@dataclass(frozen=True)
class RestingGauge:
    """Health that regains one point each `period` of seconds, if there is a period.

    It comes back even from 0, because a game's file has no rule for first aid.
    """

    period: int | None
    players_may_wound: bool
    size: int = 0

    def with_max_health(self, size: int | None) -> Self:
        """Return the same rules for a sheet whose maximum health is `size`."""
        return replace(self, size=size or 0)

    def recover(self, vitals: Vitals, now: int) -> Vitals:
        """Return the vitals at the time `now`, with one point regained for each period that has passed."""
        # The machine's clock may go backwards, which must neither lose progress nor count it twice.
        now = max(now, vitals.since)
        if self.period is None or vitals.health >= self.size:
            return replace(vitals, since=now)
        points, progress = divmod(vitals.progress + now - vitals.since, self.period)
        health = min(vitals.health + points, self.size)
        return Vitals(health, progress if health < self.size else 0, now)

    def set_health(self, vitals: Vitals, health: int, now: int) -> Vitals:
        """Return the vitals after the character's health is set to `health` at the time `now`."""
        vitals = self.recover(vitals, now)
        if health >= self.size or vitals.health >= self.size:
            return Vitals(min(health, self.size), since=now)
        # Whoever falls stays down for a whole period.
        return replace(vitals, health=health, progress=vitals.progress if health else 0)

    def is_down(self, health: int) -> bool:
        """Return whether a character with this much health is out of action."""
        return health == 0

    def next_point_in(self, vitals: Vitals) -> int | None:
        """Return the seconds until the next point comes back, or None if no point is coming."""
        return self.period - vitals.progress if self.period and vitals.health < self.size else None


class DefinedCombat:
    """The combat rules of a game's file: a weapon's dice give the wounds, whatever the damage rule."""

    def __init__(self, game_id: str, rule: CombatRule) -> None:
        self._game_id, self.traits, self.dodge = game_id, rule.traits, rule.dodge
        unarmed_rule = rule.unarmed
        self._unarmed = (
            self.weapon(unarmed_rule.name, unarmed_rule.dice, unarmed_rule.trait) if unarmed_rule else None
        )
        self.natural_weapons: tuple[str, ...] = (unarmed_rule.name,) if unarmed_rule else ()
        listed = (self.weapon(name, weapon.dice, weapon.trait) for name, weapon in rule.weapons.items())
        self.weapons = (*filter(None, [self._unarmed]), *listed)

    def weapon(self, name: str, dice: str, trait: str | None) -> Weapon:
        """Return a weapon that is used with this trait, or with every trait that wounds if it is None."""
        first, *others = [trait] if trait else self.traits
        return Weapon(name, formulas.parse_formula(dice).dice, 0, first, dice, tuple(others))

    def unarmed(self, trait: str, table: tuple[Weapon, ...]) -> Weapon | None:
        """Return the game's unarmed attack, as the server's weapons have it, if it suits this trait."""
        if self._unarmed is None:
            return None
        unarmed = next(
            (weapon for weapon in table if fold(weapon.name) == fold(self._unarmed.name)), self._unarmed
        )
        return unarmed if unarmed.serves(trait) else None

    def apply_weapon(self, check: Check, weapon: Weapon, rule: str) -> Check:
        """Return the check unchanged, because a weapon adds nothing to an attack roll here."""
        return check

    def wounds(self, rule: str, score: int, margin: int) -> int | None:
        """Return None, because the weapon's own dice always decide the wounds here."""
        return None

    def pool(self, weapon: Weapon) -> Check:
        """Return the check that rolls a weapon's dice for wounds."""
        return Check(self._game_id, weapon.dice, formula=weapon.formula, is_plain=True)
