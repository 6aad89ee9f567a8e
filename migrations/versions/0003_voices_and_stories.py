"""Characters' voices, their posts, and the stories that are followed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _create(table: str, key: tuple[str, ...], *columns: sa.schema.SchemaItem, serial: bool = False) -> None:
    op.create_table(
        table,
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(["guild_id"], ["guilds.id"], name=f"fk_{table}_guild_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"),
        sqlite_autoincrement=serial,
    )


def _numbers(names: str, *, nullable: bool = False) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger(), nullable=nullable) for name in names.split()]


def upgrade() -> None:
    op.add_column("guilds", sa.Column("repost", sa.Boolean(), nullable=False, server_default=sa.true()))
    _create(
        "voices",
        ("guild_id", "character_id"),
        *_numbers("character_id"),
        sa.Column("prefix", sa.Text()),
        sa.Column("portrait", sa.LargeBinary()),
        sa.Column("portrait_url", sa.Text()),
    )
    _create(
        "auto_voices", ("guild_id", "user_id", "channel_id"), *_numbers("user_id channel_id character_id")
    )
    _create(
        "stories",
        ("guild_id", "channel_id"),
        *_numbers("channel_id opened_at"),
        *_numbers("opener_id", nullable=True),
        sa.Column("title", sa.Text()),
        sa.Column("is_open", sa.Boolean(), nullable=False),
    )
    _create(
        "writers",
        ("guild_id", "channel_id", "user_id"),
        *_numbers("channel_id user_id last_number"),
        *_numbers("character_id last_id last_at unread_id unread_at remind_at", nullable=True),
        sa.Column("follows", sa.Boolean(), nullable=False),
    )
    op.create_index("ix_writers_guild_id_user_id", "writers", ["guild_id", "user_id"])
    op.create_index("ix_writers_remind_at", "writers", ["remind_at"])
    _create(
        "spoken",
        ("id",),
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        *_numbers("channel_id message_id origin_id user_id character_id at"),
        *_numbers("webhook_id", nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        serial=True,
    )
    for columns in (["message_id"], ["origin_id"], ["guild_id", "user_id", "channel_id"]):
        op.create_index(f"ix_spoken_{'_'.join(columns)}", "spoken", columns)
