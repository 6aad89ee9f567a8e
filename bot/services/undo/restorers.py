"""Putting back what a step changed of the server itself, for the kinds of step that do."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.kinds import Kinds
from bot.payloads.steps import RulesStep, SetupStep, Step, WeaponStep
from bot.services.core.context import Work
from bot.services.table import table_rules
from bot.services.undo import holdings, parts
from bot.store.tables import UndoStep

RESTORERS = Kinds[type[Step], Callable[[Work, UndoStep, Any], Awaitable[None]]]("bot.services")


@RESTORERS.declare(SetupStep)
async def _settings(work: Work, row: UndoStep, step: SetupStep) -> None:
    table_rules.set_settings(work, step.before)
    if step.rules:
        await holdings.restore_rules(work, step.rules)


@RESTORERS.declare(RulesStep)
async def _rules(work: Work, row: UndoStep, step: RulesStep) -> None:
    await holdings.restore_rules(work, step)
    if step.number:
        await parts.take_back_later(work, step.number, row.channel_id)


@RESTORERS.declare(WeaponStep)
async def _weapon(work: Work, row: UndoStep, step: WeaponStep) -> None:
    # Since schema 0006, its row is among the step's fields.
    if step.fields is None:
        await table_rules.set_weapon(work, step.system, step.name, step.before)
