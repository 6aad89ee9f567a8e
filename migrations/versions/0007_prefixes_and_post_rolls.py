"""A character's further prefixes, and the log's entries that each post made."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("voices", sa.Column("earlier_prefixes", sa.Text()))
    for name in ("first_number", "last_number"):
        op.add_column("spoken", sa.Column(name, sa.BigInteger()))
    op.add_column("spoken", sa.Column("hides_dice", sa.Boolean()))
