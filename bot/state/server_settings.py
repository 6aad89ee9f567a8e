"""Writing a server's settings and weapons, for their commands and for `/undo`."""

from collections.abc import Mapping

from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.store.tables import WeaponEdit
from engine.errors import Refusal
from engine.health import Weapon
from engine.text.names import fold


def set_settings(tx: Transaction, values: Mapping[str, object]) -> None:
    """Set columns of the server's row, by name. Only a manager of the server may change the GM role."""
    if "gm_role_id" in values and not tx.actor.manages_server:
        raise Refusal("needs-manage-server")
    if "deadline_hours" in values:
        tx.wake_sweep_by(tx.now)
    before = tx.game_time()
    for name, value in values.items():
        setattr(tx.guild, name, value)
    # Game time goes on from where it stood, so changing the kind of days keeps everyone's progress.
    tx.guild.clock_offset += before - tx.game_time()


async def set_weapon(tx: Transaction, game_id: str, name: str, weapon: Weapon | None) -> None:
    """Store a weapon in the server's table; None takes the one of that name off it."""
    edit = WeaponEdit(guild_id=tx.guild.id, system=game_id, key=fold(name), name=name)
    edit.dice, edit.rerolls = (weapon.dice, weapon.rerolls) if weapon else (None, 0)
    edit.trait = weapon.trait if weapon and not weapon.also else ""
    edit.formula = (weapon and weapon.formula) or None
    await tx.session.merge(edit)


@reads
async def language_only(tx: Transaction) -> None:
    """Do nothing, for a caller that wants only the language that every use case's result carries."""


@reads
async def gm_only(tx: Transaction) -> None:
    """Refuse unless the actor is a GM."""
    tx.require_gm()


@reads
async def is_gm(tx: Transaction) -> bool:
    """Return whether the actor is a GM."""
    return tx.is_gm


@reads
async def gm_role(tx: Transaction) -> int | None:
    """Return the id of the role that makes a member a GM."""
    return tx.guild.gm_role_id
