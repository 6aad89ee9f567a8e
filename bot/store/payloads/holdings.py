"""What a character holds beside its sheet. It rides on its row, so a roll reads it with no query."""

from pydantic import Field

from bot.store.payloads.base import Payload
from engine.dice.roll import Modifier


class Effect(Payload):
    """It ends at the first of its limits."""

    # Its line in the log.
    number: int
    name: str
    dice: int = 0
    rerolls: int = 0
    handicap: int = 0
    on: tuple[str, ...] = ()
    # None for one that the house rules brought.
    author_id: int | None = None
    rolls: int | None = None
    rounds: int | None = None
    last_round: int | None = None
    scene_id: int | None = None
    # In game time.
    until: int | None = None
    # It is counted in a scene, and its character is in none yet.
    awaits_scene: bool = False
    is_secret: bool = False

    @property
    def modifier(self) -> Modifier:
        return Modifier(
            "?" if self.is_secret else self.name, "effect", self.dice, self.rerolls, self.handicap
        )


class Holdings(Payload):
    counters: dict[str, int] = Field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    # The part of each counter that others do not see. Less than 0, they still see what has gone.
    secret: dict[str, int] = Field(default_factory=dict)

    @property
    def seen(self) -> dict[str, int]:
        """The counters as others see them."""
        seen = {
            name: self.counters.get(name, 0) - self.secret.get(name, 0)
            for name in self.counters | self.secret
        }
        return {name: count for name, count in seen.items() if count}
