"""Digests of the projected rows, by which `verify` compares the stored projections with a replay of the log."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from itertools import chain

from msgspec import DecodeError, msgpack
from sqlalchemy import select

from inforce.core.input_limits import excerpt
from inforce.ledger import schema
from inforce.ledger.entry_rows import decode_entry, decode_policy
from inforce.ledger.log import encode_in_order
from inforce.ledger.temporary_tables import temporary_tables
from inforce.ledger.view import View

_DIGESTS = "CREATE TABLE row (about TEXT, digest BLOB, count INTEGER)"
_DIFFERING = """
    WITH differing AS (SELECT about, sum(count) AS excess, min(rowid) AS first FROM row GROUP BY digest HAVING excess)
    SELECT about, count(*) OVER () FROM differing GROUP BY about ORDER BY max(excess) < 0, min(first) LIMIT ?
"""

# Each table, with a template that describes one of its rows in an error, and the decoder of its `body` column.
_EXACT_TABLES = (
    (schema.policy, "version {version} of the policy", decode_policy),
    (schema.entry, "the record {id}", decode_entry),
    (schema.mirrored, "the record {id}", None),
    (schema.shape, "the key {subject}", None),
    (schema.scope_value, "the values of the scope {name}", None),
    (schema.scope_set, "the key {subject}", None),
    (schema.change_part, "the record {id}", None),
    (schema.key_name, "the key {subject}", None),
    (schema.lane, "the search index", None),
)


class ProjectionComparison:
    """Compares two states of the projections by a digest of each row, which it keeps in a temporary file.

    Vectors, the manifests of synced folders and the outlines of publications are caches, and are left out.
    """

    def __init__(self, tables: sqlite3.Connection) -> None:
        self._tables = tables

    def add_stored(self, view: View) -> None:
        self._add(view, 1)

    def add_replayed(self, view: View) -> None:
        self._add(view, -1)

    def differences(self, most: int) -> tuple[list[str], int]:
        """Returns words that say what the first differing rows are about, and how many such things there are."""
        rows = self._tables.execute(_DIFFERING, [most]).fetchall()
        return [about for about, _ in rows], rows[0][1] if rows else 0

    def _add(self, view: View, count: int) -> None:
        head = select(*(schema.head.c[name] for name in ("position", "hash", "recorded", "policy", "erased")))
        stored = view.connection.execute(head.where(schema.head.c.namespace == view.namespace)).one()
        rows = chain([("the head of the log", [*stored])], _exact_rows(view), _passage_rows(view))
        digests = (
            (about, blake2b(msgpack.encode((about, row)), digest_size=16).digest(), count) for about, row in rows
        )
        self._tables.executemany("INSERT INTO row VALUES (?, ?, ?)", digests)


@contextmanager
def comparing() -> Iterator[ProjectionComparison]:
    with temporary_tables(_DIGESTS) as tables:
        yield ProjectionComparison(tables)


def _exact_rows(view: View) -> Iterator[tuple[str, object]]:
    for table, about, decode in _EXACT_TABLES:
        names = table.c.keys()
        named = [name for name in names if f"{{{name}}}" in about]
        for values in view.connection.execute(select(table).where(table.c.namespace == view.namespace)):
            row = dict(zip(names, values, strict=True))
            if decode:
                with suppress(DecodeError, TypeError):
                    row["body"] = encode_in_order(decode(row["body"]))
            yield about.format_map({name: excerpt(row[name]) for name in named}), [*row.values()]


def _passage_rows(view: View) -> Iterator[tuple[str, object]]:
    """Yields the rows of the search index without their numbers, which a replay need not reproduce.

    An erased record leaves gaps in the numbers. It may also have been the first to give a key one of its names, so
    `since` is left out for names.
    """
    words = iter(view.dialect.indexed_words(view.connection, view.namespace))
    query = select(schema.passage).where(schema.passage.c.namespace == view.namespace, schema.passage.c.lane != "")
    number, tokens = next(words, (None, None))
    for row in view.connection.execute(query.order_by(schema.passage.c.number)):
        is_indexed, since = number == row.number, row.since if row.name is None else None
        yield "the search index", (row.lane, row.target, row.part, row.name, since, tokens if is_indexed else None)
        if is_indexed:
            number, tokens = next(words, (None, None))
    if number is not None:  # Words without a passage. They have held up all later ones, which differ too.
        yield "the search index", tokens
