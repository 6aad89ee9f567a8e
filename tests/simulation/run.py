"""Running one seed, and what comes of it."""

import asyncio
import gc
import shutil
import tempfile
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tests.simulation.director import Director
from tests.simulation.machine import internals
from tests.simulation.machine.loop import VirtualLoop
from tests.simulation.play.tree import Tree
from tests.simulation.world import Broken, World

_REPLAYED = 14
# In memory where there is such a disk, as every commit waits for it.
_SCRATCH = "/dev/shm" if Path("/dev/shm").is_dir() else None


@dataclass
class Outcome:
    seed: int
    steps: int
    tried: Counter
    succeeded: Counter
    tally: Counter
    largest_transaction: int
    cpu_seconds: float
    journal: list
    # The law that is broken, and how to see it again.
    law: str | None = None
    failure: str | None = None


@cache
def _empty_database():
    with tempfile.TemporaryDirectory(dir=_SCRATCH) as folder:
        internals.create_database(file := Path(folder) / "relance.db")
        return file.read_bytes()


@contextmanager
def _uncollected():
    """Put off cycle collections, whose finalizers would run at no set time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def _new_machine():
    """Yield a runner on virtual time, and the file of an empty database."""
    with (
        _uncollected(),
        tempfile.TemporaryDirectory(dir=_SCRATCH) as folder,
        asyncio.Runner(loop_factory=VirtualLoop) as runner,
    ):
        (file := Path(folder) / "relance.db").write_bytes(_empty_database())
        yield runner, file


def run_seed(seed, steps, keep_in=None):
    """With `keep_in`, a folder, the database is left there as the run ended."""
    with _new_machine() as (runner, file):
        outcome = runner.run(_simulate(seed, steps, file))
        if keep_in:
            shutil.copytree(file.parent, keep_in, dirs_exist_ok=True)
        return outcome


def declared_tree():
    """Start the bot, and return the commands that it declares to Discord."""

    async def start(file):
        world = World(0, file)
        with world.host.installed():
            await world.start()
            await world.host.shut_down()
        return Tree(world.discord)

    with _new_machine() as (runner, file):
        return runner.run(start(file))


async def _simulate(seed, steps, file):
    began, world, law, failure = time.process_time(), World(seed, file), None, None
    director = Director(world, steps)
    with world.host.installed():
        try:
            await director.run()
        except Broken as broken:
            law, failure = broken.law, _replay(seed, steps, world, broken)
        except Exception:
            law, failure = (
                "Simulation",
                _replay(seed, steps, world, Broken("Simulation", traceback.format_exc())),
            )
        await world.host.shut_down()
    tried = Counter(deed.name for deed in director.deeds)
    succeeded = Counter(deed.name for deed in director.deeds if deed.succeeded)
    counts = (world.steps, tried, succeeded, world.tally, world.stalls.largest)
    return Outcome(seed, *counts, time.process_time() - began, world.journal, law, failure)


def _replay(seed, steps, world, broken):
    """The last events, after those that carried the marker concerned."""
    lines = world.journal
    end = next((place + 1 for place, line in enumerate(lines) if " !! " in line), len(lines))
    start = max(end - _REPLAYED, 0)
    earlier = [line for line in lines[:start] if broken.word and broken.word in line][:4]
    again = f"python -m tests.simulation --first {seed} --seeds 1 --steps {steps} --journal"
    heading = f"Seed {seed}, step {world.steps}. {broken}"
    return "\n".join([heading, *earlier, "   …", *lines[start:end], f"All of it: {again}"])
