"""The passages of a list carry more kinds of lead-in, so each namespace is projected anew when it is next opened."""

from alembic import op
from sqlalchemy import Boolean, column, table

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute(table("head", column("projected", Boolean)).update().values(projected=False))
