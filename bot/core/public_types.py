"""The types that say "players may see this". A message in a channel is built from these alone.

They are made by naming each field, so that what is added to a character later is private until it is named.
"""

from dataclasses import dataclass
from typing import Literal, NewType

from engine.dice.roll import Modifier

# Only `hidden_characters.public_name` makes one, so that no hidden character is named by accident.
PublicName = NewType("PublicName", str)
# Only `ledger.public_balance` makes one: a balance less its secret part.
PublicBalance = NewType("PublicBalance", int)
Condition = Literal["unhurt", "hurt", "grave"]


class PublicResult:
    """The base of every result that may be posted in a channel. Nothing else can be queued for one."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class PublicCard:
    """A character as players see it. Of a non-player character's health, it holds only the `condition`."""

    id: int
    name: PublicName
    owner_id: int | None
    system: str
    health: int | None
    max_health: int | None
    down: bool
    host_id: int | None = None
    # The time at which its player's absence ends.
    away_until: int | None = None
    effects: tuple[Modifier, ...] = ()
    # None for a character that has no health.
    condition: Condition | None = None

    def __post_init__(self) -> None:
        # This is done here, so that it also holds for the cards that earlier releases stored with their
        # numbers.
        if self.health is not None and self.max_health:
            share = self.health / self.max_health
            object.__setattr__(
                self, "condition", "unhurt" if share == 1 else "hurt" if share > 0.5 else "grave"
            )
        if self.owner_id is None:
            object.__setattr__(self, "health", None)
            object.__setattr__(self, "max_health", None)

    @property
    def player_id(self) -> int | None:
        """The id of the member who plays the character, or None if a GM does."""
        return self.owner_id or self.host_id
