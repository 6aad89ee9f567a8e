"""What another member waits for while one does the heaviest things, on one server of 1,000,000 rolls."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import replace

from tests.bench.populate import PLAYER
from tests.bench.tools import (
    SUGGEST,
    TEST,
    burst,
    cpu_seconds,
    forget_peak,
    member,
    peak_memory,
    report,
    start,
)
from tests.support.loopback import answers, until, user

BYSTANDER = member(7)


async def meanwhile(server, name, job):
    """Also reports the job's time and how far it raised the process's memory."""
    forget_peak(server)
    memory, cpu, began, worst = peak_memory(server), cpu_seconds(server), time.perf_counter(), 0
    running = asyncio.ensure_future(job)
    while not running.done():
        asked = [await server.command(BYSTANDER, **c) for c in (TEST | {"character": "Héros 7"}, SUGGEST)]
        worst = max(worst, *(exchange.answered_in for exchange in await answers(*asked)))
        await asyncio.wait([running], timeout=0.1)
    await running
    gained = peak_memory(server) - memory
    cost = f"{time.perf_counter() - began:.1f} s, {cpu_seconds(server) - cpu:.1f} s of CPU, {gained:+.0f} MiB"
    report(name, f"another's worst {worst:.2f} s; {cost}", worst <= 0.5 and gained <= 50)


async def until_said(exchange, words):
    async with asyncio.timeout(300):
        while words not in exchange.text + str(exchange.progress):
            exchange.files.clear()
            await asyncio.sleep(0.05)
    assert "%" in exchange.text + str(exchange.progress), "it showed no progress"


async def commands(server, count, name, **options):
    await answers(*[await server.command(PLAYER, name, **options) for _ in range(count)])


async def sheets(server):
    opened = await answers(await server.command(PLAYER, "character import"))
    await answers(*[await server.submit(PLAYER, opened, sheet="AG," * 21_000) for _ in range(10)])


async def posts(server):
    await answers(await server.command(PLAYER, "character voice", prefix="H:"))
    writer = replace(PLAYER, channel_id=201)
    for _ in range(200):
        await server.write(writer, "H: Hop [[Saut diff:2]]")
    await asyncio.sleep(3)


async def book(server, count):
    exchange = await server.command(replace(PLAYER, channel_id=300), "story export")
    await until(lambda: exchange.files and f"n°{count - 1}.".encode() in exchange.files[-1][-2000:])


async def measure(folder):
    async with AsyncExitStack() as stack:
        server = await start(stack, folder / "one", (2_000, 1_000_000, 1))
        for name, options in (("the server's", {}), ("a character's", {"character": "Héros 5"})):
            for _ in range(5):
                await burst(server, 45)
            taken = (await answers(await server.command(PLAYER, "luck", **options))).answered_in
            report(f"/luck, {name}", f"{taken:.3f} s", taken <= 0.3)
        await meanwhile(server, "three /luck", commands(server, 3, "luck"))
        for name in ("2,000 rolls", "2,000 more"):
            await burst(server)
            await meanwhile(server, f"/luck, just after {name}", commands(server, 1, "luck"))
        await meanwhile(server, "200 /test", commands(server, 200, **TEST))
        await meanwhile(server, "200 /history", commands(server, 200, "history"))
        await meanwhile(
            server,
            "200 of the largest /odds",
            commands(server, 200, "odds", aptitude="50D 20R", target="49D 20R"),
        )
        await meanwhile(server, "200 posts", posts(server))
        await meanwhile(server, "ten sheets of 63 kB", sheets(server))
        text = "*Elle s'avance.* « **Halte** », dit-elle, et ||la pluie|| redouble sur les toits.\n\n" * 11
        for number in range(10_000):
            server.channels.write(300, user(1000 + number % 5), f"{text}n°{number}.")
        await meanwhile(server, "a book of 10,000 posts", book(server, 10_000))
        exported = await server.command(PLAYER, "privacy", action="export")
        await meanwhile(server, "exporting 200,000 entries", until_said(exported, "L'export est complet"))
        erased = await server.command(PLAYER, "privacy", action="erase", confirm=True)
        await meanwhile(server, "erasing 200,000 entries", until_said(erased, "sont effacées"))
