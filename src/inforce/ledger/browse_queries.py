"""Queries for a person who browses. Each reads an index, or so many entries as one page shows."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Subquery, bindparam, false, func, or_, select, union_all

from inforce.core.entry import Entry
from inforce.core.names import MEMBERSHIPS
from inforce.core.scope import EVERYWHERE, CanonicalScope, Pair
from inforce.core.value import encode
from inforce.ledger.brief_queries import body_has
from inforce.ledger.entry_rows import RowRole, pair_tokens, shape_number, slot_number, strip_checksum
from inforce.ledger.prepared_statements import Prepared, batched
from inforce.ledger.schema import OPEN, entry, mirrored, passage, shape
from inforce.ledger.view import View, constant, select_bodies

_c = entry.c
_SAMPLE = 6
_BATCH = 200


class KeyOutline(NamedTuple):
    """The scope and id of each record of a key, the latest first, and the ids of the withdrawn or erased ones."""

    scoped: list[tuple[tuple[Pair, ...], str]]
    gone: list[str]


class _Scoped(msgspec.Struct, gc=False):
    where: tuple[Pair, ...] = ()


_decode_scope = msgspec.json.Decoder(_Scoped).decode


def subjects_with(view: View, parts: Sequence[Collection[str]]) -> Iterator[str]:
    """Yields the subjects that contain one text of each of the `parts`, the shortest first, or else all in order.

    They include hidden and former ones.
    """
    subject = shape.c.subject
    having = (or_(*(subject.contains(text, autoescape=True) for text in texts)) for texts in parts)
    query = select(subject).where(shape.c.namespace == view.namespace, *having).group_by(subject)
    query = query.order_by(*([func.length(subject)] if parts else []), subject)
    # Most callers want the first page alone.
    for part in (query.limit(_BATCH), query.offset(_BATCH)):
        names = view.connection.scalars(part).all()
        yield from (name for name in names if not name.startswith(MEMBERSHIPS))
        if len(names) < _BATCH:
            return


@cache
def _outline_query(column: str) -> Prepared:
    bodies = select_bodies(False, _c[column] == bindparam("number"))
    return Prepared(bodies.add_columns(_c.valid_from, _c.admitted, _c.id, _c.slot, _c.role))


def _lookups(view: View, subject: str) -> Iterator[tuple[str, int]]:
    """The columns and numbers under which a key's entries are indexed."""
    for names in view.shapes(subject):
        yield ("shape", shape_number(subject, names)) if names else ("slot", slot_number(subject, EVERYWHERE))


def outline_of(view: View, subject: str) -> KeyOutline:
    """Decodes one scope for each slot and nothing else, so that a key may have many records. It hides nothing."""
    rows = [
        row
        for column, number in _lookups(view, subject)
        for row in _outline_query(column).rows(view.connection, {"ns": view.namespace, "number": number})
    ]
    rows.sort(key=itemgetter(1, 2, 3), reverse=True)
    bodies = {slot: body for body, _, _, _, slot, _ in rows}
    scopes = {slot: _decode_scope(strip_checksum(body)).where for slot, body in bodies.items()}
    gone = {str(RowRole.GONE), str(RowRole.ERASED_CLAIM)}
    return KeyOutline([(scopes[row[4]], row[3]) for row in rows], [row[3] for row in rows if row[5] in gone])


def memberships(view: View, naming: Iterable[CanonicalScope] = ()) -> Iterator[Entry]:
    """Yields the memberships, the latest first, that name a pair of each scope in `naming` as a member or a group."""
    subjects = view.subjects_starting(MEMBERSHIPS, OPEN) if view.features.memberships else []
    shapes = {number for subject in subjects for _, number in _lookups(view, subject)}
    wanted = _c.shape.is_not(None), _c.shape.in_(shapes), *map(_names_any, naming)
    query = select(_c.id).where(_c.namespace == view.namespace, _c.known_to == constant(OPEN), *wanted)
    ids = view.connection.scalars(query.order_by(_c.valid_from.desc(), _c.id)).all() if shapes else []
    return (found for found in in_order(view, ids) if found.is_membership)


def _names_any(pairs: CanonicalScope) -> ColumnElement[bool]:
    return or_(false(), *map(_c.pairs.contains, pair_tokens(pairs)))


def keyed_within(view: View, pairs: CanonicalScope) -> Iterator[Entry]:
    """Yields the entries with a key whose scope names any of the pairs, key by key."""
    named = _c.shape.is_not(None), _names_any(pairs)
    query = select(_c.id).where(_c.namespace == view.namespace, _c.known_to == constant(OPEN), *named)
    ids = view.connection.scalars(query.order_by(_c.shape, _c.id)).all()
    return (found for found in in_order(view, ids) if found.key)


def in_order(view: View, ids: Iterable[str]) -> Iterator[Entry]:
    """Yields the visible, unerased entries of these ids, and reads no further than its caller."""
    for batch in batched(ids, _BATCH // 4):
        found = {one.id: one for one in view.entries(batch) if not one.erased}
        yield from (found[id] for id in batch if id in found)


@cache
def _sample_query(column: str) -> Prepared:
    def some(role: RowRole, *more: ColumnElement[bool]) -> Subquery:
        wanted = _c[column] == bindparam("number"), _c.role == constant(role), *more
        return select_bodies(False, *wanted).order_by(_c.valid_from.desc()).limit(constant(_SAMPLE)).subquery()

    others = (RowRole.CLAIM, RowRole.CONSTRAINT, RowRole.PENDING, RowRole.REJECTED, RowRole.GONE)
    unended = [some(RowRole.CLAIM, _c.in_force_to > bindparam("now"))] if column == "shape" else []
    return Prepared(union_all(*map(select, [*unended, *map(some, others)])))


def sample_of(view: View, subject: str, now: int) -> list[Entry]:
    """The latest few unerased entries of a key, for each set of scope names and each role, among them unended ones."""
    if view.hides:  # The latest few might all be hidden.
        found = view.of_subject(subject)
    else:
        found = []
        for column, number in _lookups(view, subject):
            found += view.fetch(_sample_query(column), number=number, now=now)
    return list({one.id: one for one in found if one.subject == subject and not one.erased}.values())


def latest_in_lanes(view: View, lanes: Collection[str]) -> Iterator[Entry]:
    """Yields the records whose texts are indexed in these lanes, the latest first."""
    first_passages = passage.c.namespace == view.namespace, passage.c.lane.in_(lanes), passage.c.part == 0
    query = select(passage.c.number, passage.c.target).where(*first_passages).order_by(passage.c.number.desc())
    before, met = OPEN, set[str]()
    while rows := view.connection.execute(query.where(passage.c.number < before).limit(_BATCH)).all():
        ids = [id for id in dict.fromkeys(row.target for row in rows) if id not in met]
        met.update(ids)
        before = rows[-1].number
        yield from in_order(view, ids)


def synced_from(view: View, file: str) -> list[Entry]:
    """Every record that `sync` has made of a file."""
    synced = _c.id.in_(select(mirrored.c.id).where(mirrored.c.namespace == view.namespace))
    found = view.fetch(select_bodies(False, synced, body_has(view, b'"file":' + encode(file))))
    return [one for one in found if one.mirror and one.mirror.file == file and not one.erased]
