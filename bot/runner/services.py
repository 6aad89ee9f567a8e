"""Running a use case in its transaction, with all that must hold around every one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Generic, ParamSpec, TypeVar

from sqlalchemy.ext.asyncio import AsyncSession

from bot.core import batches, hidden_characters, known_gms, secrets
from bot.core.batch_cost import start_counting
from bot.core.batches import Job, JobQueue
from bot.core.channel_access import Unsure
from bot.core.events import Event
from bot.core.hidden_characters import HiddenMentions
from bot.core.outbox import Owed, write_debts
from bot.core.public_types import PublicResult
from bot.core.slow_work import SlowResults, Uncomputed
from bot.core.transaction import Actor, UseCase, Work
from bot.queues import Queues
from bot.runner import overdue_work
from bot.state import rule_revisions, scene_state
from bot.state.autoplay_queue import AutoplayQueue
from bot.store.change_tracking import stop_recording
from bot.store.database import Database, trouble
from bot.store.guilds import lock_guild, read_guild, take_receipt
from bot.store.tables import Guild
from bot.undo.save_step import end_step
from engine.dice.sources import Dice
from engine.errors import Refusal
from engine.health import HOUR
from engine.registry import SYSTEMS
from engine.system import System

P = ParamSpec("P")
T = TypeVar("T")

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Done(Generic[T]):
    """A use case's value, with what it owes and what the chat layer needs to word it."""

    value: T
    language: str
    events: tuple[Event, ...] = ()
    owed: tuple[Owed, ...] = ()
    # The members whom nothing may ping, and whether the actor's own absence has run out.
    away: frozenset[int] = frozenset()
    is_back: bool = False
    # The games as the server plays them.
    games: Mapping[str, System] = field(default_factory=lambda: SYSTEMS)
    # Results that only the actor is to be shown, and whether the command's options tell a secret.
    private_results: tuple[PublicResult, ...] = ()
    carries_secret: bool = False


def _done(work: Work, value: T, owed: tuple[Owed, ...]) -> Done[T]:
    absences = work.guild.absences
    away = frozenset(filter(work.away_until, absences))
    is_back = work.actor.user_id in absences and work.actor.user_id not in away
    return Done(
        value,
        work.guild.language,
        tuple(item.event for item in owed) or tuple(work.events),
        owed,
        away,
        is_back,
        work.games,
        tuple(work.local(HiddenMentions).private_results),
        work.carries_secret,
    )


def _standard_games(_guild: Guild) -> Mapping[str, System]:
    return SYSTEMS


@dataclass(frozen=True, slots=True)
class Services:
    """Runs use cases on one database, with its dice and its clock."""

    database: Database
    dice: Dice
    clock: Callable[[], float]
    games_of: Callable[[Guild], Mapping[str, System]] = _standard_games
    # Plays whatever is automatic in the scenes that a use case stirred, as far as one transaction may.
    play_on: Callable[[Work], Awaitable[None]] | None = None

    queues: Queues = field(default_factory=Queues, compare=False)

    def _turn(self, actor: Actor, queue: str) -> AbstractAsyncContextManager[None]:
        """Return the member's lock on a queue, so that nobody else waits for more than one of their calls."""
        key = actor.user_id or actor.queue_key
        return self.queues.of((queue, key)) if key else nullcontext()

    def now(self) -> int:
        return int(self.clock())

    async def _work(self, session: AsyncSession, guild: Guild, actor: Actor) -> Work:
        games = await rule_revisions.games_in(session, guild, self.games_of(guild))
        return Work(session, guild, actor, self.now(), self.dice, games=games)

    async def write(
        self, actor: Actor, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]:
        """Run a use case in a write transaction, then the jobs and automatic play that it sets off."""
        owed: tuple[Owed, ...] = ()
        computed: dict[Hashable, object] = {}
        # The sweep starts these on every server at once, so even their first batch waits its turn.
        gate = self.batch_turn() if getattr(use_case, "is_batched", False) else nullcontext()
        while True:
            try:
                async with gate, self._writing(actor, use_case) as work:
                    if not overdue_work.is_behind(work):
                        if actor.origin_id is not None and actor.takes_receipt:
                            await take_receipt(work.session, actor.origin_id, work.now)
                        _note_actor(work)
                        work.local(SlowResults).by_key = computed
                        value = await _surely(work, use_case(work, *args, **kwargs))
                        owed += await self._conclude(work)
                        break
            except Unsure:
                await actor.sight.clear_doubts()
            except Uncomputed as needed:
                computed[needed.terms] = await self._compute(actor, needed.job)
            else:
                owed += await self._catch_up(actor)
        if work.erases:
            await self.database.scrub()
        if work.local(JobQueue).later:
            owed += await self._finish_jobs(work)
        for scene_id in sorted(work.local(AutoplayQueue).unfinished):
            owed = await self._play_out(replace(work.actor, takes_receipt=False), scene_id, owed)
        return _done(work, value, owed)

    async def read(
        self, actor: Actor, use_case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]:
        """Run a use case that changes nothing."""
        if getattr(use_case, "is_writing", False):
            raise TypeError(f"{use_case} writes: run it with `write`")
        owed: tuple[Owed, ...] = ()
        computed: dict[Hashable, object] = {}
        while True:
            try:
                # For one try only, so that nobody waits while Discord is asked who may read.
                heavy = self.queues.heavy(actor.user_id) if actor.reads_in_bulk else nullcontext()
                async with heavy, self._turn(actor, "read"):
                    # A read may never wait for anything, and a member's next would then pass everybody else.
                    await asyncio.sleep(0)
                    async with self.database.read() as session:
                        work = await self._work(session, await read_guild(session, actor.guild_id), actor)
                        if not overdue_work.is_behind(work):
                            work.local(SlowResults).by_key = computed
                            return _done(work, await _surely(work, use_case(work, *args, **kwargs)), owed)
            except Unsure:
                await actor.sight.clear_doubts()
            except Uncomputed as needed:
                computed[needed.terms] = await self._compute(actor, needed.job)
            else:
                owed += await self._catch_up(actor)

    async def _compute(self, actor: Actor, job: Callable[[], T]) -> T:
        # Not among the heavy jobs, where it would hold up others' for a second.
        async with self._turn(actor, "compute"):
            return await asyncio.to_thread(job)

    @asynccontextmanager
    async def _writing(self, actor: Actor, doing: object) -> AsyncIterator[Work]:
        async with self._turn(actor, "write"), self.database.write(actor.guild_id) as session:
            work = await self._work(session, await lock_guild(session, actor.guild_id), actor)
            work.journal.rows.start(session)
            start_counting(session)
            try:
                yield work
            finally:
                stop_recording(session)
            if (cost := batches.cost_of(work)) > batches.MAX_COST:
                # It is not refused, as it could then never be done.
                name = getattr(doing, "__qualname__", "a job")
                _log.error("One transaction of %s cost %s, and held others up: it needs batches", name, cost)

    async def _conclude(self, work: Work) -> tuple[Owed, ...]:
        if work.local(AutoplayQueue).scene_ids and self.play_on:
            await self.play_on(work)
        hidden_characters.conclude(work)
        known_gms.put_first_if_seen(work)
        scene_state.let_idle_if_unseen(work)
        if work.journal.heading:
            await end_step(work)
        return await write_debts(work) if work.events else ()

    async def _catch_up(self, actor: Actor) -> tuple[Owed, ...]:
        """Do one thing that time has left undone. If a damaged row stops it, it is put off."""
        try:
            async with self._writing(actor, overdue_work.take_one_step) as work:
                await overdue_work.take_one_step(work)
                owed = await self._conclude(work)
            return owed + await self._finish_jobs(work)
        except Exception as error:
            if trouble(error):
                raise
            level = logging.INFO if isinstance(error, Refusal) else logging.ERROR
            _log.log(level, "Server %s could not catch up with the clock", actor.guild_id, exc_info=error)
        async with self._writing(actor, overdue_work.give_up_one_step) as work:
            await overdue_work.give_up_one_step(work)
        return ()

    async def _finish_jobs(self, first: Work) -> tuple[Owed, ...]:
        """Do the batches that a transaction has left, as the bot, and return what they owe.

        Scenes that they leave unfinished join the first transaction's. The sweep resumes a job that fails.
        """
        bot = Actor(first.guild.id, first.actor.channel_id, sight=first.actor.sight)
        jobs, owed = list(first.local(JobQueue).later), list[Owed]()
        while jobs:
            try:
                work, more = await self._do_batch(bot, jobs.pop(0))
            except Exception as error:
                level = logging.WARNING if trouble(error) else logging.ERROR
                _log.log(level, "Server %s could not go on with a batch job", bot.guild_id, exc_info=error)
            else:
                jobs[:0], first.local(AutoplayQueue).unfinished = (
                    work.local(JobQueue).later,
                    first.local(AutoplayQueue).unfinished | work.local(AutoplayQueue).unfinished,
                )
                owed += more
        return tuple(owed)

    async def _do_batch(self, bot: Actor, job: Job) -> tuple[Work, tuple[Owed, ...]]:
        async with self.batch_turn(), self._writing(bot, job.do_batch) as work:
            await batches.do_next(work, job)
            owed = await self._conclude(work)
        if work.erases:
            await self.database.scrub()
        return work, owed

    def batch_turn(self) -> AbstractAsyncContextManager[None]:
        """Return the lock around a batch. With one in the writer's queue, nobody waits for more than one."""
        return self.queues.of("batch")

    async def _play_out(self, actor: Actor, scene_id: int, owed: tuple[Owed, ...]) -> tuple[Owed, ...]:
        """Go on with a scene's automatic play, in batches. Returns all that is owed.

        Only one caller goes on with each, and one batch runs at a time. The sweep resumes one that failed.
        """
        scenes = [scene_id]
        while scenes:
            if (playing := self.queues.of(("unfinished", actor.guild_id, scene_id := scenes.pop()))).locked():
                continue
            try:
                async with playing:
                    while True:
                        unfinished, owed = await self._play_batch(actor, scene_id, owed)
                        scenes += unfinished - {scene_id, *scenes}
                        if scene_id not in unfinished:
                            break
            except Exception as error:
                level = logging.WARNING if trouble(error) else logging.ERROR
                _log.log(
                    level, "Server %s could not go on with job %s", actor.guild_id, scene_id, exc_info=error
                )
        return owed

    async def _play_batch(
        self, actor: Actor, scene_id: int, owed: tuple[Owed, ...]
    ) -> tuple[set[int], tuple[Owed, ...]]:
        async with (
            self.queues.of(("play", actor.user_id)),
            self.queues.of("play"),
            self._writing(actor, self.play_on) as work,
        ):
            work.local(AutoplayQueue).resumed_scene_id, work.local(AutoplayQueue).earlier_messages = (
                scene_id,
                {item.id: item.event for item in owed if item.id},
            )
            work.local(AutoplayQueue).scene_ids.add(scene_id)
            more = await self._conclude(work)
        return work.local(AutoplayQueue).unfinished, (
            *(item for item in owed if item.id in work.local(AutoplayQueue).earlier_messages),
            *more,
        )


async def _surely(work: Work, running: Awaitable[T]) -> T:
    """Await a use case, whose result or refusal stands only if it guessed nothing of who may read."""
    try:
        return await running
    finally:
        secrets.require_sure(work)


def _note_actor(work: Work) -> None:
    guild = work.guild
    secrets.note_place(work)
    if guild.seen_at is None or work.now >= guild.seen_at + HOUR:
        guild.trusted_at = guild.trusted_at if guild.seen_at else work.now
        guild.seen_at = work.now
    known_gms.note_actor(work)
