"""Who is asking, and the transaction that a use case runs in."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from sqlalchemy.ext.asyncio import AsyncSession

from bot.services.core.results import Event
from bot.store.database import Database
from bot.store.guilds import lock_guild, read_guild, take_receipt
from bot.store.tables import Character, Guild, Scene
from engine.dice.sources import Dice
from engine.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Actor:
    """With no `user_id`, the bot itself."""

    guild_id: int
    channel_id: int = 0
    user_id: int | None = None
    parent_id: int | None = None
    role_ids: frozenset[int] = frozenset()
    manages_server: bool = False
    # The interaction or post, which is acted on once.
    origin_id: int | None = None
    takes_receipt: bool = True


@dataclass(slots=True)
class UndoJournal:
    """How things stood before this transaction touched them, in case it is to be undoable."""

    characters: dict[int, tuple[Character, dict[str, Any]]] = field(default_factory=dict)
    turns: dict[int, dict[str, Any]] = field(default_factory=dict)
    lapsed: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Work:
    session: AsyncSession
    guild: Guild
    actor: Actor
    now: int
    dice: Dice
    events: list[Event] = field(default_factory=list)
    journal: UndoJournal = field(default_factory=UndoJournal)
    # Open scenes by channel, so that a use case asks once.
    scenes: dict[int, Scene | None] = field(default_factory=dict)

    @property
    def is_gm(self) -> bool:
        return self.actor.manages_server or self.guild.gm_role_id in self.actor.role_ids

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("gm-only")

    def owns(self, character: Character) -> bool:
        return character.owner_id is not None and character.owner_id == self.actor.user_id

    def plays(self, character: Character) -> bool:
        """Whether its turns are the actor's: a GM plays the non-player characters too."""
        return self.owns(character) or (self.is_gm and character.owner_id is None)

    def controls(self, character: Character) -> bool:
        return self.is_gm or self.owns(character)

    def require_control(self, character: Character) -> None:
        if not self.controls(character):
            raise Refusal("not-yours" if character.owner_id else "npc-hidden", name=character.name)

    def require_sight(self, character: Character) -> None:
        if character.owner_id is None:
            self.require_control(character)

    def emit(self, event: Event) -> None:
        if event not in self.events:
            self.events.append(event)


@dataclass(frozen=True, slots=True)
class Done(Generic[T]):
    value: T
    language: str
    events: tuple[Event, ...] = ()


UseCase = Callable[Concatenate[Work, P], Awaitable[T]]


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    dice: Dice
    clock: Callable[[], float]

    def now(self) -> int:
        return int(self.clock())

    async def write(
        self, actor: Actor, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]:
        async with self.database.write() as session:
            guild = await lock_guild(session, actor.guild_id)
            work = Work(session, guild, actor, self.now(), self.dice)
            if actor.origin_id is not None and actor.takes_receipt:
                await take_receipt(session, actor.origin_id, work.now)
            if work.is_gm:
                guild.last_gm_id = actor.user_id
            value = await use_case(work, *args, **kwargs)
        return Done(value, guild.language, tuple(work.events))

    async def read(
        self, actor: Actor, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]:
        async with self.database.read() as session:
            guild = await read_guild(session, actor.guild_id)
            value = await use_case(Work(session, guild, actor, self.now(), self.dice), *args, **kwargs)
            return Done(value, guild.language)
