"""The machine that runs the bot: it starts it, kills it, backs it up, and may have a wrong clock."""

import asyncio
import datetime
import gc
import logging
import random
import sqlite3
import time
import warnings
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar, copy_context
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from tests.simulation.machine import holding_up, internals
from tests.simulation.machine.database import Rows, Severable, Tracer
from tests.simulation.machine.loop import without_threads
from tests.simulation.machine.transport import Session
from tests.support.strict.protocol import TOKEN

_START = 1_800_000_000
_LONGEST_START = 1800
_life = ContextVar("life", default=None)
_connect = sqlite3.connect


def true_time():
    return _START + asyncio.get_running_loop().time()


def _dates_by(clock):
    """Return a `datetime` module that reads this clock."""

    class Date(datetime.datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.datetime.fromtimestamp(clock(), tz)

    return SimpleNamespace(**vars(datetime) | {"datetime": Date})


class _Life:
    """One process, from its start to its death."""

    def __init__(self):
        self.tasks, self.connections, self.tracers = {}, [], []
        self.client, self.is_dead = None, False
        self.changed = asyncio.Event()

    def forget(self, task):
        del self.tasks[task]
        self.changed.set()


class _Errors(logging.Handler):
    def __init__(self, report):
        super().__init__(logging.ERROR)
        self._report = report

    def emit(self, record):
        life = _life.get()
        if life and not life.is_dead:
            self._report(self.format(record))


class Host:
    """`observer` hears of errors, transactions and deaths."""

    def __init__(self, file, discord, seed, observer):
        self._file, self._discord, self._observer = file, discord, observer
        self.dice = random.Random(f"dice {seed}")
        self.rows = Rows(file)
        self.clock_error = 0
        # Kept to the end, as collecting one would run its finalizers at no set time.
        self._dead = []
        self._life, self._resting_tasks, self._fuse, self._backups = None, None, None, 0

    @property
    def is_up(self):
        return self._life is not None

    def clock(self):
        return _START + self._loop.time() + self.clock_error

    def roll(self, sides):
        face = self.dice.randint(1, sides)
        for tracer in _life.get().tracers:
            tracer.current.faces += [face] * tracer.is_writing
        return face

    @contextmanager
    def installed(self):
        """Put this machine's clock, network and disk in place of the real ones."""
        self._loop, root = asyncio.get_running_loop(), logging.getLogger()
        self._loop.set_task_factory(self._new_task)
        self._loop.set_exception_handler(self._on_stray_error)
        replaced = (
            patch("aiohttp.ClientSession", partial(Session, self._serve, self._discord.gateway)),
            patch("aiohttp.TCPConnector", lambda **_: None),
            patch("discord.utils.datetime", dates := _dates_by(self.clock)),
            patch("discord.ext.tasks.datetime", dates),
            patch.object(sqlite3, "connect", self._connect),
            patch.object(time, "time", self.clock),
            patch.object(time, "monotonic", self._loop.time),
            patch.object(root, "handlers", [_Errors(self._observer.on_error)]),
            without_threads(self._tick),
            *holding_up.watch_slow_work(self._on_slow_work),
            holding_up.watch_queues(self._observer.is_member_or_place),
        )
        with ExitStack() as stack:
            for replacement in replaced:
                stack.enter_context(replacement)
            stack.callback(self.rows.close)
            yield

    def _on_slow_work(self, name):
        if _life.get() and not self._loop.is_in_thread:
            self._observer.on_blocking(name)

    async def start(self):
        self._life, context = _Life(), copy_context()
        context.run(_life.set, self._life)
        life, ready = self._life, asyncio.Event()
        context.run(asyncio.create_task, self._run(ready))
        for _ in range(_LONGEST_START):
            if ready.is_set() or life.is_dead:
                break
            await asyncio.sleep(1)
        else:
            self._observer.on_exit(TimeoutError("it never got ready"))
            self.kill()
        if self._resting_tasks is None:
            await asyncio.sleep(20)
            self._resting_tasks = len(life.tasks)

    async def _run(self, ready):
        reads_posts = self._discord.grants_message_content
        client = _life.get().client = internals.new_client(
            self._file, self, self.clock, reads_posts=reads_posts
        )
        try:
            await client.login(TOKEN)
            asyncio.create_task(client.wait_until_ready()).add_done_callback(lambda _: ready.set())
            await client.connect()
        except Exception as error:
            if not _life.get().is_dead:
                self._observer.on_exit(error)
                self._loop.call_soon(self.kill)

    def kill(self):
        """As SIGKILL does: nothing more reaches the disk or Discord, and what is uncommitted is lost."""
        life, self._life, self._fuse = self._life, None, None
        if life:
            life.is_dead = True
            self._dead.append(life)
            life.changed.set()
            for connection in life.connections:
                connection.sever()
            self._discord.gateway.drop()
            self._observer.on_death()
            self._reap(life)

    async def shut_down(self):
        self.kill()
        await asyncio.sleep(1)
        for life in self._dead:
            life.client = None
        # SQLAlchemy complains of each connection that a killed process never gave back.
        with warnings.catch_warnings(action="ignore"):
            gc.collect()

    def _reap(self, life):
        for task in list(life.tasks):
            task.cancel()
        if life.tasks:
            self._loop.call_later(0.001, self._reap, life)

    def soon(self, events, deed):
        """Do it inside the bot's work, after so many more requests, answers and calls to SQLite."""
        self._fuse = [events, deed]

    def _tick(self):
        if self._fuse and _life.get() is self._life:
            self._fuse[0] -= 1
            if self._fuse[0] <= 0:
                (_, deed), self._fuse = self._fuse, None
                self._loop.call_soon(deed, context=self._outside())

    def _outside(self):
        context = copy_context()
        context.run(_life.set, None)
        return context

    def defuse(self):
        self._fuse = None

    async def rest(self, seconds):
        """Wait until the bot has nothing under way, and return whether it came to that."""
        await asyncio.sleep(0.01)
        life = self._life
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while life and not life.is_dead and len(life.tasks) > self._resting_tasks:
                    life.changed.clear()
                    await life.changed.wait()
                return True
        return False

    def back_up(self):
        self._backups += 1
        return internals.back_up(self._file, self._file.with_name(f"backup-{self._backups}.db"))

    def restore(self, backup):
        self.rows.close()
        internals.restore(self._file, backup)

    async def _serve(self, request):
        if _life.get().is_dead:
            raise asyncio.CancelledError
        for key in holding_up.shared_queues_held():
            self._observer.on_held_queue(key, request)
        return await self._discord.carry(request, self._tick)

    def _connect(self, *args, **options):
        if (life := _life.get()) and life.is_dead:
            raise sqlite3.OperationalError("its process is dead")
        connection = _connect(*args, **options, factory=Severable)
        if life:
            life.connections.append(connection)
            life.tracers.append(
                Tracer(self._observer.on_transaction, self._observer.on_commit, self._loop.time)
            )
            connection.set_trace_callback(life.tracers[-1])
            connection.row_factory = life.tracers[-1].count_row
        return connection

    def _new_task(self, loop, coroutine, **options):
        task = asyncio.Task(coroutine, loop=loop, **options)
        if life := _life.get():
            life.tasks[task] = None
            task.add_done_callback(life.forget)
            task.add_done_callback(lambda ended: life.is_dead and not ended.cancelled() and ended.exception())
            if life.is_dead:
                task.cancel()
        return task

    def _on_stray_error(self, _loop, context):
        life = _life.get()
        if life and not life.is_dead and "future" not in context:
            self._observer.on_error(f"{context['message']}: {context.get('exception')!r}")
