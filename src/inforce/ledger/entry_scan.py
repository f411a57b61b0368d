"""Reads every entry at a position without decoding it in full, for work that needs only some of them whole."""

from functools import cache

import msgspec
from msgspec import Struct

from inforce.core.entry import Entry
from inforce.core.enums import Action, Kind, State
from inforce.core.scope import Pair
from inforce.ledger import index_check
from inforce.ledger.entry_rows import decode_entry, unchecked
from inforce.ledger.prepared_statements import Prepared
from inforce.ledger.schema import entry
from inforce.ledger.view import View, select_bodies


class ScannedEntry(Struct, gc=False):
    """A few fields of an `Entry`, which were read without a check of its checksum, and its stored row."""

    id: str
    subject: str | None = None
    text: str | None = None
    kind: Kind = Kind.CLAIM
    where: tuple[Pair, ...] = ()
    handling: Action | None = None
    state: State | None = None
    supersedes: tuple[str, ...] = ()
    derived_from: tuple[str, ...] = ()
    superseded_by: str | None = None
    row: tuple[bytes, int, int, int] = (b"", 0, 0, 0)  # The body, `valid_from`, `admitted` and `in_force_to`.

    @property
    def body(self) -> bytes:
        return self.row[0]

    @property
    def recency(self) -> tuple[int, int, str]:
        return self.row[1], self.row[2], self.id

    def in_force(self, moment: int) -> bool:
        return self.row[1] <= moment < self.row[3]

    def whole(self) -> Entry:
        return decode_entry(self.row[0])


_decode = msgspec.json.Decoder(ScannedEntry).decode


@cache
def _scan(past: bool) -> Prepared:
    return Prepared(select_bodies(past).add_columns(entry.c.valid_from, entry.c.admitted, entry.c.in_force_to))


def scan(view: View) -> list[ScannedEntry]:
    """Returns all entries, with nothing hidden. Where there are twin indexes, one must count as many."""
    past, parameters = view.past is not None, {"ns": view.namespace, "position": view.past}
    rows = _scan(past).rows(view.connection, parameters)
    if view.dialect.has_twins:
        index_check.require_same([len(rows)], index_check.count(past).rows(view.connection, parameters))
    scanned = [_decode(unchecked(row[0])) for row in rows]
    for record, row in zip(scanned, rows, strict=True):
        record.row = row
    return scanned
