"""Running totals, and how far an erasure has come."""

from collections.abc import Iterable
from functools import reduce

from pydantic import Field

from bot.store.payloads.base import Payload
from engine.odds.luck import LuckTotals


class DiceTotals(Payload):
    """The sums of a character's or a server's dice, by game."""

    public: dict[str, LuckTotals] = Field(default_factory=dict)
    # The sums of all the rolls, secret ones included.
    all: dict[str, LuckTotals] = Field(default_factory=dict)

    # The rolls that were not secret, but were made where not everybody could read, by channel.
    places: dict[int, dict[str, LuckTotals]] = Field(default_factory=dict)

    def __add__(self, other: "DiceTotals") -> "DiceTotals":
        more = {key: _add_by_game(self.places.get(key, {}), sums) for key, sums in other.places.items()}
        return DiceTotals(
            public=_add_by_game(self.public, other.public),
            all=_add_by_game(self.all, other.all),
            places=self.places | more,
        )

    def seen_from(self, channel_ids: Iterable[int]) -> dict[str, LuckTotals]:
        """Return the sums of the public rolls, and of those made in these private channels."""
        return reduce(_add_by_game, (self.places[key] for key in channel_ids), self.public)


def _add_by_game(one: dict[str, LuckTotals], other: dict[str, LuckTotals]) -> dict[str, LuckTotals]:
    """Return the sum of two sets of dice totals, game by game."""
    return {game: one.get(game, LuckTotals()) + other.get(game, LuckTotals()) for game in one | other}


class ErasureProgress(Payload):
    """How far the erasure of a member, and of the characters that go with them, has come."""

    character_ids: tuple[int, ...]
    # Whether the other tables are still to be done. The undo steps and the log follow them.
    has_tables_left: bool = False
    # Of the undo steps, then of the log: the last that is done, and the last that there was.
    step_id: int = 0
    last_step_id: int
    number: int = 0
    last_number: int
