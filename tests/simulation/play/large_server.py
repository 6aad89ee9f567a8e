"""The end of a run on a large server: many players, a long log, and much that falls due at once."""

import asyncio

from tests.simulation.mishaps import DAY
from tests.simulation.server import ALICE, DENIS, GM
from tests.support.strict.protocol import Upload

_CROWD, _SMALL_WORLD = 700, b'format = 1\ngame = "sumnium"\ncounters = { Perles = { start = 1 } }\n'
_LOG_ENTRIES, _THREADS = 5500, 40


async def grow(director):
    """Make the server large in each of those ways, one after the other."""
    await _many_reminders(director)
    await _long_log(director)
    await _crowd_of_players(director)


async def _many_reminders(director):
    """Something waits in each of many threads, and a member rolls while all their reminders go out."""
    world, table = director.world, director.table()
    async with world.calm():
        await table.exactly(GM, table.server.square.id).command("setup", deadline=48)
        for hero in table.characters(lambda c: c["owner_id"] and c["approved"], "sumnium")[:1]:
            for number in range(_THREADS):
                thread = table.server.add_thread(table.server.square, f"corner{number}")
                world.secrets.on_access_changed()
                await world.rest()
                await table.exactly(GM, thread.id).command("ask", aptitude="PER", characters=hero["name"])
        await world.rest()
        asyncio.get_running_loop().skip(3 * DAY)
        for _ in range(8):
            await asyncio.sleep(0.2)
            await table.exactly(DENIS, table.server.square.id).command("roll", dice="1d6")
        await world.rest()


async def _long_log(director):
    """The log grows by thousands of rolls, and members use all that reads it."""
    world, table, rows = director.world, director.table(), director.world.rows
    gm, player = (table.exactly(member, table.server.square.id) for member in (GM, ALICE))
    async with world.calm():
        await player.command("test", aptitude="3D", diff="1")
        await world.rest()
        last = rows.value("SELECT last_number FROM guilds")
        _copy_row(rows, "entries", "number", last, {"number": f"{last} + ?1"}, _LOG_ENTRIES)
        rows.raw("UPDATE guilds SET last_number = (SELECT max(number) FROM entries)")
        for hand, name, options in (
            (player, "luck", {}),
            (player, "history", {}),
            (player, "recap", {}),
            (player, "play", {}),
            (gm, "history", {"export": table.one("csv", "json")}),
            (player, *table.one(("story export", {}), ("privacy", {"action": "export"}))),
        ):
            await hand.command(name, **options)
            await world.rest()


async def _crowd_of_players(director):
    """Hundreds of players' characters come, and changes of rules reach them all."""
    world, table = director.world, director.table()
    gm = table.exactly(GM, table.server.square.id)
    made = {
        "id": "NULL",
        "name": "'Joueur ' || ?1",
        "key": "'joueur' || ?1",
        "owner_id": "?1",
        "holdings": "'{}'",
        "held": "0",
    }
    for model in table.characters(lambda c: c["owner_id"], "sumnium")[:1]:
        _copy_row(world.rows, "characters", "id", model["id"], made, _CROWD)
    async with world.calm():
        for name, options in (
            ("rules set", {"key": "counters.Chance.start", "value": "5", "game": "sumnium"}),
            ("undo", {"confirm": True}),
            ("world end", {"confirm": True}),
            ("world start", {"name": "Ailleurs", "file": Upload("monde.toml", _SMALL_WORLD)}),
            ("character list", {}),
            ("play", {}),
        ):
            await gm.command(name, **options)
            await world.rest()


def _copy_row(rows, table, key, value, changed, count):
    """Insert copies of a row. `changed` gives some columns as SQL, in which `?1` is the copy's number."""
    columns = [row[1] for row in rows.raw(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    original = rows.value(f"SELECT rowid FROM {table} WHERE {key} = ?", value)
    rows.raw("BEGIN")
    for number in range(1, count):
        rows.raw(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE rowid = ?2", number, original)
    rows.raw("COMMIT")
