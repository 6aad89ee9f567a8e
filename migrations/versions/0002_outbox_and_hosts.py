"""The outbox, deleted characters, dice as they were shown, and play without a GM."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("guilds", sa.Column("first_idle_at", sa.BigInteger()))
    op.add_column("characters", sa.Column("no_attempt_until", sa.BigInteger()))
    op.add_column("entries", sa.Column("drawn", sa.Text()))
    op.add_column(
        "guilds", sa.Column("player_scenes", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    for table, column in (
        ("guilds", "wake_at"),
        ("characters", "extra_of"),
        ("characters", "host_id"),
        ("scenes", "host_id"),
    ):
        op.add_column(table, sa.Column(column, sa.BigInteger()))
    for table, column in (
        ("guilds", "notes"),
        ("characters", "notes"),
        ("scenes", "notes"),
        ("seats", "orders"),
    ):
        op.add_column(table, sa.Column(column, sa.JSON(none_as_null=True)))
    _create_departed()
    _create_outbox()
    op.execute(
        "UPDATE guilds SET first_idle_at = 0, wake_at = 0"
        " WHERE id IN (SELECT guild_id FROM scenes WHERE open_in IS NOT NULL)"
    )
    _draw_unrevealed_rolls()
    _copy_outcomes_to_requests()


def _of_a_server(table: str) -> tuple[sa.Column[int], sa.ForeignKeyConstraint, sa.PrimaryKeyConstraint]:
    return (
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["guild_id"], ["guilds.id"], name=f"fk_{table}_guild_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
    )


def _create_departed() -> None:
    op.create_table(
        "departed",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        *_of_a_server("departed"),
        sa.Column("owner_id", sa.BigInteger()),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
    )
    op.create_index("ix_departed_guild_id_key", "departed", ["guild_id", "key"])


def _create_outbox() -> None:
    outbox = op.create_table(
        "outbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        *_of_a_server("outbox"),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger()),
        sa.Column("origin_id", sa.BigInteger()),
        sa.Column("token", sa.Text()),
        sa.Column("leased_until", sa.BigInteger(), nullable=False),
        sa.Column("tries", sa.BigInteger(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outbox_guild_id", "outbox", ["guild_id"])
    unannounced = sa.text(
        "SELECT guild_id, channel_id, kind, CASE WHEN kind = 'turn' THEN scene_id ELSE group_id END,"
        " min(opened_at) FROM waits WHERE status = 'open' AND NOT announced GROUP BY 1, 2, 3, 4"
    )
    debts = []
    for guild_id, channel_id, kind, subject, at in op.get_bind().execute(unannounced):
        what, key = ("scene", "scene_id") if kind == "turn" else ("wait", "group_id")
        place = {"guild_id": guild_id, "channel_id": channel_id, "at": at, "leased_until": 0, "tries": 0}
        debts.append(place | {"kind": what, "data": {key: subject, "channel_id": channel_id}})
    op.bulk_insert(outbox, debts)


def _copy_outcomes_to_requests() -> None:
    """A request that still waits for others is drawn again, with the verdict of each roll already made."""
    waits = sa.table("waits", sa.column("id", sa.BigInteger()), sa.column("data", sa.JSON()))
    answered = sa.text(
        "SELECT id, guild_id, data FROM waits WHERE kind = 'request' AND status = 'done'"
        " AND group_id IN (SELECT group_id FROM waits WHERE kind = 'request' AND status = 'open')"
    ).columns(data=sa.JSON())
    logged = sa.text("SELECT outcome FROM entries WHERE guild_id = :guild AND number = :number")
    for row in op.get_bind().execute(answered).all():
        if "number" in row.data:
            outcome = op.get_bind().scalar(logged, {"guild": row.guild_id, "number": row.data["number"]})
            op.execute(
                waits.update().where(waits.c.id == row.id).values(data=row.data | {"outcome": outcome})
            )


def _draw_unrevealed_rolls() -> None:
    """Only these can still be shown die by die. They are drawn under the rules that rolled them."""
    names = ("guild_id", "number")
    entries = sa.table(
        "entries",
        *(sa.column(name, sa.BigInteger()) for name in names),
        *(sa.column(name, sa.Text()) for name in ("visibility", "drawn")),
        *(sa.column(name, sa.JSON()) for name in ("faces", "detail")),
    )
    unrevealed = sa.select(entries).where(entries.c.visibility != "public", entries.c.faces.is_not(None))
    for row in op.get_bind().execute(unrevealed).all():
        if row.faces and (check := row.detail.get("check")):
            draw = _draw_pool if check["system"] == "sumnium" else _draw_best
            drawn = " ".join(f"[{die}]" for die in draw(row.faces, check["dice"]))
            this = (entries.c[name] == getattr(row, name) for name in names)
            op.execute(entries.update().where(*this).values(drawn=drawn))


def _draw_pool(faces: list[int], dice: int) -> list[str]:
    chains = [[face] for face in faces[:dice]]
    for face in faces[dice:]:
        exploding = (chain for chain in chains if chain[-1] == 6)
        failed = sorted((chain for chain in chains if chain[-1] < 4), key=lambda chain: 6 in chain)
        next(exploding, (failed or chains)[0]).append(face)
    return [
        "".join(
            ("" if not place else "→" if chain[place - 1] == 6 else "↻") + f"{face}{'*' * (face >= 4)}"
            for place, face in enumerate(chain)
        )
        for chain in chains
    ]


def _draw_best(faces: list[int], dice: int) -> list[str]:
    best, drawn = max(faces[:dice]), [str(face) for face in faces[:dice]]
    fortune = "".join(f"{'+' if best == 10 else '−'}{face}*" for face in faces[dice:])
    drawn[faces.index(best)] += f"*{fortune}"
    return drawn
