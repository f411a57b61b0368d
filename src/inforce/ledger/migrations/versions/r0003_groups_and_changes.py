"""Version 2 of the format: memberships, ranges, lists, changes, renames and bound tokens. Nothing is projected anew.

It also indexes the entries in the order written, and adds the outlines of publications.
"""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, types

revision = "0003"
down_revision = "0002"

Text = types.Text().with_variant(types.Text(collation="C"), "postgresql")


def _create(name: str, key: dict[str, Any], /, **rest: Any) -> None:
    op.create_table(
        name,
        *(
            Column(column, kind, primary_key=True, autoincrement=False)
            for column, kind in {"namespace": Text, **key}.items()
        ),
        *(Column(column, kind, nullable=False) for column, kind in rest.items()),
        sqlite_with_rowid=False,
    )


def _add_order_written() -> None:
    op.add_column("entry", Column("written", BigInteger, nullable=False, server_default="0"))
    op.execute(
        "UPDATE entry SET written = (SELECT min(other.known_from) FROM entry AS other "
        "WHERE other.namespace = entry.namespace AND other.id = entry.id)"
    )
    op.execute("CREATE INDEX entry_in_order ON entry (namespace, written, valid_from, admitted, id) WHERE written > 0")


def upgrade() -> None:
    _create(
        "scope_set", {"owner": BigInteger, "cell": Text, "digest": Text}, subject=Text, value=Text, low=Text, high=Text
    )
    _create("change_part", {"digest": Text, "id": Text})
    _create("key_name", {"subject": Text, "since": BigInteger}, key=Text)
    _create("trusted_branch", {"repository": Text}, remote=Text, url=Text, branch=Text, actor=Text, admitted=Text)
    op.create_index("scope_value_by_name", "scope_value", ["namespace", "name"])
    op.execute("CREATE INDEX entry_pending ON entry (namespace, known_to) WHERE role = 'pending'")
    op.add_column("credential", Column("scope", Text))
    _add_order_written()
    op.create_table(
        "outline",
        *(Column(column, Text, primary_key=True) for column in ("namespace", "name")),
        Column("body", types.LargeBinary, nullable=False),
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute(
            "CREATE INDEX scope_set_twin ON scope_set (namespace, owner, cell, low, high, value) WHERE digest > ''"
        )
        # Without statistics, the planner would rather read the whole namespace.
        op.execute("INSERT INTO sqlite_stat1 VALUES ('entry', 'entry_pending', '100 100 50 noskipscan')")
        op.execute("ANALYZE sqlite_master")
