"""Writes the outcome of a transaction to the projected tables."""

from collections.abc import Mapping
from operator import attrgetter

from sqlalchemy import bindparam

from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.events import Added, Erased, Mirrored, PolicySet
from inforce.core.value import encode
from inforce.ledger import mirrors, passages, schema, shapes, tombstones, vocabulary
from inforce.ledger.checksums import with_checksum
from inforce.ledger.prepared import Inserter, Prepared
from inforce.ledger.rows import row_of
from inforce.ledger.schema import OPEN, entry
from inforce.ledger.view import View, constant

_CURRENT = (entry.c.namespace == bindparam("ns"), entry.c.id == bindparam("record"), entry.c.known_to == constant(OPEN))
_CLOSE = Prepared(entry.update().where(*_CURRENT).values(known_to=bindparam("position")))
_ADD = Inserter(entry)


def project(view: View, draft: Draft, remnants: Mapping[str, Added]) -> None:
    connection, namespace, position = view.connection, view.namespace, draft.stamp.position
    changed = draft.changed.values()
    for one in changed:
        if one.position < position:
            _CLOSE.run(connection, {"ns": namespace, "record": one.id, "position": position})
    # In the order of the primary key, so that a long import fills one page after the other.
    _ADD.insert(connection, (row_of(one, namespace, position) for one in sorted(changed, key=attrgetter("id"))))
    arrived = [one for one in changed if position in (one.position, one.admitted) and not one.erased]
    shapes.index_names(view, [*arrived, *(one for one in changed if one.erased)])
    vocabulary.index_values(view, ((one, position) for one in arrived))
    passages.add(view, [*arrived, *_retitled(draft)], position)
    mirrors.project(view, draft)
    for written in draft.events:
        if isinstance(written, Erased):
            tombstones.bury(view, draft.changed[written.id], remnants)
        elif isinstance(written, PolicySet):
            row = {
                "namespace": namespace,
                "version": written.version,
                "position": position,
                "body": with_checksum(encode(written)),
            }
            connection.execute(schema.policy.insert(), row)


def _retitled(draft: Draft) -> list[Entry]:
    """Titles are among the words by which a record is found."""
    ids = [written.id for written in draft.events if isinstance(written, Mirrored) and written.aliases is not None]
    return [draft.changed[id] for id in ids if not draft.changed[id].erased]


def clear(view: View) -> None:
    for table in schema.PROJECTIONS:
        view.connection.execute(table.delete().where(table.c.namespace == view.namespace))
    view.dialect.forget_words(view.connection, view.namespace)
