"""A real SQLite database, without two costs that most tests have no use for."""

import asyncio

import aiosqlite

from bot.store import database

_sqlite_engine = database.sqlite_engine


def drop_threads(monkeypatch):
    """Run aiosqlite's calls on the event loop. Any other task that is ready still runs after each call."""

    async def execute(_connection, job, *args, **options):
        try:
            return job(*args, **options)
        finally:
            # With nothing else ready to run, yielding would change nothing.
            if asyncio.get_running_loop()._ready:
                await asyncio.sleep(0)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", execute)


def drop_disk_waits(monkeypatch):
    """Have commits return without waiting for the disk, which only a power cut could show."""

    def engine(url, *, pragmas, **options):
        return _sqlite_engine(url, pragmas=(*pragmas, "synchronous=OFF"), **options)

    monkeypatch.setattr(database, "sqlite_engine", engine)
