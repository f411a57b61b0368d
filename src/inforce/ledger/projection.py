"""Writes the outcome of a transaction to the projected tables."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from operator import attrgetter

from sqlalchemy import bindparam, select

from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.events import Erased, Mirrored, PolicySet
from inforce.core.scope import Where
from inforce.core.value import encode
from inforce.ledger import mirrors, passages, schema
from inforce.ledger.batches import batched
from inforce.ledger.prepared import Inserter, Lookup, Prepared
from inforce.ledger.rows import decode_entry, pair_tokens, row_of
from inforce.ledger.schema import OPEN, entry, scope_value, shape
from inforce.ledger.view import View, bodies, constant
from inforce.search.scopes import standing_of
from inforce.search.words import phrase_of

_THE_RECORD = (entry.c.namespace == bindparam("ns"), entry.c.id == bindparam("record"))
_CLOSE = Prepared(
    entry.update().where(*_THE_RECORD, entry.c.known_to == constant(OPEN)).values(known_to=bindparam("position"))
)
_VERSIONS = select(entry.c.known_from, entry.c.known_to, entry.c.body).where(*_THE_RECORD)
_DROP = entry.delete().where(*_THE_RECORD)
_ADD = {table: Inserter(table) for table in (entry, shape)}
_SHAPES = select(shape.c.subject, shape.c.names).where(shape.c.namespace == bindparam("ns"))
_SHAPES_OF = Lookup(lambda subjects: _SHAPES.where(shape.c.subject.in_(subjects)))


def project(view: View, draft: Draft) -> None:
    connection, namespace, position = view.connection, view.namespace, draft.stamp.position
    changed = draft.changed.values()
    for one in changed:
        if one.position < position:
            _CLOSE.run(connection, {"ns": namespace, "record": one.id, "position": position})
    # In the order of the primary key, so that a long import fills one page after the other.
    _ADD[entry].insert(connection, (row_of(one, namespace, position) for one in sorted(changed, key=attrgetter("id"))))
    arrived = [one for one in changed if position in (one.position, one.admitted) and not one.erased]
    _index_shapes(view, arrived)
    _index_scope_values(view, arrived, position)
    passages.add(view, [*arrived, *_retitled(draft)], position)
    mirrors.project(view, draft)
    for event in draft.events:
        if isinstance(event, Erased):
            _blank_every_version(view, event.id)
            passages.forget(view, event.id)
            _forget_scope_values(view, draft.changed[event.id].where)
        elif isinstance(event, PolicySet):
            row = {"namespace": namespace, "version": event.version, "position": position, "body": encode(event)}
            connection.execute(schema.policy.insert(), row)


def _retitled(draft: Draft) -> list[Entry]:
    """Titles are among the words by which a record is found."""
    ids = [event.id for event in draft.events if isinstance(event, Mirrored) and event.aliases is not None]
    return [draft.changed[id] for id in ids if not draft.changed[id].erased]


def clear(view: View) -> None:
    for table in schema.PROJECTIONS:
        view.connection.execute(table.delete().where(table.c.namespace == view.namespace))
    view.dialect.forget_words(view.connection, view.namespace)


def _blank_every_version(view: View, id: str) -> None:
    """An erased record is absent from past rulings too."""
    which = {"ns": view.namespace, "record": id}
    blanked = [
        row_of(decode_entry(row.body).without_content(), view.namespace, row.known_from, row.known_to)
        for row in view.connection.execute(_VERSIONS, which)
    ]
    view.connection.execute(_DROP, which)
    _ADD[entry].insert(view.connection, blanked)


def _forget_scope_values(view: View, where: Where) -> None:
    """A value that erased records alone have used must not show in how a question is read."""
    for name, value in where:
        (token,) = pair_tokens(frozenset([(name, value)]))
        if all(one.erased for one in view.fetch(bodies(False, entry.c.pairs.contains(token)))):
            held = (scope_value.c.namespace == view.namespace, scope_value.c.phrase == phrase_of(value))
            view.connection.execute(scope_value.delete().where(*held, scope_value.c.name == name))


def _index_shapes(view: View, added: Collection[Entry]) -> None:
    wanted = {(one.subject, _shape_text(*one.scope)) for one in added if one.subject}
    present = set(_SHAPES_OF.rows(view.connection, {subject for subject, _ in wanted}, {"ns": view.namespace}))
    _ADD[shape].insert(view.connection, ((view.namespace, *row) for row in sorted(wanted - present)))


@lru_cache(maxsize=1024)
def _shape_text(*names: str) -> str:
    return encode(sorted(names)).decode()


def _index_scope_values(view: View, entries: Iterable[Entry], position: int) -> None:
    values = {(name, value, int(standing_of(one))) for one in entries for name, value in one.scope.items()}
    rows = (
        {"namespace": view.namespace, "phrase": phrase_of(value), "name": name, "spelling": value}
        | {"standing": standing, "since": position}
        for name, value, standing in values
    )
    for batch in batched(rows):
        view.connection.execute(view.dialect.insert_unless_present(scope_value), batch)
