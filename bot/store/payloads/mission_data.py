"""What makes a story a mission."""

from pydantic import Field

from bot.store.payloads.base import Payload


class Mission(Payload):
    """A mission's places and reward."""

    # How many characters may join. With None, anybody may.
    places: int | None = None
    reward: dict[str, int] = Field(default_factory=dict)
    # The things of the reward that a world brought, and takes away.
    of_world: tuple[str, ...] = ()
    is_paid: bool = False
