"""Writing a server's settings and weapons, for their commands and for `/undo`."""

from collections.abc import Mapping

from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.state import clocks
from bot.store.tables import WeaponEdit
from engine.errors import Refusal
from engine.health import Weapon
from engine.text.names import fold


def set_settings(tx: Transaction, values: Mapping[str, object]) -> None:
    if "gm_role_id" in values and not tx.actor.manages_server:
        raise Refusal("needs-manage-server")
    if "deadline_hours" in values:
        tx.wake_sweep_by(tx.now)
    before = clocks.game_time(tx)
    for name, value in values.items():
        setattr(tx.guild, name, value)
    # Game time goes on from where it stood, so changing the kind of days keeps everyone's progress.
    tx.guild.clock_offset += before - clocks.game_time(tx)


async def set_weapon(tx: Transaction, game_id: str, name: str, weapon: Weapon | None) -> None:
    """Store a weapon in the server's table; None takes the one of that name off it."""
    edit = WeaponEdit(guild_id=tx.guild.id, system=game_id, key=fold(name), name=name)
    edit.dice, edit.rerolls = (weapon.dice, weapon.rerolls) if weapon else (None, 0)
    edit.trait, edit.formula = (
        weapon.trait if weapon and not weapon.also else "",
        (weapon and weapon.formula) or None,
    )
    await tx.session.merge(edit)


@reads
async def language_only(tx: Transaction) -> None:
    """Do nothing, for a caller that wants only the language that every use case's result carries."""


@reads
async def gm_only(tx: Transaction) -> None:
    tx.require_gm()


@reads
async def is_gm(tx: Transaction) -> bool:
    return tx.is_gm


@reads
async def gm_role(tx: Transaction) -> int | None:
    """Return the id of the role that makes a member a GM."""
    return tx.guild.gm_role_id
