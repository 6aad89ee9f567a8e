"""Use cases called directly, below Discord."""

import json

import pytest
from sqlalchemy import select

from bot.core.transaction import Actor
from bot.features.characters import profiles, sheets
from bot.features.history import log_pages
from bot.features.history.log_export import export_parts
from bot.i18n import locale
from engine.errors import Refusal
from tests.support.sheets import reading_of

GUILD, HERE, THERE = 2**60, 2**60 + 1, 2**60 + 2
GM = Actor(GUILD, HERE, 2**61, manages_server=True)
ALICE, BRUNO = Actor(GUILD, HERE, 2**61 + 1), Actor(GUILD, HERE, 2**61 + 2)


class Desk:
    def __init__(self, services):
        self.services, self.dice, self.clock = services, services.dice, services.clock

    async def __call__(self, actor, use_case, *args, **kwargs):
        return (await self.services.write(actor, use_case, *args, **kwargs)).value

    async def seat(self):
        await self(ALICE, sheets.import_sheet, reading_of("Maëlle"))
        await self(BRUNO, sheets.import_sheet, reading_of("Tiago"))
        return self

    async def rows(self, table, *conditions):
        async with self.services.database.read() as session:
            return (await session.scalars(select(table).where(*conditions))).all()

    async def execute(self, statement):
        async with self.services.database.write() as session:
            await session.execute(statement)

    async def refusal(self, actor, use_case, *args, **kwargs):
        """The key of the refusal that it must raise, in words that exist."""
        with pytest.raises(Refusal) as refused:
            await self(actor, use_case, *args, **kwargs)
        assert locale("fr")(refused.value.phrase)
        return refused.value.key

    async def health(self, name):
        return (await self(GM, profiles.show, name)).card.health

    async def log(self, kind=None, actor=GM):
        scope = await self(actor, log_pages.select_log, None)
        parts = [part async for part in export_parts(self.services, actor, scope, "json", 2**30)]
        return [entry for entry in json.loads(parts[0]) if kind in (None, entry["kind"])]
