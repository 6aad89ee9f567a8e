"""The benchmark: `uv run --with d20 python -m tests.bench.run [folder]`. It needs Linux, for memory.

The databases go in a temporary folder under `folder`, which should be on the disk that a host would use.
"""

import asyncio
import os
import re
import sqlite3
import sys
import tempfile
import timeit
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import d20

from engine.dice.roll import Check
from engine.dice.sources import SystemDice
from engine.errors import Refusal
from engine.formats.text_sheet import read_sheet
from engine.registry import DEFAULT
from tests.bench.populate import GUILDS, PLAYER, populate
from tests.support.loopback import Loopback, answers, user
from tests.support.process import Process, relance

TEST = {"name": "test", "aptitude": "BAT spe:Mains_nues diff:3", "character": "Héros 0"}
SUGGEST = {"name": "oppose", "focused": "target", "aptitude": "BAT", "target": "ros 19"}
AT_SCALE = {
    "/test": (PLAYER, TEST),
    "autocomplete, aptitude": (PLAYER, {"name": "test", "focused": "aptitude", "aptitude": "ma"}),
    "autocomplete, start of a name": (PLAYER, SUGGEST | {"target": "héros 1"}),
    "autocomplete, no such name": (PLAYER, SUGGEST | {"target": "zzz"}),
    "/history": (PLAYER, {"name": "history"}),
    "/history character": (PLAYER, {"name": "history", "character": "Héros 7"}),
    "/pending": (PLAYER, {"name": "pending"}),
    "/pending, GM": (replace(PLAYER, manages_server=True), {"name": "pending"}),
}


def report(measure, figure, met=None):
    print(f"{measure:<44}{figure}{'' if met is None else '  met' if met else '  MISSED'}", flush=True)


async def start(stack, folder, size=None):
    folder.mkdir()
    discord = await stack.enter_async_context(Loopback(GUILDS))
    if size:
        discord.url = await populate(folder, *size)
        process = relance(folder, discord.port, "run", url=discord.url, RELANCE_DAILY_BACKUPS="false")
    else:
        process = Process(folder, discord.port, sys.executable, str(Path(__file__).with_name("floor.py")))
    discord.process = await (await stack.enter_async_context(process)).ready()
    return discord


async def medians(servers, actor, command, rounds=400):
    """In milliseconds. The servers take turns, so that both meet the same noise."""
    times = [[] for _ in servers]
    for _ in range(rounds):
        for server, taken in zip(servers, times, strict=True):
            exchange = await answers(await server.command(actor, **command))
            assert "⚠️" not in exchange.text, exchange.text
            taken.append(exchange.answered_in * 1000)
            await asyncio.sleep(0.003)
    return [median(taken[rounds // 8 :]) for taken in times]


def count_rolls(server):
    with closing(sqlite3.connect(server.url.database)) as database:
        return database.execute("SELECT count(*) FROM entries").fetchone()[0]


async def burst(server, command=TEST, *, suggest=False):
    tests = [await server.command(PLAYER, **command) for _ in range(500)]
    suggestions = []
    while suggest and not all(test.answered.is_set() for test in tests):
        suggestions.append(await server.command(PLAYER, **SUGGEST))
        await asyncio.sleep(0.1)
    await answers(*tests, *suggestions)
    return tests, suggestions


async def locked(server):
    with closing(sqlite3.connect(server.url.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        exchange = await server.command(PLAYER, **TEST)
        await asyncio.sleep(4)
    return (await answers(exchange)).acknowledged_in


def peak_memory(server):
    status = Path(f"/proc/{server.process.child.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.child.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def book(server, posts):
    """Of posts of 900 characters, while another member rolls.

    Returns CPU, memory gained and the worst roll.
    """
    writer = replace(PLAYER, channel_id=posts)
    for number in range(posts):
        text = "*Elle s'avance.* « **Halte** », dit-elle, et ||la pluie|| redouble sur les toits.\n\n" * 11
        server.channels.write(posts, user(1000 + number % 5), f"{text}n°{number}.")
    cpu, memory, waits = cpu_seconds(server), peak_memory(server), []
    exchange = await server.command(writer, "story export")
    while not (exchange.files and f"n°{posts - 1}.".encode() in exchange.files[-1][-2000:]):
        waits.append((await answers(await server.command(PLAYER, **TEST))).answered_in)
        await asyncio.sleep(0.25)
    return cpu_seconds(server) - cpu, peak_memory(server) - memory, max(waits)


async def over_the_wire(folder):
    async with AsyncExitStack() as stack:
        floor = await start(stack, folder / "floor")
        small = await start(stack, folder / "small", (2_000, 100_000))
        large = await start(stack, folder / "large", (20_000, 1_000_000))
        asked = await answers(await small.command(PLAYER, "odds", aptitude="50D 20R", target="49D 20R"))
        taken = asked.answered_in * 1000
        report("/odds 50D 20R against 49D 20R, first call", f"{taken:.0f} ms", taken <= 100)
        bare, ours = await medians([floor, small], PLAYER, TEST)
        report("/test, median", f"{ours:.2f} ms, floor {bare:.2f} ms: {ours / bare:.2f} x", ours <= 4 * bare)
        for measure, (actor, command) in AT_SCALE.items():
            tenth, whole = await medians([small, large], actor, command, 200)
            report(
                f"{measure} at scale",
                f"{whole:.2f} ms, {tenth:.2f} ms: {whole / tenth:.2f} x",
                whole <= 1.5 * tenth,
            )
        await burst(floor)
        before = count_rolls(large)
        tests, suggestions = await burst(large, suggest=True)
        slowest, logged = max(test.acknowledged_in for test in tests), count_rolls(large) - before
        figure = f"acknowledged in {slowest:.2f} s, answered in {max(t.answered_in for t in tests):.2f} s"
        report("500 /test at once", f"{figure}, {logged} logged", slowest <= 3 and logged == 500)
        slowest = max(suggestion.answered_in for suggestion in suggestions)
        report("autocomplete in that burst", f"slowest of {len(suggestions)}: {slowest:.2f} s", slowest <= 1)
        bare, ours = peak_memory(floor), peak_memory(large)
        report("peak memory", f"{ours:.0f} MiB, floor {bare:.0f} MiB: {ours / bare:.2f} x", ours <= 2 * bare)
        (folder / "new").mkdir()
        new = await stack.enter_async_context(Loopback(GUILDS))
        new.process = await (
            await stack.enter_async_context(relance(folder / "new", new.port, "run"))
        ).ready()
        await burst(new, {"name": "test", "aptitude": "5D 1R"})
        ours = peak_memory(new)
        report("peak memory on a first start", f"{ours:.0f} MiB: {ours / bare:.2f} x", ours <= 2 * bare)
        for posts in (10_000, 20_000):
            cpu, gained, worst = await book(small, posts)
            figure = f"{cpu:.1f} s of CPU, peak {gained:+.0f} MiB, slowest /test {worst:.2f} s"
            report(f"a book of {posts} posts", figure, cpu <= posts / 1000)
        waited = await locked(small)
        report("database locked for 4 s", f"acknowledged in {waited:.2f} s", waited <= 3)


def best(function, number):
    return min(timeit.repeat(function, number=number, repeat=5)) / number


def read_anything(text):
    with suppress(Refusal):
        read_sheet(text)


def in_the_engine():
    check, dice = Check("sumnium", 5, 1), SystemDice()
    ours, theirs = best(lambda: DEFAULT.roll(check, dice), 5000), best(lambda: d20.roll("5d6e6"), 5000)
    report("one 5D 1R roll", f"{ours * 1e6:.1f} µs, d20 {theirs * 1e6:.1f} µs", ours <= theirs)
    units = (
        "(",
        "AG 5 ",
        "AG,",
        "1R ",
        "3 PAt,",
        "Nom : ",
        "⟦",
        "~~a",
        " ",
        "9",
        "a\n",
        '"',
        "- ",
        "Atouts:a 1,",
        "total ",
    )
    times = [
        [best(partial(read_anything, unit * (size // len(unit))), 1) for size in (16000, 64000)]
        for unit in units
    ]
    growth = max(whole / quarter for quarter, whole in times)
    report(
        "reading 64 kB of hostile text",
        f"at most {max(t[1] for t in times):.2f} s, {growth:.1f} x a quarter of it",
    )


if __name__ == "__main__":
    in_the_engine()
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as scratch:
        asyncio.run(over_the_wire(Path(scratch).absolute()))
