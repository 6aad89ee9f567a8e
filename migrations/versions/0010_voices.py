"""The name of a sheet that is only a voice, which several members may share."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("characters", sa.Column("voice_key", sa.Text()))
    op.create_index("ix_characters_guild_id_voice_key_key", "characters", ["guild_id", "voice_key", "key"])
