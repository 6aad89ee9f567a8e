"""What another member waits for behind deadlines that fall together, and behind the largest erasures."""

import asyncio
import json
import sqlite3
from contextlib import AsyncExitStack, closing
from dataclasses import replace

from tests.bench.fairness import meanwhile
from tests.bench.populate import PLAYER
from tests.bench.tools import member, start
from tests.support.loopback import Upload, answers, until
from tests.support.sheets import sheet

WAITS, VOICES, CHARACTERS, ROLLS = 200, 100, 25, 250_000


async def run(server, actor, name, /, **options):
    exchange = await answers(await server.command(actor, name, **options))
    assert "⚠️" not in exchange.text, exchange.text
    return exchange


def execute(server, sql):
    with closing(sqlite3.connect(server.url.database, timeout=30)) as database, database:
        return database.execute(sql).fetchone()


async def ask(server, actor, channels):
    for number in range(WAITS):
        there = replace(actor, channel_id=1000 + number % channels)
        await run(server, there, "choose", question=f"N°{number} ?", characters="Héros 9", options="Oui, Non")


async def deadlines(server):
    """The process's own sweep finds them, within a minute."""
    execute(server, "UPDATE waits SET opened_at = opened_at - 200000 WHERE kind = 'choice'")
    execute(server, "UPDATE guilds SET wake_at = 0 WHERE id = 1")
    await until_all_is_sent(server)


async def until_all_is_sent(server):
    left = (
        "SELECT (SELECT count(*) FROM waits WHERE status = 'open' AND kind = 'choice') + count(*) FROM outbox"
    )
    for _ in range(600):
        if not (await asyncio.to_thread(execute, server, left))[0]:
            return
        await asyncio.sleep(0.5)
    raise TimeoutError("a choice is still open, or a message is still owed")


async def erase(server, actor):
    exchange = await server.command(actor, "privacy", action="erase", confirm=True)
    await until(lambda: "sont effacées" in exchange.text + str(exchange.progress))
    await until_all_is_sent(server)


async def measure(folder):
    async with AsyncExitStack() as stack:
        server = await start(stack, folder / "batches", (500, ROLLS, 1))
        for channels, where in ((1, "in one channel"), (WAITS, "each in its channel")):
            await ask(server, member(20), channels)
            await meanwhile(server, f"{WAITS} deadlines, {where}", deadlines(server))
        tuppers = [{"name": f"Voix {n}", "brackets": [f"v{n}:", ""]} for n in range(VOICES)]
        export = Upload("tuppers.json", json.dumps({"tuppers": tuppers}).encode())
        await run(server, member(21), "character import", file=export, confirm=True)
        await ask(server, member(21), WAITS)
        await meanwhile(server, f"erasing {VOICES} voices and {WAITS} waits", erase(server, member(21)))
        for number in range(1, CHARACTERS):
            await run(
                server,
                member(22),
                "character import",
                file=Upload("f.txt", sheet(f"Double {number}").encode()),
            )
        await meanwhile(server, f"erasing {CHARACTERS} characters", erase(server, member(22)))
        await meanwhile(server, f"erasing {ROLLS // 5:,} entries", erase(server, PLAYER))
