"""Digests of the projected rows, by which `verify` compares the stored projections with a replay of the log."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b

from msgspec import DecodeError, msgpack
from sqlalchemy import select

from inforce.core.input_limits import excerpt
from inforce.ledger import schema
from inforce.ledger.entry_rows import decode_entry, decode_policy
from inforce.ledger.log import encode_in_order
from inforce.ledger.view import View

Digests = Counter[tuple[str, bytes]]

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


def digests_of(view: View) -> Digests:
    """Returns a digest of each projected row, paired with a description of the row for error messages.

    Returns a digest of each projected row, with words that say what the row is about.

    Vectors and the manifests of synced folders are caches, and are left out.
    """
    head = select(*(schema.head.c[name] for name in ("position", "hash", "recorded", "policy", "erased")))
    stored = view.connection.execute(head.where(schema.head.c.namespace == view.namespace)).one()
    rows = [("the head of the log", [*stored])], _exact_rows(view), _passage_rows(view)
    return Counter(
        (about, blake2b(msgpack.encode(row), digest_size=16).digest()) for group in rows for about, row in group
    )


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
    tokens = dict(view.dialect.indexed_words(view.connection, view.namespace))
    for row in view.connection.execute(select(schema.passage).where(schema.passage.c.namespace == view.namespace)):
        if row.lane:
            since = row.since if row.name is None else None
            yield "the search index", (row.lane, row.target, row.part, row.name, since, tokens.pop(row.number, None))
    for stray in tokens.values():
        yield "the search index", stray
