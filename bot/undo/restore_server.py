"""Putting back what a step changed of the server itself, for the kinds of step that do."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.core.transaction import Transaction
from bot.registries import Registry
from bot.state import server_settings
from bot.store.payloads.undo_steps import RulesStep, SetupStep, Step, WeaponStep
from bot.store.tables import UndoStep
from bot.undo import batched_steps, restore_holdings

# By the class of a step, the function that puts back what its recorded fields do not cover.
RESTORERS = Registry[type[Step], Callable[[Transaction, UndoStep, Any], Awaitable[None]]]()


@RESTORERS.declare(SetupStep)
async def _restore_settings(tx: Transaction, row: UndoStep, step: SetupStep) -> None:
    """Put back the settings that `/setup` changed, and remove any game that it installed."""
    server_settings.set_settings(tx, step.before)
    if step.rules:
        await restore_holdings.restore_rules(tx, step.rules)


@RESTORERS.declare(RulesStep)
async def _restore_revision(tx: Transaction, row: UndoStep, step: RulesStep) -> None:
    """Put back the earlier house rules, and then undo what the new ones did to each character."""
    await restore_holdings.restore_rules(tx, step)
    if step.number:
        await batched_steps.revert_later_steps(tx, step.number, row.channel_id)


@RESTORERS.declare(WeaponStep)
async def _restore_weapon(tx: Transaction, row: UndoStep, step: WeaponStep) -> None:
    """Put back a weapon of the server's table, for a step stored before schema 0006."""
    # Since schema 0006, its row is among the step's fields.
    if step.fields is None:
        await server_settings.set_weapon(tx, step.system, step.name, step.before)
