"""Which lines of the log were played in a spoiler; and totals that count only rolls known to be public."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("entries", sa.Column("is_spoiler", sa.Boolean()))
    # A character's post recorded that it hid some of its dice, but not which, so all of them are masked.
    posts = sa.text("SELECT guild_id, first_number, last_number FROM spoken WHERE hides_dice")
    masking = sa.text(
        "UPDATE entries SET is_spoiler = TRUE"
        " WHERE guild_id = :guild_id AND number BETWEEN :first_number AND :last_number"
    )
    for post in op.get_bind().execute(posts).mappings().all():
        op.get_bind().execute(masking, dict(post))
    # The sweep counts these servers' dice again, this time by channel.
    unsure = "SELECT guild_id FROM entries WHERE was_public IS NULL"
    op.execute(f"DELETE FROM totals WHERE guild_id IN ({unsure})")
    op.execute(f"UPDATE guilds SET totalled = 0 WHERE id IN ({unsure})")
