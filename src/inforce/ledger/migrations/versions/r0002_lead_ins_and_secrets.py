"""Has each namespace projected anew: passages carry more kinds of lead-in, and `briefed` marks blocked claims too.

Credentials gain `access`.
"""

from alembic import op
from sqlalchemy import Boolean, Column, Text, column, table, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    claims = text("briefed AND role = 'claim'")
    op.create_index(
        "entry_briefed_claims", "entry", ["namespace", "known_to"], sqlite_where=claims, postgresql_where=claims
    )
    if op.get_bind().dialect.name == "sqlite":  # As in the first revision, the planner is told what to expect.
        op.execute("INSERT INTO sqlite_stat1 VALUES ('entry', 'entry_briefed_claims', '10 10 5 noskipscan')")
        op.execute("ANALYZE sqlite_master")
    op.add_column("credential", Column("access", Text, nullable=False, server_default="full"))
    op.execute("UPDATE credential SET access = 'by_policy' WHERE kind = 'browser' AND parent IS NULL")
    op.execute(table("head", column("projected", Boolean)).update().values(projected=False))
