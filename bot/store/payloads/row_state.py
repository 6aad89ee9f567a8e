"""State that rides on a server's, a scene's, a seat's or a character's row, and so costs no query."""

from typing import Any, Literal

from pydantic import Field

from bot.store.payloads.base import Payload


class Absence(Payload):
    until: int
    note: str | None
    # The log's last number when it began.
    number: int
    # Whether the table has been told that it ran out.
    ended: bool = False


class Revision(Payload):
    number: int
    # Of its content, by which any process knows whether the copy that it keeps is this one.
    digest: str


class StoredJob(Payload):
    """A job too long for one transaction. `data` is its own account of how far it has come."""

    kind: str
    data: dict[str, Any]


class DefencesDue(Payload):
    """The chore of answering the attacks that wait for a character, and how far it has come."""

    character_id: int
    last_id: int = 0


class World(Payload):
    """The world in force. Its entries are among its game's house rules, under these `names`, by section."""

    name: str
    system: str
    # The revision that brought it.
    number: int
    names: dict[str, tuple[str, ...]]
    kept: tuple[str, ...]


class CharacterNotes(Payload):
    # By channel, the Relances that a helper won for its next roll there: 0 for a failed attempt.
    help: dict[int, int] = Field(default_factory=dict)
    # The real time and the game time of the last first aid at 0.
    aided_at: tuple[int, int] | None = None
    # When and where to say that it still lies at 0.
    remind: tuple[int, int] | None = None
    # For a hidden character, the private channels where it has shown itself.
    shown_in: dict[int, bool] = Field(default_factory=dict)


class Orders(Payload):
    author_id: int | None
    aptitude: str
    spe: str | None
    weapon: str | None
    target_ids: tuple[int, ...]
    at_deadline: bool
    stop_at: int


class News(Payload):
    """Something that the next tracker tells and pings for, in place of a message of its own."""

    kind: Literal["fell", "orders_stopped", "orders_capped", "host", "left"]
    character_id: int | None
    user_id: int | None
    role_id: int | None = None
    told: bool = False


class Run(Payload):
    """A stretch of automatic play that goes on over several transactions, and how far it may go."""

    acts: int
    last_round: int


class SceneNotes(Payload):
    # A player's scene, until its invitations are answered.
    gathering: bool = False
    wounds: dict[int, int] = Field(default_factory=dict)
    fallen: tuple[int, ...] = ()
    # Those whose last turn was passed for them.
    skipped: tuple[int, ...] = ()
    # The initiative of those who left, so that coming back gives no second roll.
    ranks: dict[int, tuple[int, ...]] = Field(default_factory=dict)
    leaving: tuple[int, ...] = ()
    news: tuple[News, ...] = ()
    # The `active_at` that the table was warned for.
    warned_for: int | None = None
    run: Run | None = None
    # In an ambush, the only ones who act in the first round.
    ambushers: tuple[int, ...] = ()
