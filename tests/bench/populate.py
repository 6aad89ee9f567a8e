"""Ten servers' worth of characters, rolls and waits."""

import json
import sqlite3
import time
from contextlib import closing

from bot.app import open_services
from bot.core.transaction import Actor
from bot.features.server import settings
from bot.store.database import parse_url
from engine.formats.json_sheet import to_json
from engine.shipped import read_sheet
from engine.text.names import fold
from tests.support.sheets import sheet

GUILDS = list(range(1, 11))
PLAYER = Actor(1, 100, 1000)
OPEN_WAITS = 5


def _insert(database, table, rows):
    first = next(rows)
    statement = f"INSERT INTO {table} ({', '.join(first)}) VALUES ({', '.join(f':{name}' for name in first)})"
    database.execute(statement, first)
    database.executemany(statement, rows)


async def populate(folder, characters, rolls, servers=10):
    """One character a member, a settled wait for every ten rolls, and five open waits for PLAYER.

    On one server, a fifth of the rolls are PLAYER's and the rest another member's.
    """
    url = parse_url(f"sqlite:///{folder}/relance.db")
    services = await open_services(url, folder)
    for guild in GUILDS:
        await services.write(Actor(guild, manages_server=True), settings.configure, {})
    await services.database.close()
    stored, now = to_json(read_sheet(sheet("x")).sheet), int(time.time())

    def character(n):
        name = f"Héros {n // servers}"
        who = {
            "id": n + 1,
            "guild_id": n % servers + 1,
            "owner_id": 1000 + n // servers,
            "name": name,
            "key": fold(name),
        }
        zeros = (
            "progress",
            "since",
            "attempt_used",
            "aid_tries",
            "clock_base",
            "held",
            "revision",
            "auto_defence",
        )
        return (
            who
            | dict.fromkeys(zeros, 0)
            | {"sheet": json.dumps(stored | {"name": name}), "approved": 1, "health": 6}
        )

    def entry(n):
        place = {"guild_id": n % servers + 1, "number": n // servers + 1, "at": now, "channel_id": 100}
        member = 1000 + (servers == 1 and n % 5 > 0)
        who = {
            "character_id": n % characters + 1,
            "character_name": "Héros",
            "owner_id": member,
            "user_id": member,
            "npc": 0,
        }
        detail = '{"check":{"system":"sumnium","dice":4,"rerolls":1,"trait":"BAT"}}'
        return (
            place
            | who
            | {"kind": "test", "visibility": "public", "faces": "[4,1,2,5,3]", "score": 2, "detail": detail}
        )

    def wait(n):
        is_open = n < OPEN_WAITS
        place = {
            "guild_id": 1 if is_open else n % servers + 1,
            "channel_id": 100,
            "group_id": n + 1,
            "opened_at": now,
        }
        state = {"kind": "wound", "status": "open" if is_open else "done", "data": "{}", "is_shown": 1}
        zeros = dict.fromkeys(("handed_over", "reminded"), 0)
        return place | state | zeros | {"character_id": 1 if is_open else n % characters + 1}

    with closing(sqlite3.connect(url.database)) as database, database:
        _insert(database, "characters", map(character, range(characters)))
        _insert(database, "entries", map(entry, range(rolls)))
        _insert(database, "waits", map(wait, range(rolls // 10)))
        database.execute("UPDATE guilds SET last_number = ? WHERE id <= ?", (rolls // servers, servers))
    return url
