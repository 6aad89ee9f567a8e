"""What a character holds beside its sheet. It is stored on its row, so a roll reads it with no query."""

from pydantic import Field

from bot.store.payloads.base import Payload
from engine.dice.roll import Modifier


class Effect(Payload):
    """An effect on a character. It ends at the first of its limits: rolls, rounds, a scene or a time."""

    # The number of the log entry that applied it, which is also its identity.
    number: int
    name: str
    dice: int = 0
    rerolls: int = 0
    handicap: int = 0
    # The traits whose rolls it changes. With none, it changes every roll.
    on: tuple[str, ...] = ()
    # The member who applied it, or None if the house rules did.
    author_id: int | None = None
    rolls: int | None = None
    rounds: int | None = None
    last_round: int | None = None
    scene_id: int | None = None
    # The game time at which it ends.
    until: int | None = None
    # Whether it is counted in a scene, while its character is in none yet.
    awaits_scene: bool = False
    is_secret: bool = False

    @property
    def modifier(self) -> Modifier:
        """What it adds to a roll. A secret effect's name is left out."""
        return Modifier(
            "?" if self.is_secret else self.name, "effect", self.dice, self.rerolls, self.handicap
        )


class Holdings(Payload):
    """A character's balances, by name, and its effects."""

    counters: dict[str, int] = Field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    # The part of each counter that others do not see. If it is negative, they still see what has gone.
    secret: dict[str, int] = Field(default_factory=dict)

    @property
    def public_counters(self) -> dict[str, int]:
        """The counters as others see them."""
        seen = {
            name: self.counters.get(name, 0) - self.secret.get(name, 0)
            for name in self.counters | self.secret
        }
        return {name: count for name, count in seen.items() if count}
