"""On PostgreSQL: two servers on two shards, served by one process and then by two."""

import os
import uuid
from contextlib import AsyncExitStack
from dataclasses import replace

import asyncpg

from bot.app import open_services
from bot.features.characters import sheets
from bot.store.database import parse_url
from engine.shipped import read_sheet
from tests.bench.populate import PLAYER
from tests.bench.tools import TEST, burst, medians, member, report, start
from tests.support.loopback import Loopback
from tests.support.process import relance
from tests.support.sheets import sheet

SERVERS = [1, 1 + (1 << 22)]
MEMBERS = 1000


def who(n):
    return replace(member(n // 2), guild_id=SERVERS[n % 2]), f"Héros {n // 2}"


async def measure(folder):
    if not (address := os.environ.get("RELANCE_TEST_POSTGRES")):
        return report("PostgreSQL", "set RELANCE_TEST_POSTGRES to a server's URL to measure it")
    name, server = f"relance_{uuid.uuid4().hex}", await asyncpg.connect(address)
    await server.execute(f"CREATE DATABASE {name}")
    try:
        await _measure(folder, parse_url(address).set(database=name))
    finally:
        await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await server.close()


async def _measure(folder, url):
    services, model = await open_services(url, folder), read_sheet(sheet("x"))
    for actor, name in map(who, range(2 * MEMBERS)):
        await services.write(
            actor, sheets.import_sheet, replace(model, sheet=replace(model.sheet, name=name))
        )
    await services.database.close()
    for shards in (["0,1"], ["0", "1"]):
        async with AsyncExitStack() as stack:
            floor = await start(stack, folder / f"floor-{len(shards)}")
            discord = await stack.enter_async_context(Loopback(SERVERS))
            for ids in shards:
                settings = {
                    "RELANCE_SHARD_COUNT": "2",
                    "RELANCE_SHARD_IDS": ids,
                    "RELANCE_DAILY_BACKUPS": "false",
                }
                await (
                    await stack.enter_async_context(relance(folder, discord.port, "run", url=url, **settings))
                ).ready()
            bare, ours = await medians([floor, discord], PLAYER, TEST)
            report(f"PostgreSQL, {len(shards)} process: /test", f"{ours:.2f} ms: {ours / bare:.2f} x")
            (_, bare), (acknowledged, ours) = await burst(floor), await burst(discord, who=who)
            report(
                "  2,000 at once", f"{ours:.2f} s: {ours / bare:.2f} x; acknowledged in {acknowledged:.2f} s"
            )
