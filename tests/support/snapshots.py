"""Set-up that many tests share: it is played once, and the others get a copy of the database that it left."""

import sqlite3
from contextlib import closing
from copy import deepcopy
from functools import wraps

from bot.store.database import sqlite_file

_snapshots = {}


async def arrange_once(services, key, arrange):
    """Return what `arrange()` returns, with the database, the dice and the clock as it leaves them.

    `key` must name the set-up and all that it starts from. On PostgreSQL, it is played every time.
    """
    if (file := sqlite_file(services.database.url)) is None:
        return await arrange()
    if key not in _snapshots:
        value, copy = await arrange(), sqlite3.connect(":memory:")
        with closing(sqlite3.connect(file)) as database:
            database.backup(copy)
        _snapshots[key] = value, copy, deepcopy(vars(services.dice)), services.clock.now
        return value
    value, copy, dice, services.clock.now = _snapshots[key]
    vars(services.dice).update(deepcopy(dice))
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA synchronous=OFF")
        copy.backup(database)
    return value


def played_once(fixture):
    """Decorate a fixture that takes a table, arranges it and returns it.

    Only the database is copied. So the fixture may not add a member or a channel, and no test may need
    the messages that it leaves.
    """

    @wraps(fixture)
    async def shared(**arguments):
        (table,) = arguments.values()
        backend = table.env.backend

        async def arrange():
            await fixture(table)
            return backend.snowflake()

        key = fixture, backend.snowflake(), repr(table.env.bot.options)
        last_id = await arrange_once(table.services, key, arrange)
        # Skip the Discord ids that the fixture used, or the bot would refuse them as already handled.
        while backend.snowflake() <= last_id:
            pass
        return table

    return shared
