"""How Santé comes back: a free point every 48 hours, one END roll in each such period, and first aid."""

from dataclasses import dataclass, replace

from engine.dice.roll import Difficulty, Terms
from engine.games.sumnium.aptitudes import MAX_HEALTH
from engine.health import HOUR, Vitals

PERIOD = 48 * HOUR
HARDEST_FIRST_AID = 4


@dataclass(frozen=True)
class Recovery:
    """Sumnium Mundum's `Gauge` and `Care` rules, for a character whose maximum Santé is `size`."""

    size: int = MAX_HEALTH
    period: int = PERIOD

    players_may_wound = True
    aid_speciality = "Premiers secours"

    def with_max_health(self, size: int | None) -> "Recovery":
        """Return the same rules for a sheet whose maximum Santé is `size`."""
        return self if size in (None, self.size) else Recovery(size or MAX_HEALTH, self.period)

    def recover(self, vitals: Vitals, now: int) -> Vitals:
        """Return the vitals at the time `now`, with a point regained each period unless Santé is 0."""
        # The machine's clock may go backwards, which must neither lose progress nor count it twice.
        now = max(now, vitals.since)
        if vitals.health in (0, self.size):
            return replace(vitals, since=now)
        points, progress = divmod(vitals.progress + now - vitals.since, self.period)
        if not points:
            return replace(vitals, progress=progress, since=now)
        if vitals.health + points >= self.size:
            return Vitals(self.size, since=now)
        return Vitals(vitals.health + points, progress, now)

    def set_health(self, vitals: Vitals, health: int, now: int) -> Vitals:
        """Return the vitals after Santé is set to `health`. Each loss allows one more first aid roll."""
        vitals = self.recover(vitals, now)
        if health >= self.size:
            return Vitals(self.size, since=now)
        # At full health, `since` may lie in the future if story time was undone.
        since = now if vitals.health == self.size else vitals.since
        return replace(
            vitals, health=health, since=since, aid_tries=vitals.aid_tries + (health < vitals.health)
        )

    def is_down(self, health: int) -> bool:
        """Return whether a character with this much Santé is unconscious."""
        return health == 0

    def next_point_in(self, vitals: Vitals) -> int | None:
        """Return the seconds until the next free point, or None at 0 and at full Santé."""
        return self.period - vitals.progress if 0 < vitals.health < self.size else None

    def recovery_roll(self, vitals: Vitals, spe: str | None) -> tuple[Terms, Difficulty]:
        """Return the END roll with which a character recovers, and its difficulty: the missing Santé."""
        return Terms("END", spe), Difficulty(self.size - vitals.health)

    def first_aid(self, patient: Vitals, spe: str | None) -> tuple[Terms, Difficulty]:
        """Return the SAFA roll for first aid, and its difficulty: the patient's missing Santé, up to 4."""
        return Terms("SAFA", spe), Difficulty(min(self.size - patient.health, HARDEST_FIRST_AID))
