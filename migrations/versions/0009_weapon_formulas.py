"""A weapon's free dice, for the games that come from files."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("weapon_edits", sa.Column("formula", sa.Text()))
