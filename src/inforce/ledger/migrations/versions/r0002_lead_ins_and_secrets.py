"""Has each namespace projected anew: passages carry more kinds of lead-in, and `briefed` marks blocked claims too."""

from alembic import op
from sqlalchemy import Boolean, column, table

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute(table("head", column("projected", Boolean)).update().values(projected=False))
