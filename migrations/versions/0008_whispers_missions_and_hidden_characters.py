"""Whispers, a story's mission and its places, and characters that players do not see yet."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "whispers",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        *(
            sa.Column(name, sa.BigInteger(), nullable=False)
            for name in ("guild_id", "channel_id", "user_id", "at")
        ),
        sa.Column("character_id", sa.BigInteger()),
        *(sa.Column(name, sa.JSON(), nullable=False) for name in ("hearer_ids", "reader_ids")),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("is_withdrawn", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["guild_id"], ["guilds.id"], name="fk_whispers_guild_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_whispers"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_whispers_guild_id", "whispers", ["guild_id"])
    op.add_column("characters", sa.Column("is_hidden", sa.Boolean()))
    op.add_column("stories", sa.Column("mission", sa.JSON()))
    op.add_column("stories", sa.Column("board_id", sa.BigInteger()))
    op.add_column("writers", sa.Column("place_of", sa.BigInteger()))
