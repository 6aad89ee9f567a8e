"""Sumnium Mundum's weapons and its three damage rules."""

from dataclasses import replace

from engine.dice.roll import Check
from engine.games.sumnium.aptitudes import ID
from engine.games.sumnium.pool import MAX_REROLLS
from engine.health import Weapon

FIST = Weapon("Poing", 1, 0, "BAT")


class Damage:
    """The combat rules, where wounds come from the weapon's pool, the winner's successes or the margin."""

    traits: tuple[str, ...] = ("BAT", "VIS")
    dodge = "AG"
    natural_weapons: tuple[str, ...] = ("Poing", "Pied", "Tête")
    weapons: tuple[Weapon, ...] = (
        FIST,
        Weapon("Pied", 1, 0, "BAT"),
        Weapon("Tête", 1, 0, "BAT"),
        Weapon("Poing américain", 1, 1, "BAT"),
        Weapon("Lance-pierre", 2, 0, "VIS"),
        Weapon("Batte de baseball", 2, 1, "BAT"),
        Weapon("Couteau", 3, 0, "BAT"),
        Weapon("Cocktail Molotov", 3, 0, "VIS"),
        Weapon("Pelle", 3, 1, "BAT"),
        Weapon("Barre à mine", 4, 0, "BAT"),
        Weapon("Crochet", 4, 0, "BAT"),
        Weapon("Chaîne", 4, 0, "BAT"),
        Weapon("Machette", 4, 1, "BAT"),
        Weapon("Pistolet", 4, 2, "VIS"),
    )

    def unarmed(self, trait: str, table: tuple[Weapon, ...]) -> Weapon | None:
        """Return the fist, as the server's weapons have it, for an attack with BAT, and else None."""
        if trait != FIST.trait:
            return None
        return next((weapon for weapon in table if (weapon.name, weapon.trait) == (FIST.name, trait)), FIST)

    def apply_weapon(self, check: Check, weapon: Weapon, rule: str) -> Check:
        """Return an attack's check with the weapon's Relances added, unless the damage rule is `weapon`."""
        if rule == "weapon":
            return check
        return replace(check, rerolls=min(check.rerolls + weapon.rerolls, MAX_REROLLS))

    def wounds(self, rule: str, score: int, margin: int) -> int | None:
        """Return the wounds that a win deals under this damage rule, or None if the weapon's pool decides."""
        return {"successes": score, "margin": margin}.get(rule)

    def pool(self, weapon: Weapon) -> Check:
        """Return the check that rolls a weapon's pool for wounds."""
        return Check(ID, weapon.dice, weapon.rerolls)
