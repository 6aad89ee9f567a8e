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

    def sized(self, size: int | None) -> "Recovery":
        return self if size in (None, self.size) else Recovery(size or MAX_HEALTH, self.period)

    def settle(self, vitals: Vitals, now: int) -> Vitals:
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

    def move(self, vitals: Vitals, health: int, now: int) -> Vitals:
        vitals = self.settle(vitals, now)
        if health >= self.size:
            return Vitals(self.size, since=now)
        # At full health, `since` may lie in the future if story time was undone.
        since = now if vitals.health == self.size else vitals.since
        return replace(
            vitals, health=health, since=since, aid_tries=vitals.aid_tries + (health < vitals.health)
        )

    def is_down(self, health: int) -> bool:
        return health == 0

    def next_point_in(self, vitals: Vitals) -> int | None:
        return self.period - vitals.progress if 0 < vitals.health < self.size else None

    def attempt(self, vitals: Vitals, spe: str | None) -> tuple[Terms, Difficulty]:
        return Terms("END", spe), Difficulty(self.size - vitals.health)

    def first_aid(self, patient: Vitals, spe: str | None) -> tuple[Terms, Difficulty]:
        return Terms("SAFA", spe), Difficulty(min(self.size - patient.health, HARDEST_FIRST_AID))
