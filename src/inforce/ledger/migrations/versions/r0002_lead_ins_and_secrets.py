"""Has each namespace projected anew: passages carry more kinds of lead-in, and `briefed` marks blocked claims too.

Credentials gain `access`, and in SQLite the indexes that a ruling reads gain twins.
"""

from alembic import op
from sqlalchemy import Boolean, Column, Text, column, table, text

revision = "0002"
down_revision = "0001"

_TWINS = (
    "entry_twin ON entry (namespace, slot, role, known_to, length, valid_to, valid_from, known_from) "
    "WHERE known_from > 0",
    "entry_shape_twin ON entry (namespace, shape, known_to, valid_from, admitted, id, in_force_to, pairs, known_from) "
    "WHERE known_from > 0 AND shape IS NOT NULL AND role = 'claim'",
    "entry_briefed_twin ON entry (namespace, known_to, role, known_from) WHERE known_from > 0 AND briefed",
    "shape_twin ON shape (namespace, subject, names) WHERE names > ''",
)


def upgrade() -> None:
    claims = text("briefed AND role = 'claim'")
    op.create_index(
        "entry_briefed_claims", "entry", ["namespace", "known_to"], sqlite_where=claims, postgresql_where=claims
    )
    if op.get_bind().dialect.name == "sqlite":  # As in the first revision, the planner is told what to expect.
        op.execute("INSERT INTO sqlite_stat1 VALUES ('entry', 'entry_briefed_claims', '10 10 5 noskipscan')")
        for twin in _TWINS:
            op.execute(f"CREATE INDEX {twin}")
        op.execute("ANALYZE sqlite_master")
    op.add_column("credential", Column("access", Text, nullable=False, server_default="full"))
    op.execute("UPDATE credential SET access = 'by_policy' WHERE kind = 'browser' AND parent IS NULL")
    op.execute(table("head", column("projected", Boolean)).update().values(projected=False))
