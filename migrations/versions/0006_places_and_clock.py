"""Who could read each entry and who wrote its note; and the times that the clock has shown."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_entries = sa.table(
    "entries",
    *(sa.column(name, sa.BigInteger()) for name in ("guild_id", "number", "at", "author_id")),
    *(sa.column(name, sa.Text()) for name in ("kind", "visibility", "note")),
    sa.column("detail", sa.JSON()),
)
_waits = sa.table(
    "waits",
    *(sa.column(name, sa.BigInteger()) for name in ("guild_id", "author_id")),
    sa.column("kind", sa.Text()),
    sa.column("data", sa.JSON()),
)
_guilds = sa.table("guilds", *(sa.column(name, sa.BigInteger()) for name in ("id", "seen_at", "trusted_at")))


def upgrade() -> None:
    op.add_column("entries", sa.Column("was_public", sa.Boolean()))
    op.add_column("entries", sa.Column("author_id", sa.BigInteger()))
    for name in ("seen_at", "trusted_at", "doubted_at"):
        op.add_column("guilds", sa.Column(name, sa.BigInteger()))
    latest = sa.select(sa.func.max(_entries.c.at)).where(_entries.c.guild_id == _guilds.c.id)
    op.execute(sa.update(_guilds).values(seen_at=latest.scalar_subquery()))
    op.execute(sa.update(_guilds).values(trusted_at=_guilds.c.seen_at))
    _credit_notes(op.get_bind())
    _hide_costs(op.get_bind())


def _credit_notes(connection: sa.Connection) -> None:
    """Give the note of each requested roll back to whoever asked for it."""
    for guild_id, author_id, _, data in connection.execute(sa.select(_waits).filter_by(kind="request")).all():
        if data.get("note") and data.get("number"):
            roll = sa.update(_entries).filter_by(guild_id=guild_id, number=data["number"])
            connection.execute(roll.values(author_id=author_id))


def _hide_costs(connection: sa.Connection) -> None:
    """Make the ledger lines that follow a secret or blind roll as secret as it is."""
    rolls = sa.select(_entries).where(_entries.c.kind == "test", _entries.c.visibility != "public")
    for roll in connection.execute(rolls).all():
        number = roll.number
        while roll.detail.get("paid"):
            line = {
                "guild_id": roll.guild_id,
                "number": (number := number + 1),
                "at": roll.at,
                "kind": "ledger",
            }
            detail = connection.scalar(sa.select(_entries.c.detail).filter_by(**line))
            if not detail or detail["why"] != "use" or detail["what"] not in roll.detail["paid"]:
                break
            hide = sa.update(_entries).filter_by(**line, visibility="public")
            connection.execute(hide.values(visibility=roll.visibility))
